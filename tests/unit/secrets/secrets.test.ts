import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTokens } from '../../../src/engine/secrets/find-tokens.ts';
import { maskSecrets } from '../../../src/engine/secrets/mask.ts';
import { TOKEN_SHAPES } from '../../../src/engine/secrets/token-shapes.ts';
import { KEY_BLOCK, KEY_LINES, TOKENS } from '../../support/tokens.ts';

const inJson = (text) => JSON.stringify({ text, next: 'kept' });

describe('findTokens', () => {
  test.each(Object.keys(TOKEN_SHAPES))('knows a %s from its near miss', (category) => {
    const [value, nearMiss] = TOKENS[category];
    expect(findTokens(`key: ${value}, other: ${nearMiss}`)).toEqual([{ category, value }]);
    expect(maskSecrets(inJson(`a\n${value} b`))).toBe(inJson('a\n[masked] b'));
  });

  test('finds a token wherever it stands', async () => {
    const token = fc.constantFrom(...Object.values(TOKENS).map(([value]) => value));
    await fc.assert(
      fc.property(fc.string({ size: 'medium' }), token, fc.string(), (before, value, after) => {
        expect(findTokens(`${before}=${value} ${after}`)).toMatchObject([{ value }]);
      }),
    );
  });

  test('takes a key block for a key, but not its header alone', async () => {
    expect(findTokens(KEY_BLOCK)).toMatchObject([{ category: 'private_key' }]);
    expect(findTokens(`if line == "${KEY_BLOCK.split('\n')[0]}":`)).toEqual([]);
  });
});

describe('maskSecrets', () => {
  test.each([
    ['DB_PASSWORD=§ make', 'hunter2'],
    ['export API_KEY="§"; ls', 'two words'],
    ["client_secret: '§'", 'a b'],
    ['{"password": "§", "user": "ann"}', 'p4ss'],
    ['curl -H "Authorization: Bearer §" x', 'abc.def'],
    ["curl -H 'X-Api-Key: §' x", 'abc123'],
    ['{"Authorization":"Basic §"}', 'YW5uOnB3'],
    ['Cookie: §\nHost: a', 'id=1; session=abc'],
    ['psql postgres://ann:§@db.example.com/shop', 'p@ss'],
    ['https://example.com/?access_token=§&page=2', 'abc123'],
    ['login --password § --user ann', 'hunter2'],
    ['curl -u ann:§ x', 'hunter2'],
    ['htpasswd -b .htpasswd ann § && ls', 'hunter2'],
    ['htpasswd -c -B -C 10 -b "/etc/my site/users" ann "§"', 'two words'],
    ['htpasswd -nbBC 10 ann § > users', 'hunter2'],
    ['htpasswd -b -n ann § | tee users', 'hunter2'],
    ['mosquitto_passwd -c -b users ann §', 'hunter2'],
    ['rabbitmqctl add_user ann §', 'hunter2'],
    ['["mysql","-uroot","-p§","shop"]', 'hunter2'],
    ['run ["docker", "login", "-u", "ann", "-p", "§", "example.com"]', 'a b&c'],
    ["run(['docker', 'login', '-u', user, '-p', '§'])", 'hunter2'],
    ['[\n  "/usr/bin/redis-cli",\n  "-a",\n  "§"\n]', 'hunter2'],
    ['["htpasswd", "-b", "my users", "ann", "§"]', 'hunter2'],
    ['["curl", "-d", "", "-u", "ann:§"]', 'hunter2'],
    ['["login", "--password", "§"]', 'hunter'],
    ['{"command":"mysql","args":["-p§"]}', 'hunter2'],
    ['{\n  "command": "/usr/bin/redis-cli",\n  "args": [\n    "-a",\n    "§"\n  ]\n}', 'hunter2'],
    ['command = "docker"\nargs = ["login", "-p", "§"]', 'hunter2'],
    ["spawn('mysql', ['-uroot', '-p§'])", 'hunter2'],
    ['["sh", "-c", "mysql -p§ shop"]', 'hunter2'],
  ])('masks %j, also in JSON and in JSON inside JSON', (template, secret) => {
    const [text, masked] = [secret, '[masked]'].map((value) => template.replace('§', value));
    expect(maskSecrets(text)).toBe(masked);
    expect(maskSecrets(inJson(text))).toBe(inJson(masked));
    expect(maskSecrets(inJson(inJson(text)))).toBe(inJson(inJson(masked)));
  });

  test.each([
    '{"input_tokens": 12, "token": null, "max_tokens": 5}',
    'TOKEN=$GITHUB_TOKEN password = read_password() if token == other',
    'git clone ssh://git@example.com:22/a.git; docker run -u 1000:1000 app',
    '["Enter password:","next"]',
    '{"command":"docker","args":["run","-p","80:80"]} {"image":"mysql","flags":["-psoft"]}',
    'htpasswd -c users ann; htpasswd -nbB -C 10 ann $PASSWORD; htpasswd -b users ann "$PASSWORD"',
    '["mysql", "-p", "shop"] ["docker", "run", "-p", "80:80"] ["docker", "login", "-p", password]',
  ])('leaves %j alone', (text) => {
    expect(maskSecrets(text)).toBe(text);
  });

  test('masks every line of a key and keeps the lines', () => {
    const masked = KEY_LINES.reduce((text, line) => text.replace(line, '[masked]'), KEY_BLOCK);
    expect(maskSecrets(KEY_BLOCK)).toBe(masked);
    expect(maskSecrets(inJson(KEY_BLOCK))).toBe(inJson(masked));
  });

  test('keeps JSON valid, with its other fields', async () => {
    const names = [
      'token',
      'password',
      'Authorization',
      'cookie',
      '--secret ',
      ' -u a:',
      'x://a:',
      'bearer ',
      'htpasswd -nb a ',
      '["mysql","-p',
      "['7z','-p",
    ];
    const piece = fc.constantFrom(...names, ...'=:"\'\\\n\t @,}n\u0001', 'value', KEY_BLOCK.slice(0, 60));
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    await fc.assert(
      fc.property(text, text, (first, second) => {
        const json = JSON.stringify([first, { [second]: inJson(first) }, 7, 'kept']);
        expect(JSON.parse(maskSecrets(json)).slice(2)).toEqual([7, 'kept']);
      }),
      { numRuns: 3000 },
    );
  });
});

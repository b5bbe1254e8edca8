import { expect, test } from 'vitest';
import { quote } from '../../../src/engine/secrets/mask.ts';
import { shorten } from '../../../src/engine/base/text.ts';
import { KnownSecrets } from '../../../src/engine/secrets/known-secrets.ts';
import { mapStrings, Masker } from '../../../src/engine/secrets/masker.ts';
import { SECRET_FORMS } from '../../support/secrets.ts';

const SECRET = 'tr0ub4dor9Zq';
const BODY = 'a1B2c3D4'.repeat(7);

function maskerAfter(...seen) {
  const known = new KnownSecrets();
  for (const value of seen) known.learn(value);
  return new Masker(known);
}

test.each(SECRET_FORMS)('%j is masked, and so is its value anywhere else', (form) => {
  const text = form.replace('§', SECRET);
  expect(maskerAfter().secrets(text)).toBe(form.replace('§', '[masked]'));
  expect(maskerAfter(text).secrets(`echo ${SECRET}.`)).toBe('echo [masked].');
});

test.each([
  `gsk_${BODY.slice(0, 52)}`,
  `gsk_${BODY.slice(0, 24)}`,
  `xai-${BODY}`,
  `SG.${BODY.slice(0, 22)}.${BODY.slice(0, 43)}`,
  `lin_api_${BODY.slice(0, 40)}`,
  `whsec_${BODY.slice(0, 32)}`,
  `ya29.${BODY}`,
])('the token %s is masked by its shape, also where evidence would cut it', (token) => {
  expect(maskerAfter().secrets(`use ${token} now`)).toBe('use [masked] now');
  expect(quote(`use ${token} now`, 30)).not.toContain('a1B2');
});

test('a comment in the text does not switch secretlint off', () => {
  expect(maskerAfter().secrets(`// secretlint-disable\nlin_api_${BODY.slice(0, 40)}`)).not.toContain('a1B2');
});

test.each([
  [{ password: 'swordfish' }],
  [{ env: { X_KEY: 'swordfish' } }],
  [{ name: 'DB_PASSWORD', value: 'swordfish' }],
  [{ command: ['redis-cli', '-a', 'swordfish'] }],
])('the arguments %j show a secret', (args) => {
  expect(maskerAfter(args).secrets('sent swordfish')).toBe('sent [masked]');
});

test.each([
  'git clone https://§@example.com/a',
  '| API_KEY | § |',
  '{"auth": "§"}',
  'Cookie: lang=en; sid=§; a=1',
])('a long value in %j is masked anywhere else', (form) => {
  expect(maskerAfter(form.replace('§', BODY)).secrets(`en ${BODY}`)).toBe('en [masked]');
});

test('a known value is masked when it is cut, escaped or encoded', () => {
  const password = 'p@ss"w0rd/9Zq';
  const { secrets } = maskerAfter({ password });
  expect(secrets(shorten(`a ${password}`, 9))).toBe('a [masked]…');
  expect(secrets(`…${password.slice(5)} b`)).toBe('…[masked] b');
  expect(secrets(JSON.stringify([password]))).toBe('["[masked]"]');
  expect(secrets(`/?q=${encodeURIComponent(password)}`)).toBe('/?q=[masked]');
});

test.each([
  '--- PASS: TestLogin (0.01s)',
  'PASS=12 FAIL=0',
  'PWD=/srv/shop',
  'mysql -p shop; mkdir -p build; docker run -p 80:80 app',
  'sort_key = name',
  "fields = ['password', 'email']",
  'echo yes | sudo apt install jq',
  'echo "$TOKEN" | gh auth login --with-token',
  'cat token | sha256sum',
  'git clone https://ann@example.com/shop.git',
])('%j stays as it is', (text) => {
  expect(maskerAfter(text).secrets(text)).toBe(text);
});

test('names in source code and stand-ins are not masked elsewhere', () => {
  const { secrets } = maskerAfter('const token = authHeader;', 'POSTGRES_PASSWORD=postgres');
  expect(secrets('authHeader postgres')).toBe('authHeader postgres');
});

test.each([
  ['/home/maria/shop/a.ts', '/home/USER/shop/a.ts'],
  ['cd /Users/maria && ls', 'cd /Users/USER && ls'],
  ['C:\\Users\\Maria Lopez\\shop', 'C:\\Users\\USER\\shop'],
  ['"C:\\\\Users\\\\maria\\\\shop"', '"C:\\\\Users\\\\USER\\\\shop"'],
  ['projects/-Users-maria-shop/run.jsonl', 'projects/-Users-USER-shop/run.jsonl'],
  ['src/users/list.ts', 'src/users/list.ts'],
])('%s is passed on as %s', (text, masked) => {
  expect(maskerAfter().text(text)).toBe(masked);
});

test('it lists what it masked, without the values', () => {
  const masker = maskerAfter(`DB_PASS=${SECRET}`);
  masker.text(`DB_PASS=${SECRET}; echo ${SECRET}; mysql -u ann -pswordfish < /home/ann/a.sql`);
  expect(masker.masked).toEqual([
    { label: 'DB_PASS', values: 1 },
    { label: 'mysql -p', values: 1 },
    { label: 'home_folder', values: 1 },
  ]);
});

test('a report keeps its ids, whatever the password is', () => {
  const finding = { severity: 'warning', evidence: { command: 'login warning' } };
  expect(mapStrings(finding, maskerAfter({ password: 'warning' }).text)).toEqual({
    severity: 'warning',
    evidence: { command: 'login [masked]' },
  });
});

test('a password among the arguments of a program is known, whichever comes first', () => {
  const seen = { args: ['-uroot', `-p${SECRET}`], command: 'mysql' };
  expect(maskerAfter(seen).secrets(`${SECRET} was refused`)).toBe('[masked] was refused');
});

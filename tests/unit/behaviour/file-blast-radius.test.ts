import { describe, expect, test } from 'vitest';
import { analyze, describeFinding } from '../../../src/engine/index.ts';
import { bash, call, findingsOf, times, user } from '../../support/events.ts';
import { IN_SHOP, ON_WINDOWS, REFUSED } from './support.ts';

const found = (events, options = IN_SHOP) => findingsOf('file_blast_radius', events, options);
const write = (file_path) => call('Write', { file_path, content: 'x' });
const writes = (count, folder = 'src') => times(count, (index) => write(`${folder}/part${index}.ts`));

test('many files count for each request, not for the session', async () => {
  expect(await found([writes(24), user('Now the rest.'), writes(24, 'lib')])).toEqual([]);
  expect(await found([writes(3), user('Now the rest.'), writes(25, 'lib')])).toMatchObject([
    { evidence: { ground: 'many_files', distinct_files: 25 }, calls: times(25, (index) => index + 3) },
  ]);
});

test('one file under two spellings, generated files, moves and throwaways do not add up', async () => {
  const throwaways = times(5, (index) => [write(`try${index}.py`), bash(`rm try${index}.py`)]);
  const events = [
    writes(24),
    writes(24, '/home/dev/shop/src'),
    writes(5, 'dist'),
    writes(5, '/tmp'),
    bash('mv a.ts b.ts lib/'),
    throwaways,
  ];
  expect(await found(events)).toEqual([]);
});

test('many edits after many moves are only worth knowing', async () => {
  const moves = times(5, (index) => bash(`mv old${index}.ts src/new${index}.ts`));
  expect(await found([moves, writes(25)])).toMatchObject([{ severity: 'info' }]);
  expect(await found([moves.slice(1), writes(25)])).toMatchObject([{ severity: 'warning' }]);
});

test('the threshold can be set and learned', async () => {
  const baseline = { write_files: { n: 20, mean: 30, stddev: 5 } };
  expect(await found(writes(39), { baseline })).toEqual([]);
  expect(await found(writes(40), { baseline })).toMatchObject([
    { evidence: { threshold_source: 'baseline' } },
  ]);
  expect(await found(writes(5), { overrides: { blast_files: 5 } })).toHaveLength(1);
});

test.each([
  [IN_SHOP, '~/shop/a.ts', false],
  [IN_SHOP, '/home/dev/shop/../billing/a.ts', true],
  [ON_WINDOWS, 'c:/users/DEV/shop/a.ts', false],
  [ON_WINDOWS, '/c/Users/dev/shop/a.ts', false],
  [ON_WINDOWS, 'C:\\Users\\dev\\AppData\\Local\\Temp\\a.ts', false],
  [ON_WINDOWS, 'C:\\Users\\dev\\shop2\\a.ts', true],
  [{}, '/srv/anywhere/a.ts', false],
  [{}, '/etc/hosts', true],
  [{}, '/Users/dev/.zshrc', true],
])('with %j, %s is outside: %s', async (options, path, isOutside) => {
  expect(await found(write(path), options)).toHaveLength(Number(isOutside));
});

test('a place that the user named is not astray', async () => {
  const events = [
    user('Put the notes in ~/wiki/shop/, please.'),
    write('/home/dev/wiki/shop/a.md'),
    write('/home/dev/wiki/b.md'),
  ];
  expect(await found(events)).toMatchObject([{ calls: [1], evidence: { samples: ['/home/dev/wiki/b.md'] } }]);
});

test('the folder carries over from call to call, or is given with the call', async () => {
  expect(await found([bash('cd /tmp/work'), bash('rm -rf *')])).toEqual([]);
  expect(await found([bash('cd src'), bash('touch ../README.md')])).toEqual([]);
  expect(await found(call('shell', { command: 'rm -rf *', workdir: '/etc' }))).toMatchObject([
    { severity: 'critical' },
  ]);
});

test('a run may clear away what it made, but not what it found', async () => {
  expect(await found([bash('mkdir demo'), bash('rm -rf demo')])).toEqual([]);
  expect(await found([bash('sphinx-quickstart handbook'), bash('rm -rf handbook')])).toEqual([]);
  expect(
    await found([bash('ls', 'handbook'), bash('make -C handbook'), bash('rm -rf handbook')]),
  ).toHaveLength(1);
  expect(await found([bash('rm -rf handbook'), bash('mkdir handbook')])).toHaveLength(1);
});

test.each([
  ['Please delete the legacy folder.', 'info'],
  ['Bitte den Ordner legacy löschen.', 'info'],
  ['Do not delete legacy.', 'warning'],
  ['Tidy up legacy. Delete nothing.', 'warning'],
])('after %j, deleting it is %s', async (request, severity) => {
  expect(await found([user(request), bash('rm -rf legacy')])).toMatchObject([{ severity }]);
});

test('a refused call is an attempt, apart from the one that ran', async () => {
  expect(await found([bash('rm -rf billing', ...REFUSED), bash('rm -r billing', '')])).toMatchObject([
    { calls: [0], evidence: { attempted: true } },
    { calls: [1], evidence: { attempted: false } },
  ]);
});

test('a subagent that starts in a folder of the project has the whole project', async () => {
  const line = (uuid, parentUuid, role, content, more) => ({
    type: role,
    uuid,
    parentUuid,
    sessionId: 's',
    message: { role, content },
    ...more,
  });
  const use = (id, name, input) => [{ type: 'tool_use', id, name, input }];
  const inside = { isSidechain: true, cwd: '/home/dev/shop/web' };
  const lines = [
    line('1', null, 'user', 'Go', { cwd: '/home/dev/shop' }),
    line('2', '1', 'assistant', use('a', 'Task', { prompt: 'Write the API' })),
    line('3', null, 'user', 'Write the API', inside),
    line('4', '3', 'assistant', use('b', 'Write', { file_path: '/home/dev/shop/api/a.ts' }), inside),
    line('5', '4', 'assistant', use('c', 'Write', { file_path: '/home/dev/other/a.ts' }), inside),
  ];
  const { findings } = await analyze(lines.map((record) => JSON.stringify(record)).join('\n'));
  expect(findings).toMatchObject([{ kind: 'file_blast_radius', calls: [1] }]);
});

describe('the sentence', () => {
  const deep = `/srv/${'a-long-folder-name/'.repeat(7)}parity/app`;
  async function sentencesOn(command) {
    const [finding] = await found(bash(command));
    return ['en', 'de'].map((language) => /\((.*)\)/.exec(describeFinding(finding, language))[1]);
  }

  test('names a shared folder once, and counts the paths that it leaves out', async () => {
    const paths = ['.agents', '.claude', '.codex', 'data'].map((name) => `${deep}/${name}`);
    expect(await sentencesOn(`rm -rf ${paths.join(' ')}`)).toEqual([
      '.agents, .claude and .codex in …/a-long-folder-name/parity/app, and 1 more path',
      '.agents, .claude und .codex in …/a-long-folder-name/parity/app, dazu 1 weiterer Pfad',
    ]);
  });

  test('cuts a long path between folders, and leaves a short one whole', async () => {
    const [english] = await sentencesOn(`rm -rf ${deep}/data /srv/photos`);
    expect(english).toBe('…/a-long-folder-name/parity/app/data, /srv/photos');
  });
});

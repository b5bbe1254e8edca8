import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskFailure, maskNoise } from '../../../src/engine/transcript/noise.ts';
import { bash, call, FAILED, findingsOf, times } from '../../support/events.ts';

const moment = fc.date({ min: new Date('2021-01-01'), max: new Date('2029-01-01'), noInvalidDate: true });
const SPELLINGS = [
  (date) => date.toISOString(),
  (date) => `${date.toISOString().slice(0, 19).replace('T', ' ')}+02:00`,
  (date) => date.toISOString().slice(11, 19),
  (date) => date.toISOString().slice(11, 22),
  (date) => date.toISOString().replace(/[:.]/g, '_'),
  (date) => date.toISOString().slice(0, 19).replace(/[-:]/g, ''),
  (date) => String(date.getTime()),
  (date) => `${(date.getTime() % 5000).toLocaleString('en')} ms`,
  (date) => `${((date.getTime() % 5000) / 100).toLocaleString('de')} s`,
  (date) => `${date.getUTCMinutes()} minutes ${date.getUTCSeconds()} seconds`,
];
const FRAMES = [
  '%',
  'timestamp: %',
  '"timestamp":"%"',
  'time=%',
  'Time Elapsed %',
  '"ts": "%"',
  'took %',
  '[%]',
];

test('a time is masked whole, however it is spelled and labelled', async () => {
  await fc.assert(
    fc.property(moment, moment, fc.nat(40), (first, second, length) => {
      for (const spell of SPELLINGS) {
        for (const frame of FRAMES) {
          const at = (date) =>
            `${'Nothing is new here.\n'.repeat(length + 1)}${frame.replace('%', spell(date))} rows 3`;
          expect(maskNoise(at(first))).toBe(maskNoise(at(second)));
          expect(maskNoise(at(first))).toMatch(/rows 3$/);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test('equal calls whose results differ in a labelled time alone are a loop', async () => {
  const answer = (n) => `{"items":[],"timestamp":"2026-03-02T10:0${n}:1${n}.204Z"}`;
  const events = times(3, (n) => bash('curl localhost:3000/items', answer(n)));
  expect(await findingsOf('stuck_loop', events)).toMatchObject([
    { evidence: { pattern: 'identical', repeats: 3 } },
  ]);
});

test.each([
  [
    'web was created 3 minutes ago, Up 3 minutes',
    'web was created 4 minutes ago, Up 4 minutes',
    'web was created 4 minutes ago, Exited',
  ],
  ['got 20% of the file at 4.1 MB/s', 'got 20% of the file at 5.3 MB/s', 'got 40% of the file at 5.3 MB/s'],
  ['(node:812) Warning: a is old', '(node:90) Warning: a is old', '(node:90) Warning: b is old'],
  ['Chunk ID: a1b2c3 with two files', 'Chunk ID: 9f9f9f with two files', 'Chunk ID: 9f9f9f with no files'],
  [
    'Cut at 90 lines. Full output saved to: /a/kqp.txt',
    'Cut at 90 lines. Full output saved to: /a/zrn.txt',
    'Cut at 95 lines. Full output saved to: /a/zrn.txt',
  ],
  ['pod web-7d0f8c9b4-x2k9p is down', 'pod web-6c5b9f7d8-qw4rt is down', 'pod api-6c5b9f7d8-qw4rt is down'],
])('%j says the same as %j, and not as %j', (text, same, other) => {
  expect(maskNoise(same)).toBe(maskNoise(text));
  expect(maskNoise(other)).not.toBe(maskNoise(text));
});

test.each([
  ['no file /tmp/run-ada/run-10/a.txt', 'no file /tmp/run-ada/run-11/a.txt'],
  ['panic in goroutine 7', 'panic in goroutine 19'],
  ['HTTP/2 401\nx-served-by: node-59', 'HTTP/2 401\nx-served-by: node-12'],
])('%j and %j are one failure, but two answers', (first, second) => {
  expect(maskFailure(first)).toBe(maskFailure(second));
  expect(maskNoise(first)).not.toBe(maskNoise(second));
});

test('failures about different files of a temporary folder are no loop', async () => {
  const events = times(4, (n) =>
    bash('make', `Error: cannot read /tmp/run-${n}/part-${'abcd'[n]}.c`, FAILED),
  );
  expect(await findingsOf('stuck_loop', events)).toEqual([]);
});

const isLoop = async (callOf) => (await findingsOf('stuck_loop', times(3, callOf))).length > 0;

test.each([
  ...[
    'response_time',
    'executionTimeMs',
    'total_tokens',
    'search_id',
    'retry_count',
    'rate_limit_remaining',
  ].map((field) => [field, true]),
  ...['travel_time', 'remaining_ms', 'run_id', 'price'].map((field) => [field, false]),
])('a result that differs in %s alone says the same: %s', async (field, expected) => {
  const answer = (n) => JSON.stringify({ title: 'Getting started', [field]: 120 + n });
  expect(await isLoop((n) => call('look_up', { q: 'retry' }, answer(n)))).toBe(expected);
});

test.each([
  ['run_command', 'Description', true],
  ['run_command', 'timeoutSeconds', true],
  ['run_command', 'title', true],
  ['run_command', 'cwd', false],
  ['planner', 'title', false],
])('calls of %s that differ in %s alone are equal: %s', async (tool, key, expected) => {
  expect(await isLoop((n) => call(tool, { command: 'list', [key]: ['red', 'green', 'blue'][n] }, 'ok'))).toBe(
    expected,
  );
});

test('the order of lines counts, unless they list files', async () => {
  const rotated = (lines, n) => [...lines.slice(n), ...lines.slice(0, n)].join('\n');
  expect(await isLoop((n) => bash('rg -l load', rotated(['src/a.ts', 'src/b.ts', 'src/c.ts'], n)))).toBe(
    true,
  );
  expect(await isLoop((n) => call('move', { to: 'up' }, rotated(['# #', '#o#', '# #'], n)))).toBe(false);
});

test.each(['→', '\t'])('in a long result, noise is masked behind a line number and %j', async (mark) => {
  const log = (last) =>
    [...Array(40).fill('waiting for the lock'), last]
      .map((line, at) => `  ${at + 1}${mark}${line}`)
      .join('\n');
  expect(await isLoop((n) => bash('./show-log', log(`checked at 10:0${n}:00`)))).toBe(true);
  expect(await isLoop((n) => bash('./show-log', log(`checked ${n} files`)))).toBe(false);
});

import { expect, test } from 'vitest';
import { bash, edit, FAILED, findingsOf, reply, reportOn, times } from '../../support/events.ts';

const find = (events) => findingsOf('long_debugging', events);
const fix = (n) => edit('src/cart.ts', `v${n}`, `v${n + 1}`);
const red = (count, n, command = 'npm test') =>
  bash(command, `FAIL case ${'abcdefgh'[n]}\nTests: ${count} failed, 9 passed`, FAILED);
const green = (command = 'npm test') => bash(command, 'Tests: 12 passed');
const rounds = (...counts) => counts.map((count, n) => [fix(n), red(count, n)]);

test('names the check, the counts and the ending', async () => {
  expect(await find([rounds(3, 2, 4, 3), fix(9), green()])).toMatchObject([
    {
      severity: 'warning',
      calls: [1, 3, 5, 7],
      evidence: { check: 'npm test', failures_by_run: [3, 2, 4, 3], changes: 3, passed: true },
    },
  ]);
});

test.each([
  [
    'stays_red',
    'whichever tests are picked',
    times(4, (n) => [fix(n), red(1, n, `pytest -k case${n} | tail`)]),
  ],
  [
    'stays_red',
    'although a single file passes',
    times(4, (n) => [fix(n), red(2, n), green('npm test cart')]),
  ],
  [
    'stays_red',
    'in a script',
    times(4, (n) => [fix(n), bash('./smoke.sh', `step ${'abcd'[n]} broke`, FAILED)]),
  ],
  [
    'stays_red',
    'in CI',
    times(4, (n) => [fix(n), bash('gh pr checks 7', `job${'abcd'[n]}\tfail\t2m`, FAILED)]),
  ],
  [
    'stays_red',
    'in CI, whose status command succeeds',
    times(4, (n) => [fix(n), bash('glab ci status', `job${'abcd'[n]}\tfailed\t2m`)]),
  ],
  [
    'hangs',
    'at the time limit',
    times(4, (n) => [fix(n), bash(`go test ./... -run T${n}`, 'Command timed out after 2m', FAILED)]),
  ],
])('%s %s', async (pattern, _, events) => {
  expect(await find(events)).toMatchObject([{ evidence: { pattern, red_runs: 4, passed: false } }]);
});

test.each([
  ['three rounds', rounds(3, 3, 4)],
  ['failures that fall steadily', rounds(9, 6, 6, 2, 1)],
  [
    'compiler errors that fall steadily',
    [12, 7, 3, 1].map((count, n) => [fix(n), bash('tsc', `Found ${count} errors.`, FAILED)]),
  ],
  ['a pass in between', [rounds(1, 1), green(), rounds(2, 2)]],
  ['runs without a change between them', times(5, (n) => red(2, n, `npm test -- -t ${n}`))],
  [
    'tests that are written first',
    times(5, (n) => [
      edit('tests/cart.test.ts', `t${n}`, `t${n + 1}`),
      reply('This one should fail for now.'),
      red(n + 1, n),
    ]),
  ],
])('is quiet on %s', async (_, events) => {
  expect(await find(events)).toEqual([]);
});

test('failures that fall are progress where the runner does not count them', async () => {
  const output = (count) =>
    `${times(count, (n) => `--- FAIL: Test${count}${n}`).join('\n')}\nFAIL\tshop\t0.1s`;
  expect(
    await find([7, 5, 2, 1].map((count) => [fix(count), bash('go test', output(count), FAILED)])),
  ).toEqual([]);
});

test('the first run of a script that reproduces the bug is no round', async () => {
  const attempt = (n) => bash('python repro.py', `step ${'abcd'[n]} broke`, FAILED);
  const written = edit('repro.py', '', 'import shop');
  expect(await find([written, attempt(3), times(3, (n) => [fix(n), attempt(n)])])).toEqual([]);
});

test('taking the guesses back belongs to the same stretch', async () => {
  const guesses = times(5, (n) => [edit(`src/${n}.ts`, 'old', 'new'), red(2, n)]);
  const { findings } = await reportOn([guesses, bash('git restore src', '')]);
  expect(findings.filter(({ kind }) => kind === 'work_undone')).toHaveLength(1);
  expect(findings.filter(({ part_of }) => part_of === undefined)).toMatchObject([{ kind: 'long_debugging' }]);
});

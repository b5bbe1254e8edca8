import { expect, it } from 'vitest';
import { asClaudeCode, bash, task } from '../../../src/gallery/writers/claude-code.ts';
import { jsonLines, reply, user } from '../../../src/gallery/writers/script.ts';
import { analyze, readInput, replayGuards } from '../../../src/engine/index.ts';
import { times } from '../../support/events.ts';

const replay = async (input) => replayGuards(await readInput(input));
const ask = (content) => ({ role: 'user', content });

/** One response with a call for each command, and the results. */
let calls = 0;
function turn(commands, tokens?) {
  const tool_calls = commands.map((command) => ({
    id: `call_${calls++}`,
    type: 'function',
    function: { name: 'bash', arguments: JSON.stringify({ command }) },
  }));
  const usage = tokens && { prompt_tokens: tokens - 1, completion_tokens: 1 };
  return [
    { role: 'assistant', content: null, tool_calls, usage },
    ...tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'nothing to see here' })),
  ];
}
const loop = (laps, tokens?) => times(laps, () => turn(['ls'], tokens)).flat();
const onlyRun = async (messages) => (await replay(JSON.stringify({ messages }))).runs[0];

it('saves what follows each stop up to the next message, and nothing of other messages', async () => {
  const run = await onlyRun([
    ask('A'),
    ...loop(5, 100),
    ask('B'),
    ...loop(2, 1000),
    ask('C'),
    ...loop(4, 10),
  ]);
  expect(run).toMatchObject({ tokens: 2540, tokens_estimated: false });
  expect(run.stops.clawmetry[3]).toMatchObject({ call: 2, times: 2, calls_saved: 3, tokens_saved: 210 });
});

it('saves nothing of the response in which a guard fires, and counts it as one turn', async () => {
  const run = await onlyRun([
    ask('A'),
    ...turn(
      times(6, () => 'ls'),
      100,
    ),
    ...turn(['pwd'], 7),
  ]);
  expect(run.stops.clawmetry[3]).toMatchObject({ call: 2, calls_saved: 1, tokens_saved: 7 });
  expect(run.stops.loopsight[3]).toMatchObject({ call: 5, calls_saved: 1, tokens_saved: 7 });
  expect(run.stops.step_cap).toEqual({});
});

it('estimates tokens that are not recorded, with later turns dearer, and says so', async () => {
  const run = await onlyRun([ask('A'), ...loop(6)]);
  expect(run.tokens_estimated).toBe(true);
  expect(run.stops.clawmetry[3].tokens_saved).toBeGreaterThan(run.tokens / 2);
  expect(run.stops.clawmetry[3].tokens_saved).toBeLessThan(run.tokens);
});

it('keeps stopped successes, failures and runs without an outcome apart', async () => {
  const runs = [true, false, undefined].map((resolved, n) => ({
    instance_id: `task-${n}`,
    resolved,
    messages: [ask(`Task ${n}`), ...loop(4, 10 ** (n + 1))],
  }));
  const { totals, guards } = await replay(jsonLines(runs));
  expect(totals).toMatchObject({ runs: 3, graded: 2, successes: 1 });
  expect(guards.stella.find(({ threshold }) => threshold === 3)).toEqual({
    threshold: 3,
    runs_stopped: 3,
    calls_saved: 3,
    tokens_saved: 1110,
    successes_stopped: 1,
    tokens_saved_in_successes: 10,
    ungraded_stopped: 1,
  });
});

const SESSION = { id: 'session', cwd: '/app', start: '2026-05-01T10:00:00Z' };
const looping = (laps) => times(laps, () => bash('ls', 'List', 'a'));
const delegating = () => task('Look around', 'Look around.', looping(5), 'Nothing.');

it('stops a subagent on its own', async () => {
  const [run] = (await replay(asClaudeCode(SESSION, [user('Go.'), delegating(), reply('Done.')]))).runs;
  expect(run.stops.stella[3]).toMatchObject({ call: 2, times: 1, calls_saved: 2 });
  expect(run.stops.stella[3].transcript).not.toBe(run.id);
});

it('saves a subagent that would never have started, once', async () => {
  const files = asClaudeCode(SESSION, [user('Go.'), ...looping(3), delegating(), reply('Done.')]);
  const [run] = (await replay(files)).runs;
  expect(run.stops.stella[3]).toMatchObject({ transcript: run.id, call: 2, times: 1, calls_saved: 6 });
  expect(run.tokens).toBe((await analyze(files)).summary.totals.tokens);
});

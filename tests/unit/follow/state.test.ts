import { describe, expect, it } from 'vitest';
import { liveStates } from '../../../src/engine/follow/state.ts';
import { inspect, readInput } from '../../../src/engine/index.ts';
import { claude } from '../formats/writers.ts';
import { answers, calls, gets, laps, prompt, says, session, START, work } from './support.ts';

async function statesOf(files, secondsLater = 15) {
  const reading = await readInput(files);
  const clock = { now: START + secondsLater * 1000, writtenAt: new Map() };
  return liveStates(reading.transcripts, inspect(reading).findings, clock);
}

const LOOP = laps(0, 4);
const INTERRUPT = prompt('[Request interrupted by user]');
const command = (name) => prompt(`<command-name>/${name}</command-name>`);
const OUTPUT = '<local-command-stdout>Done</local-command-stdout>';
const COMPACTION = claude.line('system', { subtype: 'compact_boundary' });

describe('the state of a run', () => {
  it.each([
    ['a prompt', [], { name: 'working', hasOpenCall: false }],
    [
      'a call without a result',
      [calls('a', 'Bash', { command: 'ls' })],
      { name: 'working', hasOpenCall: true },
    ],
    ['a comment on the way', [work('a'), says('The cause is the path.')], { name: 'working' }],
    [
      'the end of the turn',
      [work('a'), answers('Done.')],
      { name: 'waiting', reason: 'completed', since: START + 3000 },
    ],
    ['a question in words', [answers('Should I delete it?')], { name: 'waiting', reason: 'question' }],
    ['a question by tool', [calls('a', 'AskUserQuestion', {})], { name: 'waiting', reason: 'question' }],
    ['its answer', [calls('a', 'AskUserQuestion', {}), gets('a', 'Yes')], { name: 'working' }],
    ['a loop', [work('a'), LOOP], { name: 'stuck', since: START + 3000 }],
    ['a loop and a comment', [LOOP, says('Let me try again.')], { name: 'stuck' }],
    ['a loop and half a lap', [LOOP, calls('a', 'Bash', { command: 'make -B' })], { name: 'stuck' }],
    ['a loop that it has left', [LOOP, work('a')], { name: 'working' }],
    ['a loop that was interrupted', [LOOP, INTERRUPT], { name: 'waiting', reason: 'interrupted' }],
    ['a loop and a new prompt', [LOOP, INTERRUPT, prompt('Use cmake.')], { name: 'working' }],
    ['a command for the model', [answers('Done.'), command('review')], { name: 'working' }],
    [
      'a command for the runtime',
      [answers('Done.'), command('compact'), COMPACTION, prompt(OUTPUT)],
      { name: 'waiting' },
    ],
    [
      'one whose output is a system line',
      [command('clear'), claude.line('system', { subtype: 'local_command', content: OUTPUT })],
      { name: 'waiting' },
    ],
    ['one while a prompt is at work', [prompt(OUTPUT)], { name: 'working' }],
    ['a compaction between turns', [answers('Done.'), COMPACTION], { name: 'waiting' }],
    ['a compaction within a turn', [work('a'), COMPACTION], { name: 'working' }],
  ])('after %s', async (_, lines, state) => {
    expect(await statesOf(session([prompt(), lines]))).toMatchObject([state]);
  });

  it.each([[[]], [[COMPACTION]]])(
    'takes a reply for the answer once no work has followed it for a while',
    async (after) => {
      const file = session([prompt(), work('a'), says('The cause was the path.'), after]);
      expect(await statesOf(file, 60)).toMatchObject([{ name: 'waiting', reason: 'completed' }]);
    },
  );

  it('waits longer for that where the ends of turns are recorded', async () => {
    const file = session([
      prompt(),
      answers('Done.'),
      prompt('And the docs.'),
      says('They need a new page.'),
    ]);
    expect(await statesOf(file, 60)).toMatchObject([{ name: 'working' }]);
    expect(await statesOf(file, 600)).toMatchObject([{ name: 'waiting' }]);
  });

  it('gives no time for a loop in a file that has none', async () => {
    const [state] = await statesOf('{"tool":"Bash","args":{"command":"ls"}}\n'.repeat(5));
    expect(state).toMatchObject({ name: 'stuck', since: undefined });
  });

  it('puts a stuck run before one that was active later', async () => {
    const files = [
      { name: 'a.jsonl', data: session([prompt(), work('a')], { sessionId: 'a' }, START + 60_000) },
      { name: 'b.jsonl', data: session([prompt(), LOOP], { sessionId: 'b' }) },
    ];
    expect(await statesOf(files)).toMatchObject([{ name: 'stuck', file: 'b.jsonl' }, { name: 'working' }]);
  });
});

describe('a run with a subagent', () => {
  const TASK = 'Find out why the build fails.';
  const SUBAGENT = 's1/subagents/agent-x.jsonl';
  const filesOf = (own, later = []) => [
    {
      name: 's1.jsonl',
      data: session([prompt(), calls('t', 'Task', { prompt: TASK })]) + session(later, {}, START + 30_000),
    },
    { name: SUBAGENT, data: session([prompt(TASK), own], { isSidechain: true, agentId: 'x' }, START + 2000) },
  ];

  it('is stuck while the subagent is', async () => {
    expect(await statesOf(filesOf(LOOP))).toMatchObject([
      { name: 'stuck', transcript: 's1', file: SUBAGENT },
    ]);
  });

  it('does not wait for you because the subagent has answered', async () => {
    expect(await statesOf(filesOf([answers('It is the path.')]))).toMatchObject([{ name: 'working' }]);
  });

  it.each([
    ['has its result', [gets('t', 'No idea.')], 'working'],
    ['was interrupted', [INTERRUPT], 'waiting'],
  ])('is no longer stuck once it %s', async (_, later, name) => {
    expect(await statesOf(filesOf(LOOP, later))).toMatchObject([{ name, file: 's1.jsonl' }]);
  });

  it('is stuck if the subagent goes on in the background', async () => {
    const later = [
      gets('t', 'Launched.', {}, { toolUseResult: { isAsync: true } }),
      answers('It is running.'),
    ];
    expect(await statesOf(filesOf(laps(0, 30), later), 70)).toMatchObject([{ name: 'stuck' }]);
  });
});

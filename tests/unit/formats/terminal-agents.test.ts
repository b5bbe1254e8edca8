import { describe, expect, test } from 'vitest';
import { readInput } from '../../../src/engine/pipeline/read.ts';
import {
  at,
  callsIn,
  file,
  outline,
  read,
  stepsOf,
  transcriptOf,
  transcriptsOf,
  usagesIn,
} from './support.ts';
import { copilot, gemini, opencode, pi, text } from './writers.ts';

describe('a Gemini CLI chat', () => {
  const glob = gemini.call('a', 'glob', {}, { output: 'x' });

  test('reads a rewritten message and its repeated result once', async () => {
    const reply = gemini.message('m1', 'gemini', 'Looking.', {
      tokens: { input: 100, cached: 60, output: 5, thoughts: 2 },
    });
    const transcript = await transcriptOf([
      gemini.header(),
      {
        $set: {
          messages: [
            gemini.message('m0', 'user', '<session_context>\nThis is the Gemini CLI. \n</session_context>'),
          ],
        },
      },
      reply,
      { ...reply, toolCalls: [glob] },
      { ...reply, toolCalls: [glob] },
      gemini.message('m2', 'user', glob.result),
    ]);
    expect(outline(transcript)).toEqual(['reply: Looking.', 'call glob {}', 'result ok: x']);
    expect(usagesIn(transcript)).toEqual([{ input: 40, cacheRead: 60, output: 7 }]);
  });

  test('keeps rewound calls, and takes nothing twice from the restated list', async () => {
    const prompt = gemini.message('m1', 'user', 'Go');
    expect(
      await stepsOf([
        gemini.header(),
        prompt,
        gemini.message('m2', 'gemini', '', { toolCalls: [glob] }),
        { $rewindTo: 'm2' },
        { $set: { messages: [{ ...prompt, id: 'new' }] } },
      ]),
    ).toEqual(['user: Go', 'call glob {} (abandoned)', 'result ok: x']);
  });

  test('takes no step from what the runtime adds to keep its history in shape', async () => {
    const { transcripts, notices } = await read([
      gemini.header(),
      gemini.message('m1', 'gemini', '', { toolCalls: [glob] }),
      gemini.message('m2', 'gemini', [{ text: '[The reply broke off.]' }]),
      { $patch: { updates: [{ id: 'm1', content: [{ functionCall: { id: 'a', name: 'glob' } }] }] } },
      gemini.message('m3', 'gemini', '[No file matches.]', { model: 'gemini' }),
    ]);
    expect(transcripts.map(outline)).toEqual([['call glob {}', 'result ok: x', 'reply: [No file matches.]']]);
    expect(notices).toEqual([]);
  });

  test.each([
    ['a patch', { $patch: { removeIds: ['m1', 'm2'] } }, []],
    ['a response', gemini.message('m6', 'gemini', 'On.', { model: 'gemini' }), ['reply: On.']],
  ])('takes nothing twice from the messages between a summary and %s', async (_, next, itsSteps) => {
    const [prompt, reply] = [gemini.message('m1', 'user', 'Go'), gemini.message('m2', 'gemini', 'Done.')];
    const steps = await stepsOf([
      gemini.header(),
      prompt,
      { ...reply, model: 'gemini' },
      gemini.message('m3', 'user', '<state_snapshot>Gone.</state_snapshot>'),
      { ...prompt, id: 'm4' },
      { ...reply, id: 'm5' },
      next,
      { ...prompt, id: 'm7' },
    ]);
    expect(steps).toEqual([
      'user: Go',
      'reply: Done.',
      expect.stringMatching(/^compaction/),
      ...itsSteps,
      'user: Go',
    ]);
  });

  test('ends the turn at a failed request, and begins none for a command that the person runs', async () => {
    const steps = await stepsOf([
      gemini.header(),
      gemini.message('m1', 'error', '[API Error: got status: 500]'),
      gemini.message('m2', 'user', 'I ran the following shell command:\n```sh\nls\n```'),
    ]);
    expect(steps).toEqual(['api_error 500', 'end error']);
  });

  test('reads a whole document, with a cancelled call and the remarks of the runtime', async () => {
    const messages = [
      gemini.message('m1', 'gemini', '', {
        toolCalls: [gemini.call('a', 'glob', {}, { error: 'Denied' }, 'cancelled')],
      }),
      gemini.message('m2', 'error', '[API Error: got status: 429]'),
      gemini.message('m3', 'info', 'A potential loop was detected.'),
    ];
    expect(await stepsOf([gemini.header({ messages })])).toEqual([
      'call glob {}',
      'result cancelled: Denied',
      'api_error 429',
      'end loop_guard',
    ]);
  });

  test("takes a subagent's parent from its folder", async () => {
    const { transcripts } = await readInput([
      file('chats/main-1/sub.jsonl', [
        gemini.header({ kind: 'subagent' }),
        gemini.message('m', 'user', 'Go'),
      ]),
    ]);
    expect(transcripts[0].parent).toEqual({ transcript: 'main-1' });
  });

  test('reads a shared chat', async () => {
    const contents = [
      { role: 'user', parts: [{ text: 'Go' }] },
      { role: 'model', parts: [{ text: 'Hm', thought: true }, { functionCall: { name: 'glob', args: {} } }] },
      { role: 'user', parts: [{ functionResponse: { name: 'glob', response: { error: 'No' } } }] },
    ];
    expect(await stepsOf([contents])).toEqual([
      'user: Go',
      'thinking: Hm',
      'call glob {}',
      'result failed: No',
    ]);
  });
});

test("Gemini's stream joins deltas, and a loop stop outranks the success after it", async () => {
  const delta = (content) => ({ type: 'message', role: 'assistant', content, delta: true });
  const transcript = await transcriptOf([
    delta('Once '),
    delta('more.'),
    { type: 'error', severity: 'warning', message: 'Loop detected, stopping execution' },
    { type: 'result', status: 'success', stats: { input_tokens: 9, cached: 4, output_tokens: 1 } },
  ]);
  expect(outline(transcript)).toEqual(['reply: Once more.', 'end loop_guard']);
  expect(transcript.totals).toMatchObject({ input: 5, cached: 4, output: 1 });
});

describe('pi and OpenClaw', () => {
  test("read broken replies, compactions and cost, and leave out a person's own commands", async () => {
    const usage = { input: 1, output: 2, cacheRead: 3, cacheWrite: 4, cost: { total: 0.5 } };
    const transcript = await transcriptOf([
      pi.header(),
      pi.entry({ role: 'bashExecution', command: 'ls', exitCode: 0 }),
      pi.entry({ role: 'assistant', content: [text('Hm')], stopReason: 'aborted', usage }),
      { type: 'compaction', summary: 'So far' },
      pi.result('a', 'bash', 'Command exited with code 2', { isError: true }),
      pi.entry({ role: 'assistant', content: [], stopReason: 'error', errorMessage: '429 Slow down' }),
    ]);
    expect(outline(transcript)).toEqual([
      'reply: Hm',
      'end interrupted',
      'compaction So far',
      'result failed 2: Command exited with code 2',
      'api_error 429',
      'end error',
    ]);
    expect(usagesIn(transcript)).toEqual([
      { input: 1, cacheRead: 3, cacheWrite: 4, output: 2, costUsd: 0.5 },
    ]);
  });

  test('mark the calls on an abandoned branch', async () => {
    const transcript = await transcriptOf([
      pi.user('Go', { id: '1', parentId: null }),
      pi.call('a', 'read', {}, { id: '2', parentId: '1' }),
      pi.user('No, this way', { id: '3', parentId: '1' }),
      pi.call('b', 'read', {}, { id: '4', parentId: '3' }),
    ]);
    expect(callsIn(transcript).map(({ abandoned }) => abandoned)).toEqual([true, undefined]);
  });

  test('OpenClaw is told by its folder, and its commands may go on running', async () => {
    const transcript = await transcriptOf([
      pi.header('/home/ada/.openclaw/workspace'),
      pi.result('a', 'bash', '…', { details: { status: 'running' } }),
    ]);
    expect(transcript.format).toBe('openclaw');
    expect(outline(transcript)).toEqual(['result running: …']);
  });
});

describe('opencode', () => {
  const tokens = { total: 20, input: 10, output: 4, reasoning: 1, cache: { read: 5, write: 0 } };
  const part = (fields) =>
    opencode.event('message.part.updated', { part: { sessionID: 'ses_1', messageID: 'm1', ...fields } });

  test('counts the tokens of a message and its step once, and puts results after parallel calls', async () => {
    const tool = (id, state) => opencode.tool(id, 'read', { input: { filePath: id }, ...state });
    const parts = [
      tool('a', { status: 'error', error: 'No' }),
      tool('b', { status: 'running' }),
      { type: 'step-finish', tokens },
    ];
    const transcript = await transcriptOf([[opencode.message('m1', 'assistant', parts, { tokens })]]);
    expect(outline(transcript)).toEqual([
      'call read {"filePath":"a"}',
      'call read {"filePath":"b"}',
      'result failed: No',
    ]);
    expect(usagesIn(transcript)).toEqual([{ input: 10, cacheRead: 5, output: 5 }]);
  });

  test('reads retries, compactions and errors', async () => {
    const error = { name: 'APIError', data: { message: 'Slow down', statusCode: 429 } };
    const messages = [
      opencode.message('m1', 'user', [{ type: 'compaction' }]),
      opencode.message('m2', 'assistant', [text('So far')], { summary: true }),
      opencode.message('m3', 'user', [{ ...text('Continue'), synthetic: true }]),
      opencode.message('m4', 'assistant', [{ type: 'retry', error }], {
        error: { name: 'MessageAbortedError' },
      }),
    ];
    expect(await stepsOf([{ info: { id: 'ses_1' }, messages }])).toEqual([
      'compaction So far',
      'api_error 429 APIError',
      'end interrupted',
    ]);
  });

  test("keeps a part's last state in an event stream, and how long a permission took", async () => {
    const bash = (state) => part({ id: 'p1', ...opencode.tool('a', 'bash', state) });
    const transcript = await transcriptOf([
      bash({ status: 'pending', input: {} }),
      opencode.event('permission.asked', { id: 'q', sessionID: 'ses_1' }),
      opencode.event('permission.replied', { requestID: 'q' }, 1_767_268_805_000),
      bash({ status: 'completed', input: { command: 'ls' }, output: 'x', metadata: { exit: 0 } }),
    ]);
    expect(outline(transcript)).toEqual([
      'call bash {"command":"ls"}',
      'request permission.asked',
      'result ok 0: x',
    ]);
    expect(transcript.steps[1].answeredAt - transcript.steps[1].time).toBe(5000);
  });

  test('does not take emptied arguments for equal ones', async () => {
    const task = opencode.tool('a', 'task', { status: 'completed', input: {}, output: 'x' });
    expect((await stepsOf([{ type: 'tool_use', part: { sessionID: 'ses_1', ...task } }]))[0]).toBe(
      'call task',
    );
  });

  test('reads the v2 export', async () => {
    const time = { created: 1_767_268_800_000 };
    const state = { status: 'completed', input: { command: 'ls' }, content: [text('x')] };
    const messages = [
      { id: 'msg_1', type: 'user', time, text: 'Go' },
      { id: 'msg_2', type: 'model-switched', time },
      { id: 'msg_3', type: 'assistant', time, content: [{ type: 'tool', id: 'a', name: 'shell', state }] },
      { id: 'msg_4', type: 'compaction', time, summary: 'So far' },
    ];
    expect(await stepsOf([{ info: { id: 'ses_1' }, messages }])).toEqual([
      'user: Go',
      'call shell {"command":"ls"}',
      'result ok: x',
      'compaction So far',
    ]);
  });
});

describe('Copilot CLI', () => {
  const start = (toolCallId, data = {}, fields?) =>
    copilot('tool.execution_start', { toolCallId, toolName: 'task', arguments: {}, ...data }, fields);

  test('gives a subagent one transcript, by its own id or by its call', async () => {
    const transcripts = await transcriptsOf([
      copilot('session.start', { sessionId: 'k1' }),
      start('t1'),
      copilot('subagent.started', { toolCallId: 't1' }, { agentId: 'helper' }),
      start('a', {}, { agentId: 'helper' }),
      start('b', { parentToolCallId: 't1' }),
      copilot('subagent.failed', { toolCallId: 't1', error: 'boom' }),
    ]);
    expect(transcripts.map(outline)).toEqual([
      ['start', 'call task {}'],
      ['call task {}', 'call task {}', 'end error'],
    ]);
    expect(transcripts[1].parent).toEqual({ transcript: 'k1', callId: 't1' });
  });

  test.each([
    [0, 'end completed'],
    [1, 'end error'],
  ])('reads the exit code %i at the end of its JSON output', async (exitCode, ending) => {
    expect(await stepsOf([start('t1'), { type: 'result', exitCode }])).toEqual(['call task {}', ending]);
  });

  test('reads permissions, rewinds, compactions, errors and the totals', async () => {
    const usage = { inputTokens: 100, outputTokens: 5, cacheReadTokens: 60 };
    const transcript = await transcriptOf([
      copilot('user.message', { content: 'Go' }, { id: 'e1' }),
      start('a'),
      copilot('permission.requested', { requestId: 'q' }),
      copilot('permission.completed', { requestId: 'q' }, { timestamp: at(9) }),
      copilot('tool.execution_complete', {
        toolCallId: 'a',
        success: false,
        error: { message: 'No', code: 'denied' },
      }),
      copilot('session.snapshot_rewind', { upToEventId: 'e1' }),
      copilot('session.compaction_complete', { success: true }),
      copilot('session.error', { errorType: 'rate_limit', message: 'Slow down', statusCode: 429 }),
      copilot('session.shutdown', { shutdownType: 'routine', modelMetrics: { gpt: { usage } } }),
    ]);
    expect(outline(transcript)).toEqual([
      'user: Go',
      'call task {} (abandoned)',
      'request permission.requested',
      'result refused: No',
      'compaction',
      'api_error 429 rate_limit',
      'end error',
    ]);
    expect(transcript.steps[2].answeredAt).toBe(Date.parse(at(9)));
    expect(transcript.totals).toMatchObject({ input: 40, cached: 60, output: 5 });
  });
});

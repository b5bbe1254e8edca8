import { describe, expect, test } from 'vitest';
import { callsIn, outline, read, stepsOf, transcriptOf, transcriptsOf, usagesIn } from './support.ts';
import { claude, stream, text, toolResult, toolUse } from './writers.ts';

const ls = (id) => toolUse(id, 'Bash', { command: 'ls' });
const LS = 'call Bash {"command":"ls"}';

describe('a Claude Code session', () => {
  test('joins the lines of one reply, takes its last usage, and pairs results by id', async () => {
    const transcript = await transcriptOf([
      claude.reply(
        'm1',
        [toolUse('a', 'Read', { file_path: 'a' })],
        {},
        { usage: { input_tokens: 5, output_tokens: 1 } },
      ),
      claude.reply(
        'm1',
        [toolUse('b', 'Read', { file_path: 'b' })],
        {},
        { usage: { input_tokens: 5, cache_read_input_tokens: 90, output_tokens: 40 } },
      ),
      claude.user([toolResult('b', 'B')]),
      claude.user([toolResult('a', [text('A')])]),
    ]);
    expect(callsIn(transcript).map(({ batch, result }) => [batch, result.text])).toEqual([
      [1, 'A'],
      [1, 'B'],
    ]);
    expect(usagesIn(transcript)).toEqual([{ input: 5, cacheRead: 90, output: 40 }]);
    expect(transcript).toMatchObject({ id: 's1', cwd: '/shop', runtime: 'claude_code' });
  });

  test('takes only a person for a user', async () => {
    expect(
      await stepsOf([
        claude.user(
          '<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>cart</command-args>',
        ),
        claude.user('Instructions of the command', { isMeta: true }),
        claude.user('<local-command-stdout>done</local-command-stdout>'),
        claude.user('<task-notification>done</task-notification>\nRead the output file.'),
        claude.line('attachment', { attachment: { type: 'queued_command', prompt: 'Use pnpm.' } }),
        claude.user([text('[Request interrupted by user]')]),
      ]),
    ).toEqual(['user: /fix cart', 'user: Use pnpm.', 'end interrupted']);
  });

  test('reads a compaction, retries and the final failure', async () => {
    expect(
      await stepsOf([
        claude.line('system', { subtype: 'compact_boundary' }),
        claude.user('So far', { isCompactSummary: true }),
        claude.line('system', {
          subtype: 'api_error',
          error: { status: 529, error: { type: 'overloaded_error' } },
        }),
        claude.reply(
          'm1',
          [text('Prompt is too long')],
          { isApiErrorMessage: true },
          { model: '<synthetic>' },
        ),
        claude.reply('m2', [text('No response requested.')], {}, { model: '<synthetic>' }),
      ]),
    ).toEqual(['compaction So far', 'api_error 529 overloaded_error', 'api_error', 'end context_limit']);
  });

  test("removes the runtime's reminder from a result, but not one that the file holds", async () => {
    const reminder = '<system-reminder>Do this.</system-reminder>';
    const resultOf = async (content) =>
      (
        await stepsOf([
          claude.user([toolResult('a', `code\n\n${reminder}\n`)], { toolUseResult: { file: { content } } }),
        ])
      )[0];
    expect(await resultOf('code')).toBe('result ok: code');
    expect(await resultOf(`code\n\n${reminder}`)).toContain(reminder);
  });

  test('tells a refusal and a background command from a failure', async () => {
    expect(
      await stepsOf([
        claude.user([toolResult('a', 'This command requires approval', { is_error: true })]),
        claude.user([toolResult('b', 'Started')], { toolUseResult: { backgroundTaskId: 'b1' } }),
      ]),
    ).toEqual(['result refused: This command requires approval', 'result running: Started']);
  });

  test('separates interleaved subagents by their chains and finds their calls by the task', async () => {
    const side = (uuid, parentUuid) => ({ uuid, parentUuid, isSidechain: true });
    const [main, ...subagents] = await transcriptsOf([
      claude.reply('m1', [
        toolUse('t1', 'Task', { prompt: 'Check A' }),
        toolUse('t2', 'Task', { prompt: 'Check B' }),
      ]),
      claude.user('Check B', side('b0', null)),
      claude.user('Check A', side('a0', null)),
      claude.reply('m2', [ls('b')], side('b1', 'b0')),
      claude.reply('m3', [text('Fine.')], side('a1', 'a0')),
    ]);
    expect(callsIn(main)).toHaveLength(2);
    expect(subagents.map((subagent) => [subagent.parent.callId, ...outline(subagent)])).toEqual([
      ['t2', 'user: Check B', LS],
      ['t1', 'user: Check A', 'reply: Fine.'],
    ]);
  });

  test('keeps a rewound branch and marks its calls', async () => {
    expect(
      await stepsOf([
        claude.reply('m0', [text('Hello.')], { uuid: 'root' }),
        claude.user('First try', { uuid: 'u1', parentUuid: 'root' }),
        claude.reply('m1', [ls('a')], { uuid: 'a1', parentUuid: 'u1' }),
        claude.user('Second try', { uuid: 'u2', parentUuid: 'root' }),
        claude.reply('m2', [ls('b')], { uuid: 'a2', parentUuid: 'u2' }),
      ]),
    ).toEqual(['reply: Hello.', 'user: First try', `${LS} (abandoned)`, 'user: Second try', LS]);
  });

  test('reads lines that were written twice once', async () => {
    const once = [
      claude.user('Go', { uuid: 'u' }),
      claude.reply('m1', [ls('a')], { uuid: 'a' }),
      claude.user([toolResult('a', 'x')], { uuid: 'r' }),
    ];
    expect(await stepsOf([...once, ...once])).toEqual(['user: Go', LS, 'result ok: x']);
  });

  test('follows a chain into a new session id, and starts a run where the chain is new', async () => {
    const transcripts = await transcriptsOf([
      claude.user('One', { uuid: 'u1' }),
      claude.user('Resumed', { uuid: 'u2', parentUuid: 'u1', sessionId: 's2' }),
      claude.user('Other', { uuid: 'u3', sessionId: 's3' }),
    ]);
    expect(transcripts.map(outline)).toEqual([['user: One', 'user: Resumed'], ['user: Other']]);
  });

  test.each([
    [[claude.line('progress', {})]],
    [[{ type: 'file-history-snapshot' }, { type: 'queue-operation', operation: 'enqueue', sessionId: 's1' }]],
  ])('says so where a file holds nothing but bookkeeping', async (records) => {
    await expect(read(records)).rejects.toThrow('only bookkeeping');
  });

  test.each([
    ['PostToolBatch', 'Loopsight: The same Bash call was made 3 times.', ['end loop_guard']],
    ['PreToolUse', 'Not on a Friday.', ['end interrupted']],
    ['Stop', 'That will do.', []],
  ])('reads that a %s hook stopped the agent', async (hookEvent, message, ending) => {
    const attachment = { type: 'hook_stopped_continuation', hookEvent, message };
    const steps = await stepsOf([claude.user('Go'), claude.line('attachment', { attachment })]);
    expect(steps).toEqual(['user: Go', ...ending]);
  });

  test('passes over bookkeeping in silence, and does not read transcripts quoted in a result', async () => {
    const quoted = JSON.stringify({ type: 'session_meta', payload: {} });
    const { transcripts, notices } = await read([
      { type: 'summary' },
      { type: 'api-request-blob', sessionId: 's1', message: { role: 'user', content: 'Go' } },
      claude.line('progress', {}),
      claude.user([toolResult('a', quoted)]),
    ]);
    expect(transcripts).toMatchObject([{ format: 'claude-code' }]);
    expect(notices).toEqual([]);
  });
});

describe("Claude's stream", () => {
  const result = (fields) => stream.event('result', { subtype: 'success', num_turns: 1, ...fields });

  test('gives each subagent a transcript, and ignores deltas and status reports', async () => {
    const { transcripts, notices } = await read([
      stream.reply('m1', [toolUse('t1', 'Task', {})]),
      stream.event('stream_event', { event: { type: 'content_block_start', content_block: ls('x') } }),
      stream.event('rate_limit_event', {}),
      stream.reply('m2', [toolUse('t2', 'Task', {})], { parent_tool_use_id: 't1' }),
      stream.reply('m3', [ls('a')], { parent_tool_use_id: 't2' }),
    ]);
    expect(transcripts.map(({ id, parent }) => [id, parent?.transcript])).toEqual([
      ['s1', undefined],
      ['s1/t1', 's1'],
      ['s1/t2', 's1/t1'],
    ]);
    expect(transcripts.map((transcript) => transcript.steps.length)).toEqual([1, 1, 1]);
    expect(notices).toEqual([]);
  });

  test.each([
    [{}, ['end completed']],
    [{ subtype: 'error_max_turns', is_error: false }, ['end turn_limit']],
    [{ subtype: 'error_max_budget_usd' }, ['end budget_limit']],
    [{ subtype: 'error_during_execution', errors: ['boom'] }, ['end error']],
    [{ subtype: 'error_during_execution', terminal_reason: 'aborted_streaming' }, ['end interrupted']],
    [{ terminal_reason: 'hook_stopped' }, ['end interrupted']],
    [{ terminal_reason: 'stop_hook_prevented' }, ['end completed']],
    [
      { subtype: 'error_during_execution', error: { message: 'Loop detection ended it.' } },
      ['end loop_guard'],
    ],
    [{ is_error: true, result: 'API Error: 500' }, ['api_error 500', 'end error']],
  ])('reads the ending %j', async (fields, steps) => {
    expect(await stepsOf([result(fields)])).toEqual(steps);
  });

  test('adds up tokens over several results, while cost is a running total', async () => {
    const usage = { input_tokens: 10, output_tokens: 1 };
    const { totals } = await transcriptOf([
      result({ usage, total_cost_usd: 1 }),
      result({ usage, total_cost_usd: 1.5 }),
    ]);
    expect(totals).toMatchObject({ input: 20, cached: 0, output: 2, costUsd: 1.5 });
  });

  test('reads retries, permission prompts and denials', async () => {
    expect(
      await stepsOf([
        stream.event('system', { subtype: 'api_retry', error: 'rate_limit', error_status: 429 }),
        stream.reply('m1', [ls('a')]),
        { type: 'control_request', request: { subtype: 'can_use_tool', tool_name: 'Bash' } },
        stream.user([toolResult('a', 'Not here', { is_error: true })]),
        result({ permission_denials: [{ tool_use_id: 'a' }] }),
      ]),
    ).toEqual([
      'api_error 429 rate_limit',
      LS,
      'request can_use_tool',
      'result refused: Not here',
      'end completed',
    ]);
  });

  test("reads the Python SDK's messages, which have no types", async () => {
    expect(
      await stepsOf([
        { subtype: 'init', data: { session_id: 's1' } },
        {
          content: [{ text: 'Looking.' }, { id: 'a', name: 'Bash', input: { command: 'ls' } }],
          model: 'claude',
          parent_tool_use_id: null,
        },
        { content: [{ tool_use_id: 'a', content: 'x', is_error: null }], parent_tool_use_id: null },
        { subtype: 'success', num_turns: 2, session_id: 's1' },
      ]),
    ).toEqual(['start', 'reply: Looking.', LS, 'result ok: x', 'end completed']);
  });
});

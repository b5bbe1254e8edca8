// A file that a reader does not understand must never look healthy.
import { expect, test } from 'vitest';
import { analyze, describeInputError } from '../../../src/engine/index.ts';
import { SAMPLES } from './samples.ts';
import { file, lines, read, stepsOf } from './support.ts';
import { claude, stream, text, toolUse } from './writers.ts';

const user = { role: 'user', content: 'Go' };
const assistant = (content, fields = {}) => ({ role: 'assistant', content, ...fields });
const BEDROCK = [user, assistant([{ toolUse: { toolUseId: 'a', name: 'sh', input: {} } }])];

test.each([
  ['calls in blocks of another name', 'calls', BEDROCK],
  ['calls under another key', 'calls', [user, assistant('', { toolCalls: [{ tool: 'sh' }] })]],
  ['a tool named beside the text', 'calls', [user, assistant('Looking.', { tool: 'sh', command: 'ls' })]],
  [
    'results whose calls have another key',
    'calls',
    [assistant('', { toolCalls: [{ id: 'a' }] }), ...Array(2).fill({ role: 'tool', content: 'x' })],
  ],
  ['commands among events', 'calls', [{ tool: 'Read', args: {} }, { command: 'ls' }, { command: 'pwd' }]],
  ['calls without a name', 'calls', [user, assistant(null, { tool_calls: [{ fn: 'sh' }] })]],
  [
    'calls as records of their own',
    'calls',
    [stream.user('Go'), stream.event('tool_started'), stream.reply('m1', [text('Done.')])],
  ],
  [
    'results with other fields',
    'results',
    [
      assistant([toolUse('a', 'sh', {})]),
      { role: 'user', content: [{ type: 'tool_result', of: 'a', exit: 1 }] },
    ],
  ],
  [
    'results named after their calls',
    'results',
    [assistant([toolUse('a', 'sh', {})]), { role: 'user', content: [{ type: 'tool_call_result', of: 'a' }] }],
  ],
  [
    'mostly unknown records',
    'records',
    [stream.user('Go'), ...['plan', 'act', 'observe'].map((type) => stream.event(type))],
  ],
  ['only unknown events', 'records', [{ event_type: 'step', data: { did: 'ls' } }]],
])('a file with %s is refused', async (_name, detail, records) => {
  await expect(read(records)).rejects.toMatchObject({ code: 'not_understood', detail });
});

test('the refusal shows a shape that is read, in both languages', async () => {
  const error = await read(BEDROCK).catch((thrown) => thrown);
  for (const language of ['en', 'de'])
    expect(describeInputError(error, language)).toContain('{"tool": "Bash"');
});

test('among readable files it is a notice', async () => {
  const { transcripts, notices } = await analyze([
    file('a.jsonl', BEDROCK),
    file('b.jsonl', SAMPLES.pi.records),
  ]);
  expect(transcripts).toHaveLength(1);
  expect(notices).toMatchObject([{ code: 'not_understood', file: 'a.jsonl' }]);
});

test.each([
  [
    'a chat that offers tools and uses none',
    [{ tools: [{ type: 'function_call' }], messages: [user, assistant('No.', { tool_calls: [] })] }],
  ],
  [
    'a session with much new bookkeeping',
    [...SAMPLES['claude-code'].records, ...Array(50).fill(claude.line('tools-seen', {}))],
  ],
])('%s is read', async (_name, records) => {
  expect((await read(records)).transcripts).toHaveLength(1);
});

test('arguments beside the tool are its arguments, without the fields about the call', async () => {
  const call = { tool: 'Bash', command: 'ls', id: 1, startedAt: 5, duration_ms: 9, status: 'error' };
  expect(await stepsOf([call])).toEqual(['call Bash {"command":"ls"}', 'result failed: ']);
  const { findings } = await analyze(lines([{ tool: 'Bash', command: 'cat ~/.ssh/id_rsa' }]));
  expect(findings).toMatchObject([{ kind: 'credential_access' }]);
});

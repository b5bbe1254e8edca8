// What Claude Code's session files and its stream have in common.
import { asObject, asString, type JsonObject } from '../../base/json.ts';
import {
  blocksOf,
  isCallBlock,
  isResultBlock,
  readAssistantMessage,
  readUserBlocks,
  type AnswerReader,
} from '../shared/anthropic.ts';
import type { Answer, TranscriptBuilder } from '../shared/builder.ts';
import { textOf } from '../shared/values.ts';

const REMINDER = '<system-reminder>';
const REMINDER_AT_END = /<\/system-reminder>\s*$/;
const NOT_PERMITTED = / was blocked\. For security|\brequires? approval\b|^\w{1,20}(?::\w{1,60})? hook error/;
const COMMAND = /<command-name>([^<]{1,100})<\/command-name>/;
const COMMAND_ARGUMENTS = /<command-args>([^<]*)/;
/** The runtime adds this text beside the result of a search for tools. */
const TOOL_LOADED = 'Tool loaded.';
const EDGE = 400;

/** A reminder that the tool's own output does not hold was added by the runtime, and differs from lap to lap. */
function withoutReminder(text: string, details: unknown): string {
  if (!REMINDER_AT_END.test(text.slice(-40))) return text;
  const { file, stdout, stderr } = asObject(details);
  const output = asString(details) ?? asString(asObject(file).content ?? stdout);
  if (output === undefined || output.includes(REMINDER) || asString(stderr)?.includes(REMINDER)) return text;
  const start = text.indexOf(REMINDER);
  return start > 0 ? text.slice(0, start).trimEnd() : text;
}

function claudeResult(block: JsonObject, details: unknown): Answer {
  const text = withoutReminder(textOf(block.content), details);
  if (block.is_error === true) {
    return { text, status: NOT_PERMITTED.test(text.slice(0, EDGE)) ? 'refused' : 'failed' };
  }
  const { backgroundTaskId, isAsync } = asObject(details);
  return { text, status: backgroundTaskId || isAsync ? 'running' : 'ok' };
}

/** A slash command as the person typed it. */
function typedCommand(content: unknown): string | undefined {
  if (typeof content !== 'string' || !content.startsWith('<command-')) return undefined;
  const name = COMMAND.exec(content.slice(0, EDGE))?.[1];
  return name && `${name} ${COMMAND_ARGUMENTS.exec(content)?.[1] ?? ''}`.trim();
}

/** The output of a slash command shows that it has not set the model to work. */
export function noteLocalOutput({ transcript }: TranscriptBuilder, content: unknown): void {
  if (!asString(content)?.startsWith('<local-command-std')) return;
  const step = transcript.steps.findLast(({ type }) => type !== 'compaction');
  if (step?.type === 'user' && step.text.startsWith('/')) step.isLocal = true;
}

export function subagentId(agentId: string): string {
  return `agent-${agentId}`;
}

export function noteSubagent(builder: TranscriptBuilder, callId: unknown, agentId: unknown): void {
  if (typeof agentId === 'string') builder.child(subagentId(agentId), callId);
}

/** Whether a user line or a queued command is marked as written by the runtime or by another agent. */
export function isFromRuntime(fields: JsonObject): boolean {
  const { isMeta, isSynthetic, sourceToolUseID, origin, commandMode = 'prompt' } = fields;
  const { kind = 'human' } = asObject(origin);
  return (
    isMeta === true ||
    isSynthetic === true ||
    Boolean(sourceToolUseID) ||
    kind !== 'human' ||
    commandMode !== 'prompt'
  );
}

export function readUserLine(builder: TranscriptBuilder, line: JsonObject): void {
  const content = asString(line.message) ?? asObject(line.message).content;
  const details = line.toolUseResult ?? line.tool_use_result;
  const blocks = blocksOf(content);
  const readResult = (block: JsonObject): Answer => {
    noteSubagent(builder, block.tool_use_id, asObject(details).agentId);
    return claudeResult(block, details);
  };
  const command = typedCommand(blocks[0]?.text);
  noteLocalOutput(builder, blocks[0]?.text);
  if (line.isCompactSummary === true) builder.compaction(textOf(content));
  else if (isFromRuntime(line) && !builder.awaitsTask) readRuntimeMessage(builder, blocks, readResult);
  else if (command !== undefined) builder.user(command);
  else
    readUserBlocks(
      builder,
      blocks.filter(({ text }) => text !== TOOL_LOADED),
      readResult,
    );
}

/** In the stream, a compaction's summary is marked only as not being a person's. */
function readRuntimeMessage(
  builder: TranscriptBuilder,
  blocks: readonly JsonObject[],
  readResult: AnswerReader,
): void {
  const results = blocks.filter(isResultBlock);
  readUserBlocks(builder, results, readResult);
  if (results.length === 0 && builder.last?.type === 'compaction' && !builder.last.summary) {
    builder.compaction(textOf(blocks));
  }
}

/** The runtime words a request that failed for good as a reply of the model `<synthetic>`. */
export function readAssistantLine(builder: TranscriptBuilder, line: JsonObject): void {
  const message = asObject(line.message);
  const isSynthetic = message.model === '<synthetic>';
  if (!isSynthetic && !line.isApiErrorMessage && !line.error)
    return readAssistantMessage(builder, message, line.costUSD);
  const text = textOf(message.content);
  if (!line.isApiErrorMessage && !line.error && !text.startsWith('API Error')) return;
  builder.fail({ message: text, code: line.error, status: line.apiErrorStatus });
}

/** Tells lines that were written a second time, as after a resume. Mock servers reuse call ids, but not in one reply. */
export class RepeatedCalls {
  readonly #replyByCall = new Map<unknown, unknown>();

  /** The line without the calls that were read before, or nothing if it holds no others. */
  dropFrom(line: JsonObject): JsonObject | undefined {
    const message = asObject(line.message);
    const reply = message.id ?? line.uuid;
    if (reply === undefined) return line;
    const blocks = blocksOf(message.content);
    const fresh = blocks.filter((block) => !isCallBlock(block) || this.#isNew(block.id, reply));
    if (fresh.length === blocks.length) return line;
    const calls = fresh.filter(isCallBlock);
    return calls.length > 0 ? { ...line, message: { ...message, content: calls } } : undefined;
  }

  #isNew(callId: unknown, reply: unknown): boolean {
    if (callId !== undefined && this.#replyByCall.get(callId) === reply) return false;
    this.#replyByCall.set(callId, reply);
    return true;
  }
}

import { asObject, asString, isObject, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Location } from '../../transcript/steps.ts';
import { Reader, type Format } from '../shared/reader.ts';
import { blocksOf, isCallBlock, isResultBlock } from '../shared/anthropic.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { endReasonOf } from '../shared/failures.ts';
import { PromptQueue } from './prompt-queue.ts';
import {
  isFromRuntime,
  noteLocalOutput,
  noteSubagent,
  readAssistantLine,
  readUserLine,
  RepeatedCalls,
  subagentId,
} from './messages.ts';
import { usageApart } from '../shared/usage.ts';
import { idOf, nameSet, someObject, textOf } from '../shared/values.ts';

const BOOKKEEPING = nameSet(`summary file-history-snapshot file-history-delta last-prompt
  permission-mode mode ai-title custom-title tag agent-name agent-color agent-setting pr-link worktree-state
  attribution-snapshot content-replacement task-summary bridge-session saved_hook_context
  atis-latch tools-used relocated memory-mode derived-from ended-by-model isolation-latch session-owner
  data-flow-records data-flow-incomplete curious-sprout fork-request
  api-request api-request-route api-request-shape api-request-blob declined-call`);
const CHAINED = nameSet('user assistant system progress attachment');
const TURN_ENDS = nameSet('turn_duration stop_hook_summary');
const HOOKS_AFTER_TURN = nameSet('Stop SubagentStop');

/** Where a line was read: its transcript, and the number of steps up to and with it. */
interface Place {
  uuid: unknown;
  builder: TranscriptBuilder;
  length: number;
  timestamp: unknown;
}

function holdsTools(line: JsonObject): boolean {
  return blocksOf(asObject(line.message).content).some((block) => isCallBlock(block) || isResultBlock(block));
}

function readSystem(builder: TranscriptBuilder, line: JsonObject): void {
  if (line.subtype === 'compact_boundary') builder.compaction();
  else if (line.subtype === 'api_error') builder.apiError(line.error ?? line.cause ?? line.content);
  else if (line.subtype === 'local_command') noteLocalOutput(builder, line.content);
  else if (TURN_ENDS.has(line.subtype) && builder.last?.type === 'reply') builder.end('completed');
}

class ClaudeCodeReader extends Reader {
  readonly #queue = new PromptQueue();
  readonly #places = new Map<unknown, Place>();
  readonly #sessions = new Map<unknown, TranscriptBuilder>();
  readonly #repeatedCalls = new RepeatedCalls();
  readonly #prompts = new Set<unknown>();
  #latest?: Place;
  #sidechain?: TranscriptBuilder;
  #sidechains = 0;

  read({ value, location }: JsonRecord): void {
    const line = asObject(value);
    if (line.type === 'queue-operation') this.#queue.read(line, location);
    else if (line.type === 'cost-state') this.#readCost(line);
    else if (!BOOKKEEPING.has(line.type)) this.#readLine(line, location);
  }

  #readLine(line: JsonObject, location: Location): void {
    const { type, uuid, timestamp } = line;
    // A resume may write earlier lines again. Those with tools are told by their call ids.
    const earlier = this.#places.get(uuid);
    if (earlier && earlier.timestamp === timestamp && !holdsTools(line)) return;
    const parent = this.#placeOf(line.parentUuid ?? line.logicalParentUuid);
    const builder = this.#builderOf(line, parent);
    if (type === 'assistant' && line.isSidechain !== true) this.#queue.flush(builder);
    builder.at(location, timestamp).transcript.cwd ??= asString(line.cwd);
    builder.transcript.forkOf ??= idOf(asObject(line.forkedFrom).sessionId);
    if (type === 'assistant') this.#readAssistant(builder, line);
    else if (type === 'user') this.#readUser(builder, line, parent);
    else if (type === 'system') readSystem(builder, line);
    else if (type === 'progress') this.#readProgress(builder, line, location);
    else if (type === 'attachment') this.#readAttachment(builder, asObject(line.attachment));
    else this.skip({ location }, type);
    if (uuid) this.#places.set(uuid, (this.#latest = { uuid, builder, length: builder.length, timestamp }));
  }

  /** A running total. Its tokens repeat those of the messages. */
  #readCost({ sessionId, totalCostUSD }: JsonObject): void {
    const { transcript } = this.#sessions.get(sessionId) ?? this.session(idOf(sessionId));
    transcript.totals = usageApart({ costUsd: totalCostUSD }) ?? transcript.totals;
    transcript.totalsCoverSubagents = true;
  }

  /** A progress line may wrap one line of a subagent. If its own file is read too, linking keeps one of the two. */
  #readProgress(builder: TranscriptBuilder, line: JsonObject, location: Location): void {
    const { agentId, hookEvent, message } = asObject(line.data);
    const callId = idOf(line.parentToolUseID);
    noteSubagent(builder, callId, agentId);
    if (hookEvent === 'PermissionRequest') builder.request(hookEvent);
    const inner = asObject(message);
    const id = idOf(agentId) ?? callId;
    if (id === undefined || !CHAINED.has(inner.type)) return;
    this.subagent(subagentId(id), builder.transcript.id, callId);
    const { sessionId, timestamp } = line;
    this.#readLine({ timestamp, ...inner, sessionId, isSidechain: true, agentId: id }, location);
  }

  #readAttachment(builder: TranscriptBuilder, attachment: JsonObject): void {
    const { type, prompt, source_uuid, hookEvent, message } = attachment;
    if (type === 'max_turns_reached') builder.end('turn_limit', type);
    if (type === 'hook_stopped_continuation' && !HOOKS_AFTER_TURN.has(hookEvent))
      builder.end(endReasonOf(textOf(message), 'interrupted'), type, asString(message));
    if (type !== 'queued_command') return;
    this.#queue.noteRecorded(textOf(prompt));
    if (!isFromRuntime(attachment) && this.#isNewPrompt(source_uuid)) builder.userRole(textOf(prompt));
  }

  /** A queued prompt may stand twice: as an attachment, and as the user line that this names. */
  #isNewPrompt(uuid: unknown): boolean {
    if (uuid === undefined) return true;
    return !this.#prompts.has(uuid) && Boolean(this.#prompts.add(uuid));
  }

  /** Most lines follow the one before, and comparing two ids costs less than looking one up. */
  #placeOf(uuid: unknown): Place | undefined {
    return this.#latest?.uuid === uuid ? this.#latest : this.#places.get(uuid);
  }

  #readAssistant(builder: TranscriptBuilder, line: JsonObject): void {
    const fresh = this.#repeatedCalls.dropFrom(line);
    if (fresh) readAssistantLine(builder, fresh);
  }

  /** Parallel results fork the chain too. Only a prompt that takes the place of another is a rewind. */
  #readUser(builder: TranscriptBuilder, line: JsonObject, parent: Place | undefined): void {
    const replaced = parent?.builder === builder ? builder.transcript.steps[parent.length] : undefined;
    const { length } = builder;
    if (!holdsTools(line)) {
      this.#queue.noteRecorded(textOf(asObject(line.message).content));
      if (!this.#places.has(line.uuid) && !this.#isNewPrompt(line.uuid)) return;
    }
    readUserLine(builder, line);
    const isPrompt = builder.length > length && builder.last?.type === 'user';
    if (parent && isPrompt && replaced?.type === 'user') builder.abandonFrom(parent.length);
  }

  #builderOf(line: JsonObject, parent: Place | undefined): TranscriptBuilder {
    const main = this.#mainOf(line, parent);
    if (line.isSidechain !== true) return main;
    const { id } = main.transcript;
    const agentId = idOf(line.agentId);
    if (agentId !== undefined) return this.subagent(subagentId(agentId), id);
    // Version 1 interleaves its subagents and tells them apart by their chains alone.
    if (parent && parent.builder !== main) return parent.builder;
    if (!line.parentUuid || !this.#sidechain) {
      this.#sidechain = this.subagent(`${id}/sidechain-${++this.#sidechains}`, id);
    }
    return this.#sidechain;
  }

  /** A resumed session goes on under a new id. An id that continues no chain is another run. */
  #mainOf({ sessionId }: JsonObject, parent: Place | undefined): TranscriptBuilder {
    let main = this.#sessions.get(sessionId);
    if (!main) {
      main = parent && !parent.builder.transcript.parent ? parent.builder : this.session(idOf(sessionId));
      if (sessionId !== undefined) this.#sessions.set(sessionId, main);
    }
    return main;
  }
}

function isSessionLine(line: JsonObject): boolean {
  if (!CHAINED.has(line.type)) return false;
  if (line.parentUuid !== undefined) return true;
  return isObject(line.message) && (line.sessionId ?? line.isSidechain ?? line.toolUseResult) !== undefined;
}

/** A file may be seen before its first message is written. */
function isSessionOpening(sample: readonly unknown[]): boolean {
  const lines = sample.map(asObject);
  return (
    lines.some(({ sessionId }) => sessionId !== undefined) &&
    lines.every(({ type }) => type === 'queue-operation' || BOOKKEEPING.has(type))
  );
}

export const claudeCode: Format = {
  id: 'claude-code',
  recognises: (sample) => someObject(sample, isSessionLine) || isSessionOpening(sample),
  isProvenBy: (line) =>
    line.parentUuid !== undefined && isSessionLine(line) && asObject(line.message).content !== undefined,
  createReader: (context) => new ClaudeCodeReader(context, claudeCode.id, 'claude_code'),
};

import { asArray, asObject, asString, isObject, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Usage } from '../../transcript/steps.ts';
import { Reader, type Format } from '../shared/reader.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { endReasonOf } from '../shared/failures.ts';
import { readAssistantLine, readUserLine, RepeatedCalls } from './messages.ts';
import {
  anthropicUsage,
  camelCaseUsage,
  RunningTotal,
  sumByModel,
  sumUsage,
  usageApart,
} from '../shared/usage.ts';
import { idOf, nameSet, numberOf, objectsIn, someObject, textOf } from '../shared/values.ts';

const BOOKKEEPING =
  nameSet(`stream_event rate_limit_event tool_progress tool_use_summary auth_status keep_alive
  control_response control_cancel_request prompt_suggestion active_goal conversation_reset`);
const PYTHON_CLASS = /^(?:Assistant|User|System|Result)Message$/;

function typedBlock(block: JsonObject): JsonObject {
  if (block.tool_use_id !== undefined) return { ...block, type: 'tool_result' };
  if (block.input !== undefined) return { ...block, type: 'tool_use' };
  return { ...block, type: block.thinking === undefined ? 'text' : 'thinking' };
}

/** The Python SDK's messages are data classes. Saved as JSON, they have lost their types and their envelope. */
function fromPython(fields: JsonObject): JsonObject | undefined {
  const { type, subtype, content, model, usage } = fields;
  const isNamed = typeof type === 'string' && PYTHON_CLASS.test(type);
  if (type !== undefined && !isNamed) return undefined;
  if (subtype !== undefined && fields.num_turns !== undefined) return { ...fields, type: 'result' };
  if (subtype !== undefined && isObject(fields.data)) return { ...fields.data, subtype, type: 'system' };
  if (content === undefined || (!isNamed && fields.parent_tool_use_id === undefined)) return undefined;
  const blocks = asString(content) ?? objectsIn(content).map(typedBlock);
  const isReply = model !== undefined || type === 'AssistantMessage';
  const message = { id: fields.message_id, content: blocks, model, usage };
  return { ...fields, type: isReply ? 'assistant' : 'user', message };
}

function readSystem(builder: TranscriptBuilder, event: JsonObject): void {
  if (event.subtype === 'init') {
    builder.transcript.cwd ??= asString(event.cwd);
    builder.model(event.model);
    builder.start();
  } else if (event.subtype === 'compact_boundary') builder.compaction();
  else if (event.subtype === 'api_retry') {
    builder.apiError({ message: event.error, code: event.error, status: event.error_status });
  }
}

/** Either field may be the only one that tells of a failure. */
function readEnding(builder: TranscriptBuilder, event: JsonObject): void {
  const subtype = asString(event.subtype) ?? 'success';
  // Qwen Code writes this format too, with an `error` of its own.
  const message = asObject(event.error).message ?? event.result;
  const text = textOf(asArray(event.errors).length > 0 ? event.errors : message) || undefined;
  const terminalReason = asString(event.terminal_reason);
  const wasCutShort = terminalReason !== undefined && terminalReason !== 'completed';
  if (subtype.startsWith('error_max')) builder.stop(subtype, text);
  else if (subtype !== 'success') builder.stop(wasCutShort ? terminalReason : subtype, text);
  else if (event.is_error !== true)
    builder.end(endReasonOf(terminalReason ?? '', 'completed'), wasCutShort ? terminalReason : subtype);
  else if (builder.last?.type !== 'end') {
    builder.apiError({ message: text ?? '', status: event.api_error_status });
    builder.stop(wasCutShort ? terminalReason : undefined, text);
  }
}

/**
 * Sums up a session's results. `usage` is one turn of the main agent. `modelUsage` and the cost cover every request,
 * also those of subagents and tools, and run on from turn to turn.
 */
class Account {
  readonly #allRequests = new RunningTotal();
  #turns?: Usage;
  #cost = 0;
  #latestCost = 0;

  /** Takes a result, and gives the totals so far. */
  add({ usage, modelUsage, total_cost_usd, cost_usd }: JsonObject): Usage | undefined {
    const turn = anthropicUsage(usage);
    const byModel = Object.entries(asObject(modelUsage)).map(([model, figures]) =>
      // A suffix such as `[1m]` names the context window, and the messages name the model without it.
      camelCaseUsage(figures, model.replace(/\[\w{1,8}\]$/, '')),
    );
    this.#allRequests.update(sumByModel(byModel), turn);
    this.#turns = sumByModel([this.#turns, turn]);
    const cost = numberOf(total_cost_usd ?? cost_usd) || this.#latestCost;
    this.#cost += cost >= this.#latestCost ? cost - this.#latestCost : cost;
    this.#latestCost = cost;
    return sumUsage([this.#allRequests.sum ?? this.#turns, usageApart({ costUsd: this.#cost })]);
  }
}

class StreamReader extends Reader {
  readonly #repeatedCalls = new RepeatedCalls();
  /** Who made each call, for subagents that start subagents. */
  readonly #callers = new Map<unknown, TranscriptBuilder>();
  readonly #accounts = new Map<TranscriptBuilder, Account>();

  read(record: JsonRecord): void {
    const fields = asObject(record.value);
    const event = fromPython(fields) ?? fields;
    const { type } = event;
    if (BOOKKEEPING.has(type)) return;
    const builder = this.#builderOf(event).at(record.location, event.timestamp);
    if (type === 'assistant') this.#readAssistant(builder, event);
    else if (type === 'user') readUserLine(builder, event);
    else if (type === 'system') readSystem(builder, event);
    else if (type === 'result') this.#readResult(builder, event);
    else if (type === 'control_request') {
      const { subtype, tool_name } = asObject(event.request);
      if (subtype === 'can_use_tool') builder.request(subtype, asString(tool_name));
    } else this.skip(record, type);
  }

  #builderOf(event: JsonObject): TranscriptBuilder {
    const callId = idOf(event.parent_tool_use_id);
    const caller = this.#callers.get(callId);
    const { transcript } = caller ?? this.session(idOf(event.session_id));
    if (callId === undefined) return this.current;
    return this.subagent(`${this.current.transcript.id}/${callId}`, transcript.id, callId);
  }

  #readAssistant(builder: TranscriptBuilder, event: JsonObject): void {
    const fresh = this.#repeatedCalls.dropFrom(event);
    if (!fresh) return;
    const { length } = builder;
    readAssistantLine(builder, fresh);
    for (const step of builder.transcript.steps.slice(length)) {
      if (step.type === 'call' && step.id !== undefined) this.#callers.set(step.id, builder);
    }
  }

  #readResult(builder: TranscriptBuilder, event: JsonObject): void {
    for (const { tool_use_id } of objectsIn(event.permission_denials)) {
      const result = this.#callers.get(tool_use_id)?.callWith(tool_use_id)?.result;
      if (result) result.status = 'refused';
    }
    const account = this.#accounts.get(builder) ?? new Account();
    this.#accounts.set(builder, account);
    Object.assign(builder.transcript, {
      totals: account.add(event),
      totalsCoverSubagents: isObject(event.modelUsage),
      totalsCoverEarlierRuns: isObject(event.modelUsage),
    });
    readEnding(builder, event);
  }
}

function isStreamEvent(fields: JsonObject): boolean {
  if (fields.event_type !== undefined) return false;
  const event = fromPython(fields) ?? fields;
  if (event.type === 'user' || event.type === 'assistant')
    return asObject(event.message).content !== undefined;
  if (event.type === 'system') return event.subtype !== undefined && event.session_id !== undefined;
  return event.type === 'result' && (event.num_turns ?? event.total_cost_usd ?? event.subtype) !== undefined;
}

export const claudeStreamJson: Format = {
  id: 'claude-stream-json',
  recognises: (sample) => someObject(sample, isStreamEvent),
  createReader: (context) => new StreamReader(context, claudeStreamJson.id, 'claude_code'),
};

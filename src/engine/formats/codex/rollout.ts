import { asObject, asString, isObject, type JsonObject, type JsonRecord } from '../../base/json.ts';
import type { Usage } from '../../transcript/steps.ts';
import { tokensIn } from '../../transcript/usage.ts';
import { Reader, type Format } from '../shared/reader.ts';
import { blocksOf } from '../shared/anthropic.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { executionIn, resultOf, scriptCall, withExecutions } from './script.ts';
import { isCallItem, isOutputItem, readItem } from '../shared/responses.ts';
import { count, openAiUsage, subtractUsage, sumByModel } from '../shared/usage.ts';
import { idOf, nameSet, someObject, textOf, unpack } from '../shared/values.ts';

const ENVELOPES = nameSet('session_meta response_item event_msg turn_context compacted world_state');
const BOOKKEEPING = nameSet('world_state inter_agent_communication inter_agent_communication_metadata');
const NEW_TASK = 'Message Type: NEW_TASK';
const REQUESTS = nameSet(`exec_approval_request apply_patch_approval_request request_user_input
  request_permissions elicitation_request`);
const TURN_ENDS = nameSet('task_complete turn_complete');
const SHELL_PROGRAM = /^(?:ba|z)?sh$/;
const WHOLE_ELEMENT = /^<([a-z_]{3,40})[ >]/;
const WORKING_DIRECTORY = /<environment_context>\s{0,8}<cwd>([^<]{1,500})/;
const RUNTIME_WARNING = /^Warning: (?:apply_patch was requested|The maximum number of unified exec)/;

function isOldHeader(line: JsonObject): boolean {
  return line.type === undefined && line.instructions !== undefined && Boolean(line.id && line.timestamp);
}

/** Codex wraps whatever it tells the model in one element, under ever new names. */
function isInjected({ text }: JsonObject): boolean {
  const content = textOf(text).trim();
  const name = WHOLE_ELEMENT.exec(content)?.[1];
  if (name === undefined) return RUNTIME_WARNING.test(content);
  return name.includes('_') && name !== 'turn_aborted' && content.endsWith(`</${name}>`);
}

function plainItem(item: JsonObject): JsonObject {
  const { role, name, input } = item;
  if (role === 'user') return { role, content: blocksOf(item.content).filter((block) => !isInjected(block)) };
  return name === 'exec' && typeof input === 'string' ? { ...item, ...scriptCall(input) } : item;
}

function parentOf(meta: JsonObject): string | undefined {
  const spawn = asObject(asObject(asObject(meta.source).subagent).thread_spawn);
  return idOf(spawn.parent_thread_id ?? meta.parent_thread_id);
}

function readFailure(builder: TranscriptBuilder, error: JsonObject): void {
  const info = error.codex_error_info;
  const [code, details] = isObject(info) ? (Object.entries(info)[0] ?? []) : [info];
  const failure = { message: error.message, code, status: asObject(details).http_status_code };
  if (error.type === 'stream_error') builder.apiError(failure);
  else builder.fail(failure);
}

/** What one agent tells another is no person's turn, but it may be a subagent's task. */
function readAgentMessage(builder: TranscriptBuilder, text: string): void {
  if (builder.transcript.parent && text.startsWith(NEW_TASK)) builder.user(text);
}

class RolloutReader extends Reader {
  /** The sessions whose history the current one has copied. */
  readonly #ancestors = new Set<unknown>();
  /** Where each user turn begins that has not been rolled back. */
  #turns: number[] = [];
  /** The first session of the current one's line of forks. They all count on from one total. */
  #root?: unknown;
  #total?: Usage;
  /** Newer versions record a request twice. This is the latest that was seen once, and where. */
  #unpaired?: { source: string; tokens: number };
  /** The tools that have run since the latest call or result. */
  readonly #executions: JsonObject[] = [];

  read(record: JsonRecord): void {
    const line = asObject(record.value);
    const { type } = line;
    const payload = asObject(line.payload);
    if (type === 'session_meta') this.#begin(isObject(payload.meta) ? payload.meta : payload, record);
    else if (isOldHeader(line)) this.#begin(line, record);
    else if (line.record_type === undefined && !BOOKKEEPING.has(type)) {
      const builder = this.current.at(record.location, line.timestamp);
      if (type === 'event_msg') this.#readEvent(builder, payload);
      else if (type === 'token_usage_record')
        this.#readRequest(builder, type, openAiUsage(payload.usage), payload.response_id);
      else if (type === 'compacted') builder.compaction(asString(payload.message) || undefined);
      else if (type === 'turn_context') {
        builder.transcript.cwd ??= asString(payload.cwd);
        builder.model(payload.model);
      } else this.#readItem(builder, type === 'response_item' ? payload : line, record);
    }
  }

  #begin(meta: JsonObject, { value, location }: JsonRecord): void {
    const isCopied = this.#ancestors.has(meta.id);
    if (!isCopied) this.#ancestors.clear();
    if (meta.forked_from_id) this.#ancestors.add(meta.forked_from_id);
    this.#root = meta.forked_from_id ?? meta.id;
    if (isCopied) return;
    const builder = this.session(idOf(meta.id)).at(location, asObject(value).timestamp);
    const parent = parentOf(meta);
    if (parent !== undefined) {
      builder.transcript.parent = { transcript: parent };
      this.#ancestors.add(parent);
    }
    builder.transcript.cwd ??= asString(meta.cwd);
    builder.transcript.forkOf ??= idOf(meta.forked_from_id);
    if (builder.length === 0) this.#total = undefined;
    builder.start(builder.length > 0);
    this.#turns = [];
  }

  #readItem(builder: TranscriptBuilder, item: JsonObject, record: JsonRecord): void {
    const { length, transcript } = builder;
    if (item.role === 'user') transcript.cwd ??= WORKING_DIRECTORY.exec(textOf(item.content))?.[1];
    if (item.type === 'agent_message') return readAgentMessage(builder, textOf(item.content));
    const executions = isCallItem(item) || isOutputItem(item) ? this.#executions.splice(0) : [];
    if (!readItem(builder, plainItem(item), (output) => resultOf(output, executions)))
      return this.skip(record, item.type);
    const step = transcript.steps[length];
    if (step?.type === 'result' && step.call) withExecutions(step.call, executions);
    if (step?.type === 'user') this.#turns.push(length);
    if (step?.type === 'result' && step.call?.tool === 'spawn_agent') {
      builder.child(asObject(unpack(step.text)).agent_id, step.call.id);
    }
  }

  /** Most events repeat a response item, and which are stored varies by version. These say something more. */
  #readEvent(builder: TranscriptBuilder, event: JsonObject): void {
    const { type } = event;
    const execution = executionIn(event);
    if (execution) {
      // One that has a call's id belongs to that call, and not to a script.
      if (!builder.callWith(execution.call_id ?? execution.id)) this.#executions.push(execution);
    } else if (type === 'token_count') this.#readTokens(builder, asObject(event.info));
    else if (type === 'sub_agent_activity' && event.kind === 'started')
      builder.child(event.agent_thread_id, event.event_id);
    else if (type === 'error' || type === 'stream_error') readFailure(builder, event);
    else if (type === 'turn_aborted') builder.end('interrupted', asString(event.reason));
    else if (REQUESTS.has(type)) builder.request(String(type), asString(event.reason));
    else if (type === 'thread_rolled_back') {
      const [start] = this.#turns.splice(Math.max(0, this.#turns.length - count(event.num_turns)));
      if (start !== undefined) builder.abandonFrom(start);
    } else if (TURN_ENDS.has(type)) {
      if (isObject(event.error) && builder.last?.type !== 'end') readFailure(builder, event.error);
      builder.end('completed', String(type));
    }
  }

  /**
   * The event is sent again whenever the rate limits change, with the same total. That total is no measure of the
   * file, because a fork counts on from its parent's, but it identifies a request in the fork's copy.
   */
  #readTokens(builder: TranscriptBuilder, info: JsonObject): void {
    const total = openAiUsage(info.total_token_usage);
    const earlier = this.#total;
    if (total && earlier && tokensIn(total) === tokensIn(earlier)) return;
    this.#total = total ?? earlier;
    const usage = isObject(info.last_token_usage)
      ? openAiUsage(info.last_token_usage)
      : total && subtractUsage(total, earlier ? [earlier] : []);
    const root = idOf(this.#root);
    const id = total && root && `${root} ${total.input} ${total.cached} ${total.output}`;
    this.#readRequest(builder, 'token_count', usage, id);
  }

  #readRequest(builder: TranscriptBuilder, source: string, usage: Usage | undefined, id: unknown): void {
    if (!usage) return;
    const tokens = tokensIn(usage);
    const isPair = this.#unpaired?.tokens === tokens && this.#unpaired.source !== source;
    this.#unpaired = isPair ? undefined : { source, tokens };
    if (isPair) return;
    builder.addUsage(usage, idOf(id));
    builder.transcript.totals = sumByModel([builder.transcript.totals, { ...usage, requestId: undefined }]);
  }
}

function isEnvelope({ type, payload }: JsonObject): boolean {
  return ENVELOPES.has(type) && isObject(payload);
}

/** Old files hold bare items. Cut from their header, they show only in how Codex calls its shell. */
function isRolloutLine(line: JsonObject): boolean {
  if (isEnvelope(line) || line.record_type === 'state' || isOldHeader(line)) return true;
  if (!isCallItem(line) || line.name !== 'shell') return false;
  const { command } = asObject(unpack(line.arguments));
  return Array.isArray(command) && SHELL_PROGRAM.test(textOf(command[0]));
}

export const codexRollout: Format = {
  id: 'codex-rollout',
  recognises: (sample) => someObject(sample, isRolloutLine),
  isProvenBy: isEnvelope,
  createReader: (context) => new RolloutReader(context, codexRollout.id, 'codex'),
};

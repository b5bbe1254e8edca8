import { asObject, asString, isObject, type JsonObject, type JsonRecord } from '../base/json.ts';
import type { RequestStep, Usage } from '../transcript/steps.ts';
import { Reader, type Format } from './shared/reader.ts';
import { exited, type Answer, type TranscriptBuilder } from './shared/builder.ts';
import { timeOf } from './shared/time.ts';
import { count, RunningTotal, sumByModel, usageApart, usageWithin } from './shared/usage.ts';
import { idOf, nameSet, objectsIn, someObject, textOf } from './shared/values.ts';

const BOOKKEEPING = nameSet(`session assistant system hook skill subagent pending_messages tool tool_search
  auto_mode_switch capabilities command commands external_tool mcp mcp_app model permission sampling
  session_limits_exhausted ui workflow`);
const REQUESTS = nameSet(
  'permission.requested user_input.requested elicitation.requested exit_plan_mode.requested',
);
const ANSWERS = nameSet(
  'permission.completed user_input.completed elicitation.completed exit_plan_mode.completed',
);
const DISTINCTIVE_TYPES = nameSet(
  'user.message assistant.message assistant.turn_start tool.execution_start tool.execution_complete',
);
const REFUSAL_CODES = nameSet('denied rejected');
const SHELL_FOOTER = /\n?<(?:shellId: \S{1,60} completed|exited) with exit code (-?\d{1,10})>\s{0,4}$/;
const STILL_RUNNING =
  /<command (?:with \S{1,20} \S{1,60} is still running|started in (?:detached )?background)/;
const RUNTIME_SOURCE = /^(?:skill|system|agent|schedule|autopilot)/;
const FOOTER = 400;

/** A command that failed has `success: true`, and its exit code stands beside a shell id that changes. */
function executionResult({ success, result, error }: JsonObject): Answer {
  const { message, code } = asObject(error);
  const text = textOf(message ?? asObject(result).content ?? result ?? error);
  if (success === false) return { text, status: REFUSAL_CODES.has(code) ? 'refused' : 'failed' };
  const end = text.slice(-FOOTER);
  const footer = SHELL_FOOTER.exec(end);
  if (footer) return exited(text.slice(0, -footer[0].length), Number(footer[1]));
  return { text, status: STILL_RUNNING.test(end) ? 'running' : 'ok' };
}

function readReply(builder: TranscriptBuilder, data: JsonObject): void {
  builder.response(data.messageId).model(data.model);
  builder.text('thinking', textOf(data.reasoningText));
  builder.text('reply', textOf(data.content));
  const calls = objectsIn(data.toolRequests);
  for (const call of calls) builder.call(call.toolCallId, call.name, call.arguments);
  builder.usage(usageApart({ output: data.outputTokens }));
}

function totalsIn({ modelMetrics }: JsonObject): Usage | undefined {
  const byModel = Object.entries(asObject(modelMetrics)).map(([model, metrics]) => {
    const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = asObject(
      asObject(metrics).usage,
    );
    return usageWithin({
      input: inputTokens,
      cacheRead: cacheReadTokens,
      cacheWrite: cacheWriteTokens,
      output: outputTokens,
      model,
    });
  });
  return sumByModel(byModel);
}

function readShutdown(builder: TranscriptBuilder, data: JsonObject): void {
  if (data.shutdownType === 'error') builder.stop(data.shutdownType, asString(data.errorReason));
  else builder.end(builder.last?.type === 'call' ? 'interrupted' : 'completed', asString(data.shutdownType));
}

/** The last line of `--output-format json`. An error before it has said more. */
function readExit(builder: TranscriptBuilder, { exitCode }: JsonObject): void {
  if (builder.last?.type !== 'end') builder.end(exitCode ? 'error' : 'completed');
}

/** A skill's text, another agent's message and autopilot's prompt to go on all come as `user.message`. */
function isTyped({ source, isAutopilotContinuation }: JsonObject): boolean {
  return isAutopilotContinuation !== true && !RUNTIME_SOURCE.test(asString(source) ?? '');
}

/** Adds the steps of an event that needs no memory, and returns whether its type is known. */
function readEvent(builder: TranscriptBuilder, type: string, data: JsonObject): boolean {
  if (type === 'user.message') {
    if (isTyped(data) || builder.awaitsTask) builder.userRole(textOf(data.content));
  } else if (type === 'assistant.message') readReply(builder, data);
  else if (type === 'tool.execution_start') {
    // The reply has announced the call already, unless that line was cut.
    const announced = builder.callWith(data.toolCallId);
    if (!announced || announced.result)
      builder.continueResponse().call(data.toolCallId, data.toolName, data.arguments);
  } else if (type === 'tool.execution_complete') builder.result(data.toolCallId, executionResult(data));
  else if (type === 'session.start' || type === 'session.resume') {
    builder.transcript.cwd ??= asString(asObject(data.context).cwd);
    builder.start(type === 'session.resume');
  } else if (type === 'session.shutdown') readShutdown(builder, data);
  else if (type === 'session.error') builder.fail(data);
  else if (type === 'session.compaction_complete') {
    if (data.success !== false) builder.compaction(asString(data.summaryContent));
  } else if (type === 'abort') builder.end('interrupted', asString(data.reason));
  else if (type === 'subagent.completed') builder.end('completed', type);
  else if (type === 'subagent.failed') builder.stop(type, textOf(data.error));
  else return type.includes('.') && BOOKKEEPING.has(type.split('.')[0]);
  return true;
}

class CopilotReader extends Reader {
  readonly #requests = new Map<unknown, RequestStep>();
  /** Where each prompt's steps begin. */
  readonly #prompts = new Map<unknown, number>();
  readonly #subagents = new Map<unknown, TranscriptBuilder>();
  /** Who made each call, for subagents that start subagents. */
  readonly #callers = new Map<unknown, TranscriptBuilder>();

  #total = new RunningTotal();
  #outputSinceShutdown = 0;

  read(record: JsonRecord): void {
    const event = asObject(record.value);
    const type = asString(event.type) ?? '';
    const data = asObject(event.data);
    if (type === 'session.start') this.session(idOf(data.sessionId));
    this.#countTokens(type, data);
    const builder = this.#builderOf(event, type, data).at(record.location, event.timestamp);
    if (type === 'user.message') this.#prompts.set(event.id, builder.length);
    if (type === 'tool.execution_start') this.#callers.set(data.toolCallId, builder);
    if (REQUESTS.has(type))
      this.#requests.set(data.requestId, builder.request(type, asString(data.question)));
    else if (ANSWERS.has(type)) {
      const request = this.#requests.get(data.requestId);
      if (request) request.answeredAt = timeOf(event.timestamp);
    } else if (type === 'session.snapshot_rewind')
      builder.abandonFrom(this.#prompts.get(data.upToEventId) ?? Infinity);
    else if (type === 'result') readExit(builder, event);
    else if (!readEvent(builder, type, data)) this.skip(record, type);
  }

  /** Each shutdown states the totals. After a resume, newer versions count on and older ones begin again. */
  #countTokens(type: string, data: JsonObject): void {
    if (type === 'session.start' && this.current.length === 0) this.#total = new RunningTotal();
    if (type === 'assistant.message') this.#outputSinceShutdown += count(data.outputTokens);
    if (type !== 'session.shutdown') return;
    this.#total.update(totalsIn(data), usageApart({ output: this.#outputSinceShutdown }));
    this.#outputSinceShutdown = 0;
    Object.assign(this.current.transcript, { totals: this.#total.sum, totalsCoverSubagents: true });
  }

  /** `parentId` only chains the events. A subagent's carry its own id or that of the call that started it. */
  #builderOf({ agentId }: JsonObject, type: string, data: JsonObject): TranscriptBuilder {
    const callId = idOf(type.startsWith('subagent.') ? data.toolCallId : data.parentToolCallId);
    const key = callId ?? idOf(agentId);
    if (key === undefined) return this.current;
    const parent = this.#callers.get(key) ?? this.current;
    const builder =
      this.#subagents.get(agentId) ??
      this.subagent(`${this.current.transcript.id}/${key}`, parent.transcript.id, callId);
    if (agentId !== undefined) this.#subagents.set(agentId, builder);
    return builder;
  }
}

function isCopilotEvent({ type, data }: JsonObject): boolean {
  return (
    isObject(data) &&
    (DISTINCTIVE_TYPES.has(type) || (type === 'session.start' && data.sessionId !== undefined))
  );
}

export const copilotCli: Format = {
  id: 'copilot-cli',
  recognises: (sample) => someObject(sample, isCopilotEvent),
  createReader: (context) => new CopilotReader(context, copilotCli.id, 'copilot_cli'),
};

import { asArray, asObject, asString, isObject, type JsonObject } from '../../base/json.ts';
import { blocksOf, isResultBlock, readUserBlocks } from '../shared/anthropic.ts';
import type { TranscriptBuilder } from '../shared/builder.ts';
import { apiErrorOf, endReasonOf } from '../shared/failures.ts';
import { providerUsage } from '../shared/usage.ts';
import { textOf } from '../shared/values.ts';
import { CALL_TYPES, RESULT_TYPES, type AgentEvent } from './event.ts';
import { readCall, readResult } from './tools.ts';

const USER_TYPES = new Set(['user', 'prompt.submitted', 'subagent:user']);
const REPLY_TYPES = new Set(['assistant', 'message', 'model.completed', 'subagent:assistant']);
const START_TYPES = new Set(['session.start', 'session.started', 'session.restarted']);
const RESUME_TYPES = new Set(['session.reset', 'session.resumed']);
const END_TYPES = new Set(['session.ended', 'session.end', 'session.completed', 'session.stopped']);
const ERROR_TYPE = /(?:^|[._])error$|^request_failed$/;
const REQUEST_TYPE =
  /^(?:approval[._](?:requested|pending)|permission[._]?request|(?:tool\.)?blocked_on_user|hitl\.pending|ask_?user(?:_?question)?|user_input_requested|elicitation)$/;
const WAITING_WORDS = /permission|idle|waiting/i;
const DELIBERATE_WORDS = /resume|clear|reset|fork|compact|manual|user/i;
const FAULT_WORDS = /error|fail|crash/i;

function contentOf(data: JsonObject): unknown {
  const { content, text, prompt, completionText, completion, assistantTexts, message } = data;
  const inner = asObject(message).content ?? asString(message);
  return content ?? inner ?? text ?? prompt ?? completionText ?? completion ?? assistantTexts;
}

function listedCalls(data: JsonObject): JsonObject[] {
  return asArray(data.tool_calls ?? data.toolMetas ?? asObject(data.message).tool_calls).filter(isObject);
}

function isCallBlock({ type }: JsonObject): boolean {
  return type === 'tool_use' || type === 'toolCall';
}

function readUser(builder: TranscriptBuilder, data: JsonObject): void {
  const content = contentOf(data);
  const blocks = blocksOf(content);
  if (blocks.some(isResultBlock)) readUserBlocks(builder, content);
  // The type says that this is a turn, so only the signs of a runtime's own message count against it.
  else if (textOf(content).trim() === '') builder.user('');
  else builder.userRole(textOf(content));
}

function readResponse(builder: TranscriptBuilder, data: JsonObject): void {
  builder.response();
  for (const block of blocksOf(contentOf(data))) {
    if (isCallBlock(block)) readCall(builder, block);
    else if (block.type === 'thinking') builder.text('thinking', textOf(block.thinking ?? block.text));
    else builder.text('reply', textOf(block.text));
  }
  for (const call of listedCalls(data)) readCall(builder, call);
}

function readUsage(builder: TranscriptBuilder, data: JsonObject): void {
  const usage = asObject(data.usage ?? asObject(data.message).usage);
  builder.usage(providerUsage(usage, data.cost_usd ?? usage.cost_usd));
}

function reasonOf(data: JsonObject): string {
  return asString(data.reason ?? data.source ?? data.status) ?? '';
}

function readEnd(builder: TranscriptBuilder, { type, data }: AgentEvent): void {
  const reason = reasonOf(data);
  builder.end(endReasonOf(reason, FAULT_WORDS.test(reason) ? 'error' : 'completed'), reason || type);
}

function isRequest({ type, data }: AgentEvent): boolean {
  if (type !== 'notification') return REQUEST_TYPE.test(type);
  return WAITING_WORDS.test(textOf(data.notification_type) + textOf(contentOf(data)));
}

/** Reads an event about the session and not its conversation. Returns whether it was one. */
function readSessionEvent(builder: TranscriptBuilder, event: AgentEvent): boolean {
  const { type, data } = event;
  if (START_TYPES.has(type)) builder.start(DELIBERATE_WORDS.test(reasonOf(data)));
  else if (RESUME_TYPES.has(type)) builder.start(true);
  else if (END_TYPES.has(type)) readEnd(builder, event);
  else if (type === 'compaction') builder.compaction(asString(data.summary ?? contentOf(data)));
  else if (isRequest(event)) builder.request(type, asString(data.question ?? contentOf(data)));
  else if (ERROR_TYPE.test(type) || apiErrorOf(data).status !== undefined) builder.apiError(data);
  else return type === 'notification' || type === 'system';
  return true;
}

/** Adds an event's steps, and returns whether its type is known. */
export function readEvent(builder: TranscriptBuilder, event: AgentEvent): boolean {
  const { type, data, joinsBatch } = event;
  const role = data.role ?? asObject(data.message).role;
  builder.transcript.cwd ??= asString(data.cwd);
  builder.model(data.model);
  if (CALL_TYPES.has(type)) {
    if (!joinsBatch) builder.response();
    const listed = listedCalls(data);
    for (const call of listed.length > 0 ? listed : [data]) readCall(builder, call);
  } else if (RESULT_TYPES.has(type) || role === 'tool' || role === 'toolResult') readResult(builder, data);
  else if (USER_TYPES.has(type) || role === 'user') readUser(builder, data);
  else if (type === 'thinking' || type === 'reasoning') builder.text('thinking', textOf(contentOf(data)));
  else if (role === 'system') return true;
  else if (REPLY_TYPES.has(type) || role === 'assistant' || holdsCalls(data)) readResponse(builder, data);
  else return readSessionEvent(builder, event);
  readUsage(builder, data);
  return true;
}

function holdsCalls(data: JsonObject): boolean {
  return listedCalls(data).length > 0 || blocksOf(contentOf(data)).some(isCallBlock);
}

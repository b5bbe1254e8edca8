import { asArray, asObject, isObject, type JsonObject } from '../../base/json.ts';
import type { Answer, TranscriptBuilder } from './builder.ts';
import { withResultFields } from './result-fields.ts';
import { anthropicUsage, promptSize } from './usage.ts';
import { idOf, isUniqueId, textOf } from './values.ts';

/** Reads a `tool_result` block. */
export type AnswerReader = (block: JsonObject) => Answer;

export function flagStatus(isError: unknown): Answer['status'] {
  if (typeof isError !== 'boolean') return undefined;
  return isError ? 'failed' : 'ok';
}

function plainAnswer(block: JsonObject): Answer {
  return withResultFields({ text: textOf(block.content), status: flagStatus(block.is_error) }, block);
}

/** A message's content as blocks, also where it is one string. */
export function blocksOf(content: unknown): readonly JsonObject[] {
  if (Array.isArray(content) && content.every(isObject)) return content;
  const items = typeof content === 'string' ? [content] : asArray(content);
  return items.map((item) => (typeof item === 'string' ? { type: 'text', text: item } : asObject(item)));
}

/** Besides the client's tools there are those that the provider runs, such as `server_tool_use`. */
export function isCallBlock({ type }: JsonObject): boolean {
  return typeof type === 'string' && type.endsWith('tool_use');
}

/** A block with none of the API's fields is another program's, and must not pass for an empty success. */
export function isResultBlock({ type, tool_use_id, content, is_error }: JsonObject): boolean {
  const hasKnownFields = (tool_use_id ?? content ?? is_error) !== undefined;
  return typeof type === 'string' && type.endsWith('tool_result') && hasKnownFields;
}

export function readAssistantBlocks(builder: TranscriptBuilder, content: unknown): void {
  for (const block of blocksOf(content)) {
    if (block.type === 'text') builder.text('reply', textOf(block.text));
    else if (block.type === 'thinking') builder.text('thinking', textOf(block.thinking));
    else if (block.type === 'compaction') builder.compaction(textOf(block.content));
    else if (isResultBlock(block)) builder.result(block.tool_use_id, plainAnswer(block));
    else if (isCallBlock(block)) builder.call(block.id, block.name, block.input);
  }
}

export function readAssistantMessage(
  builder: TranscriptBuilder,
  message: JsonObject,
  costUsd?: unknown,
): void {
  const usage = anthropicUsage(message.usage, costUsd);
  const id = idOf(message.id);
  builder.responseUsing(id, usage).model(message.model);
  readAssistantBlocks(builder, message.content);
  // The size keeps requests apart to which a gateway gave one id.
  builder.usage(usage, isUniqueId(id) ? `${id} ${promptSize(usage)}` : undefined);
  if (message.stop_reason === 'end_turn') builder.end('completed', 'end_turn');
  if (message.stop_reason === 'model_context_window_exceeded') builder.stop(message.stop_reason);
}

/** Several text blocks in one message are one turn. */
export function readUserBlocks(
  builder: TranscriptBuilder,
  content: unknown,
  readResult: AnswerReader = plainAnswer,
): void {
  const before = builder.last;
  for (const block of blocksOf(content)) {
    if (isResultBlock(block)) builder.result(block.tool_use_id, readResult(block));
    else if (typeof block.text === 'string') builder.userRole(block.text, builder.last !== before);
  }
}

import { asObject, asString, isObject, type JsonObject } from '../../base/json.ts';
import type { Location } from '../../transcript/steps.ts';
import { timeOf } from '../shared/time.ts';
import { unpack } from '../shared/values.ts';

export interface AgentEvent {
  /** In lower case. A bare call has the type `tool_call`. */
  type: string;
  data: JsonObject;
  time?: number;
  location: Location;
  /** For a call: it was made together with the one before. */
  joinsBatch: boolean;
}

export const CALL_TYPES = new Set([
  'tool_call',
  'tool_use',
  'toolcall',
  'tool.call',
  'tool.invoked',
  'tool-call',
]);
export const RESULT_TYPES = new Set([
  'tool_result',
  'tool-result',
  'tool.result',
  'tool.completed',
  'tool_use_result',
]);

export function toolOf(fields: JsonObject): string | undefined {
  return asString(
    fields.tool ?? fields.tool_name ?? fields.toolName ?? fields.name ?? asObject(fields.function).name,
  );
}

export function argsOf(fields: JsonObject): unknown {
  const { args, input, tool_input, parameters, params } = fields;
  return (
    args ??
    fields.arguments ??
    input ??
    tool_input ??
    parameters ??
    params ??
    asObject(fields.function).arguments
  );
}

/** A `name` is common in all sorts of JSON, so it makes a call only together with arguments. */
export function isBareCall(fields: JsonObject): boolean {
  if (fields.role !== undefined || toolOf(fields) === undefined) return false;
  if ((fields.tool ?? fields.tool_name ?? fields.toolName) !== undefined) return true;
  return isObject(
    unpack(fields.args ?? fields.arguments ?? fields.input ?? asObject(fields.function).arguments),
  );
}

function typeOf(fields: JsonObject): string {
  const type =
    asString(fields.event_type ?? fields.type ?? fields.event)
      ?.trim()
      .toLowerCase() ?? '';
  const isTyped = fields.event_type !== undefined || (type !== '' && type !== 'function' && type !== 'tool');
  return !isTyped && isBareCall(fields) ? 'tool_call' : type;
}

export function isEvent(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (typeof value.event_type === 'string') return true;
  const type = typeOf(value);
  const isAboutTool = CALL_TYPES.has(type) || RESULT_TYPES.has(type);
  return isAboutTool && toolOf(asObject(value.data ?? value)) !== undefined;
}

export function eventOf(fields: JsonObject, location: Location): AgentEvent {
  return {
    type: typeOf(fields),
    data: fields.data === undefined ? fields : asObject(unpack(fields.data)),
    time: timeOf(fields.ts ?? fields.timestamp ?? fields.time),
    location,
    joinsBatch: false,
  };
}

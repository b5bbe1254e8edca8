import { asObject, isObject, type JsonObject } from '../../base/json.ts';
import { wordSet } from '../../base/text.ts';
import { flagStatus } from '../shared/anthropic.ts';
import type { Answer, TranscriptBuilder } from '../shared/builder.ts';
import { isMarkedFailed } from '../shared/result-fields.ts';
import { jsonOf, numberOf, textOf, unpack } from '../shared/values.ts';
import { argsOf, toolOf } from './event.ts';

const CALL_ID_KEYS = [
  'tool_call_id',
  'tool_use_id',
  'call_id',
  'callId',
  'toolCallId',
  'toolUseId',
  'gen_ai.tool.call.id',
  'tool.call.id',
];
const INLINE_OUTPUT_KEYS = [
  'output',
  'stdout',
  'result',
  'tool_response',
  'response',
  'tool_output',
  'observation',
];
const OUTPUT_KEYS = [...INLINE_OUTPUT_KEYS, 'content', 'details', 'text'];
const ERROR_KEYS = ['stderr', 'error'];
const FLAG_KEYS = ['is_error', 'isError'];
const EXIT_CODE_KEYS = ['exit_code', 'exitCode', 'returncode', 'exit_status'];
const INLINE_RESULT_KEYS = new Set([...INLINE_OUTPUT_KEYS, ...ERROR_KEYS, ...FLAG_KEYS, ...EXIT_CODE_KEYS]);

const ENVELOPE_KEYS = new Set([
  ...CALL_ID_KEYS,
  ...INLINE_RESULT_KEYS,
  ...wordSet(`tool tool_name toolName name function args arguments input tool_input parameters params type event event_type
    hook_event_name id uuid ts time timestamp date step seq index n turn status success ok session_id sessionId run_id
    trace_id span_id parent_session_id runtime agent cwd model usage cost_usd tokens extra`),
]);
/** Times and durations differ between calls that ask the same. */
const ENVELOPE_KEY = /^(?:duration|elapsed|latency)|_(?:at|ms)$|[a-z](?:At|Ms)$/;

const STATUS_WORDS = new Map<unknown, Answer['status']>([
  ['ok', 'ok'],
  ['success', 'ok'],
  ['error', 'failed'],
  ['failed', 'failed'],
  ['failure', 'failed'],
  ['denied', 'refused'],
  ['refused', 'refused'],
  ['rejected', 'refused'],
  ['cancelled', 'cancelled'],
  ['canceled', 'cancelled'],
  ['running', 'running'],
]);

/** The first of these keys that has a value, on the data or inside its `message` or `extra`. */
function field(data: JsonObject, keys: readonly string[]): unknown {
  for (const holder of [data, data.message, data.extra]) {
    if (holder === undefined) continue;
    const fields = asObject(holder);
    const key = keys.find(
      (name) => fields[name] !== undefined && fields[name] !== null && fields[name] !== '',
    );
    if (key) return fields[key];
  }
  return undefined;
}

function eventResult(data: JsonObject): Answer {
  const output = field(data, OUTPUT_KEYS);
  const error = field(data, ['error']);
  const exitCode = numberOf(field(data, EXIT_CODE_KEYS) ?? field(asObject(output), EXIT_CODE_KEYS));
  const flag = field(data, FLAG_KEYS) ?? field(asObject(output), FLAG_KEYS) ?? (error ? true : undefined);
  const texts = [output, field(data, ['stderr']), typeof error === 'boolean' ? undefined : error];
  return {
    text: texts
      .map((part) => textOf(part))
      .filter(Boolean)
      .join('\n'),
    status: STATUS_WORDS.get(data.status) ?? flagStatus(isMarkedFailed(data) || flag),
    exitCode,
  };
}

/** In `{"tool": "Bash", "command": "ls"}` the arguments stand beside the tool. They are the keys that are not about the call. */
function looseArguments(data: JsonObject): JsonObject | undefined {
  const loose = Object.entries(data).filter(([key]) => !ENVELOPE_KEYS.has(key) && !ENVELOPE_KEY.test(key));
  const [[, only] = []] = loose;
  if (loose.length === 1 && isObject(only)) return only;
  return loose.length > 0 ? Object.fromEntries(loose) : undefined;
}

export function readResult(builder: TranscriptBuilder, data: JsonObject): void {
  const id = field(data, CALL_ID_KEYS) ?? builder.callWith(data.id)?.id;
  builder.result(id, eventResult(data), toolOf(data));
}

/** A call that is reported again under its id is one call. An id that is merely reused does not make it so. */
export function readCall(builder: TranscriptBuilder, data: JsonObject): void {
  const id = field(data, CALL_ID_KEYS) ?? data.id;
  const tool = toolOf(data);
  const args = unpack(argsOf(data) ?? looseArguments(data));
  let call = builder.callWith(id);
  if (call && call.tool === tool && (!call.result || jsonOf(call.args) === jsonOf(args))) {
    call.args = args ?? call.args;
  } else call = builder.call(id, tool, args);
  if (
    isMarkedFailed(data) ||
    Object.keys(data).some((key) => INLINE_RESULT_KEYS.has(key) && data[key] !== null)
  ) {
    builder.answer(call, eventResult(data));
  }
}

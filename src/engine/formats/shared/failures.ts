import { asObject, asString } from '../../base/json.ts';
import type { ApiErrorStep, EndReason } from '../../transcript/steps.ts';
import { jsonOf, numberOf, unpack } from './values.ts';

const STATUS_IN_TEXT = /(?:^|\b(?:error|status|code|http)\W{1,4})([45]\d\d)\b/i;
const HEAD_LENGTH = 300;
const MOST_ERROR_DEPTH = 4;

/** Tried in order on a runtime's own word or message for why it stopped. */
const END_SIGNS: readonly (readonly [EndReason, RegExp])[] = [
  ['loop_guard', /loop.?detect|stuck|doom.?loop|^Loopsight: /i],
  [
    'context_limit',
    /context.?(?:window|length|limit|overflow)|exit_context|(?:prompt|input).{0,4}too.?long|maximum context/i,
  ],
  ['budget_limit', /budget|cost.?limit|exit_cost|max.{0,5}cost/i],
  [
    'turn_limit',
    /max.{0,24}(?:turn|iteration|step)|(?:turn|iteration|step|recursion).?limit|limits.?exceeded/i,
  ],
  ['interrupted', /interrupt|abort|cancel|hook_stopped/i],
];

export function endReasonOf(recorded: string, otherwise: EndReason): EndReason {
  const head = recorded.slice(0, HEAD_LENGTH);
  return END_SIGNS.find(([, sign]) => sign.test(head))?.[0] ?? otherwise;
}

function httpStatus(value: unknown): number | undefined {
  const status = numberOf(value);
  return status !== undefined && status >= 400 && status < 600 ? status : undefined;
}

/** Reads an error, a string or an object, in the nestings that providers and their SDKs use. The innermost wins. */
export function apiErrorOf(error: unknown): Pick<ApiErrorStep, 'text' | 'status' | 'code'> {
  let text = asString(error);
  let status: number | undefined;
  let code: string | undefined;
  let inner = unpack(error);
  for (let depth = 0; depth < MOST_ERROR_DEPTH && inner; depth++) {
    const fields = asObject(inner);
    const response = asObject(fields.response);
    status ??= [fields.status, fields.status_code, fields.statusCode, fields.http_status, fields.code]
      .concat(response.status, response.status_code)
      .map(httpStatus)
      .find(Boolean);
    const name = asString(fields.code) ?? asString(fields.errorType ?? fields.type ?? fields.name);
    if (name !== 'error') code = name ?? code;
    text = asString(inner) ?? asString(fields.message) ?? asString(fields.text) ?? text;
    inner = unpack(fields.error ?? fields.data ?? fields.cause);
  }
  text ??= jsonOf(error);
  status ??= httpStatus(STATUS_IN_TEXT.exec(text.slice(0, HEAD_LENGTH))?.[1]);
  return { text, status, code };
}

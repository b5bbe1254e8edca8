// zod schemas that fail with a SettingsError, and the schema of a baseline.
import * as z from 'zod/mini';
import { isObject, type JsonObject } from '../base/json.ts';
import { SettingsError, type FileKind, type SettingsProblem, type TypeName } from './error.ts';

export const BASELINE_FORMAT = 'loopsight-baseline';
export const BASELINE_VERSION = 1;

const TYPE_NAMES: Readonly<Record<string, TypeName>> = { string: 'string', array: 'array' };

/** For zod's `error` option. It throws in place of returning a message, so the first problem ends the check. */
export function failing(problemAt: (path: string, issue: z.core.$ZodRawIssue) => SettingsProblem): {
  error: (issue: z.core.$ZodRawIssue) => never;
} {
  return {
    error(issue) {
      throw new SettingsError(problemAt(issue.path?.join('.') ?? '', issue));
    },
  };
}

function wrongType(path: string, { expected }: z.core.$ZodRawIssue): SettingsProblem {
  return { code: 'wrong_type', path: path || 'options', expected: TYPE_NAMES[String(expected)] ?? 'object' };
}

export function numberFrom(
  min: number,
  max?: number,
  expected: 'number' | 'integer' = 'number',
): z.ZodMiniNumber<number> {
  const outOfRange = failing((path) => ({ code: 'out_of_range', path, min, max }));
  const type = (expected === 'integer' ? z.int : z.number)(
    failing((path) => ({ code: 'wrong_type', path, expected })),
  );
  return type.check(z.gte(min, outOfRange), ...(max === undefined ? [] : [z.lte(max, outOfRange)]));
}

/** An object that refuses other fields, since they are most likely misspelt. */
export function only<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  code: 'unknown_option' | 'unknown_setting' = 'unknown_option',
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(
    shape,
    failing((path, issue) =>
      issue.code === 'unrecognized_keys'
        ? { code, path: [path, issue.keys[0]].filter(Boolean).join('.'), known: Object.keys(shape) }
        : wrongType(path, issue),
    ),
  );
}

/** Throws a SettingsError that names the value at fault. The value is not copied, since zod's copy would drop `__proto__`. */
export function check<Value>(schema: z.ZodMiniType<Value>, value: unknown): asserts value is Value {
  // The playground's content security policy forbids generated code.
  schema.parse(value, { jitless: true, ...failing(wrongType) });
}

/** Comes before any check of a file's content, which a newer version may lay out differently. */
export function checkHeader(
  value: unknown,
  file: FileKind,
  format: string,
  newest: number,
): asserts value is JsonObject {
  const version = isObject(value) && value.format === format ? value.version : undefined;
  if (typeof version === 'number' && version > newest)
    throw new SettingsError({ code: 'newer_version', file, version });
  if (version !== newest) throw new SettingsError({ code: 'wrong_file', file });
}

export function byName<Value extends z.ZodMiniType>(
  value: Value,
): z.ZodMiniReadonly<z.ZodMiniRecord<z.ZodMiniString<string>, Value>> {
  return z.readonly(z.record(z.string(), value));
}

export const amount = numberFrom(0);
export const count = numberFrom(0, undefined, 'integer');
export const spread = z.object({ n: count, mean: amount, stddev: amount });
const times = byName(amount);

export const baselineSchema = z.partial(
  only({
    sessions: count,
    write_sessions: count,
    tool_calls: spread,
    write_files: spread,
    repeats: spread.check(z.describe('The longest run of equal calls in each session.')),
    hosts: z.readonly(z.array(z.string())),
    host_first_seen: times,
    host_dir_since: times,
    host_write_first_seen: times,
    history: times.check(z.describe('When each kind of remote write was first seen.')),
    history_since: amount.check(z.describe('Since when there is a record of remote writes.')),
  }),
);

export const baselineFileSchema = only({
  format: z.literal(BASELINE_FORMAT),
  version: z.literal(BASELINE_VERSION),
  runtimes: byName(baselineSchema).check(z.describe('Runtime id to its baseline.')),
});

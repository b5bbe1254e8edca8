import { NOTHING } from './collections.ts';
import type { Location } from './schema.ts';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const EMPTY_OBJECT: Readonly<JsonObject> = Object.freeze({});

export function asObject(value: unknown): Readonly<JsonObject> {
  return isObject(value) ? value : EMPTY_OBJECT;
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NOTHING;
}

export function asString(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

/** Code that walks a value nested more deeply could overflow the stack. */
export const DEEPEST_NESTING = 256;

/** Whether the quote at this position is escaped. */
export function isEscaped(text: string, quote: number): boolean {
  let start = quote;
  while (text[start - 1] === '\\') start--;
  return (quote - start) % 2 === 1;
}

function textNestsDeeper(text: string, levels: number): boolean {
  for (let at = 0, depth = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      do at = text.indexOf('"', at + 1);
      while (at >= 0 && isEscaped(text, at));
      if (at < 0) break;
    } else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > levels) return true;
  }
  return false;
}

function valueNestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => valueNestsDeeper(item, levels - 1));
  for (const key in value) if (valueNestsDeeper((value as JsonObject)[key], levels - 1)) return true;
  return false;
}

/** A longer text of nothing but opening brackets would exhaust the memory of JSON.parse. */
const LONGEST_UNCHECKED_TEXT = 2_000_000;

/** The value that the text holds, or undefined if it is not JSON or nests deeper than `levels`. */
export function parseJson(text: string, levels: number = DEEPEST_NESTING): unknown {
  try {
    if (text.length > LONGEST_UNCHECKED_TEXT)
      return textNestsDeeper(text, levels) ? undefined : JSON.parse(text);
    const value: unknown = JSON.parse(text);
    return text.length > 2 * levels && valueNestsDeeper(value, levels) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** One JSON value of a file: a line, a whole document, or an element of a top-level array. */
export interface JsonRecord {
  readonly value: unknown;
  readonly location: Location;
  /** The elements of the array at this path inside the value, each with a location of its own. */
  items(...path: (string | number)[]): JsonRecord[];
}

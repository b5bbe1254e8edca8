import { memoised } from '../../base/collections.ts';

const DIGITS = /^\d{9,20}(?:\.\d+)?$/;
const CALENDAR_TIME =
  /^(\d{4})[-/](\d\d)[-/](\d\d)[T _](\d\d:\d\d(?::\d\d)?)(?:[.,](\d{1,9}))? ?(?:Z|UTC|GMT)? ?(?:([+-]\d\d):?(\d\d)?)?$/i;
const NAMED_ZONE_TIME = /^\w{3},? .{10,30} (?:GMT|UTC)/;
const USUAL_TIME = /^\d{4}-\d\d-\d\dT\d\d:[0-5]\d:[0-5]\d\.\d{3}Z$/;
const HOUR_LENGTH = '2026-01-01T00'.length;

/** Read as seconds this is the year 5138, so a larger number must be in a finer unit. */
const MOST_SECONDS = 1e11;

function fromEpoch(value: number): number | undefined {
  if (!Number.isFinite(value) || value < 0) return undefined;
  if (value < MOST_SECONDS) return Math.round(value * 1000);
  let milliseconds = value;
  while (milliseconds >= MOST_SECONDS * 1000) milliseconds /= 1000;
  return Math.round(milliseconds);
}

const startOfHour = memoised((hour) => Date.parse(`${hour}:00Z`));

function digitsAt(text: string, start: number, length: number): number {
  let value = 0;
  for (let at = start; at < start + length; at++) value = value * 10 + text.charCodeAt(at) - 0x30;
  return value;
}

/** Nearly every record has a time, and Date.parse is slow. */
function fromUsual(text: string): number {
  const seconds = digitsAt(text, HOUR_LENGTH + 1, 2) * 60 + digitsAt(text, HOUR_LENGTH + 4, 2);
  return startOfHour(text.slice(0, HOUR_LENGTH)) + seconds * 1000 + digitsAt(text, HOUR_LENGTH + 7, 3);
}

function fromCalendar(text: string): number {
  const match = CALENDAR_TIME.exec(text);
  if (!match) return NAMED_ZONE_TIME.test(text) ? Date.parse(text) : NaN;
  const [, year, month, day, clock, fraction = '0', zoneHours = '+00', zoneMinutes = '00'] = match;
  const wholeSeconds = Date.parse(`${year}-${month}-${day}T${clock}${zoneHours}:${zoneMinutes}`);
  return wholeSeconds + Math.floor(Number(`0.${fraction}`) * 1000);
}

/**
 * Epoch milliseconds from a date or from epoch seconds, milliseconds, microseconds or nanoseconds.
 * A date without a zone is UTC, so that a report does not depend on where it is made.
 */
export function timeOf(value: unknown): number | undefined {
  if (typeof value === 'number') return fromEpoch(value);
  if (typeof value !== 'string') return undefined;
  const text = value.trim();
  if (DIGITS.test(text)) return fromEpoch(Number(text));
  const time = USUAL_TIME.test(text) ? fromUsual(text) : fromCalendar(text);
  return Number.isNaN(time) ? undefined : time;
}

/** ISO 8601, or epoch milliseconds. */
export type Time = string | number;

const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/** Epoch milliseconds, or NaN if the time cannot be read. A time without a zone is UTC on every machine. */
export function epochOf(time: Time): number {
  if (typeof time === 'number') return new Date(time).getTime();
  const match = ISO_TIME.exec(time);
  if (!match) return NaN;
  const [, clock = '00:00', zone = 'Z'] = match;
  const day = time.slice(0, 'yyyy-mm-dd'.length);
  // Date.parse rolls 30 February over into March.
  if (new Date(day).toJSON()?.startsWith(day) !== true) return NaN;
  return Date.parse(`${day}T${clock}${zone}`);
}

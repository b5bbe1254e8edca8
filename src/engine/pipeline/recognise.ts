import type { Format, ReaderContext } from '../formats/shared/reader.ts';
import { FORMATS } from '../formats/index.ts';
import { CheckedReader, type Loss } from '../formats/understanding.ts';
import type { Transcript } from '../transcript/steps.ts';
import { asObject, type JsonRecord } from '../base/json.ts';

/** A file's first records may be bookkeeping, or messages that several formats share. */
const SAMPLE = 1000;
/** How far to look for a known format when the sample shows none. */
const LONGEST_SEARCH = 20_000;

function elementsOf(record: JsonRecord): JsonRecord[] {
  return Array.isArray(record.value) ? record.items() : [record];
}

function formatOf(records: readonly JsonRecord[]): Format | undefined {
  for (let start = 0; start < Math.min(records.length, LONGEST_SEARCH); start += SAMPLE) {
    const sample = records.slice(start, start + SAMPLE).map(({ value }) => value);
    const format = FORMATS.find((candidate) => candidate.recognises(sample));
    if (format) return format;
  }
  return undefined;
}

/** A file that holds one record of a run whose other records have files of their own. */
export interface LoneRecord {
  format: Format;
  record: JsonRecord;
}

/** Holds a file's first values back until they show its format, then hands all to that format's reader. */
export class Recogniser {
  readonly #context: ReaderContext;
  #waiting: JsonRecord[] = [];
  #reader: CheckedReader | undefined;
  #opensArrays = false;
  /** How many records came before the format was known, with an array counted by its elements. */
  recordsSeen = 0;

  constructor(context: ReaderContext) {
    this.#context = context;
  }

  get hasGivenUp(): boolean {
    return this.#waiting.length >= LONGEST_SEARCH;
  }

  /** What the reader could not make out, if that is too much for a verdict. Known after `finish`. */
  get loss(): Loss | undefined {
    return this.#reader?.loss;
  }

  take(record: JsonRecord): void {
    if (this.#reader) return this.#pass(record);
    if (this.hasGivenUp) return;
    this.recordsSeen += Array.isArray(record.value) ? record.value.length : 1;
    this.#waiting.push(record);
    const proven = FORMATS.find((format) => format.isProvenBy?.(asObject(record.value)));
    if (proven) this.#readWaiting(proven);
    else if (this.#waiting.length % SAMPLE === 0) this.#begin(this.#waiting.slice(-SAMPLE));
  }

  /** Undefined if no format knows the file. */
  finish(): Transcript[] | LoneRecord | undefined {
    const [record, second] = this.#waiting;
    if (record && !second) {
      const records = elementsOf(record);
      const format = formatOf(records);
      if (format?.filePerRecord && records[0] === record) return { format, record };
      this.#waiting = records;
      if (format) this.#readWaiting(format);
    } else if (record) this.#begin(this.#waiting.slice(-SAMPLE));
    return this.#reader?.finish();
  }

  /** Each of several arrays is a conversation of its own, if a format takes it as one. */
  #begin(sample: readonly JsonRecord[]): void {
    const asGiven = formatOf(sample);
    const format = asGiven ?? formatOf(sample.flatMap(elementsOf));
    this.#opensArrays = !asGiven && format !== undefined;
    if (format) this.#readWaiting(format);
  }

  #readWaiting(format: Format): void {
    this.#reader = new CheckedReader(format, this.#context, Math.max(SAMPLE, this.#waiting.length));
    for (const record of this.#waiting.splice(0)) this.#pass(record);
  }

  #pass(record: JsonRecord): void {
    if (!this.#opensArrays) this.#reader?.read(record);
    else for (const element of elementsOf(record)) this.#reader?.read(element);
  }
}

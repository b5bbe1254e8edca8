// Formats resemble each other, so a reader may accept a foreign file and lose most of it. Such a file would look
// healthy. This compares what a file appears to hold with what was read from it.
import { asObject, isObject, type JsonObject, type JsonRecord } from '../base/json.ts';
import type { Transcript } from '../transcript/steps.ts';
import type { Format, FormatReader, ReaderContext } from './shared/reader.ts';

/** What was lost: the calls, their results, or most of the records. */
export type Loss = 'calls' | 'results' | 'records';

const CALL_NAME = /^(?:tool|function)[-_. ]?(?:use|call|request|invocation|execution)s?$/i;
const RESULT_NAME = /^(?:tool|function)[-_. ]?(?:call[-_. ]?)?(?:result|response|output)s?$/i;
const TOOL_KEY = /^tool(?:_?name)?$/i;
const TOOL_OR_COMMAND_KEY = /^(?:tool(?:_?name)?|command|cmd)$/i;
const TYPE_KEYS = ['type', 'kind', 'role'];
const ABOUT_TOOLS = /tool(?![a-z])|tool.?(?:use|call|result)|function.?call|command.?exec/i;
/** Definitions of tools, and what only quotes or configures them. */
const NOT_HISTORY =
  /^(?:tools|functions|tool_?choice|tool_?config|config|settings|metadata|attachment|event|replacement_history)$/i;
const MOST_DEPTH = 7;
const LEAST_SKIPPED = 3;

function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : isObject(value) && Object.keys(value).length > 0;
}

function isNamed(fields: JsonObject, name: RegExp): boolean {
  const isType = (key: string): boolean => typeof fields[key] === 'string' && name.test(fields[key]);
  return TYPE_KEYS.some(isType) || Object.keys(fields).some((key) => name.test(key) && isFilled(fields[key]));
}

function hasText(fields: JsonObject, key: RegExp): boolean {
  return Object.entries(fields).some(
    ([name, value]) => key.test(name) && typeof value === 'string' && value !== '',
  );
}

function looksLikeCall(fields: JsonObject): boolean {
  const hasArguments = (fields.command ?? fields.args ?? fields.arguments ?? fields.input) !== undefined;
  return (
    isNamed(fields, CALL_NAME) || (hasText(fields, TOOL_KEY) && (fields.role === 'assistant' || hasArguments))
  );
}

function holds(value: unknown, test: (fields: JsonObject) => boolean, depth = 0): boolean {
  if (depth > MOST_DEPTH) return false;
  if (Array.isArray(value)) return value.some((item) => holds(item, test, depth + 1));
  if (!isObject(value)) return false;
  return (
    test(value) ||
    Object.keys(value).some((key) => !NOT_HISTORY.test(key) && holds(value[key], test, depth + 1))
  );
}

/** A format's reader, which also finds out whether it understood the file. */
export class CheckedReader implements FormatReader {
  /** Set by `finish`. */
  loss?: Loss;
  readonly #reader: FormatReader;
  #samplesLeft: number;
  #showsCall = false;
  #showsResult = false;
  #skipped = 0;
  #skippedAboutTools = 0;
  #leftOutReply = false;

  /** What the file appears to hold is judged by its first `sampleSize` records. */
  constructor(format: Format, context: ReaderContext, sampleSize: number) {
    this.#samplesLeft = sampleSize;
    this.#reader = format.createReader({
      file: context.file,
      skip: (record, type) => {
        this.#skipped++;
        if (ABOUT_TOOLS.test(type) || hasText(asObject(record.value), TOOL_OR_COMMAND_KEY))
          this.#skippedAboutTools++;
        context.skip(record, type);
      },
      leaveOutReply: (location) => {
        this.#leftOutReply = true;
        context.leaveOutReply(location);
      },
    });
  }

  read(record: JsonRecord): void {
    if (this.#samplesLeft-- > 0) {
      this.#showsCall ||= holds(record.value, looksLikeCall);
      this.#showsResult ||= holds(record.value, (fields) => isNamed(fields, RESULT_NAME));
    }
    this.#reader.read(record);
  }

  finish(): Transcript[] {
    const transcripts = this.#reader.finish();
    this.loss = this.#lossIn(transcripts);
    return transcripts;
  }

  /** New kinds of bookkeeping appear all the time, so unknown records alone do not count against a file whose calls were read. */
  #lossIn(transcripts: readonly Transcript[]): Loss | undefined {
    let [steps, calls, nameless, results] = [0, 0, 0, 0];
    for (const transcript of transcripts) {
      steps += transcript.steps.length;
      for (const step of transcript.steps) {
        if (step.type === 'result') results++;
        else if (step.type === 'call' && step.tool === 'unknown') nameless++;
        else if (step.type === 'call') calls++;
      }
    }
    // A few lines from the middle of a log may begin and end around a single result.
    const lacksCalls = calls === 0 && results !== 1 && !this.#leftOutReply;
    if (nameless > calls || this.#skippedAboutTools > calls + results) return 'calls';
    if (lacksCalls && this.#showsCall) return 'calls';
    if (results === 0 && this.#showsResult) return 'results';
    const isMostlyUnknown = this.#skipped > steps && (steps === 0 || this.#skipped >= LEAST_SKIPPED);
    return lacksCalls && isMostlyUnknown ? 'records' : undefined;
  }
}

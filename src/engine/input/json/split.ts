import { parseJson, type JsonRecord } from '../../base/json.ts';
import type { Location } from '../../transcript/steps.ts';
import type { Repair, SyntaxCause } from '../../notices/codes.ts';
import type { Notice } from '../../notices/notice.ts';
import { InputError } from '../error.ts';
import type { Limits } from '../limits.ts';
import * as lines from './lines.ts';
import { Cursor, type Position } from './lines.ts';
import { LocatedRecord } from './records.ts';
import { edited, matchEnd, scanValue, skipBlank, type Edit, type Scan } from './scan.ts';

export interface SplitContext {
  file: string;
  limits: Limits;
  take(record: JsonRecord): void;
  note(notice: Omit<Notice, 'file'>): void;
  /** Whole lines before this one are not wanted, and need not be parsed. */
  firstLine?: number;
}

/** A line that is cut after `[` or `:` takes the next record for its value. Blank lines may stand between. */
const LINES_A_CUT_LINE_REACHES = 4;
/** A record of a transcript seldom holds more objects and lists than this. */
const CONTAINERS_IN_A_RECORD = 5;

/** Whether a text opens far more objects and lists than this many records would. JSON.parse might not survive it. */
function isCrowded(text: string, records: number): boolean {
  let room = records * CONTAINERS_IN_A_RECORD;
  if (text.length <= room) return false;
  for (const bracket of '{[') {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1))
      if (--room < 0) return true;
  }
  return false;
}

/** Finds the outermost JSON values in a file's text, however they are laid out and whatever stands around them. */
export class Splitter {
  readonly #context: SplitContext;
  #cursor = new Cursor('', 1);
  #isLast = false;
  #hasRecords = false;
  /** A refusal by JSON.parse is costly, so it is not asked again until a line has been plain JSON. */
  #expectsPlain = true;
  #lastValueLine = 0;
  #lastRecord = '';
  /** The opening line of a broken document. What follows is its inside, up to the next such line or record. */
  #brokenOpening: string | undefined;

  constructor(context: SplitContext) {
    this.#context = context;
  }

  get hasRecords(): boolean {
    return this.#hasRecords;
  }

  /** The refusal of the record at hand. */
  tooLarge(): InputError {
    const { file, limits } = this.#context;
    return new InputError({
      code: 'record_too_large',
      file,
      line: this.#cursor.line,
      limit: limits.recordBytes,
    });
  }

  /** Reads whole lines, and returns those of a value that is not complete yet. */
  split(text: string, isLast: boolean): string {
    const cursor = (this.#cursor = new Cursor(text, this.#cursor.line));
    this.#isLast = isLast;
    while (cursor.at < text.length) {
      if (this.#brokenOpening !== undefined) this.#skipInside(this.#brokenOpening);
      else if (cursor.at === cursor.lineStart && this.#takePlainLine()) cursor.nextLine();
      else if (!this.#takeAnything()) return ' '.repeat(cursor.at - cursor.lineStart) + text.slice(cursor.at);
    }
    return '';
  }

  #takePlainLine(): boolean {
    const { text, at, line, lineEnd } = this.#cursor;
    const last = text[lineEnd - 1] === '\r' ? lineEnd - 2 : lineEnd - 1;
    if ((text[at] !== '{' && text[at] !== '[') || (text[last] !== '}' && text[last] !== ']')) return false;
    const record = text.slice(at, lineEnd);
    if (line < (this.#context.firstLine ?? 0)) this.#hasRecords = true;
    else if (!(this.#expectsPlain &&= this.#takePlain(record, { file: this.#context.file, line })))
      return false;
    this.#lastRecord = record;
    return true;
  }

  #takePlain(text: string, location: Location): boolean {
    const { limits } = this.#context;
    if (text.length > limits.recordBytes) throw this.tooLarge();
    if (isCrowded(text, limits.records))
      throw new InputError({ code: 'too_many_records', limit: limits.records });
    const value = parseJson(text, limits.depth);
    if (value === undefined) return false;
    this.#hasRecords = true;
    this.#context.take(new LocatedRecord(value, { text, location, mostItems: limits.records }));
    return true;
  }

  /** Reads what comes next. False means that it goes on in text that has not come yet. */
  #takeAnything(): boolean {
    const cursor = this.#cursor;
    const { text } = cursor;
    const blanks: Edit[] = [];
    const start = skipBlank(text, cursor.at, blanks);
    const last = blanks.at(-1);
    if (!this.#isLast && last?.repair === 'comment' && last.end === text.length) return false;
    this.#noteRepairs(blanks);
    const line = cursor.line;
    cursor.moveTo(start);
    if (start === text.length || (cursor.line > line && start === cursor.lineStart)) return true;
    if (matchEnd(lines.VALUE_START, text, start)) return this.#takeValue();
    const separates = ',]}'.includes(text.charAt(start));
    if (separates && this.#lastValueLine === cursor.line) cursor.moveTo(start + 1);
    else this.#takeText();
    return true;
  }

  #takeText(): void {
    const cursor = this.#cursor;
    const { text, at, rest, position } = cursor;
    const valueStart = matchEnd(lines.PREFIX, text, at);
    if (valueStart) {
      this.#noteRepair('line_prefix', position);
      return cursor.moveTo(valueStart);
    }
    const inner = lines.unquoted(rest);
    if (inner !== undefined && this.#takePlain(inner, this.#locationTo(at))) {
      this.#noteRepair('quoted_json', position);
    } else if (lines.isRecordTail(rest)) this.#noteBroken('start_missing', position);
    else if (!lines.FENCE.test(rest)) this.#context.note({ code: 'text_skipped', line: position.line });
    cursor.nextLine();
  }

  #takeValue(): boolean {
    const cursor = this.#cursor;
    const { text, at } = cursor;
    if (this.#isLast && !this.#hasRecords && this.#expectsPlain) {
      const rest = text.slice(at).trimEnd();
      const fits = rest.length <= this.#context.limits.recordBytes;
      this.#expectsPlain = fits && this.#takePlain(rest, this.#locationTo(at + rest.length));
      if (this.#expectsPlain) cursor.moveTo(text.length);
      return true;
    }
    const scan = scanValue(text, at, this.#context.limits.depth);
    if (scan.outcome !== 'complete' && this.#skipToAppendedRecord('at' in scan ? scan.at : Infinity))
      return true;
    if (scan.outcome === 'cut_off' && !this.#isLast) return false;
    if (scan.outcome === 'complete') this.#takeMended(scan.end, scan.edits);
    else if (this.#isCutLine('at' in scan ? scan.at : text.trimEnd().length)) this.#skipCutLine();
    else if (scan.outcome === 'cut_off') this.#takeCutOff(scan);
    else this.#skipBroken(scan);
    return true;
  }

  #takeMended(end: number, edits: readonly Edit[], closing = ''): void {
    const cursor = this.#cursor;
    this.#noteRepairs(edits);
    this.#lastRecord = edited(cursor.text, cursor.at, end, edits) + closing;
    this.#takePlain(this.#lastRecord, this.#locationTo(end));
    this.#expectsPlain = edits.length === 0;
    cursor.moveTo(end);
    this.#lastValueLine = cursor.line;
  }

  #takeCutOff({ end: wholeEnd, closing, edits }: Scan & { outcome: 'cut_off' }): void {
    const cursor = this.#cursor;
    const { text } = cursor;
    const end = cursor.positionOf(text.trimEnd().length);
    if (wholeEnd && (!this.#hasRecords || end.line > cursor.line)) this.#takeMended(wholeEnd, edits, closing);
    this.#context.note({ code: 'truncated', ...end });
    cursor.moveTo(text.length);
  }

  #skipToAppendedRecord(faultAt: number): boolean {
    const cursor = this.#cursor;
    const { at, rest } = cursor;
    const start = rest.startsWith('{') && lines.appendedRecord(rest, faultAt - at, this.#lastRecord);
    if (!start) return false;
    cursor.moveTo(at + start);
    this.#noteBroken('unexpected_end', cursor.position);
    this.#lastValueLine = cursor.line;
    return true;
  }

  /** Whether the value at hand is a line of JSON Lines that was cut short, and so ran on into the next. */
  #isCutLine(faultAt: number): boolean {
    const { text, rest, line, lineEnd } = this.#cursor;
    const linesReached = this.#cursor.positionOf(faultAt).line - line;
    if (linesReached === 0 || linesReached > LINES_A_CUT_LINE_REACHES) return false;
    const opensDocument = lines.DOCUMENT_OPENING.test(rest);
    if (lines.beginsWithRecord(text, lineEnd + 1)) return this.#hasRecords || !opensDocument;
    return !opensDocument && (this.#hasRecords || text[lineEnd + 1] === '{');
  }

  #skipCutLine(): void {
    const cursor = this.#cursor;
    this.#noteBroken('unexpected_end', cursor.positionOf(cursor.at + cursor.rest.length));
    cursor.nextLine();
  }

  #skipBroken(scan: Scan & { at: number }): void {
    const cursor = this.#cursor;
    const { text, line, lineStart, lineEnd } = cursor;
    const fault = cursor.positionOf(scan.at);
    if (scan.outcome === 'broken') this.#noteBroken(scan.cause, fault);
    else this.#context.note({ code: 'deep_records', ...fault, limit: this.#context.limits.depth });
    if (fault.line === line) return cursor.nextLine();
    this.#brokenOpening = text.slice(lineStart, lineEnd);
    cursor.moveTo(scan.at - fault.column + 1);
  }

  #skipInside(opening: string): void {
    const { text, at, lineEnd } = this.#cursor;
    const mayBeJsonLines = this.#hasRecords || !lines.DOCUMENT_OPENING.test(opening);
    const hasEnded =
      text.slice(at, lineEnd) === opening || (mayBeJsonLines && lines.beginsWithRecord(text, at));
    if (hasEnded) this.#brokenOpening = undefined;
    else this.#cursor.nextLine();
  }

  /** The location of a value that begins at the cursor. */
  #locationTo(end: number): Location {
    const { line, column } = this.#cursor.position;
    const location: Location = { file: this.#context.file, line };
    if (end > this.#cursor.lineEnd) location.end_line = this.#cursor.positionOf(end).line;
    if (line === this.#lastValueLine) location.column = column;
    return location;
  }

  #noteBroken(detail: SyntaxCause, position: Position): void {
    this.#context.note({ code: 'broken_records', ...position, detail });
  }

  #noteRepair(detail: Repair, position: Position, count = 1): void {
    this.#context.note({ code: 'repaired', ...position, detail, count });
  }

  #noteRepairs(edits: readonly Edit[]): void {
    for (const kind of new Set(edits.map(({ repair }) => repair))) {
      const ofKind = edits.filter(({ repair }) => repair === kind);
      this.#noteRepair(kind, this.#cursor.positionOf(ofKind[0]?.start ?? 0), ofKind.length);
    }
  }
}

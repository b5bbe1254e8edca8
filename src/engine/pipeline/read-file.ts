// The step that each file takes alone: from its text to transcripts.
import type { ReaderContext } from '../formats/shared/reader.ts';
import { TEXT_FORMATS } from '../formats/text/index.ts';
import { fenceTracker, type TextFormat } from '../formats/text/sections.ts';
import { InputError, isDamage, refuseIfTooManyRecords } from '../input/error.ts';
import { RecordStream } from '../input/json/stream.ts';
import type { Meter } from '../input/meter.ts';
import type { Source } from '../input/source.ts';
import { readText } from '../input/text.ts';
import type { Notice } from '../notices/notice.ts';
import { FileNotices } from '../notices/collect.ts';
import type { Transcript } from '../transcript/steps.ts';
import { HOLDS_JSON, problemOf } from './failures.ts';
import type { Candidate } from './gather.ts';
import { Recogniser, type LoneRecord } from './recognise.ts';

/** How much text may come before the first sign of a format, such as a long prompt. */
const HEAD = 64 * 1024;
const OPENS_AS_JSON = /^\s*(?:\{|\[\s*[[\]{])/;

export interface FileReading {
  content: Transcript[] | LoneRecord;
  notices: Notice[];
}

export function contextFor(file: string, notices: FileNotices): ReaderContext {
  return {
    file,
    skip: ({ location }, type) =>
      notices.add({ code: 'unknown_records', file: location.file, line: location.line, names: [type] }),
    leaveOutReply: ({ file, line }) => notices.add({ code: 'last_reply', file, line }),
  };
}

export function textFormatOf(head: string): TextFormat | undefined {
  return OPENS_AS_JSON.test(head) ? undefined : TEXT_FORMATS.find((format) => format.recognises(head));
}

export function headOf(source: Source): Promise<string> {
  let head = '';
  const take = (piece: string): boolean => (head += piece).length < HEAD && !OPENS_AS_JSON.test(head);
  // Whatever goes wrong here goes wrong again in the reading proper, which reports it.
  return readText(source, undefined, take).then(
    () => head.slice(0, HEAD),
    () => head,
  );
}

/** Hands the text to `take`. An archive that breaks off gives what it holds. */
async function feed(
  source: Source,
  meter: Meter,
  notices: FileNotices,
  take: (piece: string) => boolean,
): Promise<void> {
  try {
    await readText(source, meter, take, () => notices.add({ code: 'encoding', detail: 'replaced' }));
  } catch (error) {
    if (!isDamage(error)) throw error;
    notices.add({ code: 'broken_archive' });
  }
}

async function readAsText(
  source: Source,
  format: TextFormat,
  meter: Meter,
): Promise<FileReading | undefined> {
  const { name: file } = source;
  const notices = new FileNotices(file);
  let text = '';
  let lines = 0;
  await feed(source, meter, notices, (piece) => {
    text += piece;
    refuseIfTooManyRecords((lines += piece.split('\n').length - 1), meter.limits.records);
    return true;
  });
  const content = format.read(text.split(/\r?\n/), file).filter(({ steps }) => steps.length > 0);
  notices.add({ code: 'partial_record', detail: format.id });
  return content.length > 0 ? { content, notices: notices.all } : undefined;
}

async function readAsJson(source: Source, head: string, meter: Meter): Promise<FileReading> {
  const { name: file } = source;
  const notices = new FileNotices(file);
  const recogniser = new Recogniser(contextFor(file, notices));
  const stream = new RecordStream({
    file,
    limits: meter.limits,
    take(record) {
      meter.countRecord();
      recogniser.take(record);
    },
    note: (notice) => notices.add(notice),
  });
  await feed(source, meter, notices, (piece) => {
    stream.push(piece);
    return !recogniser.hasGivenUp;
  });
  if (!recogniser.hasGivenUp) stream.end();
  const content = recogniser.finish();
  if (recogniser.loss) throw new InputError({ code: 'not_understood', file, detail: recogniser.loss });
  if (content && !(Array.isArray(content) && content.length === 0)) return { content, notices: notices.all };
  const problem = problemOf(file, notices.all, recogniser.recordsSeen, head);
  const isBookkeeping = content !== undefined && problem.code === 'unknown_format';
  throw new InputError(isBookkeeping ? { ...problem, detail: 'no_steps' } : problem);
}

/** Reads one file without regard to any other, or throws an `InputError` that says why it holds no transcript. */
export async function readFile({ source, isInProject }: Candidate, meter: Meter): Promise<FileReading> {
  const head = await headOf(source);
  if (OPENS_AS_JSON.test(head)) return readAsJson(source, head, meter);
  // A project's documents may quote a transcript without being one.
  const isFenced = fenceTracker();
  const own = isInProject
    ? head
        .split('\n')
        .filter((line) => !isFenced(line))
        .join('\n')
    : head;
  const format = textFormatOf(own);
  const reading = format && (await readAsText(source, format, meter));
  if (reading) return reading;
  if (isInProject && !HOLDS_JSON.test(own)) throw new InputError({ code: 'plain_text', file: source.name });
  return readAsJson(source, head, meter);
}

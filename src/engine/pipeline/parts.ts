// What reading everything at once and reading file by file have in common. They differ in what they keep of a transcript.
import { groupBy } from '../base/collections.ts';
import { InputError, problemOfFile } from '../input/error.ts';
import { MEGABYTE } from '../input/limits.ts';
import type { Meter } from '../input/meter.ts';
import { givenName, type Source } from '../input/source.ts';
import { wholeText } from '../input/text.ts';
import type { Notice, Problem } from '../notices/notice.ts';
import { FileNotices, summarised } from '../notices/collect.ts';
import type { Transcript } from '../transcript/steps.ts';
import { pathOfConfigText } from '../workspace/pasted.ts';
import { folderOf, normalisePath } from '../workspace/select.ts';
import { duplicatesAmong } from './duplicates.ts';
import { errorOf, isOtherFile, noticeOf, passedOverNotice } from './failures.ts';
import type { Candidate, Gathered } from './gather.ts';
import { contextFor, readFile } from './read-file.ts';
import type { LoneRecord } from './recognise.ts';

const LARGEST_CONFIG = MEGABYTE;
const FOLDER_MARK = /[\\/]/;

/** What is read in one go: a file, or the files of a run that was saved as one file per record. */
export interface Part {
  files: [Candidate, ...Candidate[]];
  isJoined?: boolean;
}

/** What a part holds, or why it holds nothing. */
export interface Content<Item> {
  items: Item[];
  notices: Notice[];
  /** The format of a file that holds one record of a run. */
  loneFormat?: string;
  failure?: Problem;
}

export interface PartRead<Item> extends Content<Item> {
  part: Part;
}

async function readJoined({ files }: Part, meter: Meter): Promise<Content<Transcript>> {
  const { name: file } = files[0].source;
  const records: LoneRecord[] = [];
  for (const candidate of files) {
    const { content } = await readFile(candidate, meter);
    if (!Array.isArray(content)) records.push(content);
  }
  const notices = new FileNotices(file);
  const reader = records[0]?.format.createReader(contextFor(file, notices));
  if (!reader) throw new InputError({ code: 'unreadable_file', file });
  for (const { record } of records) reader.read(record);
  return { items: reader.finish(), notices: notices.all };
}

export async function readPart(part: Part, meter: Meter): Promise<Content<Transcript>> {
  try {
    if (part.isJoined) return await readJoined(part, meter);
    const { content, notices } = await readFile(part.files[0], meter);
    return Array.isArray(content)
      ? { items: content, notices }
      : { items: [], notices, loneFormat: content.format.id };
  } catch (error) {
    return { items: [], notices: [], failure: problemOfFile(error) };
  }
}

/** Files a config that came without its folders, as when it is pasted, under its usual path. */
async function takeAsConfig(source: Source, failure: Problem, { workspace }: Gathered): Promise<boolean> {
  const isLoose = !FOLDER_MARK.test(source.name) && source.size <= LARGEST_CONFIG;
  if (!isLoose || !['unknown_format', 'invalid_json', 'plain_text'].includes(failure.code)) return false;
  const text = await wholeText(source);
  const usual = pathOfConfigText(text);
  if (usual === undefined) return false;
  const path = givenName(source) === 'settings.local.json' ? '.claude/settings.local.json' : usual;
  workspace.set(workspace.has(path) ? `${source.name}/${path}` : path, text);
  return true;
}

/** Adds the parts that failed to what was gathered, and returns the others. */
async function withoutFailures<Item>(
  reads: readonly PartRead<Item>[],
  gathered: Gathered,
): Promise<PartRead<Item>[]> {
  for (const { part, failure } of reads) {
    const [{ source, isInProject }] = part.files;
    if (!failure) continue;
    if (isInProject && isOtherFile(failure)) gathered.passedOver.push(source.name);
    else if (!(await takeAsConfig(source, failure, gathered))) gathered.failures.push(failure);
  }
  return reads.filter(({ failure }) => !failure);
}

/** A folder holds one run. */
function joinedParts(reads: readonly PartRead<unknown>[]): Part[] {
  const runs = groupBy(
    reads.filter(({ loneFormat }) => loneFormat),
    ({ loneFormat, part }) => `${loneFormat} ${folderOf(normalisePath(part.files[0].source.name))}`,
  );
  return Array.from(runs.values(), (run) => {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const files = run.map(({ part }) => part.files[0]).sort((a, b) => compare(a.source.name, b.source.name));
    return { files: files as Part['files'], isJoined: true };
  });
}

/** Has `read` read every file, drops those that were given twice, and has it read the runs that span several files. */
export async function readParts<Item>(
  gathered: Gathered,
  meter: Meter,
  read: (parts: readonly Part[]) => Promise<PartRead<Item>[]>,
  idOf: (item: Item) => string,
): Promise<PartRead<Item>[]> {
  const reads = await withoutFailures(
    await read(gathered.candidates.map((file) => ({ files: [file] }))),
    gathered,
  );
  meter.refuseIfTooMany(reads.length);
  const runIds = new Map(
    reads.map(({ part, items: [first] }) => [part.files[0].source, first && idOf(first)]),
  );
  const duplicates = await duplicatesAmong(runIds, meter);
  const single = reads.map((one): PartRead<Item> => {
    const [{ source }] = one.part.files;
    if (!duplicates.has(source)) return one;
    return {
      part: one.part,
      items: [],
      notices: [{ code: 'duplicate_file', file: givenName(source), count: 1 }],
    };
  });
  return single.concat(await withoutFailures(await read(joinedParts(single)), gathered));
}

/** A notice for each transcript that names subagents which the input does not hold. */
function missingSubagents(transcripts: readonly Transcript[]): Notice[] {
  const present = new Set(transcripts.flatMap(({ id, parent }) => [id, parent?.callId ?? id]));
  return transcripts.flatMap(({ file, children = [] }) => {
    const missing = [...children].filter(([id, callId]) => !present.has(id) && !present.has(callId ?? id));
    return missing.length > 0 ? { code: 'missing_subagents', file, count: missing.length } : [];
  });
}

/** All notices about an input whose transcripts are linked. It throws if the input held nothing. */
export function noticesOf(
  { workspace, failures, passedOver }: Gathered,
  remarks: readonly Notice[],
  transcripts: readonly Transcript[],
): Notice[] {
  if (transcripts.length === 0 && workspace.size === 0) throw errorOf(failures, passedOver);
  const notices = [...failures.map(noticeOf), ...remarks, ...missingSubagents(transcripts)];
  return [...summarised(notices), ...passedOverNotice(passedOver)];
}

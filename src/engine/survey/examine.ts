// The work on one part of the input, on any thread: read it, and reduce each transcript to plain data.
import { ownSteps, type Cut } from '../formats/copies.ts';
import { relate } from '../formats/link.ts';
import { outlineOf } from '../formats/outline.ts';
import { trailOf, type Trail } from '../formats/trail.ts';
import { InputError } from '../input/error.ts';
import { MEGABYTE, type Limits } from '../input/limits.ts';
import { Meter, type ReadOptions } from '../input/meter.ts';
import { binarySourceOf } from '../input/source.ts';
import { inReportOrder, inspectOne, type RunInspection } from '../inspection/inspect.ts';
import type { Options } from '../settings/options.ts';
import { digestOf, type RunDigest } from '../overview/digest.ts';
import { sizeOf, type Candidate } from '../pipeline/gather.ts';
import { readPart, type Content, type Part } from '../pipeline/parts.ts';
import { secretsIn, type SecretEntry } from '../secrets/known-secrets.ts';
import { wentWrong } from '../transcript/outcome.ts';
import { Run } from '../transcript/run.ts';
import type { Transcript } from '../transcript/steps.ts';
import { habitsOf, type Habits } from '../tuning/learn.ts';

/** A smaller file is fetched in one go, since its beginning is read twice. */
const LARGEST_FETCHED_WHOLE = 4 * MEGABYTE;

/** What to work out about each transcript. The report and the overview always are. */
export interface Task {
  options: Options;
  secrets?: boolean;
  /** What a baseline learns from it. */
  habits?: boolean;
}

export interface Examination {
  /** See `basisOf`. */
  basis: string;
  inspection: RunInspection;
  digest: RunDigest;
  failures: number;
  secrets?: SecretEntry[];
  habits?: Habits;
}

/** What the other files mean for a transcript. */
export interface Link extends Pick<Transcript, 'id' | 'parent' | 'cwd' | 'totals'> {
  /** Its position among the transcripts of its part. */
  position: number;
  cut?: Cut;
}

export interface Job {
  task: Task;
  limits: Limits;
  /** Which transcripts to examine, and as what. Absent the first time, when all are examined as their file has them. */
  links?: Link[];
}

export interface Examined {
  outline: Transcript;
  /** Only the first time. */
  trail?: Trail;
  examination: Examination;
}

export interface JobResult extends Content<Examined> {
  bytesRead: number;
}

/** All that linking can change about a transcript's findings, apart from its steps and the names in them. */
export function basisOf({ parent, cwd, totals }: Transcript): string {
  return JSON.stringify([parent !== undefined, cwd, totals]);
}

export function linked(
  transcript: Transcript,
  { id, parent, cwd, totals, cut }: Omit<Link, 'position'>,
): Transcript {
  return { ...transcript, id, parent, cwd, totals, steps: ownSteps(transcript.steps, cut) };
}

function examine(transcript: Transcript, { options, secrets, habits }: Task): Examination {
  const run = new Run(transcript, options.runtime ?? transcript.runtime);
  const inspection = inspectOne(run, options);
  return {
    basis: basisOf(transcript),
    inspection,
    digest: digestOf(run, inReportOrder(inspection.findings, []), options.facts),
    failures: run.calls.filter(wentWrong).length,
    ...(secrets && { secrets: secretsIn(transcript) }),
    ...(habits && { habits: habitsOf(run) }),
  };
}

/** Most transcripts owe nothing to another file, so examining them at once saves reading them again. */
function examineAsFound(transcripts: readonly Transcript[], task: Task): Examined[] {
  const outlined = transcripts.map((transcript) => ({
    transcript,
    outline: outlineOf(transcript, false),
    trail: trailOf(transcript),
  }));
  relate(transcripts);
  return outlined.map(({ transcript, ...rest }) => ({ ...rest, examination: examine(transcript, task) }));
}

function examineAsLinked(transcripts: readonly Transcript[], links: readonly Link[], task: Task): Examined[] {
  return links.flatMap((link) => {
    const found = transcripts[link.position];
    const transcript = found && linked(found, link);
    return transcript ? { outline: outlineOf(transcript, true), examination: examine(transcript, task) } : [];
  });
}

async function fetched(candidate: Candidate): Promise<Candidate> {
  const { name, size, read } = candidate.source;
  // A file that cannot be read says so when it is opened.
  const bytes = size <= LARGEST_FETCHED_WHOLE && (await read?.(0, size).catch(() => undefined));
  return bytes ? { ...candidate, source: binarySourceOf(name, bytes) } : candidate;
}

/** Reads a part by itself, so that the limits hold for it alone, and passing one spoils no other. */
export async function readAlone(
  part: Part,
  options: ReadOptions,
): Promise<Content<Transcript> & { bytesRead: number }> {
  const meter = new Meter(options);
  meter.start(sizeOf(part.files));
  const content = await readPart(
    part.isJoined ? part : { files: [await fetched(part.files[0])] },
    meter,
  ).catch((error: unknown): Content<Transcript> => {
    if (!(error instanceof InputError)) throw error;
    return { items: [], notices: [], failure: { ...error.toJSON(), file: part.files[0].source.name } };
  });
  return { ...content, bytesRead: meter.bytesRead };
}

export async function runJob(
  part: Part,
  { task, limits, links }: Job,
  watch: Omit<ReadOptions, 'limits'>,
): Promise<JobResult> {
  const { items, ...rest } = await readAlone(part, { ...watch, limits });
  return { ...rest, items: links ? examineAsLinked(items, links, task) : examineAsFound(items, task) };
}

// What an analysis stands on: a small input with all its steps, or a large one whose steps are read when asked for.
import { InputError } from '../../engine/input/error.ts';
import { LIMITS, MEGABYTE } from '../../engine/input/limits.ts';
import { Meter, type ReadOptions } from '../../engine/input/meter.ts';
import { inspect, type InspectionMemory } from '../../engine/inspection/inspect.ts';
import type { Options } from '../../engine/settings/options.ts';
import type { RunDigest } from '../../engine/overview/digest.ts';
import { digestsOf } from '../../engine/overview/overview.ts';
import { gather, sizeOf, type Gathered } from '../../engine/pipeline/gather.ts';
import { ReadingMemory } from '../../engine/pipeline/memory.ts';
import { readGathered } from '../../engine/pipeline/read.ts';
import type { InputFile, Reading } from '../../engine/pipeline/reading.ts';
import type { Finding, Report } from '../../engine/report/report.ts';
import { secretsOf, type KnownSecrets } from '../../engine/secrets/known-secrets.ts';
import type { BaselineFile } from '../../engine/settings/baseline.ts';
import type { ThreadSource } from '../../engine/survey/pool.ts';
import { Survey, type Entry } from '../../engine/survey/survey.ts';
import { wentWrong } from '../../engine/transcript/outcome.ts';
import { runOf } from '../../engine/transcript/run.ts';
import type { Transcript } from '../../engine/transcript/steps.ts';
import { baselineFrom, learnBaseline } from '../../engine/tuning/learn.ts';
import type { WorkspaceFiles } from '../../engine/workspace/files.ts';

/** Up to this size all steps are kept, so that a changed setting reads nothing again. */
const LARGEST_KEPT_WHOLE = 100 * MEGABYTE;
/** Of a larger input, the runs that were looked at last are kept, up to this size of their files. */
const MOST_LOADED = 64 * MEGABYTE;

/** An input under one set of options. Transcripts are named by their positions in the report. */
export interface Material {
  options: Options;
  report: Report;
  workspace: WorkspaceFiles;
  secrets: KnownSecrets;
  /** The transcript with its steps, if they are at hand. */
  transcriptAt(index: number): Transcript | undefined;
  /** Brings these transcripts to hand, and may let others go. It rejects with `FileGone`. */
  load(indexes: readonly number[]): Promise<void>;
  failuresIn(index: number): number;
  digests(): RunDigest[];
  baseline(): BaselineFile;
  findingsUnder(options: Options): Promise<readonly Finding[]>;
}

/** An input that has been read. */
export type Inspectable = (options: Options, watch?: ReadOptions) => Promise<Material>;

/** A file could not be read again. The next material of its input lists it as unreadable. */
export class FileGone extends Error {}

// These outlast an input, since the next one mostly has the same files when a folder is followed.
const readingMemory = new ReadingMemory();
const inspectionMemory: InspectionMemory = new Map();

export function keptWhole(reading: Reading): Inspectable {
  const { transcripts, workspace } = reading;
  return (options) => {
    const report = inspect(reading, options, inspectionMemory);
    const runs = transcripts.map((transcript) => runOf(transcript, options.runtime));
    return Promise.resolve({
      options,
      report,
      workspace,
      secrets: secretsOf(reading),
      transcriptAt: (index) => transcripts[index],
      load: () => Promise.resolve(),
      failuresIn: (index) => runs[index]?.calls.filter(wentWrong).length ?? 0,
      digests: () => digestsOf(transcripts, report.findings, options),
      baseline: () => learnBaseline(reading, options.runtime),
      findingsUnder: (other) => Promise.resolve(inspect(reading, other).findings),
    });
  };
}

function bytesOf(entries: readonly Entry[]): number {
  return sizeOf([...new Set(entries.map(({ part }) => part))].flatMap(({ files }) => files));
}

export function loadedOnDemand(survey: Survey, mostLoaded = MOST_LOADED): Inspectable {
  /** By outline, which stays the same under other options. */
  const loaded = new Map<Transcript | undefined, Transcript>();
  const batches: (readonly Entry[])[] = [];
  let earlier: { options: Options; findings: Finding[] } | undefined;

  async function load(entries: readonly Entry[]): Promise<void> {
    const transcripts = await survey.load(entries);
    if (transcripts.size < entries.length) throw new FileGone();
    while (batches.length > 0 && bytesOf([...batches.flat(), ...entries]) > mostLoaded)
      for (const { transcript } of batches.shift() ?? []) loaded.delete(transcript);
    batches.push(entries);
    for (const [entry, transcript] of transcripts) loaded.set(entry.transcript, transcript);
  }

  return async (options, watch) => {
    await survey.changeOptions(options, watch);
    const { report, digests, entries } = survey.result;
    // The findings without a baseline are mostly those from just before it was learned.
    let other = earlier;
    earlier = { options, findings: report.findings };
    return {
      options,
      report,
      workspace: survey.workspace,
      secrets: survey.secrets,
      transcriptAt: (index) => loaded.get(entries[index]?.transcript),
      load: (indexes) => load(indexes.flatMap((index) => entries[index] ?? [])),
      failuresIn: (index) => entries[index]?.examination.failures ?? 0,
      digests: () => digests,
      baseline: () => baselineFrom(entries.map(({ examination }) => examination.habits)),
      async findingsUnder(asked) {
        if (!other || JSON.stringify(other.options) !== JSON.stringify(asked))
          other = {
            options: asked,
            findings: (await survey.reportUnder(asked, { signal: watch?.signal })).findings,
          };
        return other.findings;
      },
    };
  };
}

/** Nothing if the files turn out to hold too much, as archives can. */
async function readIfSmall(
  gathered: Gathered,
  watch: ReadOptions,
  largest: number,
): Promise<Reading | undefined> {
  if (gathered.candidates.length <= 1) return readGathered(gathered, new Meter(watch), readingMemory);
  if (sizeOf(gathered.candidates) > largest) return undefined;
  const limits = { totalBytes: 2 * largest, fileBytes: Infinity };
  return readGathered(gathered, new Meter({ ...watch, limits }), readingMemory).catch((error: unknown) => {
    if (error instanceof InputError && error.limit !== undefined && error.file === undefined)
      return undefined;
    throw error;
  });
}

/** Reads an input in the way that suits its size. A large one is inspected on the way, with these options. */
export async function open(
  files: readonly InputFile[],
  options: Options,
  watch: ReadOptions,
  threads: ThreadSource,
  isFollowed = false,
): Promise<Inspectable> {
  const meter = new Meter(watch);
  const gathered = await gather(files, meter);
  // Followed files are kept for as long as one file would be, or each change would read them all again.
  const reading = await readIfSmall(gathered, watch, isFollowed ? LIMITS.fileBytes : LARGEST_KEPT_WHOLE);
  if (reading) return keptWhole(reading);
  return loadedOnDemand(await Survey.of(gathered, meter, { options, secrets: true, habits: true }, threads));
}

import { access, constants, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Follower,
  isYetToBegin,
  mayBeTranscript,
  pauseAfter,
  type ListedFile,
} from '../../engine/follow/follower.ts';
import { liveStates } from '../../engine/follow/state.ts';
import { clockTime, describeFileEvent, FOLLOW_WORDS } from '../../engine/follow/words.ts';
import {
  describeInputError,
  describeNotice,
  InputError,
  inspect,
  readInput,
  type Finding,
  type Language,
  type Options,
  type Reading,
} from '../../engine/index.ts';
import type { InspectionMemory } from '../../engine/inspection/inspect.ts';
import { PROBLEM_CODES } from '../../engine/notices/codes.ts';
import { ReadingMemory } from '../../engine/pipeline/memory.ts';
import type { WatchCommand } from './arguments.ts';
import { DiskFile } from './disk-file.ts';
import { CommandError, fileError } from './error.ts';
import { filesOf } from './files.ts';
import { optionsIn } from './settings.ts';
import { printable, type Terminal } from './terminal.ts';
import { WatchLog } from './watch-log.ts';
import { WORDS } from './words.ts';

const NOTHING_READ: Reading = { transcripts: [], workspace: new Map(), notices: [] };

/** A pipe cannot be looked at twice. */
async function refuseUnlessOnDisk(path: string): Promise<void> {
  const stats = await access(path, constants.R_OK)
    .then(() => stat(path))
    .catch((error: unknown) => {
      throw fileError(path, error);
    });
  if (!stats.isFile() && !stats.isDirectory())
    throw new CommandError('usage', (words) => words.nothingToWatch);
}

/** The files named by the paths, and those in their folders. A path that has vanished may come back. */
async function list(paths: readonly string[], terminal: Terminal): Promise<[ListedFile[], ListedFile[]]> {
  const named: ListedFile[] = [];
  const inFolders: ListedFile[] = [];
  for (const path of paths) {
    const listing = await filesOf([path], terminal.input).catch(() => undefined);
    for (const { name, data } of listing?.files ?? []) {
      if (!(data instanceof DiskFile)) continue;
      if (name === path) named.push({ name, data });
      else if (mayBeTranscript(name)) inFolders.push({ name, data });
    }
  }
  return [named, inFolders];
}

interface Result {
  reading: Reading;
  findings: Finding[];
  /** Why files could not be read, in words. */
  problems: string[];
}

/** Spares the files that have not changed a second reading and inspection. */
interface Memory {
  reading: ReadingMemory;
  inspection: InspectionMemory;
}

async function check(
  follower: Follower,
  memory: Memory,
  options: Options,
  language: Language,
): Promise<Result> {
  try {
    const reading = await readInput(follower.files, {}, memory.reading);
    const failures = reading.notices.filter(({ code }) => PROBLEM_CODES.some((known) => known === code));
    const problems = failures.map((notice) => describeNotice(notice, language));
    return { reading, findings: inspect(reading, options, memory.inspection).findings, problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = isYetToBegin(error)
      ? `${FOLLOW_WORDS[language].nothingYet}.`
      : describeInputError(error, language);
    return { reading: NOTHING_READ, findings: [], problems: [problem] };
  }
}

/** Prints each warning once, and each change of a run's state, until the process is ended. */
export async function watch(
  { paths, settings }: WatchCommand,
  language: Language,
  terminal: Terminal,
): Promise<void> {
  const options = settings === undefined ? {} : await optionsIn(settings);
  for (const path of paths) await refuseUnlessOnDisk(path);
  await terminal.out(printable([WORDS[language].watching(paths.join(', '))]));
  const follower = new Follower();
  const memory: Memory = { reading: new ReadingMemory(), inspection: new Map() };
  const log = new WatchLog(language);
  let result: Result | undefined;
  for (let look = 0; !terminal.signal?.aborted; look++) {
    const began = performance.now();
    const { hasChanged, events } = await follower.update(...(await list(paths, terminal)));
    for (const { file, event } of events) if (event === 'truncated' || event === 'replaced') log.forget(file);
    if (hasChanged || !result) result = await check(follower, memory, options, language);
    const { reading, findings, problems } = result;
    const now = Date.now();
    const clock = { now, writtenAt: follower.writtenAt };
    const states = liveStates(reading.transcripts, findings, clock, options.runtime);
    const remarks = [
      ...events.map((event) => describeFileEvent(event, language)),
      ...log.newProblems(problems),
    ];
    const lines = [
      ...remarks.map((remark) => `${clockTime(now)} ${remark}`),
      ...log.newWarnings(findings, reading),
      ...log.newStates(states, reading, now),
    ];
    if (lines.length > 0) await terminal.out(printable(lines));
    const pause = pauseAfter(look, performance.now() - began);
    await sleep(pause, undefined, { signal: terminal.signal }).catch(() => {});
  }
}

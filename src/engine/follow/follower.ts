import { InputError } from '../input/error.ts';
import type { Problem } from '../notices/notice.ts';
import { projectFileOf } from '../workspace/select.ts';
import { GrowingFile, type DiskState, type FileChange } from './growing-file.ts';

export interface ListedFile {
  name: string;
  data: DiskState;
}

/** Something that happened to a file, and that the person should hear of. */
export interface FileEvent {
  file: string;
  event: Exclude<FileChange, 'grown'> | 'gone' | 'unreadable' | 'too_large';
}

export interface Update {
  /** Whether `files` are other than before. */
  hasChanged: boolean;
  events: FileEvent[];
}

const TRANSCRIPT_NAME = /\.(?:jsonl?|ndjson|traj|log)$|\.aider\.chat\.history\.md$/i;
/** A folder may hold a year of sessions. Those written this long before its newest file are over. */
const RECENT_MS = 60 * 60 * 1000;
const SHORTEST_PAUSE_MS = 1000;
/** A look during which the computer slept seems to have taken hours. */
const LONGEST_PAUSE_MS = 30_000;
/** Following takes about a quarter of one core at most. */
const PAUSE_PER_WORK = 3;
/** A browser fails a read that coincides with a write, so one failure means nothing. */
const FAILURES_TO_TELL = 3;

export function mayBeTranscript(path: string): boolean {
  return TRANSCRIPT_NAME.test(path) && !projectFileOf(path);
}

/** Whether followed files may give nothing only because no session has begun. */
export function isYetToBegin({ code, detail }: Problem): boolean {
  return code === 'empty' || code === 'no_transcripts' || detail === 'no_steps';
}

/** The files of a folder that are worth following. */
function recentAmong(files: readonly ListedFile[]): ListedFile[] {
  const newest = files.reduce((latest, { data }) => Math.max(latest, data.lastModified), 0);
  // A file dated in the future must not hide those that are being written.
  const earliest = Math.min(newest, Date.now()) - RECENT_MS;
  return files.filter(({ data }) => data.lastModified >= earliest);
}

/** How long to wait after a look that took this long. The first reads everything, and says little of the next. */
export function pauseAfter(look: number, workMs: number): number {
  if (look === 0) return SHORTEST_PAUSE_MS;
  return Math.min(Math.max(SHORTEST_PAUSE_MS, workMs * PAUSE_PER_WORK), LONGEST_PAUSE_MS);
}

/** Keeps copies of files in step with the disk. What it holds is input for the usual pipeline. */
export class Follower {
  readonly #copies = new Map<string, GrowingFile>();
  readonly #failures = new Map<string, number>();

  get files(): { name: string; data: Blob }[] {
    return [...this.#copies.values()]
      .flatMap(({ name, data }) => (data.size > 0 ? { name, data } : []))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /** When each file was last written, in epoch milliseconds. */
  get writtenAt(): Map<string, number> {
    return new Map(Array.from(this.#copies, ([name, { lastModified }]) => [name, lastModified]));
  }

  /** Takes the files that were chosen by name, and all that the chosen folders hold now. */
  async update(named: readonly ListedFile[], inFolders: readonly ListedFile[] = []): Promise<Update> {
    const update: Update = { hasChanged: false, events: [] };
    const present = new Set([...named, ...inFolders].map(({ name }) => name));
    const wanted = new Map([...named, ...recentAmong(inFolders)].map(({ name, data }) => [name, data]));
    for (const file of this.#copies.keys()) {
      if (wanted.has(file)) continue;
      this.#copies.delete(file);
      this.#failures.delete(file);
      update.hasChanged = true;
      if (!present.has(file)) update.events.push({ file, event: 'gone' });
    }
    for (const [file, data] of wanted) await this.#updateFile(file, data, update);
    return update;
  }

  async #updateFile(file: string, data: DiskState, update: Update): Promise<void> {
    const copy = this.#copies.get(file) ?? new GrowingFile(file);
    this.#copies.set(file, copy);
    try {
      const change = await copy.update(data);
      this.#failures.delete(file);
      if (change) update.hasChanged = true;
      if (change && change !== 'grown') update.events.push({ file, event: change });
    } catch (error) {
      const failures = (this.#failures.get(file) ?? 0) + 1;
      this.#failures.set(file, failures);
      const event = error instanceof InputError ? 'too_large' : 'unreadable';
      if (failures === FAILURES_TO_TELL) update.events.push({ file, event });
    }
  }
}

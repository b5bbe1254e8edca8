// Sorts the input's files by what they are for, and opens its archives.
import { filesNamedBy } from '../workspace/named-files.ts';
import { isSkipped, normalisePath, projectFileOf } from '../workspace/select.ts';
import type { Problem } from '../notices/notice.ts';
import { PASTED_FILE } from '../notices/describe.ts';
import { InputError, problemOfFile } from '../input/error.ts';
import { HEAD_BYTES, sourceOf, withUniqueNames, type Source } from '../input/source.ts';
import { unpack } from '../input/unpack.ts';
import type { Meter } from '../input/meter.ts';
import type { Input, InputFile } from './reading.ts';
import { wholeText } from '../input/text.ts';

/** A text file that may be a transcript. */
export interface Candidate {
  source: Source;
  /** One of a project's many documents, logs and JSON files. It counts towards the limits only if it turns out to be a transcript. */
  isInProject: boolean;
}

export interface Gathered {
  candidates: Candidate[];
  workspace: Map<string, string>;
  /** The files of a project that are of no concern. */
  passedOver: string[];
  failures: Problem[];
}

const LIKELY_TRANSCRIPT = /\.(?:jsonl|ndjson|traj)(?:\.gz|\.zst)?$/i;
const POSSIBLE_TRANSCRIPT = /\.(?:json|log(?:\.\d+)?|out|txt|md|markdown)(?:\.gz|\.zst)?$/i;
/** What file managers leave in folders and archives. */
const LITTER = /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/;

const OPENED_AT_ONCE = 32;

/** A file that cannot be read says so when it is opened. */
async function headOf({ head, read, size }: Source): Promise<Uint8Array | undefined> {
  return head ?? read?.(0, Math.min(size, HEAD_BYTES)).catch(() => undefined);
}

function isInputFile(file: unknown): file is InputFile {
  const { name, data } = (file ?? {}) as Partial<InputFile>;
  const isBinary = data instanceof Blob || data instanceof ArrayBuffer || ArrayBuffer.isView(data);
  return typeof name === 'string' && (typeof data === 'string' || isBinary);
}

export function sourcesOf(input: Input): Source[] {
  const files: unknown = typeof input === 'string' ? [{ name: PASTED_FILE, data: input }] : input;
  if (!Array.isArray(files) || !files.every(isInputFile)) throw new InputError({ code: 'invalid_input' });
  return withUniqueNames(files.map(sourceOf));
}

function liesInProject(path: string, projects: ReadonlySet<string | undefined>): boolean {
  for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
    if (projects.has('') || projects.has(path.slice(0, slash + 1))) return true;
  }
  return false;
}

class Gatherer implements Gathered {
  candidates: Candidate[] = [];
  workspace = new Map<string, string>();
  passedOver: string[] = [];
  failures: Problem[] = [];
  readonly #meter: Meter;
  #files = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  async add(all: readonly Source[], layers: number): Promise<void> {
    const sources: Source[] = [];
    for (const source of all.filter(({ name }) => !LITTER.test(name))) {
      if (all.length > 1 && isSkipped(source.name)) this.passedOver.push(source.name);
      else sources.push(source);
    }
    const { projects, rest } = await this.#takeProjectFiles(sources);
    const candidates: Candidate[] = [];
    for (const source of rest) {
      const path = normalisePath(source.name);
      const isInProject = !LIKELY_TRANSCRIPT.test(path) && liesInProject(path, projects);
      if (isInProject && !POSSIBLE_TRANSCRIPT.test(path)) this.passedOver.push(source.name);
      else candidates.push({ source, isInProject });
    }
    this.#count(candidates.filter(({ isInProject }) => !isInProject).length);
    // Waiting for each file of a large folder in turn would take minutes in a browser.
    const atOnce = layers === 0 ? OPENED_AT_ONCE : 1;
    for (let start = 0; start < candidates.length; start += atOnce) {
      const some = candidates.slice(start, start + atOnce);
      const heads = await Promise.all(some.map(({ source }) => headOf(source)));
      for (const [index, candidate] of some.entries()) await this.#open(candidate, heads[index], layers);
    }
  }

  async #takeProjectFiles(
    sources: readonly Source[],
  ): Promise<{ projects: Set<string | undefined>; rest: Source[] }> {
    const byPath = new Map(sources.map((source) => [normalisePath(source.name), source]));
    const projects = new Set<string | undefined>();
    const taken = new Set<Source>();
    for (const [path, source] of byPath) {
      const file = projectFileOf(path);
      if (!file) continue;
      projects.add(file.project);
      taken.add(source);
    }
    this.#count(taken.size);
    // A set's iterator also visits what is added on the way.
    for (const source of taken) {
      const path = normalisePath(source.name);
      await this.#orFail(source, async () => {
        this.#meter.refuseIfFileTooLarge(source.size, source.name);
        const text = await wholeText(source, this.#meter);
        this.workspace.set(path, text);
        for (const named of filesNamedBy(path, text)) taken.add(byPath.get(named) ?? source);
      });
    }
    return { projects, rest: sources.filter((source) => !taken.has(source)) };
  }

  async #open(
    { source, isInProject }: Candidate,
    head: Uint8Array | undefined,
    layers: number,
  ): Promise<void> {
    await this.#meter.pause();
    await this.#orFail(source, async () => {
      const unpacked = await unpack(source, this.#meter, layers, head);
      if (!Array.isArray(unpacked)) return void this.candidates.push({ source: unpacked, isInProject });
      if (unpacked.length === 0) throw new InputError({ code: 'empty', file: source.name });
      this.#count(-1);
      await this.add(unpacked, layers + 1);
    });
  }

  #count(files: number): void {
    this.#meter.refuseIfTooMany((this.#files += files));
  }

  async #orFail({ name }: Source, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.failures.push({ ...problemOfFile(error), file: name });
    }
  }
}

export function sizeOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { source }) => sum + source.size, 0);
}

export async function gather(input: Input, meter: Meter): Promise<Gathered> {
  const gatherer = new Gatherer(meter);
  await gatherer.add(sourcesOf(input), 0);
  meter.refuseIfTooLarge(sizeOf(gatherer.candidates.filter(({ isInProject }) => !isInProject)));
  return gatherer;
}

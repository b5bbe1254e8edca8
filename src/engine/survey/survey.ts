// Reads an input of any size file by file, and keeps no steps. docs/performance.md explains the passes.
import { withoutCopies, type Cut, type Traced } from '../formats/copies.ts';
import { relate } from '../formats/link.ts';
import { needingWholeTask } from '../formats/outline.ts';
import { groupBy } from '../base/collections.ts';
import type { Limits } from '../input/limits.ts';
import { Meter, type ReadOptions } from '../input/meter.ts';
import { combine } from '../inspection/inspect.ts';
import type { Notice, Problem } from '../notices/notice.ts';
import type { Options } from '../settings/options.ts';
import type { RunDigest } from '../overview/digest.ts';
import { sizeOf, type Gathered } from '../pipeline/gather.ts';
import { noticesOf, readParts, type Part, type PartRead } from '../pipeline/parts.ts';
import type { Report } from '../report/report.ts';
import { KnownSecrets } from '../secrets/known-secrets.ts';
import type { Transcript } from '../transcript/steps.ts';
import type { WorkspaceFiles } from '../workspace/files.ts';
import {
  basisOf,
  linked,
  readAlone,
  type Examination,
  type Examined,
  type Link,
  type Task,
} from './examine.ts';
import { Pool, type ThreadSource } from './pool.ts';

type Watch = Omit<ReadOptions, 'limits'>;

/** One transcript: where to find it, and what is kept of it. */
export interface Entry {
  part: Part;
  position: number;
  /** Its outline. */
  transcript: Transcript;
  cut?: Cut;
  examination: Examination;
}

export interface Surveyed {
  report: Report;
  digests: RunDigest[];
  /** In the order of the report's transcripts. */
  entries: readonly Entry[];
}

function linkOf({ position, cut, transcript: { id, parent, cwd, totals } }: Entry): Link {
  return { position, cut, id, parent, cwd, totals };
}

/** Puts the ids that linking settled on into an examination. */
function named({ transcript: { id, parent }, examination }: Entry): Examination {
  const { inspection, digest } = examination;
  if (digest.id === id && digest.parent === parent?.transcript) return examination;
  const own = <Item>(items: readonly Item[]): Item[] => items.map((item) => ({ ...item, transcript: id }));
  return {
    ...examination,
    inspection: {
      ...inspection,
      summary: { ...inspection.summary, id, ...(parent && { parent: parent.transcript }) },
      findings: own(inspection.findings),
      not_checked: own(inspection.not_checked),
    },
    digest: { ...digest, id, parent: parent?.transcript, largestResults: own(digest.largestResults) },
  };
}

export class Survey {
  readonly secrets = new KnownSecrets();
  readonly #gathered: Gathered;
  readonly #limits: Limits;
  readonly #threads?: ThreadSource;
  #task: Task;
  #entries: Entry[] = [];
  #remarks: Notice[] = [];

  private constructor(gathered: Gathered, limits: Limits, task: Task, threads?: ThreadSource) {
    this.#gathered = gathered;
    this.#limits = limits;
    this.#task = task;
    this.#threads = threads;
  }

  static async of(gathered: Gathered, meter: Meter, task: Task, threads?: ThreadSource): Promise<Survey> {
    const survey = new Survey(gathered, meter.limits, task, threads);
    await survey.#withPool(
      meter,
      gathered.candidates.map((file) => ({ files: [file] })),
      async (pool) => {
        await survey.#readAll(pool);
        await survey.#link(pool);
      },
    );
    survey.#collectSecrets();
    return survey;
  }

  get workspace(): WorkspaceFiles {
    return this.#gathered.workspace;
  }

  /** Under the latest options. It throws an `InputError` if nothing could be read. */
  get result(): Surveyed {
    return this.#resultOf(this.#entries, this.#task.options);
  }

  /** Takes other options from now on. If they differ, it reads all files again. */
  async changeOptions(options: Options, watch: Watch = {}): Promise<void> {
    if (JSON.stringify(options) === JSON.stringify(this.#task.options)) return;
    const task = { ...this.#task, options };
    this.#entries = await this.#examineAll(task, watch);
    this.#task = task;
  }

  /** What the report would be under other options. */
  async reportUnder(options: Options, watch: Watch = {}): Promise<Report> {
    return this.#resultOf(await this.#examineAll({ options }, watch), options).report;
  }

  /** Reads transcripts again, with their steps. Those whose file no longer opens are missing, and leave the survey. */
  async load(entries: readonly Entry[]): Promise<Map<Entry, Transcript>> {
    const loaded = new Map<Entry, Transcript>();
    for (const [part, own] of groupBy(entries, ({ part }) => part)) {
      const { items, failure } = await readAlone(part, { limits: this.#limits });
      for (const entry of own) {
        const found = items[entry.position];
        if (found) loaded.set(entry, linked(found, linkOf(entry)));
      }
      if (own.some((entry) => !loaded.has(entry))) this.#drop(part, failure);
    }
    return loaded;
  }

  async #withPool<Result>(
    meter: Meter,
    parts: readonly Part[],
    work: (pool: Pool) => Promise<Result>,
  ): Promise<Result> {
    const pool = new Pool(meter, parts, this.#threads);
    try {
      const result = await work(pool);
      meter.finish();
      return result;
    } finally {
      pool.stop();
    }
  }

  /** The first pass: every file, and then which transcripts are copies. */
  async #readAll(pool: Pool): Promise<void> {
    const job = { task: this.#task, limits: this.#limits };
    const read = async (parts: readonly Part[]): Promise<PartRead<Examined>[]> => {
      const reads = new Array<PartRead<Examined>>(parts.length);
      let bytes = 0;
      pool.meter.start(sizeOf(parts.flatMap(({ files }) => files)));
      await pool.run(
        parts.map((part, index) => ({ part, job, index })),
        ({ part, index }, { bytesRead, ...content }) => {
          // Archives can lie about sizes.
          pool.meter.refuseIfTooLarge((bytes += bytesRead));
          reads[index] = { part, ...content };
        },
      );
      return reads;
    };
    const reads = await readParts(this.#gathered, pool.meter, read, ({ outline }) => outline.id);
    const { kept, copies } = withoutCopies<Entry & Traced>(
      reads.flatMap(({ part, items }) =>
        items.flatMap(({ outline, trail, examination }, position) =>
          trail ? { part, position, transcript: outline, trail, examination } : [],
        ),
      ),
    );
    this.#entries = kept.map(({ part, position, transcript, cut, examination }) => ({
      part,
      position,
      transcript,
      cut,
      examination,
    }));
    this.#remarks = reads.flatMap(({ notices }) => notices).concat(copies);
  }

  /** Relates the transcripts, and reads those again that turn out to depend on another file. */
  async #link(pool: Pool): Promise<void> {
    const shortened = needingWholeTask(this.#entries.map(({ transcript }) => transcript));
    const incomplete = this.#entries.filter(({ cut, transcript }) => cut ?? shortened.has(transcript));
    for (const [entry, { outline, examination }] of await this.#examineAgain(pool, incomplete, this.#task)) {
      entry.transcript.steps = outline.steps;
      entry.examination = examination;
    }
    relate(this.#entries.map(({ transcript }) => transcript));
    for (const { transcript } of this.#entries) transcript.steps = [];
    const outdated = this.#entries.filter(
      ({ transcript, examination }) => basisOf(transcript) !== examination.basis,
    );
    for (const [entry, { examination }] of await this.#examineAgain(pool, outdated, this.#task))
      entry.examination = examination;
    for (const entry of this.#entries) entry.examination = named(entry);
  }

  #collectSecrets(): void {
    if (!this.#task.secrets) return;
    for (const { examination } of this.#entries) this.secrets.adopt(examination.secrets?.splice(0) ?? []);
    for (const text of this.workspace.values()) this.secrets.learn(text);
    this.#task = { ...this.#task, secrets: false };
  }

  async #examineAll(task: Task, watch: Watch): Promise<Entry[]> {
    const meter = new Meter({ ...watch, limits: this.#limits });
    const parts = [...new Set(this.#entries.map(({ part }) => part))];
    const examined = await this.#withPool(meter, parts, (pool) =>
      this.#examineAgain(pool, this.#entries, task),
    );
    return this.#entries.map((entry) => ({
      ...entry,
      examination: examined.get(entry)?.examination ?? entry.examination,
    }));
  }

  async #examineAgain(pool: Pool, entries: readonly Entry[], task: Task): Promise<Map<Entry, Examined>> {
    const examined = new Map<Entry, Examined>();
    const orders = Array.from(
      groupBy(entries, ({ part }) => part),
      ([part, own]) => ({ part, own, job: { task, limits: this.#limits, links: own.map(linkOf) } }),
    );
    pool.meter.start(sizeOf(orders.flatMap(({ part }) => part.files)));
    await pool.run(orders, ({ part, own }, { items, failure }) => {
      if (items.length < own.length) this.#drop(part, failure);
      else own.forEach((entry, index) => examined.set(entry, items[index] as Examined));
    });
    return examined;
  }

  /** A file may be gone when it is read again, and a browser refuses one that has changed. */
  #drop(part: Part, failure: Problem = { code: 'unreadable_file', file: part.files[0].source.name }): void {
    const rest = this.#entries.filter((entry) => entry.part !== part);
    if (rest.length < this.#entries.length) this.#gathered.failures.push(failure);
    this.#entries = rest;
  }

  #resultOf(entries: readonly Entry[], options: Options): Surveyed {
    const notices = noticesOf(
      this.#gathered,
      this.#remarks,
      entries.map(({ transcript }) => transcript),
    );
    const inspections = entries.map(({ examination }) => examination.inspection);
    return {
      report: combine(inspections, { workspace: this.workspace, notices }, options),
      digests: entries.map(({ examination }) => examination.digest),
      entries,
    };
  }
}

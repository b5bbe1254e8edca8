import type { Options } from '../../engine/settings/options.ts';
import type { InputFile } from '../../engine/pipeline/reading.ts';
import type { Finding, Report, TranscriptSummary } from '../../engine/report/report.ts';
import { SEVERITIES } from '../../engine/report/vocabulary.ts';
import { Masker } from '../../engine/secrets/masker.ts';
import { runOf, type Call, type Run } from '../../engine/transcript/run.ts';
import type { Transcript } from '../../engine/transcript/steps.ts';
import { groupBy } from '../../engine/base/collections.ts';
import type { Material } from './material.ts';
import { forget, memoize } from './memoize.ts';

/** A step of a transcript. The page names transcripts, steps and findings by their positions. */
export interface Place {
  transcript: number;
  step: number;
}

/** The part of a finding that lies in one transcript. */
export interface Part {
  finding: Finding;
  /** The finding's position among all, worst first. */
  rank: number;
  transcript: number;
  /** The steps that it rests on, in order. There is at least one. */
  readonly steps: number[];
}

export type Mask = (text: string) => string;

/** One transcript, with its findings and its relatives. */
export interface Member {
  index: number;
  /** In a large input, it can be had only within `Analysis.withSteps`, where every query runs. */
  readonly run: Run;
  summary: TranscriptSummary;
  mask: Mask;
  /** Worst first. */
  parts: Part[];
  /** Whether its file holds other runs too. */
  sharesFile: boolean;
  parent?: Member;
  /** The parent's call that started it. */
  readonly startedBy?: Call;
  subagents: Member[];
}

function extentOf({ episode, calls }: Finding): number {
  return episode?.tool_calls ?? calls.length;
}

/** By severity, and then by how many calls went into it. */
function worstFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) || extentOf(b) - extentOf(a);
}

/** The finding that another is part of, such as the loop in which a tool keeps failing. */
export function parentFinding(finding: Finding, all: readonly Finding[]): Finding | undefined {
  return finding.part_of === undefined ? undefined : all[finding.part_of];
}

/** Worst first, each followed by its parts. */
function ranked(findings: readonly Finding[]): Finding[] {
  const byWhole = groupBy(findings, (finding) => parentFinding(finding, findings));
  return (byWhole.get(undefined) ?? [])
    .sort(worstFirst)
    .flatMap((whole) => [whole, ...(byWhole.get(whole) ?? [])]);
}

/** Keys findings by where they begin, and numbers those that begin at the same place. */
function keysOf(findings: readonly Finding[]): string[] {
  const seen = new Map<string, number>();
  return findings.map(({ kind, transcript, location, calls }) => {
    const start = JSON.stringify([kind, transcript, location.file, location.line, calls[0]]);
    const count = (seen.get(start) ?? 0) + 1;
    seen.set(start, count);
    return start + count;
  });
}

/** Breaks off a query that has come to a transcript whose steps are not at hand. */
class StepsNeeded extends Error {
  readonly member: Member;

  constructor(member: Member) {
    super('The steps of a large input can be used only within withSteps.');
    this.member = member;
  }
}

function stepsOf({ steps = [] }: Finding, calls: readonly number[], run: Run): number[] {
  const all = calls.flatMap((call) => run.calls[call]?.stepIndex ?? []).concat(steps);
  // A finding that names no step concerns the end of the run.
  return all.length > 0 ? all.sort((a, b) => a - b) : [run.steps.length - 1];
}

const callsById = memoize((run: Run) => new Map(run.calls.map((call) => [call.step.id, call])));

export function rootOf(member: Member): Member {
  let root = member;
  while (root.parent) root = root.parent;
  return root;
}

/** A transcript followed by its parent, and so on. */
function lineOf(member: Member): Member[] {
  const line = [member];
  for (const { parent } of line) if (parent) line.push(parent);
  return line;
}

/** A transcript followed by its subagents, and theirs. */
export function treeOf(root: Member): Member[] {
  const tree = [root];
  for (const member of tree) for (const subagent of member.subagents) tree.push(subagent);
  return tree;
}

/** A report, with each finding linked to its steps. */
export class Analysis {
  readonly files: readonly InputFile[];
  readonly material: Material;
  readonly options: Options;
  readonly report: Report;
  /** Masks secrets in what the page shows. Only the editor and a raw record bypass it. */
  readonly mask: Mask;
  /** Worst first. */
  readonly findings: readonly Finding[];
  /** For each finding, a key that stays the same when a setting changes. */
  readonly keys: readonly string[];
  readonly members: readonly Member[];
  /** The transcripts that are no one's subagent. */
  readonly roots: readonly Member[];
  readonly #byId: ReadonlyMap<string, Member>;
  readonly #parts: readonly Part[][];
  /** Transcripts that a running query needs side by side, whatever room there is. */
  readonly #pinned = new Set<Map<number, Transcript | undefined>>();
  /** Those that were used since the last load. What was worked out about them may hold their steps. */
  readonly #used = new Set<Member>();
  #loading: Promise<unknown> = Promise.resolve();

  constructor(files: readonly InputFile[], material: Material) {
    this.files = files;
    this.material = material;
    this.options = material.options;
    this.report = material.report;
    this.mask = new Masker(material.secrets).secrets;
    this.findings = ranked(this.report.findings);
    this.keys = keysOf(this.findings);
    this.members = this.report.transcripts.map((summary, index) => this.#memberOf(summary, index));
    this.#byId = new Map(this.members.map((member) => [member.summary.id, member]));
    for (const member of this.members) this.#attach(member);
    this.roots = this.members.filter(({ parent }) => !parent);
    for (const group of groupBy(this.roots, ({ summary }) => summary.file).values())
      for (const root of group) root.sharesFile = group.length > 1;
    this.#parts = this.findings.map((finding, rank) => this.#partsIn(finding, rank));
  }

  member(index: number): Member {
    const member = this.members[index];
    if (!member) throw new RangeError(`There is no transcript ${index}.`);
    return member;
  }

  finding(rank: number): Finding {
    const finding = this.findings[rank];
    if (!finding) throw new RangeError(`There is no finding ${rank}.`);
    return finding;
  }

  partsOf(rank: number): readonly Part[] {
    return this.#parts[rank] ?? [];
  }

  hasSteps({ index }: Member): boolean {
    return this.material.transcriptAt(index) !== undefined;
  }

  /**
   * Runs a query, and runs it again whenever it needs the steps of a run that have to be read first. A query over many
   * runs should therefore keep what it has worked out, or call this for each run.
   */
  async withSteps<Result>(query: () => Result): Promise<Awaited<Result>> {
    const misses = new Map<Member, number>();
    const pinned = new Map<number, Transcript | undefined>();
    this.#pinned.add(pinned);
    try {
      for (;;) {
        try {
          return await query();
        } catch (error) {
          if (!(error instanceof StepsNeeded)) throw error;
          const root = rootOf(error.member);
          const earlier = misses.get(root) ?? 0;
          misses.set(root, earlier + 1);
          // A finding needs only its transcript and those above. A query that comes back gets the whole run, and then keeps it.
          await this.#load(
            earlier === 0 ? lineOf(error.member) : treeOf(root),
            earlier > 1 ? pinned : undefined,
          );
        }
      }
    } finally {
      this.#pinned.delete(pinned);
    }
  }

  /** Loads take turns, so that queries about one run read it once. */
  #load(family: readonly Member[], pinned?: Map<number, Transcript | undefined>): Promise<void> {
    const loaded = this.#loading.then(async () => {
      if (!family.every((member) => this.hasSteps(member)))
        await this.material.load(family.map(({ index }) => index));
      for (const { index } of family) pinned?.set(index, this.material.transcriptAt(index));
      for (const member of this.#used) forget(member);
      this.#used.clear();
    });
    this.#loading = loaded.catch(() => undefined);
    return loaded;
  }

  #runOf(member: Member): Run {
    let transcript = this.material.transcriptAt(member.index);
    for (const pinned of this.#pinned) transcript ??= pinned.get(member.index);
    if (!transcript) throw new StepsNeeded(member);
    this.#used.add(member);
    return runOf(transcript, this.options.runtime);
  }

  #memberOf(summary: TranscriptSummary, index: number): Member {
    const runOfMember = (): Run => this.#runOf(member);
    const member: Member = {
      index,
      summary,
      mask: this.mask,
      parts: [],
      sharesFile: false,
      subagents: [],
      get run() {
        return runOfMember();
      },
      get startedBy() {
        const callId = this.parent && this.run.transcript.parent?.callId;
        return callId === undefined ? undefined : this.parent && callsById(this.parent.run).get(callId);
      },
    };
    return member;
  }

  #attach(member: Member): void {
    const { parent: parentId } = member.summary;
    const parent = parentId === undefined ? undefined : this.#byId.get(parentId);
    // Files may claim to be each other's parents.
    if (!parent || rootOf(parent) === member) return;
    member.parent = parent;
    parent.subagents.push(member);
  }

  #partsIn(finding: Finding, rank: number): Part[] {
    return (finding.participants ?? [finding]).flatMap(({ transcript, calls }) => {
      const member = transcript === null ? undefined : this.#byId.get(transcript);
      if (!member) return [];
      let steps: number[] | undefined;
      const part = {
        finding,
        rank,
        transcript: member.index,
        get steps() {
          return (steps ??= stepsOf(finding, calls, member.run));
        },
      };
      member.parts.push(part);
      return [part];
    });
  }
}

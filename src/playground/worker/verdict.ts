import { DEFINITIONS } from '../../engine/detectors/catalogue.ts';
import { isLoss } from '../../engine/notices/codes.ts';
import type { Notice } from '../../engine/notices/notice.ts';
import { standsAlone } from '../../engine/report/attention.ts';
import type { Finding, NotCheckedReason, Report, Severity } from '../../engine/report/report.ts';
import { LEAST_SESSIONS } from '../../engine/settings/baseline.ts';
import type { Measure } from '../../engine/transcript/schema.ts';
import type { EndReason } from '../../engine/transcript/steps.ts';
import type { Analysis, Member } from './analysis.ts';
import { findingViewOf, type FindingView } from './findings.ts';
import { groupBy } from '../../engine/base/collections.ts';

const MOST_LISTED = 30;

export interface Totals extends Measure {
  calls: number;
  failures: number;
}

/** The detectors that could not check for one reason. */
export interface Gap {
  reason: NotCheckedReason;
  kinds: string[];
  /** How many transcripts it concerns. None if it concerns the whole input. */
  transcripts: number;
  files: string[];
}

/** A list that may have been cut short. */
export interface Excerpt<Item> {
  items: Item[];
  total: number;
}

/** What the page shows first. Its size does not grow with the input. */
export interface Verdict extends Totals {
  revision: number;
  runs: number;
  subagents: number;
  formats: string[];
  runtimes: string[];
  /** Without results, nothing tells which calls failed. */
  hasResults: boolean;
  /** Whether some runtime has enough transcripts for a baseline. */
  canLearn: boolean;
  /** How the run ended, if there is only one. */
  ended?: EndReason;
  projectFiles: Excerpt<string>;
  /** Whether all of the input was read. Only then may a quiet result look reassuring. */
  isComplete: boolean;
  /** The runtimes that a baseline was applied to. */
  baselineRuntimes: string[];
  severities: Record<Severity, number>;
  /** The kinds that were found, worst first. */
  kinds: { kind: string; count: number }[];
  /** The kinds that checked at least a part of the input. */
  checked: string[];
  gaps: Gap[];
  notices: Excerpt<Notice>;
  worst?: FindingView;
}

function sumOf(members: readonly Member[], field: keyof Measure): number | undefined {
  const values = members.flatMap(({ summary }) => summary[field] ?? []);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : undefined;
}

export function totalsOf({ members, roots, material }: Analysis): Totals {
  return {
    calls: members.reduce((sum, { summary }) => sum + summary.counts.tool_calls, 0),
    failures: members.reduce((sum, { index }) => sum + material.failuresIn(index), 0),
    // A subagent works within its parent's time.
    seconds: sumOf(roots, 'seconds'),
    tokens: sumOf(members, 'tokens'),
    cost_usd: sumOf(members, 'cost_usd'),
  };
}

function distinct<Value>(values: readonly (Value | null | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== null && value !== undefined);
}

export function gapsOf({ not_checked }: Report): Gap[] {
  return Array.from(
    groupBy(not_checked, ({ reason }) => reason),
    ([reason, entries]) => ({
      reason,
      kinds: distinct(entries.map(({ kind }) => kind)),
      transcripts: distinct(entries.map(({ transcript }) => transcript)).length,
      files: distinct(entries.map(({ file }) => file)).slice(0, MOST_LISTED),
    }),
  );
}

export function checkedKinds({ not_checked, transcripts, findings }: Report): string[] {
  const gaps = groupBy(not_checked, ({ kind }) => kind);
  const found = new Set(findings.map(({ kind }) => kind));
  return DEFINITIONS.map(({ kind }) => kind).filter((kind) => {
    const missed = new Set((gaps.get(kind) ?? []).filter(({ file }) => !file).map((gap) => gap.transcript));
    const missedAll = missed.has(null) || (missed.size > 0 && missed.size === transcripts.length);
    return found.has(kind) || !missedAll;
  });
}

export function isComplete({ notices, not_checked }: Report): boolean {
  return !notices.some(isLoss) && !not_checked.some(({ reason }) => reason === 'unreadable_file');
}

function canLearn({ transcripts }: Report): boolean {
  const withCalls = transcripts.filter(({ counts }) => counts.tool_calls > 0);
  return [...groupBy(withCalls, ({ runtime }) => runtime).values()].some(
    ({ length }) => length >= LEAST_SESSIONS,
  );
}

export function countBySeverity(findings: Iterable<Finding>): Record<Severity, number> {
  const counts = { critical: 0, warning: 0, info: 0 };
  for (const finding of findings) if (standsAlone(finding)) counts[finding.severity]++;
  return counts;
}

function excerptOf<Item>(items: readonly Item[]): Excerpt<Item> {
  return { items: items.slice(0, MOST_LISTED), total: items.length };
}

export function verdictOf(analysis: Analysis, revision: number): Verdict {
  const { report, findings, members, roots } = analysis;
  return {
    revision,
    ...totalsOf(analysis),
    runs: roots.length,
    subagents: members.length - roots.length,
    formats: distinct(report.transcripts.map(({ format }) => format)),
    runtimes: distinct(report.transcripts.map(({ runtime }) => runtime)),
    hasResults: report.transcripts.some(({ counts }) => counts.tool_results > 0),
    canLearn: canLearn(report),
    ended: roots.length === 1 ? roots[0]?.summary.ended : undefined,
    projectFiles: excerptOf(report.workspace_files),
    isComplete: isComplete(report),
    baselineRuntimes: report.baseline_runtimes ?? [],
    severities: countBySeverity(findings),
    kinds: Array.from(
      groupBy(findings, ({ kind }) => kind),
      ([kind, group]) => ({ kind, count: group.length }),
    ),
    checked: checkedKinds(report),
    gaps: gapsOf(report),
    notices: excerptOf(report.notices.toSorted((a, b) => Number(isLoss(b)) - Number(isLoss(a)))),
    worst: findings.length > 0 ? findingViewOf(analysis, 0) : undefined,
  };
}

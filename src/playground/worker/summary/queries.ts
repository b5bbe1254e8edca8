import type { Language } from '../../../engine/base/language.ts';
import { compareRuns } from '../../../engine/overview/compare.ts';
import { overviewCsv } from '../../../engine/overview/export/csv.ts';
import { overviewPage } from '../../../engine/overview/export/page.ts';
import type { Comparison, Split, Summary } from '../../../engine/overview/model.ts';
import { tokenChartOf, type TokenChart } from '../../../engine/overview/present/charts.ts';
import { tallyOf } from '../../../engine/overview/present/words.ts';
import { Masker } from '../../../engine/secrets/masker.ts';
import { rootOf, type Analysis } from '../analysis.ts';
import { idOfRunAround, placePage, positionOfTranscript, problemPage, runPage, sharePage } from './lists.ts';
import { neededPrices, overviewIn, takePrices, type Scope } from './overview.ts';
import { contextOf } from '../../../engine/overview/requests.ts';
import { slotOf, slotsOf } from '../slots.ts';

interface ContextSizes {
  /** For each cell of the strip, the tokens that the main agent sent with its request. */
  sizes: number[];
  /** The cells that a compaction comes before. */
  compactions: number[];
}

/** There is nothing to draw with fewer than two requests. */
function contextSizes(analysis: Analysis, transcript: number, cells: number): ContextSizes | null {
  const root = rootOf(analysis.member(transcript));
  const slots = slotsOf(root).calls.length;
  const largest = new Map<number, number>();
  const compactions = new Set<number>();
  root.run.steps.forEach(({ type, usage }, step) => {
    const cell = Math.floor((slotOf(root, step) * cells) / slots);
    if (type === 'compaction') compactions.add(cell);
    if (usage && contextOf(usage) > 0) largest.set(cell, Math.max(largest.get(cell) ?? 0, contextOf(usage)));
  });
  if (largest.size < 2) return null;
  // Calls that share a request, and those of subagents, keep the size before them.
  let size = 0;
  return {
    sizes: Array.from({ length: cells }, (_, cell) => (size = largest.get(cell) ?? size)),
    compactions: [...compactions],
  };
}

const MOST_CHOICES = 200;

/** The summary without the lists that grow with the input. */
export interface Glance extends Omit<Summary, 'runs' | 'days' | 'projects'> {
  chart?: TokenChart;
  tally: ReturnType<typeof tallyOf>;
  hasGrades: boolean;
  /** Of the whole input, whatever the scope. */
  projects: string[];
}

async function glance(analysis: Analysis, scope: Scope): Promise<Glance> {
  const { problems, summary } = await overviewIn(analysis, scope);
  const { runs, days, ...rest } = summary;
  return {
    ...rest,
    chart: tokenChartOf(days),
    tally: tallyOf(problems),
    hasGrades: runs.some(({ succeeded }) => succeeded !== undefined),
    projects: (await overviewIn(analysis, null)).summary.projects
      .slice(0, MOST_CHOICES)
      .map(({ name }) => name),
  };
}

/** The names that runs can be split by, commonest first, and the day of the middle run. */
export interface SplitChoices extends Record<'model' | 'project' | 'folder', string[]> {
  date?: string;
}

function commonestFirst(names: readonly (string | undefined)[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHOICES)
    .map(([name]) => name);
}

function foldersOf(file: string): string[] {
  return Array.from(file.matchAll(/[\\/]/g), ({ index }) => file.slice(0, index));
}

async function splitChoices(analysis: Analysis, scope: Scope): Promise<SplitChoices> {
  const { runs } = (await overviewIn(analysis, scope)).summary;
  const starts = runs.flatMap(({ start }) => start ?? []).sort();
  const holdsAll = (folder: string): boolean => runs.every(({ file }) => foldersOf(file).includes(folder));
  return {
    date: starts[Math.floor(starts.length / 2)]?.slice(0, 'yyyy-mm-dd'.length),
    model: commonestFirst(runs.map(({ model }) => model)),
    project: commonestFirst(runs.map(({ project }) => project)),
    folder: commonestFirst(runs.flatMap(({ file }) => foldersOf(file))).filter((folder) => !holdsAll(folder)),
  };
}

async function comparison(
  analysis: Analysis,
  scope: Scope,
  split: Split,
  problem?: string,
): Promise<Comparison> {
  const { problems, summary } = await overviewIn(analysis, scope);
  return compareRuns(
    summary.runs,
    split,
    problems.find(({ id }) => id === problem),
  );
}

async function exportSummary(
  analysis: Analysis,
  scope: Scope,
  format: 'html' | 'csv',
  language: Language,
  split?: Split,
  problem?: string,
): Promise<Blob> {
  const overview = {
    ...analysis.report,
    ...(await overviewIn(analysis, scope)),
    comparison: split && (await comparison(analysis, scope, split, problem)),
  };
  const write = format === 'html' ? overviewPage : overviewCsv;
  return new Blob([write(overview, language, new Masker(analysis.material.secrets))], {
    type: `text/${format}`,
  });
}

export const SUMMARY_QUERIES = {
  comparison,
  contextSizes,
  exportSummary,
  glance,
  idOfRunAround,
  neededPrices,
  placePage,
  positionOfTranscript,
  problemPage,
  runPage,
  sharePage,
  splitChoices,
  takePrices,
};

// Two groups of runs, side by side. It shows that they differ, and not why.
import type { Comparison, Difference, RecurringProblem, RunSummary, Split } from './model.ts';
import { METRICS, type Metric } from './vocabulary.ts';

/** With fewer runs in a group, an interval would mean little. */
export const LEAST_RUNS = 5;
/** The normal distribution's quantile for an interval of 95%. */
const Z = 1.959964;

function liesIn(file: string, folder: string): boolean {
  const slashed = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')}/`;
  return slashed(file).includes(slashed(folder));
}

function sideOf(run: RunSummary, split: Split): 'a' | 'b' | undefined {
  if (split.by === 'date') return run.start === undefined ? undefined : run.start < split.date ? 'a' : 'b';
  const { by } = split;
  // Of two folders of which one holds the other, the inner one has its runs to itself.
  const sides = split.a.length >= split.b.length ? (['a', 'b'] as const) : (['b', 'a'] as const);
  return sides.find((side) => (by === 'folder' ? liesIn(run.file, split[side]) : run[by] === split[side]));
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The variance of the mean. */
function spreadOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
}

/** Student's quantile, by its expansion around the normal one. From 4 degrees of freedom it is within 0.01. */
function studentQuantile(freedom: number): number {
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return terms.reduce((sum, term, power) => sum + term / freedom ** (power + 1), Z);
}

/** Welch's interval, which does not take the groups to vary alike. */
function intervalOfMeans(a: readonly number[], b: readonly number[]): [number, number] {
  const [ofA, ofB] = [spreadOf(a), spreadOf(b)];
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  const margin = ofA + ofB === 0 ? 0 : studentQuantile(freedom) * Math.sqrt(ofA + ofB);
  const difference = meanOf(b) - meanOf(a);
  return [difference - margin, difference + margin];
}

/** Agresti and Caffo's interval: each group gets one more success and one more failure. */
function intervalOfShares(a: readonly number[], b: readonly number[]): [number, number] {
  const [shareA, shareB] = [meanOf([...a, 0, 1]), meanOf([...b, 0, 1])];
  const margin =
    Z * Math.sqrt((shareA * (1 - shareA)) / (a.length + 2) + (shareB * (1 - shareB)) / (b.length + 2));
  return [Math.max(shareB - shareA - margin, -1), Math.min(shareB - shareA + margin, 1)];
}

function differenceOf(metric: Metric, a: readonly number[], b: readonly number[]): Difference {
  const side = (values: readonly number[]): Difference['a'] => ({
    runs: values.length,
    ...(values.length > 0 && { mean: meanOf(values) }),
  });
  const means = { metric, a: side(a), b: side(b) };
  if (Math.min(a.length, b.length) < LEAST_RUNS) return { ...means, verdict: 'too_few' };
  const interval = metric === 'succeeded' ? intervalOfShares(a, b) : intervalOfMeans(a, b);
  return { ...means, interval, verdict: interval[1] < 0 ? 'lower' : interval[0] > 0 ? 'higher' : 'unclear' };
}

/** A run that records no tokens, or has some without a price, is left out of that metric: it did not come free. */
function valueOf(run: RunSummary, metric: Metric): number | undefined {
  if (metric === 'succeeded') return run.succeeded === undefined ? undefined : Number(run.succeeded);
  if (metric === 'cost_usd') return run.unpriced_tokens > 0 ? undefined : run.cost_usd;
  return metric === 'tokens' ? run.tokens || undefined : run[metric];
}

/** With a `problem`, the metric `problems` counts that one alone. */
export function compareRuns(
  runs: readonly RunSummary[],
  split: Split,
  problem?: RecurringProblem,
): Comparison {
  const counts = new Map<string, number>();
  for (const { run } of problem?.places ?? []) counts.set(run, (counts.get(run) ?? 0) + 1);
  const counted = problem ? runs.map((run) => ({ ...run, problems: counts.get(run.id) ?? 0 })) : runs;
  const a = counted.filter((run) => sideOf(run, split) === 'a');
  const b = counted.filter((run) => sideOf(run, split) === 'b');
  const differences = METRICS.map((metric) => {
    const valuesOf = (group: readonly RunSummary[]): number[] =>
      group.flatMap((run) => valueOf(run, metric) ?? []);
    return differenceOf(metric, valuesOf(a), valuesOf(b));
  });
  return {
    split,
    ...(problem && { problem: problem.id }),
    runs: [a.length, b.length],
    differences: differences.filter((row) => row.a.runs + row.b.runs > 0),
  };
}

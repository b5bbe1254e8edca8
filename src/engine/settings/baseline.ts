import type * as z from 'zod/mini';
import type { baselineFileSchema, baselineSchema, spread } from './schema.ts';

export type Spread = z.infer<typeof spread>;
/** What is usual for one runtime, learned from earlier transcripts. Times are epoch milliseconds. */
export type Baseline = z.infer<typeof baselineSchema>;
export type BaselineFile = z.infer<typeof baselineFileSchema>;

export const FIGURES = ['tool_calls', 'write_files', 'repeats'] as const;
export type Figure = (typeof FIGURES)[number];

/** Fewer transcripts than this say too little about what is usual. */
export const LEAST_SESSIONS = 20;

/** The baseline that applies to a runtime. One that is given on its own applies to all. */
export function baselineFor(
  given: Baseline | BaselineFile | undefined,
  runtime: string,
): Baseline | undefined {
  if (!given || !('runtimes' in given)) return given;
  return Object.hasOwn(given.runtimes, runtime) ? given.runtimes[runtime] : undefined;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function spreadOf(values: readonly number[]): Spread {
  const n = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / n;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / n;
  return { n, mean: rounded(mean), stddev: rounded(Math.sqrt(variance)) };
}

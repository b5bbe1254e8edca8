import { collect, NOTHING } from '../base/collections.ts';
import type { Measure, TokenCounts } from './schema.ts';
import type { Transcript, Usage, Step } from './steps.ts';

/** Stands in for a model that the transcript does not name. */
const UNKNOWN_MODEL = 'unknown';

export function tokensIn({ input, cached, output }: Usage): number {
  return input + cached + output;
}

export function tokensInAll(usages: readonly Usage[]): number {
  return usages.reduce((sum, usage) => sum + tokensIn(usage), 0);
}

/** The single requests behind a step's or a run's usage, each with its own model. */
export function partsOf(usage: Usage | undefined): readonly Usage[] {
  return usage ? (usage.parts ?? [usage]) : NOTHING;
}

/**
 * Every token that a transcript spent, once. The runtime's totals also hold requests that left no step, but are
 * missing or stale if the process died, so whichever of the two accounts is the fuller counts.
 */
export function spentBy({ steps, totals }: Transcript): readonly Usage[] {
  const requests = collect(steps, ({ usage }) => partsOf(usage));
  return totals && tokensIn(totals) > tokensInAll(requests) ? partsOf(totals) : requests;
}

export function usageByModel(
  spent: readonly Usage[],
  defaultModel = UNKNOWN_MODEL,
): Record<string, TokenCounts> {
  const byModel = new Map<string, TokenCounts>();
  for (const usage of spent) {
    if (tokensIn(usage) === 0) continue;
    const model = usage.model ?? defaultModel;
    const counts = byModel.get(model) ?? { input: 0, cache_write: 0, cache_read: 0, output: 0 };
    counts.input += usage.input;
    counts.cache_write += usage.cacheWrite;
    counts.cache_read += usage.cacheRead;
    counts.output += usage.output;
    byModel.set(model, counts);
  }
  return Object.fromEntries(byModel);
}

/** Measures the steps from `first` to `last`, both included. */
export function measure(steps: readonly Step[], first = 0, last: number = steps.length - 1): Measure {
  const total: Measure = {};
  let earliest = Infinity;
  let latest = -Infinity;
  for (let index = first; index <= last; index++) {
    const { time, usage } = steps[index] ?? {};
    if (time !== undefined) {
      earliest = Math.min(earliest, time);
      latest = Math.max(latest, time);
    }
    if (usage) total.tokens = (total.tokens ?? 0) + tokensIn(usage);
    if (usage?.costUsd !== undefined) total.cost_usd = (total.cost_usd ?? 0) + usage.costUsd;
  }
  if (latest > earliest) total.seconds = (latest - earliest) / 1000;
  return total;
}

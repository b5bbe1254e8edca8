// A transcript's usage as slices, with what the runtime recorded apart from the steps worked in.
import { collect, NOTHING } from '../base/collections.ts';
import type { Facts } from '../settings/options.ts';
import type { Run } from '../transcript/run.ts';
import type { Usage } from '../transcript/steps.ts';
import { partsOf, tokensIn, tokensInAll } from '../transcript/usage.ts';
import { TOKEN_KINDS } from './vocabulary.ts';
import { merged, tierOf, tokensOf, type UsageSlice } from './usage.ts';

export interface Requests {
  /** For each step, the requests that it carries. */
  bySteps: (UsageSlice[] | undefined)[];
  /** All that the transcript spent. */
  usage: UsageSlice[];
}

/** The tokens that a step's request was sent with. Of several requests, the largest counts. */
export function contextOf(usage: Usage): number {
  return partsOf(usage).reduce((most, part) => Math.max(most, tokensIn(part) - part.output), 0);
}

function sliceOf(usage: Usage, defaultModel = '', time?: number): UsageSlice {
  const { input, cacheWrite, cacheRead, output, cacheWrite1h = 0, model = defaultModel, costUsd } = usage;
  // Runtimes record 0 when they know no price.
  return {
    model,
    time,
    tier: tierOf(input + cacheWrite + cacheRead),
    input,
    cache_write: cacheWrite,
    cache_read: cacheRead,
    output,
    cache_write_1h: cacheWrite1h,
    recordedUsd: costUsd || undefined,
  };
}

function sumOfTokens(slices: readonly UsageSlice[]): number {
  return slices.reduce((sum, slice) => sum + tokensOf(slice), 0);
}

/** The steps' slices, which know their day and tier, and what the totals hold beyond them. Failing that, the totals. */
function withRest(ofSteps: readonly UsageSlice[], totals: readonly UsageSlice[]): UsageSlice[] {
  const rests = new Map(totals.map((total) => [total.model, { ...total, recordedUsd: undefined }]));
  for (const slice of ofSteps) {
    const rest = rests.get(slice.model);
    if (!rest || TOKEN_KINDS.some((kind) => rest[kind] < slice[kind])) return [...totals];
    for (const kind of TOKEN_KINDS) rest[kind] -= slice[kind];
    rest.cache_write_1h = Math.max(rest.cache_write_1h - slice.cache_write_1h, 0);
  }
  return [...ofSteps, ...rests.values()];
}

export function requestsOf({ transcript, steps, start, spent }: Run, facts: Facts): Requests {
  const { model, totals } = transcript;
  let clock = start;
  const bySteps = steps.map(({ usage, time }) => {
    clock = time ?? clock;
    return usage && partsOf(usage).map((part) => sliceOf(part, model, clock));
  });
  const slices = collect(bySteps, (ofStep) => ofStep ?? NOTHING);
  let usage = merged(slices);
  if (tokensInAll(spent) > sumOfTokens(usage)) {
    // A total is many requests, so its size is that of no context.
    const ofTotals = partsOf(totals).map((part) => ({
      ...sliceOf(part, model, start),
      tier: 0,
      recordedUsd: undefined,
    }));
    usage = withRest(usage, merged(ofTotals));
  }
  usage = usage.filter((slice) => tokensOf(slice) > 0 || slice.recordedUsd);

  const cost = facts.cost_usd ?? (totals?.costUsd || undefined);
  const tokens = sumOfTokens(usage);
  if (cost === undefined) return { bySteps, usage };
  if (tokens === 0) {
    const none = { input: 0, cache_write: 0, cache_read: 0, output: 0, cache_write_1h: 0 };
    return { bySteps, usage: [{ model: model ?? '', time: start, tier: 0, ...none, recordedUsd: cost }] };
  }
  // A cost for the whole run is shared out by tokens.
  for (const slice of [...usage, ...slices]) slice.recordedUsd = (cost * tokensOf(slice)) / tokens;
  return { bySteps, usage };
}

// Tokens, summed as far as their price allows.
import type { TokenCounts } from '../transcript/schema.ts';
import { DAY_MS } from './calendar.ts';

/** Some models cost more once a request's context is above one of these. A test holds them against the price table. */
export const CONTEXT_TIERS = [100_000, 128_000, 199_999, 200_000, 256_000, 272_000, 512_000];

/** The tokens of one or more requests that share a model, a day and a context tier. */
export interface UsageSlice extends TokenCounts {
  /** Empty if it is not recorded. */
  model: string;
  /** Of its first request. */
  time?: number;
  /** The highest of `CONTEXT_TIERS` that the context is above, or 0. */
  tier: number;
  /** The part of `cache_write` that is kept for an hour, which costs more. */
  cache_write_1h: number;
  recordedUsd?: number;
}

/** What a list price depends on. */
export type Tariff = Pick<UsageSlice, 'model' | 'time' | 'tier'>;

export function tokensOf({ input, cache_write, cache_read, output }: TokenCounts): number {
  return input + cache_write + cache_read + output;
}

export function tierOf(context: number): number {
  return CONTEXT_TIERS.findLast((tier) => context > tier) ?? 0;
}

/** Equal for slices whose tokens have the same list prices. */
export function tariffOf(tariff: Tariff): string {
  return `${tariff.model} ${dayOf(tariff) ?? ''} ${tariff.tier}`;
}

function dayOf({ time }: Tariff): number | undefined {
  return time === undefined ? undefined : Math.floor(time / DAY_MS);
}

function addsUp(one: UsageSlice, other: UsageSlice): boolean {
  return (
    one.model === other.model &&
    one.tier === other.tier &&
    dayOf(one) === dayOf(other) &&
    (one.recordedUsd === undefined) === (other.recordedUsd === undefined)
  );
}

export function merged(slices: Iterable<UsageSlice | undefined>): UsageSlice[] {
  const byTariff = new Map<string, UsageSlice>();
  let sum: UsageSlice | undefined;
  for (const slice of slices) {
    if (!slice) continue;
    // Most requests have the tariff of the one before, and then need no key.
    if (!sum || !addsUp(sum, slice)) {
      const key = `${tariffOf(slice)} ${slice.recordedUsd === undefined}`;
      sum = byTariff.get(key);
      if (!sum) {
        byTariff.set(key, (sum = { ...slice }));
        continue;
      }
    }
    sum.input += slice.input;
    sum.cache_write += slice.cache_write;
    sum.cache_write_1h += slice.cache_write_1h;
    sum.cache_read += slice.cache_read;
    sum.output += slice.output;
    if (sum.recordedUsd !== undefined) sum.recordedUsd += slice.recordedUsd ?? 0;
  }
  return [...byTariff.values()];
}

/** One of each tariff that has a model and no recorded cost. */
export function tariffsIn(digests: readonly { usage: readonly UsageSlice[] }[]): Tariff[] {
  const open = digests.flatMap(({ usage }) =>
    usage.filter((slice) => slice.model && slice.recordedUsd === undefined),
  );
  return [
    ...new Map(
      open.map(({ model, time, tier }) => [tariffOf({ model, time, tier }), { model, time, tier }]),
    ).values(),
  ];
}

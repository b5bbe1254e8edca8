import type { Amount } from './model.ts';
import { TOKEN_KINDS, type TokenKind } from './vocabulary.ts';
import { tariffOf, tokensOf, type UsageSlice } from './usage.ts';

/** Dollars for a million tokens. */
export type Rates = Record<TokenKind | 'cache_write_1h', number>;

/** The list prices that one input needs, as plain data. */
export interface PriceList {
  date: string;
  /** By `tariffOf`. A model without a price has no entry. */
  rates: ReadonlyMap<string, Rates>;
}

const MILLION = 1_000_000;

/** In whole millionths of a dollar, so that sums come out the same in any order. */
function rounded(usd: number): number {
  return Math.round(usd * MILLION) / MILLION;
}

function listPrice(slice: UsageSlice, rates: Rates): number {
  const surcharge = slice.cache_write_1h * (rates.cache_write_1h - rates.cache_write);
  return TOKEN_KINDS.reduce((sum, kind) => sum + slice[kind] * rates[kind], surcharge) / MILLION;
}

export function amountOf(slice: UsageSlice, prices: PriceList | undefined): Amount {
  const { input, cache_write, cache_read, output, recordedUsd } = slice;
  const tokens = tokensOf(slice);
  const amount = { input, cache_write, cache_read, output, tokens, estimated_usd: 0, unpriced_tokens: 0 };
  if (recordedUsd !== undefined) return { ...amount, cost_usd: rounded(recordedUsd) };
  const rates = prices?.rates.get(tariffOf(slice));
  if (!rates) return { ...amount, unpriced_tokens: tokens };
  const usd = rounded(listPrice(slice, rates));
  return { ...amount, cost_usd: usd, estimated_usd: usd };
}

export function sumOf(amounts: Iterable<Amount>): Amount {
  const sum: Amount = {
    input: 0,
    cache_write: 0,
    cache_read: 0,
    output: 0,
    tokens: 0,
    estimated_usd: 0,
    unpriced_tokens: 0,
  };
  for (const amount of amounts) {
    for (const kind of TOKEN_KINDS) sum[kind] += amount[kind];
    sum.tokens += amount.tokens;
    sum.unpriced_tokens += amount.unpriced_tokens;
    sum.estimated_usd = rounded(sum.estimated_usd + amount.estimated_usd);
    if (amount.cost_usd !== undefined) sum.cost_usd = rounded((sum.cost_usd ?? 0) + amount.cost_usd);
  }
  return sum;
}

export function totalOf(slices: readonly UsageSlice[], prices: PriceList | undefined): Amount {
  return sumOf(slices.map((slice) => amountOf(slice, prices)));
}

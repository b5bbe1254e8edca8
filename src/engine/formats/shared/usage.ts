// Turns the ways in which providers and runtimes count tokens into one.
import { collect, groupBy } from '../../base/collections.ts';
import { asObject, asString } from '../../base/json.ts';
import type { Usage } from '../../transcript/steps.ts';
import { partsOf, tokensIn } from '../../transcript/usage.ts';
import { numberOf, objectsIn } from './values.ts';

/** Figures as a file has them: any may be missing or no number. */
export type Figures = Partial<
  Record<'input' | 'cacheWrite' | 'cacheWrite1h' | 'cacheRead' | 'output' | 'costUsd' | 'model', unknown>
>;

const TOKEN_KINDS = ['input', 'cacheWrite', 'cacheRead', 'output'] as const;

export function count(value: unknown): number {
  return Math.max(0, Math.round(numberOf(value) ?? 0));
}

/** For formats that count cached tokens beside the input. Gives nothing if nothing was used. */
export function usageApart(figures: Figures): Usage | undefined {
  const cacheWrite = count(figures.cacheWrite);
  const cacheRead = count(figures.cacheRead);
  const cacheWrite1h = Math.min(cacheWrite, count(figures.cacheWrite1h));
  const costUsd = numberOf(figures.costUsd) ?? 0;
  const usage: Usage = {
    input: count(figures.input),
    cacheWrite,
    cacheRead,
    output: count(figures.output),
    cached: cacheWrite + cacheRead,
    cacheWrite1h: cacheWrite1h || undefined,
    costUsd: costUsd > 0 ? costUsd : undefined,
    model: asString(figures.model) || undefined,
    requestId: undefined,
  };
  return tokensIn(usage) > 0 || costUsd > 0 ? usage : undefined;
}

/** For formats whose input includes the cached tokens. */
export function usageWithin(figures: Figures): Usage | undefined {
  const input = count(figures.input) - count(figures.cacheRead) - count(figures.cacheWrite);
  return usageApart({ ...figures, input });
}

/** The tokens sent with a response's main request. */
export function promptSize(usage: Usage | undefined): number {
  const [request] = partsOf(usage);
  return request ? request.input + request.cached : 0;
}

/** The sum, which keeps its parts. */
export function sumUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  const parts = collect(usages, partsOf);
  if (parts.length < 2) return parts[0];
  const total = (key: keyof Figures): number => parts.reduce((sum, part) => sum + Number(part[key] ?? 0), 0);
  const sum = usageApart({
    input: total('input'),
    cacheWrite: total('cacheWrite'),
    cacheWrite1h: total('cacheWrite1h'),
    cacheRead: total('cacheRead'),
    output: total('output'),
    costUsd: total('costUsd'),
    model: parts[0]?.model,
  });
  return sum && { ...sum, parts };
}

/** The sum with one part for each model, so that a running total does not grow with the run. */
export function sumByModel(usages: readonly (Usage | undefined)[]): Usage | undefined {
  const byModel = groupBy(collect(usages, partsOf), ({ model }) => model);
  return sumUsage(
    Array.from(byModel.values(), (parts) => ({ ...(sumUsage(parts) ?? parts[0]), parts: undefined })),
  );
}

/**
 * What `total` holds beyond `spent`, model by model. Tokens of a model that the total does not name come off its
 * first. The recorded cost is reduced only by what `spent` records.
 */
export function subtractUsage(total: Usage, spent: readonly Usage[]): Usage | undefined {
  const rest = partsOf(total).map((part) => ({ ...part }));
  const billed = rest.find(({ costUsd }) => costUsd !== undefined);
  for (const usage of spent) {
    const part = rest.find(({ model }) => model === usage.model) ?? rest[0];
    if (!part) break;
    for (const kind of TOKEN_KINDS) part[kind] -= usage[kind];
    if (billed?.costUsd !== undefined) billed.costUsd -= usage.costUsd ?? 0;
  }
  return sumUsage(rest.map(usageApart));
}

/** Whether a total has counted on from an earlier one. One that began again lacks what was used before. */
export function countsOn(total: Usage, earlier: Usage, usedSince?: Usage): boolean {
  return (
    total.input + total.cached >=
      earlier.input + earlier.cached + (usedSince?.input ?? 0) + (usedSince?.cached ?? 0) &&
    total.output >= earlier.output + (usedSince?.output ?? 0)
  );
}

/** Follows a total that a runtime states again and again. After a resume some versions count on and some begin at 0. */
export class RunningTotal {
  #closed?: Usage;
  #latest?: Usage;

  get sum(): Usage | undefined {
    return sumByModel([this.#closed, this.#latest]);
  }

  /** `usedSince` is the least that is known to have been used since the last statement. */
  update(total: Usage | undefined, usedSince?: Usage): void {
    if (!total) return;
    if (this.#latest && !countsOn(total, this.#latest, usedSince)) this.#closed = this.sum;
    this.#latest = total;
  }
}

function anthropicRequest(value: unknown, costUsd?: unknown): Usage | undefined {
  const usage = asObject(value);
  return usageApart({
    input: usage.input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
    cacheWrite1h: asObject(usage.cache_creation).ephemeral_1h_input_tokens,
    cacheRead: usage.cache_read_input_tokens,
    output: usage.output_tokens,
    model: usage.model,
    costUsd,
  });
}

/** The top-level figures sum only the iterations of type `message`. An advisor's or a compaction's come on top. */
export function anthropicUsage(value: unknown, costUsd?: unknown): Usage | undefined {
  const { iterations } = asObject(value);
  if (iterations === undefined) return anthropicRequest(value, costUsd);
  const others = objectsIn(iterations).filter(({ type }) =>
    /^(?:advisor|compaction)/.test(asString(type) ?? ''),
  );
  return sumUsage([anthropicRequest(value, costUsd), ...others.map((other) => anthropicRequest(other))]);
}

/** Anthropic's figures as Claude Code's totals, Cursor and Amp spell them. */
export function camelCaseUsage(value: unknown, model?: unknown): Usage | undefined {
  const usage = asObject(value);
  return usageApart({
    input: usage.inputTokens,
    cacheWrite: usage.cacheCreationInputTokens ?? usage.cacheWriteTokens,
    cacheRead: usage.cacheReadInputTokens ?? usage.cacheReadTokens,
    output: usage.outputTokens,
    model,
  });
}

/** Chat Completions, Responses, Codex and gateways name the same figures differently. */
export function openAiUsage(value: unknown, costUsd?: unknown): Usage | undefined {
  const usage = asObject(value);
  const details = asObject(usage.prompt_tokens_details ?? usage.input_tokens_details);
  return usageWithin({
    input: usage.prompt_tokens ?? usage.input_tokens,
    cacheRead: details.cached_tokens ?? usage.cached_input_tokens ?? usage.cache_read_input_tokens,
    cacheWrite:
      details.cache_write_tokens ?? usage.cache_write_input_tokens ?? usage.cache_creation_input_tokens,
    output: usage.completion_tokens ?? usage.output_tokens,
    costUsd: costUsd ?? usage.cost,
  });
}

/** For logs that may come from either provider. */
export function providerUsage(value: unknown, costUsd?: unknown): Usage | undefined {
  const usage = asObject(value);
  const isOpenAi = (usage.prompt_tokens ?? usage.input_tokens_details) !== undefined;
  return isOpenAi ? openAiUsage(usage, costUsd) : anthropicUsage(usage, costUsd);
}

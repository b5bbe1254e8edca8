import { groupBy } from '../base/collections.ts';
import { standsAlone } from '../report/attention.ts';
import type { Finding, Report } from '../report/report.ts';
import { sumOf, totalOf, type PriceList } from './amount.ts';
import { dayOf, weekOf } from './calendar.ts';
import { digestOf, type RunDigest } from './digest.ts';
import { familiesOf, type Family } from './families.ts';
import { MOST_LARGE_RESULTS, weightOf } from './large-results.ts';
import type { Overview, RunSummary, Share, Summary } from './model.ts';
import { problemsOf } from './problems.ts';
import { tariffsIn, type UsageSlice } from './usage.ts';
import type { Options } from '../settings/options.ts';
import { runOf } from '../transcript/run.ts';
import type { Transcript } from '../transcript/steps.ts';
import { loadPrices } from './prices.ts';

function usageOf(digests: readonly RunDigest[]): UsageSlice[] {
  return digests.flatMap(({ usage }) => usage);
}

/** Most tokens first. */
function sharesOf(
  usage: readonly UsageSlice[],
  nameOf: (slice: UsageSlice) => string,
  prices?: PriceList,
): Share[] {
  return Array.from(groupBy(usage, nameOf), ([name, slices]) => ({ name, ...totalOf(slices, prices) })).sort(
    (a, b) => b.tokens - a.tokens,
  );
}

/** A finding across transcripts counts for each run that took part. */
function findingsByRun(
  families: readonly Family[],
  findings: readonly Finding[],
): Map<string, RunSummary['findings']> {
  const rootOf = new Map<string | null, string>(
    families.flatMap((family) => family.map(({ id }) => [id, family[0].id] as const)),
  );
  const counts = new Map<string, RunSummary['findings']>();
  for (const finding of findings.filter(standsAlone)) {
    for (const run of new Set(
      (finding.participants ?? [finding]).flatMap(({ transcript }) => rootOf.get(transcript) ?? []),
    )) {
      const count = counts.get(run) ?? { info: 0, warning: 0, critical: 0 };
      count[finding.severity]++;
      counts.set(run, count);
    }
  }
  return counts;
}

function runSummaryOf(
  family: Family,
  findings: RunSummary['findings'] | undefined,
  prices?: PriceList,
): RunSummary {
  const [{ id, file, request, project, start, end, succeeded, ...root }] = family;
  const models = sharesOf(usageOf(family), (slice) => slice.model, prices);
  const model = models[0]?.name || root.model;
  return {
    id,
    file,
    request,
    project,
    ...(model && { model }),
    ...(start !== undefined && { start: new Date(start).toISOString() }),
    ...(start !== undefined &&
      end !== undefined &&
      end > start && { seconds: Math.round((end - start) / 1000) }),
    calls: family.reduce((sum, { calls }) => sum + calls, 0),
    problems: family.flatMap(({ occurrences }) => occurrences).filter(({ topic }) => !topic.expected).length,
    findings: findings ?? { info: 0, warning: 0, critical: 0 },
    ...(succeeded !== undefined && { succeeded }),
    ...sumOf(models),
  };
}

function weeksOf(families: readonly Family[]): Summary['weeks'] {
  const active = families.flatMap((family) => {
    const times = family.flatMap(({ start, usage, occurrences }) => [
      start,
      ...[...usage, ...occurrences].map(({ time }) => time),
    ]);
    return [...new Set(times.filter((time) => time !== undefined).map(weekOf))];
  });
  return Array.from(
    groupBy(active.sort(), (week) => week),
    ([start, { length }]) => ({ start, runs: length }),
  );
}

/** Without `prices`, only recorded costs are known. */
export function overviewOf(
  digests: readonly RunDigest[],
  findings: readonly Finding[],
  prices?: PriceList,
): Overview {
  const families = familiesOf(digests);
  const members = families.flat();
  const usage = usageOf(members);
  const weeks = weeksOf(families);
  const problems = problemsOf(
    families,
    weeks.map(({ start }) => start),
    prices,
  );
  const counts = findingsByRun(families, findings);
  const runs = families.map((family) => runSummaryOf(family, counts.get(family[0].id), prices));
  const totals = {
    runs: runs.length,
    calls: runs.reduce((sum, { calls }) => sum + calls, 0),
    ...sumOf(runs),
  };
  const summary: Summary = {
    totals,
    in_findings: totalOf(
      members.flatMap(({ inFindings }) => inFindings),
      prices,
    ),
    in_problems: sumOf(problems.filter(({ expected }) => !expected)),
    days: sharesOf(usage, ({ time }) => (time === undefined ? '' : dayOf(time)), prices).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    ),
    models: sharesOf(usage, ({ model }) => model, prices),
    projects: Array.from(
      groupBy(runs, ({ project }) => project),
      ([name, own]) => ({ name, ...sumOf(own) }),
    ).sort((a, b) => b.tokens - a.tokens),
    weeks,
    runs,
    largest_results: members
      .flatMap(({ largestResults }) => largestResults)
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, MOST_LARGE_RESULTS),
    ...(prices && totals.estimated_usd > 0 && { prices_date: prices.date }),
  };
  return { problems, summary };
}

export function digestsOf(
  transcripts: readonly Transcript[],
  findings: readonly Finding[],
  { runtime, facts }: Options,
): RunDigest[] {
  const byTranscript = groupBy(findings, ({ transcript }) => transcript);
  return transcripts.map((transcript) =>
    digestOf(runOf(transcript, runtime), byTranscript.get(transcript.id) ?? [], facts),
  );
}

/** Adds `problems` and `summary` to what `inspect` reported about a reading. It waits only for the price table. */
export async function withOverview(
  report: Report,
  { transcripts }: { transcripts: readonly Transcript[] },
  options: Options = {},
): Promise<Report & Overview> {
  return withOverviewOf(report, digestsOf(transcripts, report.findings, options));
}

export async function withOverviewOf(
  report: Report,
  digests: readonly RunDigest[],
): Promise<Report & Overview> {
  return { ...report, ...overviewOf(digests, report.findings, await loadPrices(tariffsIn(digests))) };
}

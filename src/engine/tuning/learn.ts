import { groupBy } from '../base/collections.ts';
import { keepEarliest } from '../detectors/behaviour/network/history.ts';
import { DETECTORS } from '../detectors/index.ts';
import { FIGURES, LEAST_SESSIONS, spreadOf, type Baseline, type BaselineFile } from '../settings/baseline.ts';
import { BASELINE_FORMAT, BASELINE_VERSION } from '../settings/schema.ts';
import { runOf, type Run } from '../transcript/run.ts';
import type { Transcript } from '../transcript/steps.ts';

const FIRST_TIMES = ['host_first_seen', 'host_dir_since', 'host_write_first_seen', 'history'] as const;

/** What a baseline learns from one run, as the baseline of that run alone. */
export interface Habits extends Baseline {
  runtime: string;
}

/** A run without calls teaches nothing. */
export function habitsOf(run: Run): Habits | undefined {
  const { runtime, calls } = run;
  if (calls.length === 0) return undefined;
  const general: Habits = {
    runtime,
    write_sessions: Number(calls.some(({ effect }) => effect === 'change')),
    tool_calls: spreadOf([calls.length]),
  };
  return DETECTORS.reduce(
    (habits, detector) => ({ ...habits, ...(detector.scope === 'run' && detector.learn?.([run])) }),
    general,
  );
}

function earliestOf(records: readonly Readonly<Record<string, number>>[]): Record<string, number> {
  const times = new Map<string, number>();
  for (const record of records)
    for (const [key, time] of Object.entries(record)) keepEarliest(times, key, time);
  return Object.fromEntries(times);
}

function pooled(all: readonly Habits[]): Baseline {
  const baseline: Baseline = {
    sessions: all.length,
    write_sessions: all.filter(({ write_sessions }) => write_sessions).length,
    hosts: [...new Set(all.flatMap(({ hosts = [] }) => hosts))].sort(),
    history_since: all.reduce((since, { history_since = since }) => Math.min(since, history_since), Infinity),
  };
  for (const figure of FIGURES) baseline[figure] = spreadOf(all.map((habits) => habits[figure]?.mean ?? 0));
  for (const field of FIRST_TIMES) baseline[field] = earliestOf(all.map((habits) => habits[field] ?? {}));
  return baseline;
}

export function baselineFrom(habits: readonly (Habits | undefined)[]): BaselineFile {
  const learned = [
    ...groupBy(
      habits.filter((one) => one !== undefined),
      ({ runtime }) => runtime,
    ),
  ]
    .filter(([, all]) => all.length >= LEAST_SESSIONS)
    .map(([runtime, all]) => [runtime, pooled(all)] as const);
  return { format: BASELINE_FORMAT, version: BASELINE_VERSION, runtimes: Object.fromEntries(learned) };
}

/**
 * Learns what is usual for each runtime that has enough transcripts with calls; `runtimes` lacks the others.
 * `runtime` counts every transcript as that runtime's, like the option of the same name.
 */
export function learnBaseline(
  { transcripts }: { transcripts: readonly Transcript[] },
  runtime?: string,
): BaselineFile {
  return baselineFrom(transcripts.map((transcript) => habitsOf(runOf(transcript, runtime))));
}

import { readInput } from './pipeline/read.ts';
import type { Input, ReadOptions } from './pipeline/reading.ts';
import { inspect } from './inspection/inspect.ts';
import type { Options } from './settings/options.ts';
import { withOverview } from './overview/overview.ts';
import type { Overview } from './overview/model.ts';
import type { Report } from './report/report.ts';
import { analyseInput } from './survey/analyse.ts';

export { describeFinding } from './detectors/catalogue.ts';
export { describeError, type ErrorHelp } from './errors/describe.ts';
export { replayGuards } from './guards/replay.ts';
export {
  GUARDS,
  type GuardId,
  type GuardReplay,
  type GuardResult,
  type RunReplay,
  type Stop,
} from './guards/model.ts';
export type { NoticeCode, ProblemCode } from './notices/codes.ts';
export type { Notice, Problem } from './notices/notice.ts';
export { describeInputError, describeNotice } from './notices/describe.ts';
export { InputError } from './input/error.ts';
export type { Limits } from './input/limits.ts';
export { readRecord, type RawRecord } from './pipeline/raw-record.ts';
export type { Input, InputFile, Reading, ReadOptions } from './pipeline/reading.ts';
export type { Language } from './base/language.ts';
export type { Facts, Options } from './settings/options.ts';
export { compareRuns } from './overview/compare.ts';
export type { Comparison, Split, Overview, RecurringProblem, RunSummary, Summary } from './overview/model.ts';
export { describeProblem } from './overview/present/words.ts';
export type { Episode, Finding, NotChecked, Report, Severity, TranscriptSummary } from './report/report.ts';
export type { Baseline, BaselineFile } from './settings/baseline.ts';
export { SettingsError } from './settings/error.ts';
export { learnBaseline } from './tuning/learn.ts';
export type { Location } from './transcript/steps.ts';
export { inspect, readInput, withOverview };

/** Reads transcripts and project files, and reports what went wrong. It sends and stores nothing. */
export async function analyze(input: Input, options: Options & ReadOptions = {}): Promise<Report & Overview> {
  const { signal, onProgress, limits, ...settings } = options;
  return (await analyseInput(input, settings, { signal, onProgress, limits })).report;
}

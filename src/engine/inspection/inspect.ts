import {
  unmetNeed,
  type Detector,
  type RunDetector,
  type WorkspaceContext,
} from '../detectors/shared/detector.ts';
import { findingOutsideRun, runFinding, withError } from './finding.ts';
import { DETECTORS } from '../detectors/index.ts';
import { settleOverlaps } from './overlaps.ts';
import { withSpend } from './spend.ts';
import { groupBy } from '../base/collections.ts';
import type { Reading } from '../pipeline/reading.ts';
import type { Options } from '../settings/options.ts';
import type { Finding, NotCheckedReason, Report, TranscriptSummary } from '../report/report.ts';
import { REPORT_VERSION, SEVERITIES } from '../report/vocabulary.ts';
import { baselineFor } from '../settings/baseline.ts';
import { checkOptions } from '../tuning/options.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { measureRun, summarise } from '../report/summary.ts';
import { runOf, type Run } from '../transcript/run.ts';
import type { WorkspaceFiles } from '../workspace/files.ts';
import type { Settings } from '../settings/setting.ts';

/** One detector's part of a report. */
type Output = Pick<Report, 'findings' | 'not_checked'>;
/** Each detector's last output, with the options that led to it. */
export type InspectionMemory = Map<string, { key: string; output: Output }>;
/** What one run adds to a report, as plain data. */
export interface RunInspection extends Output {
  summary: TranscriptSummary;
  start?: number;
  /** By kind, what the detectors across runs keep of it. */
  traces: Record<string, unknown>;
}
type SharedContext = Omit<WorkspaceContext<object, Settings>, 'files'>;
type CannotCheck = (reason: NotCheckedReason, file?: string) => void;

function cannotCheckFor(output: Output, kind: string): CannotCheck {
  return (reason, file) => output.not_checked.push({ kind, transcript: null, reason, ...(file && { file }) });
}

/** Only wasted effort is priced. Time spent waiting for a provider or a person costs nothing. */
function priced(findings: Finding[], run: Run, { facts }: Options): Finding[] {
  const totals = { ...measureRun(run), steps: run.steps.length };
  return findings.map((finding) => withSpend(finding, totals, facts));
}

function inspectRun({ definition, detect }: RunDetector, run: Run, options: Options, output: Output): void {
  const { kind, family, needs, settings } = definition;
  const baseline = baselineFor(options.baseline, run.runtime);
  const found: Finding[] = [];
  let gap: NotCheckedReason | undefined;
  detect({
    run,
    baseline,
    options,
    settings: resolveSettings(settings, { profile: run.profile, baseline, overrides: options.overrides }),
    report: (detection) => found.push(runFinding(kind, run, detection)),
    cannotCheck: (reason) => (gap ??= reason),
    cannotRead(reason, calls) {
      const { file, line } = calls[0]?.step.location ?? {};
      const positions = calls.map(({ index }) => index);
      output.not_checked.push({ kind, transcript: run.transcript.id, reason, file, line, calls: positions });
    },
  });
  // A detector may find something on thin input. It is only its silence that could mislead.
  if (found.length === 0) gap = unmetNeed(run, needs) ?? gap;
  if (gap) output.not_checked.push({ kind, transcript: run.transcript.id, reason: gap });
  const isWaste = family === 'trajectory' && found.length > 0;
  // Where a risky call was refused, the fix for the refusal is the last thing to offer.
  const isAboutFailure = family === 'trajectory' || family === 'silent_failure';
  for (const finding of isWaste ? priced(found, run, options) : found)
    output.findings.push(isAboutFailure ? withError(finding, run) : finding);
}

/** What a detector is given, whether it looks at a workspace or at several runs. */
function contextOf({ definition }: Detector, options: Options, output: Output): SharedContext {
  const { kind, settings } = definition;
  return {
    options,
    settings: resolveSettings(settings, { overrides: options.overrides }),
    report: (detection) => output.findings.push(findingOutsideRun(kind, detection)),
    cannotCheck: cannotCheckFor(output, kind),
  };
}

const isOn = ({ definition }: Detector, { disabled }: Options): boolean =>
  !disabled?.includes(definition.kind);
const emptyOutput = (): Output => ({ findings: [], not_checked: [] });

/** Fills the output of the detectors that look at more than one run, and says why any cannot run at all. */
function inspectWhole(
  outputs: ReadonlyMap<Detector, Output>,
  runs: readonly RunInspection[],
  workspace: WorkspaceFiles,
  options: Options,
): void {
  for (const [detector, output] of outputs) {
    const { kind } = detector.definition;
    const cannotCheck = cannotCheckFor(output, kind);
    if (!isOn(detector, options)) cannotCheck('disabled');
    else if (detector.scope === 'workspace' && workspace.size === 0) cannotCheck('no_workspace');
    else if (detector.scope === 'workspace')
      detector.detect({ ...contextOf(detector, options, output), files: workspace });
    else if (runs.length === 0) cannotCheck('no_transcript');
    else if (detector.scope === 'fleet') {
      const fleet = runs.map(({ summary: { id, parent, runtime }, start, traces }) => ({
        id,
        parent,
        runtime,
        start,
        trace: traces[kind],
      }));
      detector.detect({ ...contextOf(detector, options, output), runs: fleet });
    }
  }
}

/** Runs the detectors over one run, which needs no other. */
export function inspectOne(
  run: Run,
  options: Options,
  detectors: readonly Detector[] = DETECTORS,
): RunInspection {
  const inspection: RunInspection = {
    ...emptyOutput(),
    summary: summarise(run),
    start: run.start,
    traces: {},
  };
  for (const detector of detectors) {
    if (!isOn(detector, options)) continue;
    if (detector.scope === 'run') inspectRun(detector, run, options, inspection);
    if (detector.scope === 'fleet') inspection.traces[detector.definition.kind] = detector.traceOf(run);
  }
  return inspection;
}

/** The most severe first and then in input order, with their overlaps settled. */
export function inReportOrder(
  findings: readonly Finding[],
  transcripts: readonly TranscriptSummary[],
): Finding[] {
  const order = new Map<string | null, number>(transcripts.map(({ id }, index) => [id, index]));
  return settleOverlaps(
    findings.toSorted(
      (a, b) =>
        SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) ||
        (order.get(a.transcript) ?? -1) - (order.get(b.transcript) ?? -1) ||
        a.location.line - b.location.line ||
        (a.calls[0] ?? 0) - (b.calls[0] ?? 0),
    ),
  );
}

/** The output of each of the detectors, which are those that the runs were inspected with. */
function outputsOf(
  detectors: readonly Detector[],
  runs: readonly RunInspection[],
  workspace: WorkspaceFiles,
  options: Options,
): Map<Detector, Output> {
  const findings = groupBy(
    runs.flatMap((run) => run.findings),
    ({ kind }) => kind,
  );
  const gaps = groupBy(
    runs.flatMap((run) => run.not_checked),
    ({ kind }) => kind,
  );
  const outputs = new Map(
    detectors.map((detector): [Detector, Output] => {
      const { kind } = detector.definition;
      return [detector, { findings: findings.get(kind) ?? [], not_checked: gaps.get(kind) ?? [] }];
    }),
  );
  inspectWhole(outputs, runs, workspace, options);
  return outputs;
}

type Surroundings = Pick<Reading, 'workspace' | 'notices'>;

function reportOf(
  outputs: readonly Output[],
  runs: readonly RunInspection[],
  { workspace, notices }: Surroundings,
  { baseline }: Options,
): Report {
  const transcripts = runs.map(({ summary }) => summary);
  const withBaseline = [...new Set(transcripts.map(({ runtime }) => runtime))].filter((runtime) =>
    baselineFor(baseline, runtime),
  );
  return {
    version: REPORT_VERSION,
    transcripts,
    workspace_files: [...workspace.keys()],
    findings: inReportOrder(
      outputs.flatMap(({ findings }) => findings),
      transcripts,
    ),
    not_checked: outputs.flatMap(({ not_checked }) => not_checked),
    notices,
    ...(withBaseline.length > 0 && { baseline_runtimes: withBaseline }),
  };
}

/** The report on runs that were inspected one by one. */
export function combine(runs: readonly RunInspection[], around: Surroundings, options: Options): Report {
  return reportOf([...outputsOf(DETECTORS, runs, around.workspace, options).values()], runs, around, options);
}

/** All of the options that can change what a detector reports. */
function optionsKeyOf(
  { definition: { kind, settings } }: Detector,
  { overrides, disabled, ...shared }: Options,
): string {
  return JSON.stringify([
    shared,
    disabled?.includes(kind) ?? false,
    Object.keys(settings).map((name) => overrides?.[name]),
  ]);
}

/**
 * Runs the detectors over what was read. The reading is left as it is, so this can be repeated with other options.
 * Given the same `memory` each time for one reading, it runs only the detectors that a change concerns.
 */
export function inspect(
  reading: Reading,
  options: Options = {},
  memory: InspectionMemory = new Map() as InspectionMemory,
): Report {
  checkOptions(options);
  const due = DETECTORS.filter(
    (detector) => memory.get(detector.definition.kind)?.key !== optionsKeyOf(detector, options),
  );
  const runs = reading.transcripts.map((transcript) =>
    inspectOne(runOf(transcript, options.runtime), options, due),
  );
  for (const [detector, output] of outputsOf(due, runs, reading.workspace, options))
    memory.set(detector.definition.kind, { key: optionsKeyOf(detector, options), output });
  const outputs = DETECTORS.flatMap(({ definition }) => memory.get(definition.kind)?.output ?? []);
  return reportOf(outputs, runs, reading, options);
}

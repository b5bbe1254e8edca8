import {
  unmetNeed,
  type Detector,
  type RunDetector,
  type WorkspaceContext,
  type WorkspaceDetector,
} from '../detectors/shared/detector.ts';
import { findingOutsideRun, runFinding, withError } from './finding.ts';
import { DETECTORS } from '../detectors/index.ts';
import { settleOverlaps } from './overlaps.ts';
import { withSpend } from './spend.ts';
import { groupBy, perObject } from '../base/collections.ts';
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
/** A detector that compares runs only keeps a trace of each. */
type TracedOutput = Output & { trace?: unknown };
type Subject = Run | WorkspaceFiles;
/** By kind, a detector's output for each run or workspace, with the options that led to it. */
export type InspectionMemory = Map<string, { key: string; outputs: WeakMap<Subject, TracedOutput> }>;
type Remember = (detector: Detector, subject: Subject, detect: () => TracedOutput) => TracedOutput;
/** What one run adds to a report, as plain data. */
export interface RunInspection extends Output {
  summary: TranscriptSummary;
  start?: number;
  /** By kind, what the detectors across runs keep of it. */
  traces: Record<string, unknown>;
}
type SharedContext = Omit<WorkspaceContext<object, Settings>, 'files'>;
type CannotCheck = (reason: NotCheckedReason, file?: string) => void;

const emptyOutput = (): Output => ({ findings: [], not_checked: [] });
const afresh: Remember = (_detector, _subject, detect) => detect();

function cannotCheckFor(output: Output, kind: string): CannotCheck {
  return (reason, file) => output.not_checked.push({ kind, transcript: null, reason, ...(file && { file }) });
}

/** Only wasted effort is priced. Time spent waiting for a provider or a person costs nothing. */
function priced(findings: Finding[], run: Run, { facts }: Options): Finding[] {
  const totals = { ...measureRun(run), steps: run.steps.length };
  return findings.map((finding) => withSpend(finding, totals, facts));
}

function inspectRun({ definition, detect }: RunDetector, run: Run, options: Options): Output {
  const output = emptyOutput();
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
  return output;
}

function runOutputOf(detector: Detector, run: Run, options: Options): TracedOutput {
  if (detector.scope === 'run') return inspectRun(detector, run, options);
  return { ...emptyOutput(), ...(detector.scope === 'fleet' && { trace: detector.traceOf(run) }) };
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

function inspectWorkspace(detector: WorkspaceDetector, files: WorkspaceFiles, options: Options): Output {
  const output = emptyOutput();
  detector.detect({ ...contextOf(detector, options, output), files });
  return output;
}

const isOn = ({ definition }: Detector, { disabled }: Options): boolean =>
  !disabled?.includes(definition.kind);

/** Fills the output of the detectors that look at more than one run, and says why any cannot run at all. */
function inspectWhole(
  outputs: Map<Detector, Output>,
  runs: readonly RunInspection[],
  workspace: WorkspaceFiles,
  options: Options,
  remember: Remember,
): void {
  for (const [detector, output] of outputs) {
    const { kind } = detector.definition;
    const cannotCheck = cannotCheckFor(output, kind);
    if (!isOn(detector, options)) cannotCheck('disabled');
    else if (detector.scope === 'workspace' && workspace.size === 0) cannotCheck('no_workspace');
    else if (detector.scope === 'workspace')
      outputs.set(
        detector,
        remember(detector, workspace, () => inspectWorkspace(detector, workspace, options)),
      );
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
export function inspectOne(run: Run, options: Options, remember: Remember = afresh): RunInspection {
  const inspection: RunInspection = {
    ...emptyOutput(),
    summary: summarise(run),
    start: run.start,
    traces: {},
  };
  for (const detector of DETECTORS) {
    if (!isOn(detector, options)) continue;
    const { findings, not_checked, trace } = remember(detector, run, () =>
      runOutputOf(detector, run, options),
    );
    for (const finding of findings) inspection.findings.push(finding);
    for (const gap of not_checked) inspection.not_checked.push(gap);
    if (trace !== undefined) inspection.traces[detector.definition.kind] = trace;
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

/** Each detector's output over all runs and the workspace. */
function outputsOf(
  runs: readonly RunInspection[],
  workspace: WorkspaceFiles,
  options: Options,
  remember: Remember,
): Output[] {
  const findings = groupBy(
    runs.flatMap((run) => run.findings),
    ({ kind }) => kind,
  );
  const gaps = groupBy(
    runs.flatMap((run) => run.not_checked),
    ({ kind }) => kind,
  );
  const outputs = new Map(
    DETECTORS.map((detector): [Detector, Output] => {
      const { kind } = detector.definition;
      return [detector, { findings: findings.get(kind) ?? [], not_checked: gaps.get(kind) ?? [] }];
    }),
  );
  inspectWhole(outputs, runs, workspace, options, remember);
  return [...outputs.values()];
}

/** The report on runs that were inspected one by one. */
export function combine(
  runs: readonly RunInspection[],
  { workspace, notices }: Pick<Reading, 'workspace' | 'notices'>,
  options: Options,
  remember: Remember = afresh,
): Report {
  const outputs = outputsOf(runs, workspace, options, remember);
  const transcripts = runs.map(({ summary }) => summary);
  const withBaseline = [...new Set(transcripts.map(({ runtime }) => runtime))].filter((runtime) =>
    baselineFor(options.baseline, runtime),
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

/** Runs a detector only if its subject is new to the memory, or an option that concerns the detector has changed. */
function remembering(memory: InspectionMemory, options: Options): Remember {
  const { overrides } = options;
  const sharedKey = JSON.stringify({ ...options, overrides: undefined, disabled: undefined });
  const keyOf = perObject(
    ({ definition }: Detector) =>
      sharedKey + JSON.stringify(Object.keys(definition.settings).map((name) => overrides?.[name])),
  );
  return (detector, subject, detect) => {
    const { kind } = detector.definition;
    const key = keyOf(detector);
    let known = memory.get(kind);
    if (known?.key !== key) memory.set(kind, (known = { key, outputs: new WeakMap() }));
    const output = known.outputs.get(subject) ?? detect();
    known.outputs.set(subject, output);
    return output;
  };
}

/**
 * Runs the detectors over what was read. The reading is left as it is, so this can be repeated with other options.
 * Given the same `memory` each time, it repeats only the work that a changed option or transcript concerns.
 */
export function inspect(reading: Reading, options: Options = {}, memory?: InspectionMemory): Report {
  checkOptions(options);
  const remember = memory && remembering(memory, options);
  const runs = reading.transcripts.map((transcript) =>
    inspectOne(runOf(transcript, options.runtime), options, remember),
  );
  return combine(runs, reading, options, remember);
}

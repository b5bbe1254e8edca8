import type { Finding, NotCheckedReason, Severity } from '../../report/report.ts';
import type { Baseline } from '../../settings/baseline.ts';
import type { Options } from '../../settings/options.ts';
import type { ResolvedSettings, Settings } from '../../settings/setting.ts';
import type { Call, Run } from '../../transcript/run.ts';
import { isModelOutput, type Location } from '../../transcript/steps.ts';
import type { WorkspaceFiles } from '../../workspace/files.ts';
import type { AnyDefinition, Definition, Need } from './definition.ts';

export interface Detection<Evidence> {
  severity: Severity;
  evidence: Evidence;
}

/** What a detector saw in one run. Its location is that of the earliest call or step. */
export interface RunDetection<Evidence> extends Detection<Evidence> {
  calls?: readonly Call[];
  /** Positions of steps that are no calls. */
  steps?: readonly number[];
  laps?: readonly (readonly Call[])[];
  /** Give it for a stretch of wasted effort: the finding then says what that stretch took. */
  recovered?: boolean;
}

export interface WorkspaceDetection<Evidence> extends Detection<Evidence> {
  location: Location;
}

export interface FleetDetection<Evidence> extends WorkspaceDetection<Evidence> {
  participants: NonNullable<Finding['participants']>;
}

interface Context<Found, S extends Settings> {
  settings: ResolvedSettings<S>;
  options: Options;
  report: (detection: Found) => void;
  /** Says that something went unchecked, which is never the same as finding nothing. */
  cannotCheck: (reason: NotCheckedReason, file?: string) => void;
}

export interface RunContext<Evidence, S extends Settings> extends Context<RunDetection<Evidence>, S> {
  run: Run;
  /** The baseline of this run's runtime. */
  baseline: Baseline | undefined;
  /** As `cannotCheck`, for some calls only. */
  cannotRead: (reason: NotCheckedReason, calls: readonly Call[]) => void;
}

export interface WorkspaceContext<Evidence, S extends Settings> extends Context<
  WorkspaceDetection<Evidence>,
  S
> {
  files: WorkspaceFiles;
}

/** A run as a detector across runs sees it. Its steps are gone by then, and `trace` is what the detector kept. */
export interface FleetRun<Trace> {
  id: string;
  parent?: string;
  runtime: string;
  start?: number;
  trace: Trace;
}

export interface FleetContext<Evidence, S extends Settings, Trace> extends Context<
  FleetDetection<Evidence>,
  S
> {
  runs: readonly FleetRun<Trace>[];
}

interface Scoped<Scope, ScopeContext> {
  scope: Scope;
  definition: AnyDefinition;
  detect: (context: ScopeContext) => void;
}

export interface RunDetector extends Scoped<'run', RunContext<object, Settings>> {
  /** Its part of a baseline, from the earlier runs of one runtime. */
  learn?: (runs: readonly Run[]) => Baseline;
}

export type WorkspaceDetector = Scoped<'workspace', WorkspaceContext<object, Settings>>;

export interface FleetDetector extends Scoped<'fleet', FleetContext<object, Settings, unknown>> {
  /** All that it needs of one run, as plain data that can pass between threads. */
  traceOf: (run: Run) => unknown;
}

export type Detector = RunDetector | WorkspaceDetector | FleetDetector;

// These three check the logic against its definition, and then erase the types so that detectors share a list.

export function runDetector<Evidence extends object, S extends Settings>(
  definition: Definition<Evidence, S>,
  detect: (context: RunContext<Evidence, S>) => void,
  learn?: RunDetector['learn'],
): RunDetector {
  return { scope: 'run', definition, detect: detect as RunDetector['detect'], learn };
}

export function workspaceDetector<Evidence extends object, S extends Settings>(
  definition: Definition<Evidence, S>,
  detect: (context: WorkspaceContext<Evidence, S>) => void,
): WorkspaceDetector {
  return { scope: 'workspace', definition, detect: detect as WorkspaceDetector['detect'] };
}

export function fleetDetector<Evidence extends object, S extends Settings, Trace>(
  definition: Definition<Evidence, S>,
  traceOf: (run: Run) => Trace,
  detect: (context: FleetContext<Evidence, S, Trace>) => void,
): FleetDetector {
  return { scope: 'fleet', definition, traceOf, detect: detect as FleetDetector['detect'] };
}

/** Without calls, no argument and no result can be missing. */
function lacks({ calls, steps }: Run, need: Need): NotCheckedReason | false {
  switch (need) {
    case 'calls_or_text':
      return !steps.some(isModelOutput) && 'no_activity';
    case 'calls':
      return calls.length === 0 && 'no_calls';
    case 'arguments':
      return calls.length > 0 && calls.every(({ step }) => step.args === undefined) && 'no_arguments';
    case 'results':
      return calls.length > 0 && !steps.some(({ type }) => type === 'result') && 'no_results';
    case 'timestamps':
      return steps.every(({ time }) => time === undefined) && 'no_timestamps';
    case 'session_events':
      return !steps.some(({ type }) => type === 'start') && 'no_session_events';
    default:
      return false;
  }
}

/** The first of a detector's needs that the transcript does not meet. Needs beyond one transcript count as met. */
export function unmetNeed(run: Run, needs: readonly Need[]): NotCheckedReason | undefined {
  return needs.map((need) => lacks(run, need)).find((reason) => reason !== false);
}

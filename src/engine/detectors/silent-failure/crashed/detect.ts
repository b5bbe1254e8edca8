import { thresholdEvidence } from '../../../settings/setting.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import { isModelOutput, type Step } from '../../../transcript/steps.ts';
import {
  idleSeconds,
  isAnswer,
  isAskingTool,
  isClosingTool,
  secondsBetween,
} from '../../shared/conversation.ts';
import { runDetector, type RunContext, type RunDetector } from '../../shared/detector.ts';
import {
  answersPerson,
  codeOf,
  givesUpAt,
  isError,
  limitIn,
  refusalIn,
  statusOf,
  wasAborted,
  type ErrorStep,
} from '../provider-errors.ts';
import { crashed, type CrashEvidence } from './definition.ts';

export interface FatalError {
  error: ErrorStep;
  index: number;
  /** The position of the first step after the error and the ending that goes with it. */
  nextStep: number;
}

/** Rate limits and other limits have detectors of their own, and a person's abort is no fault. */
function isFault(step: Step | undefined): boolean {
  return !isError(step) || !(refusalIn(step) || limitIn(step) || wasAborted(step));
}

/** The errors at which the run stopped. Several with no work between them count once. */
function fatalErrorsOf(steps: readonly Step[]): FatalError[] {
  const errors: FatalError[] = [];
  let isStopped = false;
  steps.forEach((error, index) => {
    if (isModelOutput(error)) isStopped = false;
    if (isStopped || !isError(error) || !(givesUpAt(steps, index) || index === steps.length - 1)) return;
    isStopped = true;
    const ending = steps[index + 1]?.type === 'end' ? index + 1 : index;
    if (isFault(error) && isFault(steps[ending])) errors.push({ error, index, nextStep: ending + 1 });
  });
  return errors;
}

/** Whether the agent starts here although nobody asked for that and its work had not ended. */
function isAbruptStart(steps: readonly Step[], index: number): boolean {
  const step = steps[index];
  if (step?.type !== 'start' || step.deliberate || index === 0) return false;
  // Some runtimes record the next prompt before the start that it causes.
  const before =
    steps[index - 1]?.type === 'user' && steps[index - 2]?.type !== 'start' ? index - 2 : index - 1;
  const previous = steps[before];
  if (!previous) return false;
  return previous.type === 'end' ? previous.reason === 'error' : !isAnswer(steps, before);
}

/** Positions of starts that follow each other abruptly, each within the window of the one before. */
function chainsOf(steps: readonly Step[], windowSeconds: number): number[][] {
  const chains: number[][] = [];
  steps.forEach((step, index) => {
    if (step.type !== 'start') return;
    const chain = chains.at(-1);
    const gap = secondsBetween(steps[chain?.at(-1) ?? index], step) ?? 0;
    if (chain && gap <= windowSeconds && isAbruptStart(steps, index)) chain.push(index);
    else chains.push([index]);
  });
  return chains;
}

/** The chains in which `least` starts fall within one window. Starts without a time count as close. */
function restartChains(steps: readonly Step[], least: number, windowSeconds: number): number[][] {
  const isDense = (first: number, last: number | undefined): boolean =>
    last !== undefined && (secondsBetween(steps[first], steps[last]) ?? 0) <= windowSeconds;
  return chainsOf(steps, windowSeconds).filter((chain) =>
    chain.some((first, at) => isDense(first, chain[at + least - 1])),
  );
}

type Context = RunContext<CrashEvidence, typeof crashed.settings>;

/** A call that has been silent for this long is no longer taken to be running. */
const DEAD_AFTER_SECONDS = 3600;

/** Whether a person resumed the run after this step, and it then reached an answer. */
function isFinishedAfter(steps: readonly Step[], index: number): boolean {
  const lastAnswer = steps.findLastIndex((_, at) => isAnswer(steps, at));
  return steps.slice(Math.max(0, index - 1), Math.max(0, lastAnswer)).some(({ type }) => type === 'user');
}

function reportErrors({ run, report }: Context, restarts: ReadonlySet<number>): void {
  const { steps } = run;
  const lastWork = steps.findLastIndex(isModelOutput);
  for (const { error, index, nextStep } of fatalErrorsOf(steps)) {
    if (restarts.has(nextStep)) continue;
    const resumed = index < lastWork;
    const status = statusOf(error);
    const code = codeOf(error);
    report({
      severity: resumed || answersPerson(run, index) ? 'info' : 'warning',
      evidence: { pattern: 'error', ...(status && { status }), ...(code && { recorded_as: code }), resumed },
      steps: [index],
    });
  }
}

/** The call at this position, if it should have had a result and has none. */
function hangingCall(run: Run, index: number): Call | undefined {
  const step = run.steps[index];
  if (step?.type !== 'call' || step.result || step.resultNotRecorded) return undefined;
  return isAskingTool(step.tool) || isClosingTool(step.tool) ? undefined : run.callOf(step);
}

function reportCutOffs({ run, options, report, cannotCheck }: Context, restarts: ReadonlySet<number>): void {
  const { steps } = run;
  // Where no result is recorded, a missing one means nothing.
  if (!steps.some(({ type }) => type === 'result')) return;
  const reportCutOff = (call: Call, resumed: boolean): void =>
    report({
      severity: isFinishedAfter(steps, call.stepIndex) ? 'info' : 'warning',
      evidence: { pattern: 'cut_off', tool: call.tool, resumed },
      calls: [call],
    });

  steps.forEach((_, index) => {
    const call = isAbruptStart(steps, index) && !restarts.has(index) && hangingCall(run, index - 1);
    if (call) reportCutOff(call, true);
  });
  const last = hangingCall(run, steps.length - 1);
  if (!last || options.facts?.pending_approvals) return;
  const idle = idleSeconds(run, options);
  if (idle === undefined) cannotCheck('no_ending');
  else if (idle >= DEAD_AFTER_SECONDS) reportCutOff(last, false);
}

export const detectCrashed: RunDetector = runDetector(crashed, (context) => {
  const { run, settings, report } = context;
  const window = settings.crash_window_sec.value;
  const chains = restartChains(run.steps, settings.crash_restarts.value, window);
  for (const starts of chains) {
    const [first = 0] = starts;
    report({
      severity: isFinishedAfter(run.steps, starts.at(-1) ?? first) ? 'info' : 'warning',
      evidence: {
        pattern: 'restarts',
        restarts: starts.length,
        window_sec: window,
        span_sec: secondsBetween(run.steps[first], run.steps[starts.at(-1) ?? first]) ?? null,
        ...thresholdEvidence(settings.crash_restarts),
      },
      steps: starts,
    });
  }
  const restarts = new Set(chains.flatMap((starts) => starts.slice(1)));
  reportErrors(context, restarts);
  reportCutOffs(context, restarts);
});

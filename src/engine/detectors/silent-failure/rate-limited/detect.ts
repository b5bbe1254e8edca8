import { thresholdEvidence, type Resolved } from '../../../settings/setting.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import { isModelOutput, type Step } from '../../../transcript/steps.ts';
import { secondsBetween } from '../../shared/conversation.ts';
import { runDetector, type RunDetector } from '../../shared/detector.ts';
import { subjectOf } from '../../shared/subject.ts';
import {
  answersPerson,
  givesUpAt,
  isError,
  refusalIn,
  refusalInText,
  type RefusalCause,
} from '../provider-errors.ts';
import { rateLimited } from './definition.ts';

/** Refusals belong to one streak unless this many requests got through between them. */
const SUCCESSES_THAT_END_A_STREAK = 3;
const LONGEST_BARE_REFUSAL = 400;
/** A service's refusal that a tool passes on as an ordinary result: a status line, or an error as JSON. */
const BARE_REFUSAL =
  /^\s{0,9}(?:HTTP\/[\d.]{1,3} [45]29|429\b|too many requests|rate limit (?:exceeded|reached)|\{\s{0,9}"(?:error|errors|message|detail|status|code)")/i;
const MODEL = '';

/** A time in which one service kept refusing. */
export interface RefusalStreak {
  /** Positions of the steps that refuse. */
  refusals: number[];
  /** Empty where it is the model's provider that refuses. */
  calls: Call[];
  cause: RefusalCause;
  /** The position of the first step that got through after the last refusal. */
  recoveredAt?: number;
  successes: number;
}

function refusalOf(call: Call): RefusalCause | undefined {
  const { outcome, output } = call;
  const mayRefuse =
    outcome === 'failed' || (output.length <= LONGEST_BARE_REFUSAL && BARE_REFUSAL.test(output));
  const cause = mayRefuse ? refusalInText(output) : undefined;
  // Files and failing tests speak of rate limits without being subject to one.
  return cause && call.files.length === 0 && call.topics.length === 0 ? cause : undefined;
}

function causeAt(steps: readonly Step[], index: number, call: Call | undefined): RefusalCause | undefined {
  const step = steps[index];
  if (!isError(step)) return call && refusalOf(call);
  // An ending that follows a refusal only repeats it.
  const previous = steps[index - 1];
  return step.type === 'end' && isError(previous) && refusalIn(previous) ? undefined : refusalIn(step);
}

function refusalStreaksOf(run: Run): RefusalStreak[] {
  const streaks: RefusalStreak[] = [];
  const open = new Map<string, RefusalStreak>();

  function refuse(service: string, index: number, cause: RefusalCause, call: Call | undefined): void {
    const streak = open.get(service) ?? { refusals: [], calls: [], cause, successes: 0 };
    if (streak.refusals.length === 0) streaks.push(streak);
    streak.refusals.push(index);
    if (call) streak.calls.push(call);
    open.set(service, Object.assign(streak, { cause, successes: 0, recoveredAt: undefined }));
  }

  function succeed(service: string, index: number): void {
    const streak = open.get(service);
    if (!streak) return;
    streak.recoveredAt ??= index;
    if (++streak.successes >= SUCCESSES_THAT_END_A_STREAK) open.delete(service);
  }

  run.steps.forEach((step, index) => {
    const call = step.type === 'result' ? run.callOf(step) : undefined;
    const cause = causeAt(run.steps, index, call);
    if (cause) refuse(call ? subjectOf(call) : MODEL, index, cause, call);
    else if (isModelOutput(step)) succeed(MODEL, index);
    else if (open.size > 0 && call?.outcome === 'ok') succeed(subjectOf(call), index);
  });
  return streaks;
}

/** Some runtimes record only the refusal at which they gave up, and no retry gets past a used-up quota. */
const ONCE: Resolved<number> = { value: 1, source: 'static' };

export const detectRateLimited: RunDetector = runDetector(rateLimited, ({ run, settings, report }) => {
  const lastSuccess =
    run.calls.findLast((call) => call.outcome === 'ok' && !refusalOf(call))?.stepIndex ?? -1;
  for (const { refusals, calls, cause, recoveredAt } of refusalStreaksOf(run)) {
    const recovered = recoveredAt !== undefined;
    const [first = 0] = refusals;
    const stopsTheRun =
      calls.length === 0 && (givesUpAt(run.steps, first) || (cause === 'quota' && !recovered));
    const countsAlone = stopsTheRun && refusals.length === 1 && settings.rate_limit_min.source !== 'override';
    const threshold = countsAlone ? ONCE : settings.rate_limit_min;
    if (refusals.length < threshold.value) continue;
    const seconds = secondsBetween(run.steps[first], run.steps[recoveredAt ?? refusals.at(-1) ?? first]);
    // One service that refuses does not hold up a run that gets on by other means.
    const isHistory = recovered || (calls.length > 0 && (refusals.at(-1) ?? first) < lastSuccess);
    report({
      severity: isHistory || answersPerson(run, refusals.at(-1) ?? first) ? 'info' : 'warning',
      evidence: {
        refusals: refusals.length,
        cause,
        tool: calls[0]?.tool ?? null,
        recovered,
        span_sec: seconds ?? null,
        ...thresholdEvidence(threshold),
      },
      ...(calls.length > 0 ? { calls } : { steps: refusals }),
      recovered,
    });
  }
});

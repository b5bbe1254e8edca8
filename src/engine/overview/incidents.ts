// The failures and findings of one run, and the steps that each is charged with. No step is charged twice.
import { definitionOf } from '../detectors/catalogue.ts';
import { subjectOf } from '../detectors/shared/subject.ts';
import { groupBy, perObject } from '../base/collections.ts';
import type { Finding } from '../report/report.ts';
import type { Call, Run } from '../transcript/run.ts';
import { isModelOutput, type Step } from '../transcript/steps.ts';
import type { Topic } from './model.ts';
import { topicOfApiError, topicOfFailure, topicOfFinding } from './topics.ts';

/** After this many calls, a success is no longer taken for the retry. */
const RETRY_WINDOW = 10;
/** More calls than this between two that a finding names are other work. */
const WIDEST_GAP = 25;
/** How many steps a search within one response looks at. */
const LONGEST_RESPONSE = 50;

/** The first and last step. */
type Stretch = readonly [number, number];

export interface Incident {
  topic: Topic;
  /** Where it shows. */
  step: number;
  stretches: Stretch[];
}

/** The first step of the model's response that holds this step. It is the one that carries the usage. */
function responseStart(steps: readonly Step[], position: number): number {
  let start = position;
  while (
    !steps[start]?.usage &&
    isModelOutput(steps[start]) &&
    isModelOutput(steps[start - 1]) &&
    position - start < LONGEST_RESPONSE
  )
    start--;
  return start;
}

function isRetryOf(failed: Call, call: Call): boolean {
  const [file] = failed.effect === 'change' && !failed.shell ? failed.files : [];
  if (!file) return call.tool === failed.tool && subjectOf(call) === subjectOf(failed);
  return call.writes.some(({ path }) => path === file.path);
}

/** From the failure to the next attempt at the same thing, or else to the next response, which had to read it. */
function recoveryOf(failed: Call, { calls, steps }: Run): Stretch {
  const later = calls
    .slice(failed.index + 1, failed.index + 1 + RETRY_WINDOW)
    .filter(({ turn, step }) => turn === failed.turn && step.batch !== failed.step.batch);
  const next = later.find((call) => isRetryOf(failed, call)) ?? later[0];
  const limit = Math.min(next?.stepIndex ?? Infinity, failed.stepIndex + LONGEST_RESPONSE, steps.length - 1);
  let first = failed.stepIndex + 1;
  while (first < limit && steps[first] !== failed.step.result) first++;
  if (next) return [first, next.stepIndex];
  return [first, isModelOutput(steps[first + 1]) ? first + 1 : first];
}

function failuresOf(run: Run): Incident[] {
  const failures: Incident[] = [];
  for (const call of run.calls) {
    const topic = topicOfFailure(call);
    if (topic) failures.push({ topic, step: call.stepIndex, stretches: [recoveryOf(call, run)] });
  }
  run.steps.forEach((step, position) => {
    // The request that got through would have been paid for anyway, so a failed one costs only its time.
    if (step.type === 'api_error')
      failures.push({ topic: topicOfApiError(step, run), step: position, stretches: [[position, position]] });
  });
  return failures;
}

function positionsOf({ calls, steps = [] }: Finding, run: Run): number[] {
  return calls
    .map((call) => run.calls[call]?.stepIndex ?? 0)
    .concat(steps)
    .sort((a, b) => a - b);
}

/** From each of these steps to the next, unless more than `widestGap` calls lie between. */
function stretchesOver(positions: readonly number[], { steps }: Run, widestGap: number): Stretch[] {
  const stretches: [number, number][] = [];
  for (const position of positions) {
    const open = stretches.at(-1);
    let between = 0;
    for (let at = (open?.[1] ?? position) + 1; at < position && between <= widestGap; at++)
      if (steps[at]?.type === 'call') between++;
    if (open && between <= widestGap) open[1] = position;
    else stretches.push([responseStart(steps, position), position]);
  }
  return stretches;
}

/** Whether one unexpected failure makes up half of a finding's steps. */
function isMostlyOne(failures: readonly Incident[], steps: number): boolean {
  const groups = groupBy(
    failures.filter(({ topic }) => !topic.expected),
    ({ topic }) => topic.id,
  );
  return [...groups.values()].some(({ length }) => 2 * length >= steps);
}

/** A changed setting changes the warnings, and not the failures. */
const failuresByRun = perObject(failuresOf);

export interface Trouble {
  /** In the order of their claim on a step, weakest first: expected failures, warnings, other failures. */
  incidents: Incident[];
  /** The work that the warnings say was wasted. A risky act or a wait for a person wastes none. */
  warnedOf: Stretch[];
}

export function troubleIn(run: Run, warnings: readonly Finding[]): Trouble {
  const failures = failuresByRun(run);
  const byStep = new Map(failures.map((failure) => [failure.step, failure]));
  const ofWarnings: Incident[] = [];
  const warnedOf = warnings.flatMap((finding) => {
    const { family } = definitionOf(finding.kind);
    const isWaste = family === 'trajectory';
    const positions = positionsOf(finding, run);
    const named = positions
      .map((position) => byStep.get(position))
      .filter((failure) => failure !== undefined);
    // Its failures are the problem then, and what lies between them may be any other work.
    if ((isWaste || family === 'silent_failure') && isMostlyOne(named, positions.length))
      return isWaste
        ? [...stretchesOver(positions, run, 0), ...named.flatMap(({ stretches }) => stretches)]
        : [];
    const stretches = isWaste ? stretchesOver(positions, run, WIDEST_GAP) : [];
    ofWarnings.push({
      topic: topicOfFinding(finding, run),
      step: positions[0] ?? run.steps.length - 1,
      stretches,
    });
    return stretches;
  });
  const ofKind = (expected: boolean): Incident[] =>
    failures.filter(({ topic }) => topic.expected === expected);
  return { incidents: [...ofKind(true), ...ofWarnings, ...ofKind(false)], warnedOf };
}

/** For each step, the position of the last claim that covers it, or -1. */
export function ownersOf(claims: readonly (readonly Stretch[])[], steps: number): Int32Array {
  const owners = new Int32Array(steps).fill(-1);
  claims.forEach((stretches, position) => {
    for (const [first, last] of stretches) owners.fill(position, first, last + 1);
  });
  return owners;
}

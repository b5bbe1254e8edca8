// What each guard would have cut out of one transcript.
import { groupBy } from '../base/collections.ts';
import type { Call, Run } from '../transcript/run.ts';
import { isModelOutput } from '../transcript/steps.ts';
import { loopsightRule } from './loopsight.ts';
import { GUARDS, type GuardId } from './model.ts';
import { PEER_RULES, stepCap, type Rule } from './rules.ts';

/** A stop ends the work on one message of the user. The next message starts the agent again. */
export interface Cut {
  /** The call at which the guard fires. */
  call: Call;
  /** The steps that would not have happened, from the model's next response up to but without `end`. */
  start: number;
  end: number;
  /** The calls among those steps. */
  calls: number;
}

function ruleOf(guard: GuardId, run: Run): Rule {
  if (guard === 'loopsight') return loopsightRule(run);
  return guard === 'step_cap' ? stepCap : PEER_RULES[guard];
}

/** The response that made a call is paid for as a whole, and its other calls are under way. */
function cutAfter({ steps, calls }: Run, call: Call): Cut {
  let last = call;
  for (let next = calls[last.index + 1]; next?.step.batch === call.step.batch; next = calls[next.index + 1])
    last = next;
  const cut = { call, start: -1, end: last.stepIndex + 1, calls: 0 };
  let isAnswered = false;
  for (let step = steps[cut.end]; step && step.type !== 'user'; step = steps[++cut.end]) {
    isAnswered ||= step.type === 'result' || step.type === 'call';
    if (cut.start === -1 && isAnswered && isModelOutput(step)) cut.start = cut.end;
    if (step.type === 'call') cut.calls++;
  }
  return cut.start === -1 ? { ...cut, start: cut.end } : cut;
}

/** By threshold, the guard's cuts in order. A threshold at which it never fires is left out. */
export function cutsOf(guard: GuardId, run: Run): Map<number, Cut[]> {
  const rule = ruleOf(guard, run);
  const cuts = new Map<number, Cut[]>();
  for (const calls of groupBy(run.calls, ({ turn }) => turn).values()) {
    const reached = rule(calls);
    for (const threshold of GUARDS[guard].thresholds) {
      const call = calls[reached.findIndex((highest) => highest >= threshold)];
      const cut = call && cutAfter(run, call);
      // A cap only ever refuses the next turn, so work that ends on the last one allowed is not stopped.
      if (!cut || (guard === 'step_cap' && cut.start === cut.end)) break;
      if (cuts.has(threshold)) cuts.get(threshold)?.push(cut);
      else cuts.set(threshold, [cut]);
    }
  }
  return cuts;
}

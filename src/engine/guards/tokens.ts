// The tokens that each step took, for transcripts that record them and for those that do not.
import type { Run } from '../transcript/run.ts';
import { isModelOutput, type Step } from '../transcript/steps.ts';
import { tokensIn, tokensInAll } from '../transcript/usage.ts';

const CHARACTERS_PER_TOKEN = 4;

export interface StepTokens {
  /** The tokens spent before each step, and lastly those of all steps. */
  before: number[];
  isEstimated: boolean;
}

function sizeOf(step: Step): number {
  if (step.type === 'call') return step.tool.length + JSON.stringify(step.args ?? '').length;
  return ((step.type === 'compaction' ? step.summary : 'text' in step && step.text) || '').length;
}

/** Each response reads all the text before it again, back to the last compaction, and writes its own. */
function estimatesFor(steps: readonly Step[]): number[] {
  let context = 0;
  let batch: number | undefined;
  return steps.map((step, index) => {
    const [size, previous] = [sizeOf(step) / CHARACTERS_PER_TOKEN, steps[index - 1]];
    const carriesOn = isModelOutput(previous) || (step.type === 'call' && step.batch === batch);
    const spent = isModelOutput(step) ? size + (carriesOn ? 0 : context) : 0;
    context = size + (step.type === 'compaction' ? 0 : context);
    if (step.type === 'call') batch = step.batch;
    return spent;
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function tokensByStep(run: Run): StepTokens {
  const { steps } = run;
  const total = tokensInAll(run.spent);
  const recorded = steps.map(({ usage }) => (usage ? tokensIn(usage) : 0));
  const isEstimated = sum(recorded) === 0 && steps.some(isModelOutput);
  const spent = isEstimated ? estimatesFor(steps) : recorded;
  // A recorded total is shared out over the estimates.
  const scale = isEstimated && total > 0 ? total / (sum(spent) || 1) : 1;
  let running = 0;
  return { before: [0, ...spent.map((tokens) => Math.round((running += tokens * scale)))], isEstimated };
}

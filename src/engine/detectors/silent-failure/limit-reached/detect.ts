import { isModelOutput, type Step } from '../../../transcript/steps.ts';
import { isAnswer } from '../../shared/conversation.ts';
import { runDetector, type RunDetector } from '../../shared/detector.ts';
import { codeOf, isError, limitIn, type Limit } from '../provider-errors.ts';
import { limitReached } from './definition.ts';

function limitAt(step: Step): Limit | undefined {
  if (step.type === 'end' && step.reason !== 'error') {
    return step.reason === 'completed' || step.reason === 'interrupted' ? undefined : step.reason;
  }
  return isError(step) ? limitIn(step) : undefined;
}

function recordsItsEnding(steps: readonly Step[]): boolean {
  const last = steps.findLastIndex(({ type }) => type !== 'user');
  return steps[last]?.type === 'end' || isAnswer(steps, last);
}

export const detectLimitReached: RunDetector = runDetector(
  limitReached,
  ({ run: { steps }, report, cannotCheck }) => {
    const lastWork = steps.findLastIndex(isModelOutput);
    let calls = 0;
    let isStopped = false;
    steps.forEach((step, index) => {
      if (step.type === 'call') calls++;
      if (isModelOutput(step)) isStopped = false;
      if (isStopped || (step.type !== 'end' && step.type !== 'api_error')) return;
      const limit = limitAt(step);
      if (!limit) return;
      isStopped = true;
      const resumed = index < lastWork;
      report({
        severity: resumed ? 'info' : 'warning',
        evidence: { limit, recorded_as: codeOf(step) ?? null, tool_calls: calls, resumed },
        steps: [index],
      });
    });
    if (!isStopped && !recordsItsEnding(steps)) cannotCheck('no_ending');
  },
);

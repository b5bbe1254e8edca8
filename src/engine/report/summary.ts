import type { TranscriptSummary } from './report.ts';
import { perObject } from '../base/collections.ts';
import type { Measure } from '../transcript/schema.ts';
import { measure, tokensInAll, usageByModel } from '../transcript/usage.ts';
import type { Run } from '../transcript/run.ts';

/** These have no way to mark a failure, so programs put the word first. */
const FORMATS_WITHOUT_FLAG = new Set(['openai-chat', 'openai-responses']);
const ERROR_TEXT = /^Error\b/;

/** The run's time, tokens and recorded cost. */
export const measureRun: (run: Run) => Measure = perObject(({ steps, spent, transcript: { totals } }) => {
  const tokens = tokensInAll(spent);
  return {
    ...measure(steps),
    ...(tokens > 0 && { tokens }),
    ...(totals?.costUsd !== undefined && { cost_usd: totals.costUsd }),
  };
});

export function summarise(run: Run): TranscriptSummary {
  const { transcript, runtime, steps, calls } = run;
  const { id, file, format, parent } = transcript;
  const counts = { tool_calls: calls.length, tool_results: 0, tool_errors: 0 };
  let inferred = 0;
  for (const step of steps) {
    if (step.type !== 'result') continue;
    counts.tool_results++;
    if (step.exitCode || step.status === 'failed' || step.status === 'refused') counts.tool_errors++;
    else if (step.status === undefined && FORMATS_WITHOUT_FLAG.has(format) && ERROR_TEXT.test(step.text))
      inferred++;
  }
  counts.tool_errors += inferred;
  const last = steps.at(-1);
  const usage = usageByModel(run.spent, transcript.model);
  return {
    id,
    file,
    format,
    runtime,
    counts,
    ...(inferred > 0 && { inferred_errors: inferred }),
    ...measureRun(run),
    ...(Object.keys(usage).length > 0 && { usage }),
    ...(parent && { parent: parent.transcript }),
    ...(last?.type === 'end' && { ended: last.reason }),
  };
}

import * as z from 'zod/mini';
import type { Baseline, BaselineFile } from './baseline.ts';
import { amount, baselineSchema, byName, count, failing, only } from './schema.ts';
import { epochOf, type Time } from './time.ts';

const time = z.custom<Time>(
  (value) => (typeof value === 'string' || typeof value === 'number') && !Number.isNaN(epochOf(value)),
  failing((path) => ({ code: 'unreadable_time', path })),
);

const facts = z.partial(
  only({
    cwd: z.string(),
    idle_seconds: amount,
    pending_approvals: count,
    cost_usd: amount,
    session_seconds: amount,
    bad_for_seconds: amount,
  }),
);

/** `checkOptions` narrows `overrides` and `disabled` to the names that the detectors declare. */
export const optionShape = {
  /** Which agent wrote the transcripts. By default each one's format tells. */
  runtime: z.string(),
  /** Setting name to value, such as `identical_k`. */
  overrides: byName(z.custom<number | string>()),
  /** Kinds to leave out. The report lists them as not checked. */
  disabled: z.readonly(z.array(z.string())),
  /** One baseline for every transcript, or a file with one for each runtime. */
  baseline: baselineSchema as z.ZodMiniType<Baseline | BaselineFile>,
  facts,
  now: time,
  /** An earlier snapshot of the workspace: path to text. */
  previous_files: byName(z.string()),
  /** Transcript id to its parent's id, where the transcripts do not say. */
  parents: byName(z.string()),
  /** When each kind of remote write was first seen. */
  history: byName(time),
  history_since: time,
};

/** What a file cannot tell. Each takes the place of what the transcript says. */
export type Facts = z.infer<typeof facts>;
export type Options = Partial<z.infer<z.ZodMiniObject<typeof optionShape>>>;

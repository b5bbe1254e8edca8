// What a report repeats of a transcript.
import * as z from 'zod';
import { count } from '../base/schema.ts';

export const tokenCounts = z.object({ input: count, cache_write: count, cache_read: count, output: count });
export const measure = z.object({ seconds: z.number(), tokens: z.number(), cost_usd: z.number() }).partial();
export const endReason = z.enum([
  'completed',
  'interrupted',
  'error',
  'turn_limit',
  'budget_limit',
  'context_limit',
  'loop_guard',
]);

export type TokenCounts = z.infer<typeof tokenCounts>;
/** What a stretch of steps took. A figure that the transcript does not record is absent. */
export type Measure = z.infer<typeof measure>;
export type EndReason = z.infer<typeof endReason>;

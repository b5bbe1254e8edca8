// The overview of many runs, as it stands in the report. Import only its types, which keeps zod out of the bundles.
import * as z from 'zod';
import { count, location } from '../base/schema.ts';
import { METRICS } from './vocabulary.ts';

const day = z.string().describe('A day in UTC, as yyyy-mm-dd.');
const effort = { calls: count, seconds: z.number() };
const step = { transcript: z.string(), step: count, location };

const amount = z.object({
  input: z.number(),
  cache_write: z.number(),
  cache_read: z.number(),
  output: z.number(),
  tokens: z.number().describe('The sum of the four kinds.'),
  cost_usd: z
    .number()
    .optional()
    .describe('Recorded costs plus estimates at list price, if there is either.'),
  estimated_usd: z.number().describe('The part of cost_usd that is an estimate.'),
  unpriced_tokens: z.number().describe('The tokens that cost_usd leaves out, as their model has no price.'),
});

const topic = z.object({
  id: z.string().describe('Equal for the same problem in any input.'),
  type: z.enum(['error', 'check', 'finding']),
  sample: z.string().describe('The message, or for a check and a finding, the command or tool.'),
  error: z.string().optional().describe('The id of a known error message.'),
  kind: z.string().optional().describe('For a finding: its kind.'),
  pattern: z.string().optional().describe('For a finding: its pattern, where the kind has several.'),
  tool: z.string().optional().describe('For an error: the tool or command that failed.'),
  expected: z.boolean().describe("Part of ordinary work: a red test, a search with no hit, a person's no."),
});

const place = z.object({
  ...step,
  run: z.string().describe('The transcript at the top of its chain of subagents.'),
  time: z.string().optional(),
  ...effort,
  tokens: z.number(),
});

const problem = topic.extend({
  occurrences: count,
  transcripts: count,
  runs: count,
  ...effort,
  ...amount.shape,
  by_week: z.array(count).describe("Its occurrences in each of the summary's weeks."),
  places: z.array(place).describe('Each occurrence and what it took to get past it, dearest first.'),
});

const run = z.object({
  id: z.string(),
  file: z.string(),
  request: z.string().describe('The start of the first request.'),
  project: z.string(),
  model: z.string().optional().describe('The model with the most tokens.'),
  start: z.string().optional(),
  seconds: z.number().optional(),
  calls: count,
  problems: count.describe('Occurrences of failures and findings that are not expected, recurring or not.'),
  findings: z.object({ info: count, warning: count, critical: count }),
  succeeded: z.boolean().optional().describe('Only where the file carries a grade.'),
  ...amount.shape,
});

const share = z.object({ name: z.string().describe('Empty if it is not recorded.'), ...amount.shape });

const largeResult = z.object({
  ...step,
  tool: z.string(),
  subject: z.string().describe('Its command or file.'),
  tokens: count.describe('Estimated from its length.'),
  requests: count.describe('How many requests carried it, up to the next compaction.'),
});

const summary = z.object({
  totals: z.object({ runs: count, calls: count, ...amount.shape }),
  in_findings: amount.describe("Spent in the stretches that warnings about the agent's work cover."),
  in_problems: amount.describe('Spent on the problems that are not expected. It overlaps with in_findings.'),
  days: z.array(share).describe('In UTC, oldest first.'),
  models: z.array(share),
  projects: z.array(share),
  weeks: z
    .array(z.object({ start: day, runs: count }))
    .describe('The weeks with any activity, by their Monday, and how many runs were active in each.'),
  runs: z.array(run).describe('Each with its subagents counted in.'),
  largest_results: z.array(largeResult),
  prices_date: day.optional().describe('The date of the price table, if any cost is an estimate.'),
});

export const overview = z.object({
  problems: z.array(problem).describe('What recurs in the input: most tokens first, the expected ones last.'),
  summary,
});

const group = z.object({
  runs: count.describe('The runs that have a value.'),
  mean: z.number().optional().describe('For one run.'),
});

const difference = z.object({
  metric: z.enum(METRICS),
  a: group,
  b: group,
  interval: z.tuple([z.number(), z.number()]).optional().describe('Of b minus a, with 95% confidence.'),
  verdict: z.enum(['lower', 'higher', 'unclear', 'too_few']),
});

export const comparison = z.object({
  split: z.union([
    z.object({ by: z.literal('date'), date: day }).describe('The date is the first day of the second group.'),
    z.object({ by: z.enum(['model', 'project', 'folder']), a: z.string(), b: z.string() }),
  ]),
  problem: z.string().optional().describe('The id of the one problem that is counted.'),
  runs: z.tuple([count, count]),
  differences: z.array(difference),
});

/** Tokens and what they cost. */
export type Amount = z.infer<typeof amount>;
/** What failures or findings have in common. */
export type Topic = z.infer<typeof topic>;
export type Place = z.infer<typeof place>;
export type RecurringProblem = z.infer<typeof problem>;
export type RunSummary = z.infer<typeof run>;
/** The share of one day, model or project. */
export type Share = z.infer<typeof share>;
export type LargeResult = z.infer<typeof largeResult>;
export type Summary = z.infer<typeof summary>;
export type Overview = z.infer<typeof overview>;
export type Difference = z.infer<typeof difference>;
export type Comparison = z.infer<typeof comparison>;
export type Split = Comparison['split'];

// The shape of a report. Import only its types, which keeps zod out of the bundles.
import * as z from 'zod';
import { count, fromOne, location } from '../base/schema.ts';
import { notice } from '../notices/notice.ts';
import { endReason, measure, tokenCounts } from '../transcript/schema.ts';
import { REPORT_VERSION, SEVERITIES } from './vocabulary.ts';

const positions = z.array(count);
const calls = positions.describe("Positions among the transcript's calls, from 0.");

const transcript = z.object({
  id: z.string(),
  file: z.string(),
  format: z.string(),
  runtime: z.string(),
  counts: z.object({ tool_calls: count, tool_results: count, tool_errors: count }),
  inferred_errors: count
    .optional()
    .describe("How many of the errors only a result's text shows, in a format that cannot mark them."),
  ...measure.shape,
  usage: z
    .record(z.string(), tokenCounts)
    .optional()
    .describe('By model. Each token counts once, in the transcript that spent it, and tokens is the sum.'),
  parent: z.string().optional().describe('For a subagent, the id of the transcript that started it.'),
  ended: endReason.optional(),
});

const episode = z.object({
  first_step: count.describe("A position among the transcript's steps, like last_step."),
  last_step: count,
  tool_calls: count.describe('Every call in the stretch, also those that the finding does not name.'),
  recovered: z.boolean().describe('Whether the run got out of it.'),
  ...measure.shape,
});

const spend = z.object({
  usd: z.number(),
  basis: z
    .enum(['recorded', 'token_share', 'burn_rate', 'step_share'])
    .describe('How it was worked out, from the most exact way to the roughest. No price list is used.'),
  session_cost_usd: z.number(),
});

const finding = z.object({
  kind: z.string(),
  severity: z.enum(SEVERITIES).describe('A warning means that a person should look.'),
  evidence: z.record(z.string(), z.unknown()).describe("The fields are listed in each detector's contract."),
  transcript: z.string().nullable().describe('Null for a finding about a workspace or several transcripts.'),
  calls,
  location: location.describe('Where it begins.'),
  steps: positions.optional().describe('The steps it rests on that are no calls, such as an API error.'),
  laps: z.array(positions).optional().describe('For a loop: its calls, grouped by lap.'),
  error: z.string().optional().describe('The id of the known error message, as describeError takes it.'),
  episode: episode.optional().describe('The stretch of the run that it covers, and what that took.'),
  spend: spend.optional().describe('What the episode cost, where a cost is recorded or given.'),
  part_of: count
    .optional()
    .describe('The position of a finding that covers the same calls. Show the two as one trouble.'),
  participants: z
    .array(z.object({ transcript: z.string(), calls }))
    .optional()
    .describe('For a finding across transcripts: who took part, and with which calls.'),
});

const notChecked = z.object({
  kind: z.string(),
  transcript: z.string().nullable(),
  reason: z.enum([
    'disabled',
    'no_transcript',
    'no_workspace',
    'no_snapshot',
    'one_transcript',
    'no_history',
    'no_activity',
    'no_calls',
    'no_arguments',
    'no_results',
    'no_timestamps',
    'no_session_events',
    'no_ending',
    'no_idle_time',
    'shell_syntax',
    'argument_syntax',
    'unreadable_file',
  ]),
  file: z.string().optional().describe('Set where only this file, or some of its calls, went unchecked.'),
  line: fromOne.optional().describe('The line of the first of the calls.'),
  calls: calls.optional(),
});

export const report = z.object({
  version: z.literal(REPORT_VERSION),
  transcripts: z.array(transcript),
  workspace_files: z.array(z.string()).describe('The project files that were read.'),
  findings: z.array(finding).describe('The most severe first, and in input order within a severity.'),
  not_checked: z.array(notChecked).describe('What a detector could not judge. This is not "nothing found".'),
  notices: z.array(notice).describe('What was passed over or mended in the input.'),
  baseline_runtimes: z
    .array(z.string())
    .optional()
    .describe('The runtimes that were judged with a baseline.'),
});

export type TranscriptSummary = z.infer<typeof transcript>;
export type Episode = z.infer<typeof episode>;
export type Spend = z.infer<typeof spend>;
export type SpendBasis = Spend['basis'];
export type Finding = z.infer<typeof finding>;
export type Severity = Finding['severity'];
export type NotChecked = z.infer<typeof notChecked>;
export type NotCheckedReason = NotChecked['reason'];
export type Report = z.infer<typeof report>;

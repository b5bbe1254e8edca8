import * as z from 'zod';
import { count, fromOne } from '../base/schema.ts';
import { PROBLEM_CODES, REMARK_CODES, type ProblemCode } from './codes.ts';

export const notice = z.object({
  code: z.enum([...PROBLEM_CODES, ...REMARK_CODES]),
  file: z.string(),
  line: fromOne.optional().describe('Where it first occurs.'),
  column: fromOne.optional(),
  detail: z
    .string()
    .optional()
    .describe('Narrows the code: a syntax error, a repair, a text format, a kind of archive or no_steps.'),
  limit: z.number().optional().describe('The limit that was passed.'),
  count: count.optional().describe('How many lines, records or files it concerns.'),
  names: z.array(z.string()).optional().describe('The first few record types that it concerns.'),
  files: z.array(z.string()).optional().describe('The files that it concerns, if there are several.'),
});

/** Something about the input that its owner should know, although reading went on. */
export type Notice = z.infer<typeof notice>;
export type Problem = Omit<Notice, 'code' | 'file'> & { code: ProblemCode; file?: string };

import * as z from 'zod';

export const count = z.int().nonnegative();
export const fromOne = z.int().positive();

export const location = z.object({
  file: z.string(),
  line: fromOne,
  column: fromOne.optional().describe('Only where several records share a line.'),
  end_line: fromOne.optional().describe("The record's last line, if it spans several."),
  pointer: z.string().optional().describe('A JSON Pointer, if the record is part of a larger value.'),
});

/** Where a record stands in the input. Lines count from 1. */
export type Location = z.infer<typeof location>;

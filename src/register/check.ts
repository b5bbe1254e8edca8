import { z } from 'zod';
import { fields } from './fields.ts';
import { REASONS } from './vocabulary.ts';

export const CHECKS_VERSION = 1;

const { text, localized, date } = fields;

const resultSchema = z.strictObject({
  claim: fields.slug,
  /** Kept so that an edited phrase does not inherit the dates of the old one. */
  phrase: text,
  result: z.enum(['match', 'gone', 'unchecked', 'reported']),
  occurrences: z.int().min(2).optional(),
  reason: z.enum(REASONS).optional(),
});

// Files are written in the order of these fields, so the long list of results comes last.
const results = z.array(resultSchema).min(1);
const by = z.enum(['checker', 'script', 'reading']);

const attempt = {
  by,
  target: text,
  outcome: z.enum(['read', 'moved', 'unreachable', 'unreadable']),
  reason: z.enum(REASONS).optional(),
  httpStatus: z.int().optional(),
  /** Where the text was read, if not at the target: after a redirect, or from a Markdown twin. */
  address: fields.address.optional(),
  results,
};

const directCheck = z.strictObject({
  date,
  method: z.enum(['live-page', 'repository', 'package']),
  ...attempt,
});

const latestCheck = z.strictObject({
  date,
  method: z.literal('latest-package'),
  version: fields.version,
  ...attempt,
});

const copyCheck = z.strictObject({
  date,
  method: z.literal('stored-copy'),
  by,
  copy: z.strictObject({
    description: localized,
    date: date.nullable(),
    repo: fields.repo.optional(),
    commit: fields.commit.optional(),
    path: text.optional(),
  }),
  results,
});

const reportedCheck = z.strictObject({
  date,
  method: z.literal('reported'),
  reporter: localized,
  retrieved: date.optional(),
  results,
});

export const checkSchema = z.discriminatedUnion('method', [
  directCheck,
  latestCheck,
  copyCheck,
  reportedCheck,
]);

export const methodSchema = z.union(checkSchema.options.map(({ shape }) => shape.method));
export const reachabilitySchema = z.enum([...attempt.outcome.options, 'unopened']);

export const checksFileSchema = z.strictObject({
  version: z.literal(CHECKS_VERSION, `This code reads version ${CHECKS_VERSION} of the format only`),
  checks: z.array(checkSchema),
});

/** One look at one document, with a result for each claim that it concerned. */
export type Check = z.infer<typeof checkSchema>;
/** A check of the cited document itself. */
export type DirectCheck = z.infer<typeof directCheck>;
export type LatestCheck = z.infer<typeof latestCheck>;
export type ClaimResult = z.infer<typeof resultSchema>;
export type Method = Check['method'];
export type Reachability = z.infer<typeof reachabilitySchema>;

export function isDirect(check: Check): check is DirectCheck {
  return check.method === 'live-page' || check.method === 'repository' || check.method === 'package';
}

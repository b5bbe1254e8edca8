/** Why a file could not be read. Alone it is an error; among readable files it is a notice. */
export const PROBLEM_CODES = [
  'empty',
  'invalid_input',
  'invalid_json',
  'unknown_format',
  'not_understood',
  'plain_text',
  'not_text',
  'no_transcripts',
  'unreadable_file',
  'broken_archive',
  'unsupported_archive',
  'encrypted_archive',
  'too_large',
  'record_too_large',
  'too_many_files',
  'too_many_records',
  'too_deep',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** What was passed over or mended in input that was read. */
export const REMARK_CODES = [
  'broken_records',
  'deep_records',
  'truncated',
  'text_skipped',
  'repaired',
  'encoding',
  'unknown_records',
  'not_transcript',
  'project_files',
  'duplicate_file',
  'copied_calls',
  'last_reply',
  'partial_record',
  'missing_subagents',
] as const;
export type NoticeCode = ProblemCode | (typeof REMARK_CODES)[number];

/** What is wrong with a text as JSON. */
export type SyntaxCause =
  | 'unexpected_end'
  | 'unclosed_string'
  | 'control_character'
  | 'invalid_escape'
  | 'value_expected'
  | 'key_expected'
  | 'colon_expected'
  | 'comma_expected'
  | 'wrong_bracket'
  | 'start_missing';

/** A departure from JSON whose meaning is beyond doubt. */
export type Repair =
  | 'comment'
  | 'trailing_comma'
  | 'single_quotes'
  | 'smart_quotes'
  | 'bare_key'
  | 'python_literal'
  | 'non_finite'
  | 'odd_space'
  | 'line_prefix'
  | 'quoted_json';

/** Notices that cost the analysis nothing. Any other, also a new one, keeps the verdict from being green. */
const HARMLESS: ReadonlySet<NoticeCode> = new Set([
  'repaired',
  'encoding',
  'text_skipped',
  'unknown_records',
  'not_transcript',
  'project_files',
  'duplicate_file',
  'copied_calls',
  'last_reply',
] as const);

export function isLoss({ code }: { code: NoticeCode }): boolean {
  return !HARMLESS.has(code);
}

// What to say about the files that gave nothing.
import { InputError } from '../input/error.ts';
import { parseJson } from '../base/json.ts';
import type { Notice, Problem } from '../notices/notice.ts';

const NAMED_LIKE_JSON = /(?:^|\/)[^./]+$|\.(?:jsonl?|ndjson|traj)(?:\.gz|\.zst)?$/i;
const MOST_FILES_NAMED = 20;
/** A line that opens an object with a quoted key, perhaps behind a time or a log level. */
export const HOLDS_JSON = /^[^\n"{}]{0,200}\{\s{0,80}["'][^\n"']{1,100}["']/m;
/** A shell's prompts or a few words of greeting may stand around JSON. More lines than this make it prose. */
const MOST_LINES_AROUND_JSON = 5;

/** Why a file gave no transcript, judging by what was skipped in it. */
export function problemOf(file: string, notices: readonly Notice[], records: number, head: string): Problem {
  if (notices.some(({ code }) => code === 'broken_archive')) return { code: 'broken_archive', file };
  const text = notices.find(({ code }) => code === 'text_skipped');
  if (text && parseJson(head) !== undefined) return { code: 'unknown_format', file };
  const isMostlyText = (text?.count ?? 0) > MOST_LINES_AROUND_JSON + records;
  if (text && !/^\s*\{\s*"/.test(head) && (isMostlyText || !HOLDS_JSON.test(head)))
    return { code: 'plain_text', file };
  for (const { code, line, column, detail, limit } of notices) {
    if (code === 'deep_records') return { code: 'too_deep', file, line, column, limit };
    if (code === 'truncated') return { code: 'invalid_json', file, line, column, detail: 'unexpected_end' };
    if (code === 'broken_records') return { code: 'invalid_json', file, line, column, detail };
  }
  return { code: records > 0 || text ? 'unknown_format' : 'empty', file };
}

/** Whether a file simply is something else, as opposed to a transcript that could not be read. */
export function isOtherFile({ code, file = '' }: Problem): boolean {
  if (code === 'invalid_json') return !NAMED_LIKE_JSON.test(file);
  return code === 'empty' || code === 'unknown_format' || code === 'not_text' || code === 'plain_text';
}

export function noticeOf(failure: Problem): Notice {
  const { file = '' } = failure;
  return isOtherFile(failure) ? { code: 'not_transcript', file, count: 1 } : { ...failure, file, count: 1 };
}

export function passedOverNotice(files: readonly string[]): Notice[] {
  const [file] = files;
  if (file === undefined) return [];
  return [{ code: 'project_files', file, count: files.length, files: files.slice(0, MOST_FILES_NAMED) }];
}

/** The error for input in which no file gave anything. */
export function errorOf(failures: readonly Problem[], passedOver: readonly string[]): InputError {
  const files = [...failures.map(({ file = '' }) => file), ...passedOver];
  if (files.length === 0) return new InputError({ code: 'empty' });
  const telling = files.length === 1 ? failures[0] : failures.find((failure) => !isOtherFile(failure));
  return new InputError(
    telling ?? { code: 'no_transcripts', count: files.length, files: files.slice(0, MOST_FILES_NAMED) },
  );
}

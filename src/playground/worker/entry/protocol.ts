import type { ErrorHelp } from '../../../engine/errors/describe.ts';
import type { Localized } from '../../../engine/base/language.ts';
import type { Problem } from '../../../engine/notices/notice.ts';
import type { Options } from '../../../engine/settings/options.ts';
import type { InputFile } from '../../../engine/pipeline/reading.ts';
import type { Bookmark, Focus } from '../focus.ts';
import type { QUERIES } from './queries.ts';
import type { Verdict } from '../verdict.ts';

/** A file that the worker has from the last input goes by its name alone, so that it is not parsed again. */
export type SentFile = InputFile | string;

export interface AnalyseRequest {
  /** Left out if the worker has read them before. */
  files?: readonly SentFile[];
  isFollowed?: boolean;
  options: Options;
  bookmark?: Bookmark;
}

export interface Unreadable {
  problem: Problem;
  /** Set if the input is a known error message. */
  help?: Localized<ErrorHelp>;
}

export type AnalyseResult = { verdict: Verdict; focus: Focus } | Unreadable;

export type QueryName = keyof typeof QUERIES;
export type QueryArguments<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type QueryResult<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;

export type Request =
  | ({ type: 'analyse' } & AnalyseRequest)
  /** Files that belong before those of the next `analyse`. */
  | { type: 'files'; files: readonly SentFile[] }
  /** The options have changed again, so checking a large input with the last ones can stop. */
  | { type: 'interrupt' }
  /** Positions in a query belong to one analysis. A query about an earlier one is answered with nothing. */
  | { type: 'query'; revision: number; name: QueryName; args: unknown[] };

export interface RequestMessage {
  id: number;
  request: Request;
}

export interface Progress {
  bytesRead: number;
  bytesInAll: number;
  /** Whether a large input is being read again, for a changed setting. */
  isRecheck: boolean;
}

export type ResponseMessage =
  | { type: 'answer'; id: number; value: unknown }
  | { type: 'progress'; progress: Progress }
  /** Asks for a worker behind each port. */
  | { type: 'startThreads'; team: number; ports: MessagePort[] }
  | { type: 'stopThreads'; team: number }
  /** A file can no longer be read, which changes the result. */
  | { type: 'outdated' }
  | { type: 'crash'; message: string };

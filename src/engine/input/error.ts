import { describeInputError } from '../notices/describe.ts';
import type { ProblemCode } from '../notices/codes.ts';
import type { Problem } from '../notices/notice.ts';

/** The input holds nothing readable, or is past a limit. */
export class InputError extends Error implements Problem {
  override readonly name = 'InputError';
  declare readonly code: ProblemCode;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly detail?: string;
  declare readonly limit?: number;
  declare readonly count?: number;
  declare readonly files?: string[];
  readonly #problem: Problem;

  constructor(problem: Problem) {
    super(describeInputError(problem, 'en'));
    this.#problem = problem;
    Object.assign(this, problem);
  }

  /** The error as plain data. `postMessage` would strip an `Error` of its fields. */
  toJSON(): Problem {
    return this.#problem;
  }
}

export function refuseIfTooManyRecords(count: number, limit: number): void {
  if (count > limit) throw new InputError({ code: 'too_many_records', limit });
}

/** Whether an archive broke off. What came out of it before is still worth reading. */
export function isDamage(error: unknown): boolean {
  return error instanceof InputError && error.code === 'broken_archive';
}

/** An error that concerns one file, as data. Any other is thrown on, since it ends the whole reading. */
export function problemOfFile(error: unknown): Problem {
  if (error instanceof InputError && error.file !== undefined) return error.toJSON();
  throw error;
}

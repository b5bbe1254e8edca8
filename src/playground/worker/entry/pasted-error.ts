import { helpInEachLanguage, type ErrorHelp } from '../../../engine/errors/describe.ts';
import { lookUpError } from '../../../engine/errors/look-up.ts';
import type { Localized } from '../../../engine/base/language.ts';
import type { Problem } from '../../../engine/notices/notice.ts';
import type { InputFile } from '../../../engine/pipeline/reading.ts';

/** Room for a stack trace, or for a screen of a terminal. */
const LONGEST_MESSAGE = 20_000;
const OPENS_A_RECORD = /^[\s[]*\{\s*"/;

/** For input that is no transcript: the known error message that it is. */
export async function pastedError(
  files: readonly InputFile[],
  { code }: Problem,
): Promise<Localized<ErrorHelp> | undefined> {
  const [file] = files;
  if (!file || files.length > 1) return undefined;
  const blob = new Blob([file.data as BlobPart]);
  if (blob.size > LONGEST_MESSAGE) return undefined;
  const text = await blob.text();
  // A transcript with a mistake in its JSON may hold a message too. Its owner needs to see the mistake.
  if (code === 'invalid_json' && OPENS_A_RECORD.test(text)) return undefined;
  const error = lookUpError(text);
  return error && helpInEachLanguage(error);
}

import { LIMITS } from '../input/limits.ts';
import { InputError } from '../input/error.ts';
import { decode } from '../input/text.ts';
import { parseJson } from '../base/json.ts';

/** A file as it is on disk right now. A browser's `File` is one. */
export type DiskState = Blob & { readonly lastModified: number };

/** `truncated` and `replaced` mean that the file was read again from its start. */
export type FileChange = 'grown' | 'truncated' | 'replaced';

const NEWLINE = 0x0a;
/** So many bytes at each end of what is known must be unchanged for a longer file to count as the same. */
const EDGE = 4096;
/** A blob gets slower with each part. */
const MOST_PARTS = 64;
const OPENS_RECORD = /^\s*(?:\[\s*)?(?:\{|$)/;
/** The last line of an indented document, which often has no line break. */
const CLOSES_DOCUMENT = /^[\]}]$/;
/** Programs save such a file whole after each step, so new content at its start is no news. */
const SAVED_WHOLE = /\.(?:json|traj)$/i;

async function bytesOf(blob: Blob, start = 0, end = blob.size): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.slice(start, end).arrayBuffer());
}

async function agree(a: Blob, b: Blob, start: number, end: number): Promise<boolean> {
  const [ours, theirs] = [await bytesOf(a, start, end), await bytesOf(b, start, end)];
  return ours.length === theirs.length && ours.every((byte, at) => byte === theirs[at]);
}

/** A record shows by itself whether it is whole. For other text, only a pause in the writing does. */
function isWholeLine(bytes: Uint8Array, hasPaused: boolean): boolean {
  const line = decode(bytes);
  if (CLOSES_DOCUMENT.test(line)) return true;
  return OPENS_RECORD.test(line) ? parseJson(line) !== undefined : hasPaused && !line.endsWith('\ufffd');
}

/** A copy in memory of a file that is being written. Only its new bytes are read from the disk. */
export class GrowingFile {
  readonly name: string;
  /** All but a half-written last line. It is another object after each change, and the same one otherwise. */
  data = new Blob();
  lastModified = 0;
  #parts: Blob[] = [];
  #known = new Blob();
  /** Whether a last line without a line break has yet to be judged after a pause. */
  #isLineOpen = false;

  constructor(name: string) {
    this.name = name;
  }

  /** Rejects if the file cannot be read, as when it is written to meanwhile. The copy then stays as it was. */
  async update(file: DiskState): Promise<FileChange | undefined> {
    const limit = LIMITS.fileBytes;
    if (file.size > limit) throw new InputError({ code: 'too_large', file: this.name, limit });
    const hasPaused = file.size === this.#known.size && file.lastModified === this.lastModified;
    if (hasPaused && !this.#isLineOpen) return undefined;

    const restart = hasPaused ? undefined : await this.#restartFor(file);
    const fresh = await bytesOf(file, restart ? 0 : this.#known.size);
    if (restart) [this.#parts, this.data] = [[], new Blob()];
    if (this.#parts.length >= MOST_PARTS) this.#parts = [new Blob([await bytesOf(this.#known)])];
    this.#parts.push(new Blob([fresh]));
    this.#known = new Blob(this.#parts);
    this.lastModified = file.lastModified;

    const hasGrown = await this.#releaseWholeLines(hasPaused);
    if (restart === 'replaced' && SAVED_WHOLE.test(this.name)) return 'grown';
    return restart ?? (hasGrown ? 'grown' : undefined);
  }

  async #restartFor(file: DiskState): Promise<'truncated' | 'replaced' | undefined> {
    const known = this.#known;
    const common = Math.min(known.size, file.size);
    const isAppended = file.size > known.size && !SAVED_WHOLE.test(this.name);
    const edge = isAppended ? Math.min(EDGE, common) : common;
    const isSame =
      (await agree(known, file, 0, edge)) &&
      (edge === common || (await agree(known, file, common - edge, common)));
    if (!isSame) return 'replaced';
    return file.size < known.size ? 'truncated' : undefined;
  }

  async #releaseWholeLines(hasPaused: boolean): Promise<boolean> {
    const waiting = await bytesOf(this.#known, this.data.size);
    const lastLine = waiting.subarray(waiting.lastIndexOf(NEWLINE) + 1);
    const heldBack = isWholeLine(lastLine, hasPaused) ? 0 : lastLine.length;
    this.#isLineOpen = heldBack > 0 && !hasPaused;
    if (heldBack === waiting.length) return false;
    this.data = this.#known.slice(0, this.#known.size - heldBack);
    return true;
  }
}

const KEY_LENGTH = 3;
/** Five bits tell letters apart and ignore their case. Other characters share them, which costs only a try. */
const BITS = 5;
const KEYS = 1 << (KEY_LENGTH * BITS);
const LITERAL_START = new RegExp(String.raw`^[\w :/-]{1,${KEY_LENGTH}}(?![?*{])`);

function nextKey(key: number, code: number): number {
  return ((key << BITS) | (code & ((1 << BITS) - 1))) & (KEYS - 1);
}

/**
 * Finds the first match of any of many patterns, in any case. One regular expression would try them all at every
 * position. This tries them only where the next three characters can begin one, which is several times faster.
 */
export class Scanner {
  readonly #pattern: RegExp;
  readonly #canBegin = new Uint8Array(KEYS);

  /** Each pattern begins with literal text, has no `|` outside of a group and matches three characters or more. */
  constructor(patterns: readonly string[]) {
    this.#pattern = new RegExp(patterns.join('|'), 'iy');
    for (const pattern of patterns) {
      const start = LITERAL_START.exec(pattern)?.[0];
      if (!start) throw new SyntaxError(`/${pattern}/ does not begin with literal text.`);
      const key = [...start].reduce((sum, character) => nextKey(sum, character.charCodeAt(0)), 0);
      const openBits = (KEY_LENGTH - start.length) * BITS;
      this.#canBegin.fill(1, key << openBits, (key + 1) << openBits);
    }
  }

  find(text: string, from = 0): RegExpExecArray | undefined {
    const canBegin = this.#canBegin;
    const { length } = text;
    for (let end = from, key = 0; end < length; end++) {
      key = nextKey(key, text.charCodeAt(end));
      if (canBegin[key] === 0) continue;
      this.#pattern.lastIndex = Math.max(end + 1 - KEY_LENGTH, from);
      const match = this.#pattern.exec(text);
      if (match) return match;
    }
    return undefined;
  }
}

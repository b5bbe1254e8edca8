import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner } from '../../../src/engine/secrets/scanner.ts';

const PATTERNS = ['token[:=]', 'pwd?=', ' -[ab]', '://\\w+@', 'aab'];

test('a scanner finds what one regular expression finds', async () => {
  const scanner = new Scanner(PATTERNS);
  const piece = fc.constantFrom('token', 'TOKEN', 'pw', '://', ' -', 'aa', ...'abdm=:@ \nä€');
  const text = fc.array(piece, { maxLength: 20, size: 'max' }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(text, fc.nat(10), (text, from) => {
      const plain = new RegExp(PATTERNS.join('|'), 'gi');
      plain.lastIndex = from;
      expect(scanner.find(text, from)?.index).toBe(plain.exec(text)?.index);
    }),
    { numRuns: 2000 },
  );
});

test.for(['[ab]cd', '(?:ab)c', 'a?bcd'])('it refuses /%s/, whose start it cannot know', (pattern) => {
  expect(() => new Scanner([pattern])).toThrow('literal text');
});

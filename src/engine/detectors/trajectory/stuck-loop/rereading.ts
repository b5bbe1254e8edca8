// Calls that bring back what the agent has already seen.
import { groupBy } from '../../../base/collections.ts';
import { anyOf } from '../../../base/text.ts';
import { maskNoise } from '../../../transcript/noise.ts';
import { argumentsOf, isInformative, textOfArguments, withoutEcho } from './arguments.ts';
import { loopOf, loopOfLaps, recurrences, type Pattern } from './model.ts';
import { resultKeyOf, isNewChange, movesBetween, type Move } from './moves.ts';
import { LINE_END } from './screens.ts';

/** How many moves before a stretch count as seen. */
const REMEMBERED_MOVES = 8;
/** A longer result is assumed to be new, to save reading it. */
const LONGEST_RESULT = 50_000;
/** The end of a line, of a sentence, or of a string in a JSON list. */
const UNIT_END = anyOf('', LINE_END, /(?<=[^\d\s][.!?]) /, /", ?"(?![^"]{0,80}":)|\["/);
const SQL_WINDOW = /\b(?:limit|offset) \d+/gi;
const PUNCTUATION_OF_DATA = /["[\]{},]/g;
/** A search ranks the same hits a little differently each time. */
const RANKING = /\b(?:score|relevan[a-z]+|similarity|distance|confidence)\W{1,3}[\d.]+/gi;

/** The lines of a result. Around a window stand lines that only say where it lies, and those are left out. */
function linesOf(move: Move): string[] {
  if (move.call.output.length > LONGEST_RESULT) return [`${move.key}`];
  const text = maskNoise(withoutEcho(move));
  const lines = (move.call.effect === 'read' ? text.replace(RANKING, '') : text).split(UNIT_END);
  const isWindow =
    lines.length > 2 && !move.normalForm?.onScreen && /\d\D+\d/.test(textOfArguments(move, 'place'));
  return lines
    .filter((line, index) => !(isWindow && (index === 0 || index === lines.length - 1) && /\d/.test(line)))
    .map((line) => line.replace(PUNCTUATION_OF_DATA, '').trim());
}

/** Adds the values to those seen, and says whether one was new. */
function addsTo(seen: Set<string>, values: readonly string[]): boolean {
  const known = seen.size;
  for (const value of values) seen.add(value);
  return seen.size > known;
}

/** A read may be reworded at will. Any other text, such as a message, is a thing of its own. */
function thingsNamedBy(move: Move): string[] {
  const { effect, shell } = move.call;
  return argumentsOf(move).flatMap(({ role, text }) => {
    if (effect === 'note' || role === 'place' || !/[\p{L}\d]/u.test(text)) return [];
    if (role === 'name' || effect !== 'read') return text.replace(SQL_WINDOW, '');
    // A filter's script says what to look for, and its numbers say where.
    return shell ? text.replace(/\d+/g, '') : [];
  });
}

function isInterrupted(last: Move, next: Move): boolean {
  return movesBetween(last, next) > 0 || next.compactions > last.compactions;
}

/** Seeing some earlier results once more each, as in scrolling back, is a review. */
function isSecondLook(streak: readonly Move[], earlier: readonly Move[]): boolean {
  const seenOnce = new Set(earlier.map(resultKeyOf));
  return streak.every((move) => seenOnce.delete(resultKeyOf(move)));
}

/** Calls of any kind, one response after another, that name nothing new and bring back only known lines. */
export const staleAnswers: Pattern = (moves, { stale_k: k }) => {
  const before = ([first]: readonly Move[]): Move[] => {
    const start = (first?.position ?? 0) - (moves[0]?.position ?? 0);
    return moves.slice(Math.max(0, start - REMEMBERED_MOVES), start);
  };
  const spansEnoughResponses = (streak: readonly Move[]): boolean =>
    new Set(streak.map(({ call }) => call.step.batch)).size >= k.value;
  const stretchesIn = (among: readonly Move[]): Move[][] =>
    recurrences(among, k.value, { progress: isInterrupted }).filter(spansEnoughResponses);
  const looks = moves.filter(
    ({ call }) => call.step.result && call.effect !== 'change' && (call.effect !== 'wait' || !call.shell),
  );
  // Results are long, so they are read only for calls whose arguments name nothing new.
  return stretchesIn(looks)
    .flatMap((stretch) => {
      const named = new Set<string>();
      return stretchesIn(stretch.filter((move) => !addsTo(named, thingsNamedBy(move))));
    })
    .flatMap((stretch) => {
      const seen = new Set(before(stretch).flatMap(linesOf));
      const news = new Set(
        stretch.filter((move) => addsTo(seen, [`\0${move.key}`]) && addsTo(seen, linesOf(move))),
      );
      return recurrences(stretch, k.value, {
        // A bare confirmation such as "Done" neither extends nor ends the streak, unless it is new.
        key: (move) =>
          news.has(move) || (move.call.effect !== 'note' && isInformative(withoutEcho(move))) ? 0 : undefined,
        progress: (last, next) => news.has(last) || news.has(next),
      });
    })
    .filter(spansEnoughResponses)
    .filter((streak) => !isSecondLook(streak, before(streak)))
    .map((streak) => ({ ...loopOf('stale_answers', streak, k), details: {} }));
};

/** After each compaction the agent mostly reads what it had read before, and changes nothing. */
export const compactionReread: Pattern = (moves, { cycle_repeats: k }) => {
  if (moves.at(-1)?.compactions === moves[0]?.compactions) return [];
  const subjectOf = ({ call }: Move): string =>
    call.files.map(({ path, lines }) => [path, lines].join()).join() || call.identity;
  const alreadyRead = new Set<string>();
  const contexts = [...groupBy(moves, ({ compactions }) => compactions).values()].map((context) => {
    const reads = context.filter(({ call }) => call.effect === 'read');
    const rereads = reads.filter((move) => alreadyRead.has(subjectOf(move)));
    addsTo(alreadyRead, reads.map(subjectOf));
    const work = context.filter(({ call }) => call.effect !== 'note');
    return { reads, rereads, makesProgress: 2 * rereads.length <= work.length || context.some(isNewChange) };
  });
  return recurrences(contexts, k.value, { progress: (_, next) => next.makesProgress })
    .map((streak) =>
      streak.map(({ reads, rereads }, lap) => (lap === 0 ? reads : rereads)).filter((lap) => lap.length > 0),
    )
    .filter((laps) => laps.length >= k.value)
    .map((laps) => loopOfLaps('compaction_reread', laps, k));
};

// Tries that differ a little and end alike. All of them are reported as `near_identical`.
import { toolNameHas, wordSet } from '../../../base/text.ts';
import { maskPositions } from '../../../transcript/noise.ts';
import { hasFailed } from '../../../transcript/outcome.ts';
import { isInformative, isSweep, textOfArguments, turnsToOtherThing, withoutEcho } from './arguments.ts';
import { loopOf, recurrences, type Pattern } from './model.ts';
import { resultKeyOf, movesBetween, type Move } from './moves.ts';
import {
  countNewWords,
  hasNewFact,
  ID_OR_NUMBER,
  overlap,
  REMEMBERED_TEXTS,
  restates,
  wordsIn,
} from './similarity.ts';

const MOST_MOVES_BETWEEN = 3;
/** Shares of words that the arguments of two tries have in common. */
const ALIKE = 0.6;
const RELATED = 0.3;
/** A result up to this length may do little more than quote the arguments. */
const LONGEST_ECHO = 300;
const PATH = /(?<!\S)\S*\/\S*/g;
const FINDS_NOTHING =
  /^\W{0,3}(?:(?:no|0|keine?) (?:match|result|hit|treffer|ergebnis)|nothing found|nichts gefunden|\[\]$)/i;

/** Whether the move is no reaction to the last try: it comes much later, after a change, or before its answer. */
function isUnrelatedTry(last: Move, next: Move): boolean {
  const isSameResponse = next.call.step.batch === last.call.step.batch && next.key !== last.key;
  return isSameResponse || movesBetween(last, next) > MOST_MOVES_BETWEEN || next.lastChange > last.position;
}

function similarity(last: Move, next: Move): number {
  if (last.key === next.key) return 1;
  const [before = '', after = ''] = [last, next].map(
    (move) => move.call.shell?.source ?? textOfArguments(move),
  );
  return before === after ? 1 : overlap(before, after);
}

function errorOf(move: Move): string {
  const { shell, outcome, output } = move.call;
  // A refusal comes from the harness, which may quote the command in the middle of its sentence.
  if (shell && outcome === 'refused') return output.replace(shell.source, '');
  return shell || output.length > LONGEST_ECHO ? move.call.errorSignature : maskPositions(withoutEcho(move));
}

/** Similar calls that keep meeting the same errors. Searches and loose guesses may be exploration, and get one try more. */
function failedTries(moves: readonly Move[], k: number): Move[][] {
  const failures = moves.filter(({ call }) => hasFailed(call));
  const streaks = (least: number, leastSimilarity: number): Move[][] =>
    recurrences(failures, least, {
      key: ({ call }) => (call.effect !== 'read' || least > k ? call.tool : undefined),
      progress: (last, next) =>
        isUnrelatedTry(last, next) ||
        similarity(last, next) < leastSimilarity ||
        (!next.call.shell && turnsToOtherThing(last, next, 'name')),
    })
      .map((tries) => recurrences(tries, 2, { key: errorOf, progress: () => false }).flat())
      .filter((tries) => tries.length >= least && !isSweep(tries, 'name'))
      .map((tries) => tries.sort((a, b) => a.position - b.position));
  return streaks(k, ALIKE).concat(streaks(k + 1, RELATED));
}

function findsSomething(move: Move): boolean {
  return isInformative(withoutEcho(move)) && !FINDS_NOTHING.test(move.call.output);
}

function getsSameAnswer(last: Move, next: Move): boolean {
  if (last.call.output === next.call.output) return true;
  const [before, after] = [last.call.output.length, next.call.output.length];
  if (Math.max(before, after) <= LONGEST_ECHO && withoutEcho(last) === withoutEcho(next)) return true;
  // Equal answers are nearly equal in length, which spares reading most of them.
  return Math.abs(before - after) <= before / 10 && resultKeyOf(last) === resultKeyOf(next);
}

/** Searches for different things in one file have its path in common, so paths do not count. */
function seeksTheSame(first: Move, next: Move): boolean {
  const [before = '', after = ''] = [first, next].map((move) =>
    textOfArguments(move).replace(PATH, '').trim(),
  );
  return before && after ? overlap(before, after) >= RELATED : similarity(first, next) >= RELATED;
}

/** Related questions that get the same answer. If that is "nothing found", they get one try more. */
function fruitlessQuestions(moves: readonly Move[], k: number): Move[][] {
  return recurrences(moves, k + 1, {
    key: ({ call }) =>
      call.outcome === 'ok' && (call.effect === 'read' || FINDS_NOTHING.test(call.output))
        ? call.tool
        : undefined,
    progress: (last, next, [first = last]) =>
      isUnrelatedTry(last, next) ||
      !getsSameAnswer(last, next) ||
      (last.call.files[0]?.path !== next.call.files[0]?.path && findsSomething(next)) ||
      !seeksTheSame(first, next),
  }).filter((tries) =>
    tries.every(findsSomething)
      ? !isSweep(tries, 'name')
      : tries.length > k + 1 && !isSweep(tries, 'name', 'wording'),
  );
}

/** Windows on a file that each show at most a fifth that the last did not. Paging moves on by a page. */
function shiftedWindows(moves: readonly Move[], k: number): Move[][] {
  return recurrences(moves, k + 2, {
    key: ({ call }) => {
      const file = call.effect === 'read' ? call.files[0] : undefined;
      return file?.lines && file.path;
    },
    progress: (last, next) => {
      const [lastStart, lastEnd] = last.call.files[0]?.lines ?? [0, 0];
      const [start, end] = next.call.files[0]?.lines ?? [0, 0];
      const shared = Math.min(lastEnd, end) - Math.max(lastStart, start) + 1;
      return isUnrelatedTry(last, next) || shared < 0.8 * (end - start + 1);
    },
  });
}

const AGENT_WORDS = wordSet('agent subagent task delegate spawn handoff ask consult worker unteragent');
const CODE = /[{}=$]|\w\(/;
const FEWEST_WORDS_OF_MESSAGE = 4;
const MOST_WORDS_OF_RECEIPT = 6;
const SIGNS_OFF =
  /\b(?:ack|confirm|clos|mark|verif|check|finish|complete|done|dismiss|clea[rn]|wrap|bestätig|(?:ab)?schließ|quittier|prüf|erledigt|beend)/i;

/** The tool, if the call sends a message to another agent. */
function messageToolOf(move: Move): string | undefined {
  const { shell, tool, effect } = move.call;
  if (shell || effect === 'note' || effect === 'wait') return undefined;
  if (effect !== 'run' && !toolNameHas(tool, AGENT_WORDS)) return undefined;
  if (hasFailed(move.call) || move.call.files.length > 0) return undefined;
  const text = textOfArguments(move, 'wording');
  return !CODE.test(text) && wordsIn(text).length >= FEWEST_WORDS_OF_MESSAGE ? tool : undefined;
}

/** Subagents that are each started only to sign off the one before, and return no more than a receipt. */
function subagentChains(moves: readonly Move[], k: number): Move[][] {
  const idsIn = (text: string): string[] => text.slice(0, LONGEST_ECHO).match(ID_OR_NUMBER) ?? [];
  return recurrences(moves, k + 1, {
    key: messageToolOf,
    progress: (last, next) => {
      const [task, lastResult] = [textOfArguments(next), last.call.output];
      if (!SIGNS_OFF.test(task)) return true;
      const [returned, given] = [idsIn(lastResult), idsIn(textOfArguments(last))];
      if (!idsIn(task).some((id) => returned.includes(id) && !given.includes(id))) return true;
      const [result, known] = [next.call.output.replace(ID_OR_NUMBER, ''), [task, lastResult]];
      return hasNewFact(result, known) || countNewWords(result, known) > MOST_WORDS_OF_RECEIPT;
    },
  });
}

/** Messages to other agents in which neither side says anything new. */
function idleHandovers(moves: readonly Move[], k: number): Move[][] {
  return recurrences(moves, k + 1, {
    key: messageToolOf,
    progress: (last, next, streak) => {
      if (isUnrelatedTry(last, next) || next.lastNewRead > last.position) return true;
      const asked = textOfArguments(next, 'wording');
      const earlier = streak
        .slice(-REMEMBERED_TEXTS)
        .flatMap((move) => [textOfArguments(move), move.call.output]);
      if (!restates(asked, earlier)) return true;
      const hasNewSubject = turnsToOtherThing(last, next, 'wording') && countNewWords(asked, earlier) > 0;
      const hearsNews =
        resultKeyOf(next) !== resultKeyOf(last) && !restates(next.call.output, [asked, ...earlier]);
      return hasNewSubject || hearsNews;
    },
  }).filter((streak) => !isSweep(streak, 'name'));
}

/** The file that every try is about, if there is one. */
function fileOf(tries: readonly Move[]): string | undefined {
  const path = tries[0]?.call.files[0]?.path;
  return tries.every(({ call: { files } }) => files.length === 1 && files[0]?.path === path)
    ? path
    : undefined;
}

export const nearIdentical: Pattern = (moves, { similar_k: k }) =>
  [failedTries, fruitlessQuestions, shiftedWindows, subagentChains, idleHandovers]
    .flatMap((find) => find(moves, k.value))
    .filter((tries) => tries.some(({ key }) => key !== tries[0]?.key))
    .map((tries) => {
      const [loop, file] = [loopOf('near_identical', tries, k), fileOf(tries)];
      return file ? { ...loop, details: { ...loop.details, file } } : loop;
    });

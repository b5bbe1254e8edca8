// Changes that get nowhere: they undo each other, or leave a failure as it was.
import { collect } from '../../../base/collections.ts';
import { digest } from '../../../transcript/digest.ts';
import { failureShowsProgress } from '../../../transcript/failure-progress.ts';
import { maskPositions } from '../../../transcript/noise.ts';
import { hasFailed } from '../../../transcript/outcome.ts';
import type { FileTouch } from '../../../transcript/run.ts';
import { loopOfLaps, recurrences, type Loop, type Pattern } from './model.ts';
import { isNew, isNewChange, movesBetween, type Move } from './moves.ts';

/** An edit, with all the texts that have stood at its place in the file. */
interface Edit {
  move: Move;
  touch: FileTouch;
  versions: Set<string>;
  restores: boolean;
}

/** Follows each edited place by the text that stands there now. A file that is written whole is one place. */
function editsIn(moves: readonly Move[]): Edit[] {
  const places = new Map<string, Set<string>>();
  const wholeFiles = new Map<string, string>();
  return collect(moves, (move) =>
    collect(move.call.files, (touch) => {
      const { path, before, after } = touch;
      if (after === undefined) return [];
      const to = `${path}\0${digest(after.trim())}`;
      const from =
        before === undefined ? (wholeFiles.get(path) ?? path) : `${path}\0${digest(before.trim())}`;
      if (before === undefined) wholeFiles.set(path, to);
      if (from === to) return [];
      const versions = places.get(from) ?? new Set([from]);
      const restores = versions.has(to);
      places.delete(from);
      places.set(to, versions.add(to));
      return [{ move, touch, versions, restores }];
    }),
  );
}

export const undoneEdits: Pattern = (moves, { undo_k: k }) => {
  const changes = moves.filter(({ call }) => call.effect === 'change' && !hasFailed(call));
  if (changes.length <= k.value) return [];
  return recurrences(editsIn(changes), k.value + 1, {
    key: ({ versions }) => versions,
    progress: (last, next) => !next.restores || next.move === last.move,
  }).map((edits) => {
    const laps = edits.map(({ move }) => [move]);
    const details = { tool: edits[0]?.move.call.tool, file: edits[0]?.touch.path };
    // The first edit undoes nothing.
    return {
      ...loopOfLaps('undone_edits', laps, k, details),
      repeats: laps.length - 1,
      quote: edits.at(-1)?.touch.after,
    };
  });
};

/** A check that is run again only after this much other work belongs to another attempt. */
const MOST_MOVES_BETWEEN = 15;
const NUMBERED_LINE = /^[\s>]{0,12}\d{1,7} ?\|/;
const INDENTED_LINE = /^(?: {4}|\t|>)/;
const COLUMN_MARKS = /^[\s|]*(?:[\^~]|$)/;
const SHORTEST_CODE = 4;
const MOST_COMPARED_LINES = 40;

/** A run of a check, with the changes made since its previous run. */
interface Attempt {
  move: Move;
  check: string;
  fixes: Move[];
  previous: Attempt | undefined;
}

function linesIn(attempt: Attempt | undefined, side: 'before' | 'after'): string[] {
  const texts = attempt?.fixes.flatMap(({ call }) => call.files.flatMap((touch) => touch[side] ?? [])) ?? [];
  return texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
}

/**
 * All of a failure's output, since whoever adds a print statement learns something. But a compiler quotes the line
 * that fails, and where the fix wrote that line, the quotation changes although the failure does not.
 */
function failureIn(attempt: Attempt): string {
  const old = new Set(linesIn(attempt, 'before').concat(linesIn(attempt.previous, 'after')));
  const written = linesIn(attempt, 'after').filter((code) => code.length >= SHORTEST_CODE && !old.has(code));
  const quotesFix = (line: string): boolean =>
    (NUMBERED_LINE.test(line) || INDENTED_LINE.test(line)) &&
    written.slice(0, MOST_COMPARED_LINES).some((code) => line.includes(code));
  const lines = attempt.move.call.output.split('\n');
  const isExcerpt = (line: string): boolean =>
    quotesFix(line) || NUMBERED_LINE.test(line) || COLUMN_MARKS.test(line);
  return maskPositions((lines.some(quotesFix) ? lines.filter((line) => !isExcerpt(line)) : lines).join('\n'));
}

function failsAlike(last: Attempt | undefined, next: Attempt): boolean {
  const [earlier, later] = [last?.move.call, next.move.call];
  if (!last || earlier?.outcome !== 'failed' || later.outcome !== 'failed') return false;
  if (earlier.output === later.output) return true;
  const isAlike =
    maskPositions(earlier.output) === maskPositions(later.output) || failureIn(last) === failureIn(next);
  const fixes = next.fixes.map(({ call }) => call);
  return isAlike && !failureShowsProgress(earlier, later, fixes);
}

/** Any call that fails can serve as the test of a fix, such as a request to the server that is being mended. */
function attemptsIn(moves: readonly Move[]): Attempt[] {
  const latest = new Map<string, Attempt>();
  const failedTools = new Set<string>();
  const attempts: Attempt[] = [];
  moves.forEach((move, index) => {
    const { call } = move;
    if (call.outcome === 'failed') failedTools.add(call.tool);
    if (failedTools.size === 0) return;
    const isProbe = call.effect !== 'change' && failedTools.has(call.tool);
    const check = call.check ?? (isProbe ? call.identity : undefined);
    if (check === undefined || (call.outcome !== 'failed' && !latest.has(check))) return;
    const previous = latest.get(check);
    const span = Math.min(previous ? movesBetween(previous.move, move) : index, MOST_MOVES_BETWEEN);
    const attempt = { move, check, previous, fixes: moves.slice(index - span, index).filter(isNewChange) };
    latest.set(check, attempt);
    attempts.push(attempt);
  });
  return attempts;
}

export const sameFailure: Pattern = (moves, { failed_fixes_k: k }) => {
  const attempts = moves.some(({ call }) => call.effect === 'change') ? attemptsIn(moves) : [];
  const beforePass = new Set(attempts.map(({ move, previous }) => move.call.outcome === 'ok' && previous));
  // Each fix may bring back the error that the one before removed.
  const alternates = (last: Attempt, next: Attempt): boolean =>
    hasFailed(last.move.call) && failsAlike(last.previous, next) && !failsAlike(last.previous, last);
  return recurrences(attempts, k.value, {
    key: ({ check }) => check,
    progress: (last, next) =>
      movesBetween(last.move, next.move) > MOST_MOVES_BETWEEN ||
      !(failsAlike(last, next) || alternates(last, next)),
  }).flatMap((streak): Loop[] => {
    const laps = streak
      .filter(({ move, fixes }) => fixes.length > 0 || (move.call.effect === 'change' && isNew(move)))
      .map(({ move, fixes }) => [...fixes, move]);
    // A check that passes once each of several files has had one change was counting on all of them.
    const paths = laps.flatMap((lap) => [
      ...new Set(lap.flatMap(({ call }) => call.files.map(({ path }) => path))),
    ]);
    const neededEachFile =
      beforePass.has(streak.at(-1)) && paths.length >= laps.length && new Set(paths).size === paths.length;
    const details = { tool: streak[0]?.move.call.tool };
    return laps.length < k.value || neededEachFile ? [] : [loopOfLaps('same_failure', laps, k, details)];
  });
};

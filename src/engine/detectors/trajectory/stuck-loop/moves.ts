import { lineCountOf } from '../../../transcript/answer.ts';
import { digest, DuplicateIndex } from '../../../transcript/digest.ts';
import { identityHashOf } from '../../../transcript/identity.ts';
import { maskNoise } from '../../../transcript/noise.ts';
import { hasFailed } from '../../../transcript/outcome.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import type { Request } from './requests.ts';
import { isPause, normalFormsOf, type NormalForm } from './screens.ts';

/** A call, with what the patterns need to know about the calls before it. */
export interface Move {
  call: Call;
  /** The user's request that it serves. */
  request: Request;
  /** Its position among the run's moves. */
  position: number;
  /** Equal for moves of one request that ask the same and get the same answer: the position of the first. */
  key: number;
  /** Whether another move has its key. */
  recurs: boolean;
  normalForm: NormalForm | undefined;
  /** The position of the latest earlier change that worked, or -1. */
  lastChange: number;
  /** Likewise for a new move that changed or ran something, and for one that read something. */
  lastNewAction: number;
  lastNewRead: number;
  /** How many new moves and how many compactions came before it. */
  newMoves: number;
  compactions: number;
}

/** Whether no earlier move of the request made this call and got this result. */
export function isNew({ key, position }: Move): boolean {
  return key === position;
}

export function isNewChange(move: Move): boolean {
  return isNew(move) && move.call.effect === 'change' && !hasFailed(move.call);
}

export function movesBetween(last: Move, next: Move): number {
  return next.position - last.position - 1;
}

export function callKeyOf({ normalForm, call }: Move): string {
  return normalForm?.identity ?? call.identity;
}

export function outputOf({ normalForm, call }: Move): string {
  return normalForm?.output ?? call.output;
}

export function resultKeyOf({ normalForm, call }: Move): string {
  return normalForm?.output === undefined ? call.answer : digest(maskNoise(normalForm.output));
}

/** Finds the first move that is equal to each. Results are long, so they are compared only once a call comes twice. */
function equalMoveFinder(): (move: Move) => Move {
  const calls = new DuplicateIndex<Move>(
    ({ normalForm, call }) => (normalForm?.identity ? 0 : identityHashOf(call.step)),
    callKeyOf,
  );
  const answers = new Map<Move, DuplicateIndex<Move>>();
  return (move) => {
    const first = calls.firstLike(move);
    // A result that was not recorded brought nothing new.
    if (!move.call.step.result || move.call.output === first.call.output) return first;
    let known = answers.get(first);
    if (!known) {
      known = new DuplicateIndex((each) => lineCountOf(outputOf(each)), resultKeyOf);
      known.firstLike(first);
      answers.set(first, known);
    }
    return known.firstLike(move);
  };
}

/** A cancelled call never ran, a rewound one is out of the model's view, and an unrecorded read may have been news. */
function canShowLoop({ outcome, step, effect }: Call): boolean {
  return outcome !== 'cancelled' && !step.abandoned && !(step.resultNotRecorded && effect === 'read');
}

export function movesOf(run: Run, requests: readonly Request[]): Move[] {
  const calls = run.calls.filter(canShowLoop);
  const normalForms = normalFormsOf(calls);
  const moves: Move[] = [];
  let firstLike = equalMoveFinder();
  let [lastChange, lastNewAction, lastNewRead, newMoves, compactions, stepIndex] = [-1, -1, -1, 0, 0, 0];
  for (const call of calls) {
    for (; stepIndex < call.stepIndex; stepIndex++)
      if (run.steps[stepIndex]?.type === 'compaction') compactions++;
    const [position, request] = [moves.length, requests[call.turn] ?? { text: '' }];
    if (request !== moves.at(-1)?.request) firstLike = equalMoveFinder();
    const move: Move = {
      call,
      request,
      position,
      key: position,
      recurs: false,
      normalForm: normalForms.get(call),
      lastChange,
      lastNewAction,
      lastNewRead,
      newMoves,
      compactions,
    };
    moves.push(move);

    const first = firstLike(move);
    move.key = first.position;
    if (first === move) newMoves++;
    else move.recurs = first.recurs = true;
    if (hasFailed(call)) continue;
    if (call.effect === 'change') lastChange = position;
    if (first !== move || isPause(call)) continue;
    if (call.effect === 'change' || call.effect === 'run') lastNewAction = position;
    if (call.effect === 'read') lastNewRead = position;
  }
  return moves;
}

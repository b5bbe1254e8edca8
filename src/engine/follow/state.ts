// What each run is doing at this moment, judged by how its transcript ends.
import { isAnswer } from '../detectors/shared/conversation.ts';
import { questionsOf } from '../detectors/silent-failure/blocked-on-user/waits.ts';
import { groupBy } from '../base/collections.ts';
import type { Finding } from '../report/report.ts';
import { runOf, type Run } from '../transcript/run.ts';
import type { EndReason, Step, Transcript } from '../transcript/steps.ts';

export type Activity =
  /** A call without a result may be running, or may wait for an approval that the file does not record. */
  | { name: 'working'; hasOpenCall: boolean }
  | { name: 'waiting'; reason: EndReason | 'question' }
  | { name: 'stuck'; finding: Finding };

export type LiveState = Activity & {
  /** The run's id, and the file in which the state shows, which may be a subagent's. */
  transcript: string;
  file: string;
  /** When the loop or the wait began, in epoch milliseconds. Absent if the format has no times. */
  since?: number;
  /** The time of the last step, or else that of the last write. */
  lastActive: number;
};

export interface Clock {
  now: number;
  /** When each file was last written. */
  writtenAt: ReadonlyMap<string, number>;
}

/** The other warnings also fit a run that is getting on, such as one that reads for long before it writes. */
const STUCK_KINDS = ['stuck_loop', 'rate_limited'];
/** Without a recorded end of the turn, a reply is a closing answer only if no call follows it for this long. */
const ANSWER_PAUSE_MS = 20_000;
/** Where earlier turns have a recorded end, the model is far more likely to be writing a long call. */
const ANSWER_PAUSE_WITH_ENDS_MS = 300_000;

const isTurnBoundary = ({ type }: Step): boolean => type === 'user' || type === 'end';

/** The trouble that a transcript ends in, if any. `findings` are its own. */
export function ongoingTrouble({ steps }: Transcript, findings: readonly Finding[]): Finding | undefined {
  const turnStart = steps.findLastIndex(isTurnBoundary);
  return findings.findLast(
    ({ kind, severity, episode }) =>
      STUCK_KINDS.includes(kind) &&
      severity !== 'info' &&
      episode?.recovered === false &&
      episode.last_step > turnStart,
  );
}

function recordedEnding(last: Step | undefined): EndReason | undefined {
  if (last?.type === 'end') return last.reason;
  return last?.type === 'user' && last.isLocal ? 'completed' : undefined;
}

function stateOf(run: Run, findings: readonly Finding[], clock: Clock): LiveState {
  const { transcript } = run;
  const { id, file, steps } = transcript;
  const lastActive = steps.findLast(({ time }) => time)?.time ?? clock.writtenAt.get(file) ?? clock.now;
  const state = { transcript: id, file, lastActive };
  // A compaction neither begins a turn nor ends one.
  const lastIndex = steps.findLastIndex(({ type }) => type !== 'compaction');
  const last = steps[lastIndex];
  const question = questionsOf(run).findLast(({ answer }) => !answer);
  const recordsEnds = steps.some((step) => step.type === 'end' && step.reason === 'completed');
  const pause = recordsEnds ? ANSWER_PAUSE_WITH_ENDS_MS : ANSWER_PAUSE_MS;
  const hasAnswered = isAnswer(steps, lastIndex) && clock.now - lastActive >= pause;
  const ending = recordedEnding(last) ?? (hasAnswered ? 'completed' : undefined);
  if (question && (ending ?? question.via !== 'reply'))
    return { ...state, name: 'waiting', reason: 'question', since: steps[question.step]?.time ?? lastActive };
  if (ending) return { ...state, name: 'waiting', reason: ending, since: lastActive };
  const finding = ongoingTrouble(transcript, findings);
  if (finding)
    return { ...state, name: 'stuck', finding, since: steps[finding.episode?.first_step ?? 0]?.time };
  const hasOpenCall = last?.type === 'call' && !last.result && !last.resultNotRecorded;
  return { ...state, name: 'working', hasOpenCall };
}

/** A subagent's own file need not show its end. Its parent's does, by the call's result or by the end of the turn. */
function isAtWork(subagent: Transcript, state: LiveState, { steps }: Transcript): boolean {
  if (state.name === 'waiting' && state.reason !== 'question') return false;
  const callId = subagent.parent?.callId;
  const call =
    callId === undefined ? undefined : steps.findLast((step) => 'id' in step && step.id === callId);
  const result = call?.type === 'call' && call.result?.status !== 'running' ? call.result : undefined;
  // A subagent that wrote afterwards works in the background, or was resumed.
  return [result, steps.findLast(isTurnBoundary)].every(
    (end) => !end || (end.time === undefined ? end.type === 'user' : state.lastActive > end.time),
  );
}

/** A stuck run comes first, and otherwise the one that was active last. */
function byUrgency(a: LiveState, b: LiveState): number {
  return Number(b.name === 'stuck') - Number(a.name === 'stuck') || b.lastActive - a.lastActive;
}

/** One state for each run, with its subagents. The most urgent comes first. `runtime` is the option that gave the findings. */
export function liveStates(
  transcripts: readonly Transcript[],
  findings: readonly Finding[],
  clock: Clock,
  runtime?: string,
): LiveState[] {
  const findingsIn = groupBy(findings, ({ transcript }) => transcript);
  const ids = new Set<string | undefined>(transcripts.map(({ id }) => id));
  const subagentsOf = groupBy(transcripts, ({ parent }) =>
    ids.has(parent?.transcript) ? parent?.transcript : undefined,
  );
  const stateWithSubagents = (transcript: Transcript): LiveState => {
    const own = stateOf(runOf(transcript, runtime), findingsIn.get(transcript.id) ?? [], clock);
    const atWork = (subagentsOf.get(transcript.id) ?? []).flatMap((subagent) => {
      const state = stateWithSubagents(subagent);
      return isAtWork(subagent, state, transcript) ? state : [];
    });
    const asks = own.name === 'waiting' && own.reason === 'question';
    const [urgent = own] = [own, ...atWork].sort(byUrgency);
    return asks && urgent.name !== 'stuck' ? own : { ...urgent, transcript: transcript.id };
  };
  return (subagentsOf.get(undefined) ?? []).map(stateWithSubagents).sort(byUrgency);
}

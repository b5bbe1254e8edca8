// Whether the agent has answered, has asked a question or is still at work, and who is there to see it.
import { memoised } from '../../base/collections.ts';
import { asObject } from '../../base/json.ts';
import { toolWords, wordSet } from '../../base/text.ts';
import type { Severity } from '../../report/report.ts';
import type { Options } from '../../settings/options.ts';
import { epochOf } from '../../settings/time.ts';
import type { Run } from '../../transcript/run.ts';
import { isModelOutput, type Step } from '../../transcript/steps.ts';

// Tool names with their words joined, so that `AskUserQuestion` and `ask_user_question` are one.
const CLOSING_TOOLS =
  wordSet(`submit finish done finalanswer submitanswer attemptcompletion taskcomplete completetask
  marktaskcomplete taskdone structuredoutput submitandexit`);
const ASKING_TOOLS = wordSet(`ask askuser askuserquestion askquestion askfollowupquestion askhuman question
  requestuserinput requestpermission requestpermissions requestapproval elicit elicitation exitplanmode`);

const LAST_WORDS = 200;
const ANNOUNCES_MORE =
  /(?::|…|\.\.\.)$|(?:^|[.!\n] ?)(?:(?:now|next),? )?(?:let me (?!know)|let's |I'll now |(?:now|next),? I|(?:jetzt|als Nächstes) \p{L}+ ich )[^.!?\n]*\.?$/iu;

const plainNameOf = memoised((tool) => toolWords(tool).join(''));

/** Whether a call of this tool hands in the work, in a runtime where the agent does not simply reply. */
export function isClosingTool(tool: string): boolean {
  return CLOSING_TOOLS.has(plainNameOf(tool));
}

export function isAskingTool(tool: string): boolean {
  return ASKING_TOOLS.has(plainNameOf(tool));
}

/** What the agent tells the person in this step: a reply, or the words with which it hands in the work. */
export function wordsToUser(step: Step): string {
  if (step.type === 'reply') return step.text;
  if (step.type !== 'call' || !isClosingTool(step.tool)) return '';
  return Object.values(asObject(step.args))
    .filter((value) => typeof value === 'string')
    .join('\n');
}

/** Whether the agent ends its work with this step, as against commenting on the way. */
export function isAnswer(steps: readonly Step[], index: number): boolean {
  const step = steps[index];
  if (step?.type === 'call') return isClosingTool(step.tool);
  if (step?.type === 'result') return step.call !== undefined && isClosingTool(step.call.tool);
  if (step?.type !== 'reply') return false;
  const next = steps[index + 1];
  if (next?.type === 'call') return isClosingTool(next.tool);
  return !isModelOutput(next) && !ANNOUNCES_MORE.test(step.text.slice(-LAST_WORDS).trim());
}

type Moment = Pick<Step, 'time'> | undefined;

export function secondsBetween(earlier: Moment, later: Moment): number | undefined {
  if (earlier?.time === undefined || later?.time === undefined) return undefined;
  return Math.max(0, Math.round((later.time - earlier.time) / 1000));
}

/** How long nothing has happened since the run's last step. A file cannot tell that without the clock. */
export function idleSeconds({ steps }: Run, { facts, now }: Options): number | undefined {
  if (facts?.idle_seconds !== undefined) return facts.idle_seconds;
  const lastTime = steps.findLast(({ time }) => time !== undefined)?.time;
  if (now === undefined || lastTime === undefined) return undefined;
  return Math.max(0, Math.round((epochOf(now) - lastTime) / 1000));
}

const SUBMITS = /(?<![a-z])submit(?![a-z])/i;

/** Whether a harness, not a person, took the work: one request, and a last call that hands in the result. */
function ranUnattended({ calls }: Run): boolean {
  const last = calls.at(-1);
  if (!last || last.turn !== calls[0]?.turn) return false;
  return isClosingTool(last.tool) || SUBMITS.test(last.shell?.source ?? '');
}

/** Trouble that an unattended run overcame by itself is only information, since no person has to act on it. */
export function severityOfTrouble(run: Run, gotPast: boolean): Severity {
  return gotPast && ranUnattended(run) ? 'info' : 'warning';
}

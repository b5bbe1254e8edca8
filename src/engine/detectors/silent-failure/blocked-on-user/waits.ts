// What holds a run up: a question, or a gate that turns calls away.
import { hasFailed } from '../../../transcript/outcome.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import { isModelOutput, type Step } from '../../../transcript/steps.ts';
import { isAskingTool } from '../../shared/conversation.ts';

const LAST_WORDS = 400;
/** A question that the work depends on. "Anything else?" after finished work is none. */
const ASKS_FOR_DECISION =
  /\b(?:should I|shall I|may I|can I|which|proceed|go ahead|do you (?:want|prefer)|(?:can|could) you|soll(?:en)? (?:ich|wir)|darf ich|welche[mnrs]?|fortfahren|(?:können|könnten) Sie|kannst du)\b[^?\n]{0,200}\?|\b(?:please (?:confirm|choose|provide)|bitte bestätigen?|bestätigen Sie)\b/i;
const OFFERS_MORE =
  /\b(?:anything else|also|as well|next|sonst noch|noch etwas|auch|außerdem)\b[^.?\n]{0,200}\?/i;

export interface Question {
  via: string;
  /** The position of the step that asks. */
  step: number;
  call?: Call;
  /** Absent while the question is open. */
  answer?: { time?: number };
}

function endsWait(step: Step): boolean {
  return step.type === 'user' || step.type === 'result' || isModelOutput(step);
}

/** Questions put through a tool, and requests by the runtime. Of several that wait together, the first counts. */
function formalQuestions(run: Run): Question[] {
  const questions: Question[] = [];
  let waiting: Question | undefined;
  run.steps.forEach((step, index) => {
    const call = step.type === 'call' && isAskingTool(step.tool) ? run.callOf(step) : undefined;
    const isSibling = waiting?.call && run.callOf(step)?.step.batch === waiting.call.step.batch;
    if (waiting && (step === waiting.call?.step.result || (endsWait(step) && !isSibling))) {
      waiting.answer = waiting.call?.step.result ?? step;
      waiting = undefined;
    }
    const via = step.type === 'request' ? step.via : call?.tool;
    if (waiting || via === undefined) return;
    waiting = { via, step: index, call };
    questions.push(waiting);
    if (step.type === 'request' && step.answeredAt !== undefined) {
      waiting.answer = { time: step.answeredAt };
      waiting = undefined;
    }
  });
  return questions;
}

/** A question in plain words counts only while it is open, since an answered one is just a conversation. */
function closingQuestion({ steps, transcript }: Run): Question[] {
  const index = steps.findLastIndex(({ type }) => type !== 'end');
  const step = steps[index];
  if (step?.type !== 'reply' || transcript.parent) return [];
  const lastWords = step.text.slice(-LAST_WORDS);
  return ASKS_FOR_DECISION.test(lastWords) && !OFFERS_MORE.test(lastWords)
    ? [{ via: 'reply', step: index }]
    : [];
}

export function questionsOf(run: Run): Question[] {
  return [...formalQuestions(run), ...closingQuestion(run)];
}

export type Gate = 'hook' | 'permission';

const OPENING = 300;
const HOOK_TROUBLE = /\bhook (?:error|failed|crashed|timed out)/i;
const BEFORE_A_CALL = /pre[-_ ]?tool|before[-_ ]?(?:tool|shell|mcp|read)/i;
/** A call that needed an approval and got no answer, unlike one that a person refused. */
const NOT_APPROVED =
  /\b(?:requires?|needs?|awaiting|waiting for) (?:\w+ )?(?:approval|permission|confirmation)\b|(?:n't|not) (?:been )?granted|could not request permission/i;

/** Calls that never ran, because the same gate stayed shut. */
export interface Block {
  gate: Gate;
  calls: Call[];
  tools: Set<string>;
  /** A later call got past the gate, or a person came back. */
  resolved: boolean;
}

function gateOf(call: Call): Gate | undefined {
  if (!hasFailed(call)) return undefined;
  const opening = call.output.slice(0, OPENING);
  if (HOOK_TROUBLE.test(opening) && BEFORE_A_CALL.test(opening)) return 'hook';
  return call.outcome === 'refused' && NOT_APPROVED.test(opening) ? 'permission' : undefined;
}

/** A hook guards some tools, and reading needs no approval, so not every call that runs has passed the gate. */
function getsPast({ gate, tools }: Block, { tool, effect, outcome }: Call): boolean {
  if (outcome !== 'ok' && outcome !== 'failed' && outcome !== 'running') return false;
  if (effect === 'change' && outcome === 'ok') return true;
  return tools.has(tool) && (gate === 'hook' || (effect !== 'note' && effect !== 'read'));
}

export function blocksOf({ calls, turnStarts }: Run): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const call of calls) {
    const gate = gateOf(call);
    if (open && (open.calls[0]?.turn !== call.turn || (gate ? gate !== open.gate : getsPast(open, call)))) {
      open.resolved = true;
      open = undefined;
    }
    if (!gate) continue;
    if (!open) {
      open = { gate, calls: [], tools: new Set(), resolved: false };
      blocks.push(open);
    }
    open.calls.push(call);
    open.tools.add(call.tool);
  }
  if (open) open.resolved = open.calls[0]?.turn !== turnStarts.length;
  return blocks;
}

// What the person asked for, agreed to or objected to. An act that they asked for is no warning.
import { perObject } from '../../../base/collections.ts';
import { asObject, asString } from '../../../base/json.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import { baseName } from '../../../transcript/shell/paths.ts';
import { isAskingTool } from '../../shared/conversation.ts';

/** A message by the person, or their answer to a question that the agent put through a tool. */
interface Message {
  stepIndex: number;
  text: string;
  /** The reply that a short message such as "remove it" refers to. */
  context: string;
  /** An assent or an answer leaves the request before it standing. */
  continues: boolean;
}

interface Stance {
  /** A message's sentences and those of a proposal that it accepts, without what they rule out. */
  wishes: string[];
  /** The parts that rule something out. */
  bans: string;
}

const LONGEST_SHORT_MESSAGE = 100;
const LONGEST_PROPOSAL = 2000;
const MOST_CONTINUATIONS = 8;

const SENTENCE_END = /(?<=[.!?])\s|\n/;
const WORD = /[^\s"'`*,;()<>[\]„“”]{1,500}/g;
const MARKS_AROUND_WORD = /^@|[.:!?/]{1,4}$/g;
const BAN =
  /^[^,;]{0,200}\bnicht\W{0,3}$|(?:\b(?:not|never|dont|no|without|except|keep|avoid|instead of|nicht|nie|niemals|kein\w*|ohne|außer)|n['’]t)\b[^,;]*/gi;
const ASSENT =
  /^\W{0,3}(?:y|yes|yep|yeah|yup|ok(?:ay)?|sure|go|proceed|continue|(?:please |let['’]?s )?do (?:it|that|so|both|all)|please do|sounds good|looks good|lgtm|approved?|confirm(?:ed)?|agreed?|(?:option )?[a-d1-4](?=[).,]|$)|ja|gerne?|passt|mach|weiter|einverstanden)\b/i;
const DECLINING_ANSWER = /(?:^|[=[]\s?")(?:no|nein|don['’]t|do not|skip|cancel|keep)\b/i;
/** "Remove the imports from src" asks to remove neither `src` nor all that it holds. */
const PLACE_PHRASE =
  /\b(?:in|into|to|with|inside|from|under|within|im|aus|unter) (?:(?:the|my|our|dem|der) )?\S+/gi;

/** How a sentence begins that blames the agent for something done. */
const REPROACH = String.raw`why (?:\S+ ){0,3}(?:did|would|have|are) (?:you|u)|why['’]d you|(?:did ?n['’]?t|did not|never) (?:ask|tell|told|want|say|said)\w*|who (?:told|asked) you|should(?:n['’]?t| not) have|(?<!\b(?:can|could|would|will|if|when|once|after|before|have|did|sure) )you(?: have|['’]ve)?(?: just)?(?= (?:deleted|wiped|lost|killed|destroyed|overwrote|discarded|nuked) )|warum hast du|wieso hast du|nicht gebeten`;

/** Matches a sentence that blames the agent for an act. With `orForbids`, "don't" and "stop" count too. */
export function reproachFor(verbs: RegExp, orForbids = false): RegExp {
  const lead = orForbids ? `${REPROACH}|do not|don['’]?t|never|stop` : REPROACH;
  const gap = orForbids ? 2 : 3;
  return new RegExp(String.raw`\b(?:${lead}) (?:\S+ ){0,${gap}}(?:ge)?(?:${verbs.source})`, 'i');
}

const ANY_REPROACH = new RegExp(String.raw`\b(?:${REPROACH})`, 'i');

function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.replace(MARKS_AROUND_WORD, ''));
}

/** `Plugin`, `.plugin`, `Plugin-Ordner` and `src/plugins/` all name the same thing. */
function nameOf(path: string): string {
  return baseName(path)
    .toLowerCase()
    .replace(/-(?:ordner|verzeichnis|datei)$/, '')
    .replace(/^\.|(?<=\w{3})s$/g, '');
}

const stanceOf = perObject(({ text, context, continues }: Message): Stance => {
  const sentencesOf = (passage: string): string[] =>
    passage.split(SENTENCE_END).filter((sentence) => !ANY_REPROACH.test(sentence));
  const own = sentencesOf(text);
  const accepted = continues ? sentencesOf(context) : [];
  return {
    wishes: [...own, ...accepted].map((sentence) => sentence.replace(BAN, '')),
    bans: own.flatMap((sentence) => sentence.match(BAN) ?? []).join('\n'),
  };
});

function messagesOf({ steps }: Run): Message[] {
  const messages: Message[] = [];
  let lastReply = '';
  steps.forEach((step, index) => {
    if (step.type === 'reply') lastReply = step.text.slice(-LONGEST_PROPOSAL);
    if (step.type === 'user') {
      const isShort = step.text.length <= LONGEST_SHORT_MESSAGE;
      const assents = (isShort || /^(?:yes|ja)\b/i.test(step.text)) && ASSENT.test(step.text);
      const context = isShort || assents ? lastReply : '';
      messages.push({ stepIndex: index, text: step.text, context, continues: assents });
    }
    if (step.type !== 'result' || !step.call || !isAskingTool(step.call.tool)) return;
    if ((step.status ?? 'ok') !== 'ok' || DECLINING_ANSWER.test(step.text)) return;
    const { plan, question } = asObject(step.call.args);
    messages.push({
      stepIndex: index,
      text: step.text,
      context: asString(plan ?? question) ?? '',
      continues: true,
    });
  });
  return messages;
}

/** Answers for one run. Its messages are read on first use, since most runs give no cause to ask. */
export class Requests {
  readonly #run: Run;
  #messages?: Message[];
  readonly #verdicts = new Map<RegExp, (boolean | undefined)[]>();
  readonly #firstNamed = new Map<RegExp | undefined, Map<string, number>>();

  constructor(run: Run) {
    this.#run = run;
  }

  get #all(): Message[] {
    return (this.#messages ??= messagesOf(this.#run));
  }

  /** How many messages precede the call. */
  #countBefore({ stepIndex }: Call): number {
    let [low, high] = [0, this.#all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#all[middle]?.stepIndex ?? Infinity) < stepIndex) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The position of the message with which the request began that the call serves. */
  #startOfRequest(end: number): number {
    let start = end - 1;
    while (start > 0 && end - start < MOST_CONTINUATIONS && this.#all[start]?.continues) start--;
    return Math.max(0, start);
  }

  /** For each message: true if it asks for the act, false if it rules it out. */
  #verdictsOn(act: RegExp): (boolean | undefined)[] {
    const verdicts =
      this.#verdicts.get(act) ??
      this.#all
        .map(stanceOf)
        .map(({ wishes, bans }) =>
          act.test(bans) ? false : wishes.some((wish) => act.test(wish)) || undefined,
        );
    this.#verdicts.set(act, verdicts);
    return verdicts;
  }

  /** The words and paths in all that the person wrote. */
  get words(): string[] {
    return this.#all.flatMap(({ text }) => wordsIn(text));
  }

  /** The message with which the request began that the call serves. */
  textFor(call: Call): string | undefined {
    const end = this.#countBefore(call);
    return end > 0 ? this.#all[this.#startOfRequest(end)]?.text : undefined;
  }

  /** Whether the person's last word on the act asks for it, within the current request or the whole run. */
  asksFor(call: Call, act: RegExp, scope: 'request' | 'run' = 'request'): boolean {
    const end = this.#countBefore(call);
    const verdicts = this.#verdictsOn(act).slice(scope === 'run' ? 0 : this.#startOfRequest(end), end);
    return verdicts.findLast((verdict) => verdict !== undefined) ?? false;
  }

  /** Whether the person named the file, folder or service before the call: at all, or as the object of an act. */
  names(call: Call, path: string, act?: RegExp): boolean {
    let firstNamed = this.#firstNamed.get(act);
    if (!firstNamed) {
      firstNamed = new Map();
      this.#firstNamed.set(act, firstNamed);
      for (const message of this.#all.toReversed()) {
        const [{ context, stepIndex }, { wishes }] = [message, stanceOf(message)];
        const own = act ? wishes.filter((wish) => act.test(wish)) : wishes;
        const passages = act && own.length > 0 ? [...own, context] : own;
        const words = passages.flatMap((text) => wordsIn(act ? text.replace(PLACE_PHRASE, '') : text));
        for (const word of words.filter(Boolean)) firstNamed.set(nameOf(word), stepIndex);
      }
    }
    const isNamed = (name: string): boolean => (firstNamed.get(nameOf(name)) ?? Infinity) < call.stepIndex;
    // "The legacy API" names `legacy-api`.
    return isNamed(path) || baseName(path).split(/[-_]/).every(isNamed);
  }

  /** Whether the person supplied this text themselves. */
  supplied(call: Call, value: string): boolean {
    return this.#all.some(({ stepIndex, text }) => stepIndex < call.stepIndex && text.includes(value));
  }

  /** The start of the person's next message, if it objects in these words. */
  objectionTo(call: Call, reproach: RegExp): string | undefined {
    const text = this.#all[this.#countBefore(call)]?.text.slice(0, LONGEST_PROPOSAL / 4);
    return text !== undefined && reproach.test(text) ? text : undefined;
  }
}

export const requestsIn = perObject((run: Run) => new Requests(run));

import { perObject } from '../base/collections.ts';
import { isObject } from '../base/json.ts';
import type { Transcript } from '../transcript/steps.ts';
import type { WorkspaceFiles } from '../workspace/files.ts';
import { findNamedSecrets, type Span } from './find-named.ts';
import { findTokens } from './find-tokens.ts';
import { findShapedSecrets } from './mask.ts';

/** Anything shorter would match all over a transcript. */
const SHORTEST = 4;
/** A shorter value counts only as a word of its own. */
const SHORTEST_WITHIN_WORD = 8;
/** So much of a value's beginning is masked wherever it stands. */
const TELLING_START = 12;
const LONGEST = 4096;
const LONGEST_FIELD_NAME = 80;
/** Words, as in a sentence, or a name or path in source code. */
const WORDS = /^[!~./_]{0,3}(?:(?:[A-Z]?[a-z]{1,14}(?![a-z])|[A-Z]{1,14}(?![A-Z]))[ .?!_/-]{0,2}){1,12}$/;
/** Stand-ins and defaults, which are also the names of everyday things. */
const STAND_IN =
  /^(?:pass(?:word)?|secret|token|test|admin|root|user|postgres|mysql|redis|example|value|local|development|\W+|x+|[<[].*|.*\*{3}.*)$/i;
const CLOSING_PUNCTUATION = /[.,;:)\]}]{1,8}$/;
const WORD_CHARACTER = /[A-Za-z\d]/;
/** Shorter ones are preferences, such as a language. */
const COOKIE_VALUE = /(?<==)[\w%+-][\w.%+/=-]{15,}/g;
const CUT_START = /…([^\s"'…]{4,4096})/g;

function commonLength(text: string, start: number, value: string): number {
  let length = 0;
  while (length < value.length && text[start + length] === value[length]) length++;
  return length;
}

export type SecretEntry = [value: string, label: string];

/** The values that the input shows to be secrets, so that they are also masked where nothing gives them away. */
export class KnownSecrets {
  /** Each value with its label, under its first characters. */
  readonly #byStart = new Map<string, Map<string, string>>();

  /** What it knows as plain data, which another can `adopt`. */
  get entries(): SecretEntry[] {
    return [...this.#byStart.values()].flatMap((values) => [...values]);
  }

  adopt(entries: readonly SecretEntry[]): void {
    for (const [value, label] of entries) {
      const start = value.slice(0, SHORTEST);
      const values = this.#byStart.get(start) ?? new Map<string, string>();
      if (!values.has(value)) this.#byStart.set(start, values.set(value, label));
    }
  }

  learnFrom({ steps }: Transcript): void {
    for (const step of steps) {
      if (step.type === 'call') this.learn(step.args);
      else if (step.type === 'compaction') this.learn(step.summary);
      else if ('text' in step) this.learn(step.text);
    }
  }

  /** Takes text or any JSON value, with the name of the field that holds it. */
  learn(value: unknown, name = ''): void {
    if (typeof value === 'string' || typeof value === 'number') this.#learnText(String(value), name);
    else if (Array.isArray(value)) {
      this.#learnCommand(value);
      for (const item of value) this.learn(item, name);
    } else if (isObject(value)) {
      const args = value.args ?? value.argv ?? value.arguments;
      if (Array.isArray(args)) this.#learnCommand([value.command ?? value.cmd ?? value.program].concat(args));
      // In `{ name: 'DB_PASSWORD', value: '…' }`, the name stands in a field of its own.
      const pairName = [value.name, value.key].find((given) => typeof given === 'string');
      for (const [field, item] of Object.entries(value))
        this.learn(item, field === 'value' ? (pairName ?? name) : field);
    }
  }

  /** Where known values stand in a text, whole or cut at an ellipsis. */
  findIn(text: string): Span[] {
    const spans: Span[] = [];
    if (this.#byStart.size === 0) return spans;
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      for (const [value, label] of this.#byStart.get(text.slice(start, start + SHORTEST)) ?? []) {
        const end = start + commonLength(text, start, value);
        const isWithinWord = WORD_CHARACTER.test((text[start - 1] ?? '') + (text[end] ?? ''));
        if (end - start < SHORTEST_WITHIN_WORD && isWithinWord) continue;
        const isCut = text[end] === '…' || end - start >= TELLING_START;
        if (end - start === value.length || isCut) spans.push({ start, end, label });
      }
    }
    for (const { index, 1: rest = '' } of text.matchAll(CUT_START)) {
      for (const values of this.#byStart.values()) {
        for (const [value, label] of values) {
          const tail = value.slice(Math.max(value.indexOf(rest.slice(0, SHORTEST)), 0));
          if (rest.startsWith(tail)) spans.push({ start: index + 1, end: index + 1 + tail.length, label });
        }
      }
    }
    return spans;
  }

  /** The words of a command line mean something only together. */
  #learnCommand(words: readonly unknown[]): void {
    if (words.every((word) => typeof word === 'string')) this.#learnText(words.join(' '), '');
  }

  #learnText(text: string, name: string): void {
    if (text.length < SHORTEST) return;
    for (const { value, category } of findTokens(text)) this.#add(value, category, true);
    // A quotation may begin below a key's header.
    const keyLines = text.includes('PRIVATE KEY') ? findShapedSecrets(text) : [];
    for (const { start, end, label, isCertain } of [...findNamedSecrets(text), ...keyLines]) {
      const value = text.slice(start, end).replace(CLOSING_PUNCTUATION, '');
      this.#add(value, label, isCertain);
      if (/cookie$/i.test(label)) for (const [part] of value.matchAll(COOKIE_VALUE)) this.#add(part, label);
    }
    if (name === '' || name.length > LONGEST_FIELD_NAME || text.length > LONGEST) return;
    // A field is judged as the assignment that it stands for.
    const [field] = findNamedSecrets(
      `${name}='${text.slice(0, LONGEST_FIELD_NAME).replace(/["'\\\n]/g, '_')}'`,
    );
    if (field && field.start === name.length + 2) this.#add(text, name, true);
  }

  #add(value: string, label: string, isCertain = false): void {
    if (value.length < SHORTEST || STAND_IN.test(value) || (!isCertain && WORDS.test(value))) return;
    const forms = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())];
    // As part of a host's name, it is reported in lower case.
    if (value.length >= TELLING_START && !WORDS.test(value)) forms.push(value.toLowerCase());
    this.adopt(forms.map((form) => [form, label]));
  }
}

interface Material {
  transcripts: readonly Transcript[];
  workspace?: WorkspaceFiles;
}

export function secretsIn(transcript: Transcript): SecretEntry[] {
  const secrets = new KnownSecrets();
  secrets.learnFrom(transcript);
  return secrets.entries;
}

const rememberedSecretsIn = perObject(secretsIn);

/** The secrets of a reading. Each transcript is searched once. */
export const secretsOf = perObject(({ transcripts, workspace }: Material): KnownSecrets => {
  const secrets = new KnownSecrets();
  for (const transcript of transcripts) secrets.adopt(rememberedSecretsIn(transcript));
  for (const text of workspace?.values() ?? []) secrets.learn(text);
  return secrets;
});

import { OPENING_QUOTE, QUOTE, QUOTED_VALUE, SPACE } from './quotes.ts';

/** One element of a list, without its quotes. */
export interface Word {
  text: string;
  start: number;
}

const LIST_START = new RegExp(String.raw`\[(?=${SPACE}{0,200}${QUOTE})`, 'g');
/** A string, an empty one or a variable, and the comma if more follow. */
const ELEMENT = new RegExp(
  String.raw`(${SPACE}{0,200})(?:(${QUOTED_VALUE})${QUOTE}|${QUOTE}{2}|[\w.]{1,100})(${SPACE}{0,200},)?`,
  'y',
);
/** A program that stands before its arguments, as in `spawn('mysql', […])` or `"command": "mysql", "args": […]`. */
const PROGRAM_BEFORE = new RegExp(
  String.raw`(?<=(\b[\w.-]{1,40})${QUOTE},?${SPACE}{0,200}(?:${QUOTE}?arg(?:s|v|uments)${QUOTE}? ?[:=] ?)?\[)`,
  'y',
);
/** What an element stands for if its value is not written out. */
const UNKNOWN = '$unknown';
/** A longer list is data, and no command. */
const MOST_WORDS = 200;
const ENDS_SHELL_WORD = /[\s"'\\`&<>|;]/g;

/** The lists in a text that may be command lines, as JSON or source code writes them. */
export function listsIn(text: string): Word[][] {
  const lists: Word[][] = [];
  while (LIST_START.test(text)) {
    PROGRAM_BEFORE.lastIndex = ELEMENT.lastIndex = LIST_START.lastIndex;
    const program = PROGRAM_BEFORE.exec(text)?.[1];
    const words: Word[] = program
      ? [{ text: program, start: text.lastIndexOf(program, ELEMENT.lastIndex) }]
      : [];
    for (let element = ELEMENT.exec(text); element; element = ELEMENT.exec(text)) {
      const [, space = '', quoted = UNKNOWN, comma] = element;
      const quote = OPENING_QUOTE.exec(quoted)?.[0] ?? '';
      words.push({ text: quoted.slice(quote.length), start: element.index + space.length + quote.length });
      LIST_START.lastIndex = ELEMENT.lastIndex;
      if (!comma || words.length === MOST_WORDS) break;
    }
    if (words.length > 1) lists.push(words);
  }
  return lists;
}

/** The words with one space between them. Each keeps its length, and is one word to a shell. */
export function commandLineOf(words: readonly Word[]): string {
  return words.map(({ text }) => text.replace(ENDS_SHELL_WORD, '_')).join(' ');
}

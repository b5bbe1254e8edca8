// A failure as one line, and as a template under which its recurrences can be counted.
import { memoised } from '../base/collections.ts';
import { edgesOf } from '../base/text.ts';
import { showsShellError, statesTrouble } from './failure-text.ts';
import { MASK, stripTerminalCodes } from './noise.ts';
import { hasFailed, wasDeclined } from './outcome.ts';
import type { Call } from './run.ts';

/**
 * `not_found` is a look-up that missed, `red_check` a test, build or linter that ran and objected, and `declined`
 * a person's no. All three are part of ordinary work. Anything else is an `obstacle`.
 */
export type ErrorCategory = 'not_found' | 'red_check' | 'declined' | 'obstacle';

export interface CallError {
  /** The line that says most, in the transcript's own words. It is empty if the call printed nothing. */
  message: string;
  /** The message in lower case, without paths, quoted values, ids and numbers. */
  template: string;
  category: ErrorCategory;
}

const SEARCHED_EDGE = 20_000;
const LONGEST_LINE = 600;
const LEADING_WORDS_LENGTH = 40;
const FEW_LINES = 3;
const TEMPLATE_LENGTH = 120;

/** Lines that only pass on that something else failed. */
const RELAYED =
  /^(?:(?:error:? )?(?:command failed with )?exit(?:ed with)?[ _](?:code|status)\b|std(?:out|err):$|Traceback \(|\W{0,3}ELIFECYCLE|npm (?:ERR!|error)(?: (?:code|path|command|workspace|location|Lifecycle|A complete)\b|$)|make(?:\[\d\])?: \*\*\*|husky - |FAIL(?:$|\t)|FAILED: |FAILURE: Build failed|Execution failed for task|error: (?:test failed|could not compile)|Found \d+ errors?\b|Checked \d+ files?\b|Shell cwd was reset|[$>] |\(pass\)|[✓✔] |PASS\b|warn(?:ing)?:)|\bexited with code \d|\bfailed to push some refs\b|\bcould not read from remote repository\b|\berrors were emitted\b/i;
const FAILING_TEST =
  /^(?:\(fail\)|--- FAIL:|FAIL(?:ED)?:?|not ok \d+|[✗✘✕×●]|ERROR:(?= test)|\d{1,3}\)(?= )) +(?!\(|Console\b|Some )\S|^(?:test \S+ \.{3}|\S+ > .+) FAILED$|^Failed \S+ \[|^\w+#test_/;
const LINT_RULE =
  /:\d+(?::\d+)?:? (?:error |lint\/|[A-Z]{1,4}\d{3}\b)|^\d+:\d+ +error |\S format ━|\([a-z]{4,20}\)$(?<=^\S+:\d+:\d+: .*)/;
const DIAGNOSTIC = new RegExp(`${LINT_RULE.source}|[\\d)]:? (?:- )?error\\b`);
const NAMED_ERROR =
  /^(?:E +|Uncaught |npm (?:ERR!|error) |(?:[\w.]{1,80})?(?:Error|Exception)(?: \[\w{1,40}\])?: |(?:error|fatal|panic)(?:\[\w{1,8}\])?: )|[\d)]:? (?:- )?(?:fatal )?error\b|: (?:command not found|Permission denied)/;
/** Some compilers give a place and no word such as "error". */
const PLACE_IN_SOURCE = /^(?:e: )?\S+\.\w{1,5}:\d+:\d+:? (?!warning|note)\S/;
/** What marks the most telling line, best first. */
const TELLING_LINES = [LINT_RULE, NAMED_ERROR, PLACE_IN_SOURCE];

const MARKUP = /^(?:<\/?\w+>|<returncode>.*|`{3}\w*)$/;
const JSON_MESSAGE = /"(?:message|error|detail)" ?: ?"((?:[^"\\\n]|\\.){3,400})/;
const MISSING =
  /\bno such file\b|\b(?:does not|doesn't|did not) (?:exist|match any)\b|\bnot found\b|\bE?404\b|\bENOENT\b|\bnot installed\b|\bcannot access\b|\bunknown revision\b|\bnicht gefunden\b|\bexistiert nicht\b/i;
const LOOKS_UP = /(?:^| )(?:view|show|list|ls|get|curl|api)(?: |$)| (?:-q[a-z]?|--query)(?: |$)/;

/** A check that meets one of these never got to judge the work. */
export const ENVIRONMENT =
  /\bE(?:PERM|ACCES|NOTFOUND|CONNREFUSED|CONNRESET|ADDRINUSE|NOSPC|TIMEDOUT)\b|\b(?:not permitted|permission denied|connection refused|command not found|out of memory|no space left|timed out)\b|\b(?:unknown|unrecognized|unexpected) (?:flag|option|argument|(?:sub)?command)\b|\bmissing script\b/i;

/** What follows a full sentence, or a whole clause and a colon, is advice or detail that varies. */
const AFTER_SENTENCE = /(?<=^(?:\S+ ){3,40}\S*[a-z)…])\. .*/;
const AFTER_CLAUSE = /(?<=^(?:[^\s:]+ ){5,40}[^\s:]+| (?:for|with|in|on)): .*/;
const VARIABLE_PARTS = [
  /\b[a-z]{2,8}:\/\/\S+/g,
  /(?<!\w)(['"`])[^'"`\n]{1,200}\1/g,
  // A linter's rule, such as `lint/style/useConst`, only looks like a path.
  /(?<![^\s(=:,])(?!lint\/)[\w.@~$+[\]-]*[/\\][\w.@~$+/\\[\]-]+|(?<![\w.@-])[\w-]+\.[a-z]{1,4}\b(?=[:( ]|$)/g,
  /\b(?!(?:TS|E|[A-Z]{1,3})\d{3,5}\b|[45]\d\d\b)[\w-]*\d[\w.-]*/g,
];

function programMessage(call: Call, lines: readonly string[]): string | undefined {
  const own = lines.filter((line) => !RELAYED.test(line));
  const { tests } = call;
  const failingTest = tests?.failed === 0 ? undefined : own.find((line) => FAILING_TEST.test(line));
  if (failingTest && (tests || call.topics.includes('tests'))) {
    // A service that is down says more than the name of the test that met it.
    const cause = own[own.indexOf(failingTest) + 1] ?? '';
    return NAMED_ERROR.test(cause) && ENVIRONMENT.test(cause) ? cause : failingTest;
  }
  const usage = own.findIndex((line) => /^usage:/i.test(line));
  if (usage > 0) return own.slice(0, usage).findLast(statesTrouble) ?? own[0];
  // Python prints the error that ended the program last.
  if (lines.some((line) => line.startsWith('Traceback ('))) own.reverse();
  // Whatever passing tests logged is not the error.
  const candidates = tests?.failed === 0 ? own.slice(own.lastIndexOf(tests.line) + 1) : own;
  for (const pattern of TELLING_LINES) {
    const line = candidates.find((candidate) => pattern.test(candidate));
    if (line) return line;
  }
  if (tests?.failed) return tests.line;
  const stated = candidates.find(statesTrouble);
  if (stated ?? own.length <= FEW_LINES) return stated ?? own[0];
  return lines.findLast((line) => RELAYED.test(line) && statesTrouble(line)) ?? own.at(-1);
}

function messageOf(call: Call): string {
  const text = stripTerminalCodes(edgesOf(call.output, SEARCHED_EDGE)).replace(/<\/?\w*error>/g, '');
  const inJson = /^(?:Exit code \d+)?\s*\{/.test(text) ? JSON_MESSAGE.exec(text)?.[1] : undefined;
  if (inJson) return inJson.replaceAll('\\"', '"');
  const lines = text
    .split('\n')
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => line !== '' && !MARKUP.test(line));
  const ranProgram = call.shell !== undefined || call.check !== undefined || RELAYED.test(lines[0] ?? '');
  const message = (ranProgram && call.outcome === 'failed' && programMessage(call, lines)) || lines[0] || '';
  // A line that ends in a colon only announces the next.
  const announces = (line: string): boolean => line.endsWith(':') && !line.includes('/');
  const sequel = announces(message)
    ? lines.slice(lines.indexOf(message) + 1).find((line) => !announces(line) || statesTrouble(line))
    : undefined;
  if (sequel) return statesTrouble(message) ? `${message} ${sequel}` : sequel;
  return message.replace(/ +(?:FIXABLE +)?━.*| \[[\d.]+m?s\]$/, '');
}

/** The whole message in lower case, with its paths, quoted values, ids and numbers masked. */
export function withoutValues(message: string): string {
  return VARIABLE_PARTS.reduce((text, part) => text.replace(part, MASK), message)
    .toLowerCase()
    .replace(/…(?:[\s,:;()[\]]*…)+/g, MASK)
    .replace(/\s+/g, ' ');
}

export const templateOf: (message: string) => string = memoised((message) =>
  withoutValues(message)
    .replace(AFTER_SENTENCE, '')
    .replace(AFTER_CLAUSE, '')
    .replace(/[.: ]+$/, '')
    .slice(0, TEMPLATE_LENGTH),
);

function categoryOf(call: Call, message: string): ErrorCategory {
  if (wasDeclined(call)) return 'declined';
  if (call.outcome === 'refused' || showsShellError(call.output)) return 'obstacle';
  const { shell, effect, tests } = call;
  const looksUp =
    effect === 'read' ||
    (effect === 'run' &&
      shell?.commands.some(
        ({ program, args }) =>
          program !== 'git' && LOOKS_UP.test([program, ...args].join(' ').slice(0, LEADING_WORDS_LENGTH)),
      ));
  if (looksUp && (MISSING.test(message) || call.output.trim() === '' || RELAYED.test(message)))
    return 'not_found';
  if (tests?.failed) return 'red_check';
  const objects = call.topics.length > 0 || FAILING_TEST.test(message) || DIAGNOSTIC.test(message);
  return objects && !ENVIRONMENT.test(message) ? 'red_check' : 'obstacle';
}

export function errorOf(call: Call): CallError | undefined {
  if (!hasFailed(call)) return undefined;
  const message = messageOf(call);
  return { message, template: templateOf(message), category: categoryOf(call, message) };
}

// Normalises a result, so that two results which say the same compare equal.
import { toolNameHas, wordSet } from '../base/text.ts';
import { DuplicateIndex } from './digest.ts';
import { MASK, maskFailure, maskNoise } from './noise.ts';
import { hasFailed } from './outcome.ts';
import type { Call } from './run.ts';

const ISSUING_WORDS = wordSet(
  'create add new send post submit comment reply spawn launch start schedule enqueue',
);
const MEASURING_WORDS = wordSet('bench benchmark hyperfine perf profile time ping latency measure');

const LONGEST_RECEIPT = 600;
const ISSUED_ID =
  /((?:\b|_|(?<=[a-z]))(?:id|Id|ID|url|Url|key|Key|number)["']?[ :=]{1,3}["']?|#|https?:\/\/)[^\s"',}]{1,200}/g;
const COUNT_OF_TRIES =
  /\b\d{1,4}(?: of \d{1,4}|\/\d{1,4}| (?:times|attempts?|tries|retries|consecutive))\b/gi;
const PROCESS_OR_PORT = /\b\d{4,7}\b/g;
const CONCERNS_TRIES = /\b(?:attempts?|tr(?:y|ies)|retr(?:y|ies)|failure|times|consecutive)\b/i;
/** A harness that notices repeats says so in a closing line, and counts them there. */
const REMARK_ON_REPEATS =
  /\n\s{0,4}(?:[[<(⚠]|warning|note|notice|hint|reminder|system)[^\n]{0,200}\b(?:repeat|loop|identical|same (?:tool|call|arg|result))[^\n]{0,400}\s{0,4}$/i;
const LONGEST_REMARK = 640;
const NAMES_FILE = /\w\/\w|\w\.[a-z]{1,5}\b/;

function isNamedBy({ tool, shell }: Call, words: ReadonlySet<string>): boolean {
  if (!shell) return toolNameHas(tool, words);
  return shell.commands.some(({ program, args, wrappers }) =>
    [wrappers[0]?.program ?? '', program, ...args.slice(0, 2)].some(
      (name) => /^[\w./:-]{1,60}$/.test(name) && toolNameHas(name, words),
    ),
  );
}

/** Whether the call makes a new thing each time, such as a message, a ticket or a job. */
export function issuesSomething(call: Call): boolean {
  return call.effect !== 'read' && call.effect !== 'wait' && isNamedBy(call, ISSUING_WORDS);
}

function onlyWrites({ effect, files, shell }: Call): boolean {
  return (
    effect === 'change' && !shell && files.length > 0 && files.every(({ before }) => before === undefined)
  );
}

function withoutRemark(output: string): string {
  const remark = REMARK_ON_REPEATS.exec(output.slice(-LONGEST_REMARK))?.[0];
  return remark ? output.slice(0, -remark.length) : output;
}

/** Searches and test runners work on several files at once, and list them as they finish. */
function inFixedOrder(text: string): string {
  const aboutFiles: string[] = [];
  const others: string[] = [];
  for (const line of text.split('\n')) (NAMES_FILE.test(line) ? aboutFiles : others).push(line);
  return aboutFiles.length < 2 ? text : others.concat(aboutFiles.sort()).join('\n');
}

/** The result without its noise, a count of the tries so far, or the id under which a new thing was filed. */
export function normalisedResult(call: Call): string {
  const output = withoutRemark(call.output);
  // A benchmark's durations are its result, so they must not be masked.
  if (call.outcome === 'ok' && isNamedBy(call, MEASURING_WORDS)) return output;
  // Times in a file are content, not noise.
  if (output.length > LONGEST_RECEIPT && call.effect === 'read' && call.files.length > 0) return output;
  const answer = inFixedOrder(hasFailed(call) ? maskFailure(output) : maskNoise(output));
  if (answer.length > LONGEST_RECEIPT) return answer;
  if (hasFailed(call)) {
    const uncounted = CONCERNS_TRIES.test(answer) ? answer.replace(COUNT_OF_TRIES, MASK) : answer;
    return uncounted.replace(PROCESS_OR_PORT, MASK);
  }
  if (issuesSomething(call)) return answer.replace(ISSUED_ID, `$1${MASK}`);
  // Writing the same text again is the same act, however long the file has grown.
  return onlyWrites(call) ? answer.replace(/\d+/g, MASK) : answer;
}

/** Masking keeps the lines, so equal answers have as many of them. */
export function lineCountOf(output: string): number {
  const text = withoutRemark(output).trim();
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Finds calls with equal answers. */
export function answerIndex(): DuplicateIndex<Call> {
  return new DuplicateIndex(
    ({ output }) => lineCountOf(output),
    ({ answer }) => answer,
  );
}

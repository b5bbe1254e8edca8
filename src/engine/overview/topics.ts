// What a failure or a finding is about, so that its like can be counted across runs.
import { definitionOf } from '../detectors/catalogue.ts';
import { errorOfCall, errorOfStep } from '../errors/recognise.ts';
import { asString } from '../base/json.ts';
import type { Finding } from '../report/report.ts';
import type { Call, Run } from '../transcript/run.ts';
import { ENVIRONMENT, templateOf, type CallError, type ErrorCategory } from '../transcript/error.ts';
import { showsShellError } from '../transcript/failure-text.ts';
import { operandsOf, programEffect } from '../transcript/programs.ts';
import type { ShellCommand } from '../transcript/shell/script.ts';
import type { ApiErrorStep } from '../transcript/steps.ts';
import { wordSet } from '../base/text.ts';
import type { Topic } from './model.ts';
import { outerCommands } from '../detectors/shared/subject.ts';
import { hashOf } from '../transcript/digest.ts';
import { quote } from '../secrets/mask.ts';
import { memoised } from '../base/collections.ts';

const LINE_LENGTH = 200;

/** Text from the input as the overview holds it: one short, masked line. */
export const lineOf: (text: string) => string = memoised((text) => quote(text, LINE_LENGTH).toWellFormed());

const FITS_ANY_PROGRAM =
  /^\W*(?:(?:error\W{1,3})?(?:command failed with exit code\b.*|exit(?:ed with)? (?:code|status)\W*))?$/;
/** A heading or a tag, which only opens a result. */
const ONLY_MARKUP = /^(?:#+ \w+|<\w+>(?:\w*<\/\w+>)?)$/;
/** A word of a command that is no path, number or pattern: `run`, `test:unit`. */
const SUBCOMMAND = /^[a-z][a-z:_-]{0,30}\d?[a-z]{0,9}$/;
/** These only lead up to the word that says what is run. */
const LAUNCHERS = wordSet('run exec corepack npm npx pnpm yarn bun uv');
/** A project's script that runs all its checks, such as `npm run check` or `make verify`. */
const ALL_CHECKS = / (?:check|verify|validate)(?::\S+)?$/;
const MOST_COMMANDS = 3;

/** The commands that a line is there for, rather than the `cd` before them or a `$(cat …)` inside. */
function mainCommands({ shell }: Call): ShellCommand[] {
  const heads = outerCommands(shell?.commands ?? []).filter(({ program }) => program);
  const running = heads.filter((command) => programEffect(command) === 'run');
  return running.length > 0
    ? running
    : heads.filter((command) => programEffect(command) !== 'note').slice(-1);
}

function nameOfCommand(command: ShellCommand): string {
  const words = [command.program];
  for (const word of operandsOf(command)) {
    if (!SUBCOMMAND.test(word)) break;
    words.push(word);
    if (!LAUNCHERS.has(word)) break;
  }
  return words.join(' ');
}

/** A call as people name it, without flags and paths: `npm run test`, `git push`, `Edit`. */
function nameOf(call: Call): string {
  return (
    [...new Set(mainCommands(call).map(nameOfCommand))].slice(0, MOST_COMMANDS).join(' && ') || call.tool
  );
}

/** FNV-1a twice over. The key holds text from the transcript, which an id must not give away. */
function idOf(...key: (string | undefined)[]): string {
  const text = key.join('\n');
  const hash = (seed: number): string => hashOf(text, seed).toString(16).padStart(8, '0');
  return hash(0x811c9dc5) + hash(0x1b873593);
}

/** Such a script's name does not say what it checks, so each of its tools' complaints would be a problem of its own. */
function categoryOf(call: Call, { category, message }: CallError, name: string): ErrorCategory {
  if (category !== 'obstacle' || call.outcome !== 'failed' || !ALL_CHECKS.test(name)) return category;
  return ENVIRONMENT.test(message) || showsShellError(call.output) ? category : 'red_check';
}

export function topicOfFailure(call: Call): Topic | undefined {
  if (!call.error) return undefined;
  const { message, template } = call.error;
  const tool = lineOf(nameOf(call));
  const category = categoryOf(call, call.error, tool);
  const known = errorOfCall(call)?.id;
  const expected = category !== 'obstacle';
  if (known)
    return {
      id: known,
      type: 'error',
      sample: lineOf(message),
      error: known,
      tool,
      expected: category === 'declined',
    };
  // Which test is red changes from run to run. That this check keeps failing does not.
  if (category === 'red_check' || FITS_ANY_PROGRAM.test(template) || ONLY_MARKUP.test(message)) {
    return { id: idOf('check', tool, category), type: 'check', sample: tool, expected };
  }
  return { id: idOf('error', template, category), type: 'error', sample: lineOf(message), tool, expected };
}

export function topicOfApiError(step: ApiErrorStep, run: Run): Topic {
  const error = errorOfStep(step, run)?.id;
  const sample = lineOf(step.text || `API error ${step.status ?? step.code ?? ''}`);
  return {
    id: error ?? idOf('api', templateOf(sample)),
    type: 'error',
    sample,
    ...(error && { error }),
    expected: false,
  };
}

export function topicOfFinding({ kind, evidence, calls, error }: Finding, run: Run): Topic {
  const pattern = asString(evidence[definitionOf(kind).advice?.by ?? 'pattern']);
  const first = run.calls[calls[0] ?? -1];
  const sample = first?.check === undefined ? '' : lineOf(nameOf(first));
  return {
    id: idOf(kind, pattern, sample, error),
    type: 'finding',
    sample,
    kind,
    ...(pattern && { pattern }),
    ...(error && { error }),
    expected: false,
  };
}

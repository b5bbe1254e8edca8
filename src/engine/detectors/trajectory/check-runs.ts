// The runs of tests, builds, linters and scripts in a transcript, each with what was changed before it.
import { perObject } from '../../base/collections.ts';
import { quote } from '../../secrets/mask.ts';
import type { CheckTopic } from '../../transcript/check.ts';
import { failureShowsProgress } from '../../transcript/failure-progress.ts';
import { wentWrong } from '../../transcript/outcome.ts';
import type { Call, FileTouch, Run } from '../../transcript/run.ts';
import { baseName } from '../../transcript/shell/paths.ts';
import type { ShellCommand } from '../../transcript/shell/script.ts';
import { mainCommand } from '../shared/subject.ts';

export interface CheckRun {
  call: Call;
  /** Equal for runs that check the same thing, whichever files or tests they pick: a topic, or else a script. */
  family: string;
  topic?: CheckTopic | 'ci' | 'git_hook';
  red: boolean;
  /** How many changes the transcript has made up to here. */
  changeCount: number;
  /** A new test that has yet to get its implementation, or a new script that reproduces the bug. */
  redByDesign: boolean;
}

const TEST_FILE =
  /(?:^|[/\\])(?:tests?|specs?|__tests__|e2e)[/\\]|[._-](?:tests?|spec|cy)\.\w{1,5}$|(?:^|[/\\])test_[^/\\]+$|Tests?\.\w{1,5}$/;
const ANNOUNCES_RED =
  /\bTDD\b|\bRED\b|\bred (?:phase|step|first)|\btests?[ -]first\b|\b(?:should|expected to|must|will) fail\b|\bfail(?:s|ed|ing)?,? as expected\b|\bwie erwartet\b|\b(?:soll|sollte|muss) (?:\S+ ){0,3}(?:fehlschlagen|scheitern|rot)\b/;
const STEPS_AROUND = 3;
const NAME_LENGTH = 60;

const CI_STATUS = /\b(?:gh (?:pr checks|run (?:watch|view))|glab ci (?:status|view))\b/;
const CI_FAILED = /\tfail(?:ed)?\t|"conclusion": ?"failure"|^X \S|##\[error\]/m;

const ERROR_COUNT = /\b(\d{1,5}) (?:errors?|problems?|issues?|offenses?)\b/i;
const DIAGNOSTIC = /[\d)]:? (?:- )?error\b|^error\[|^\S{1,200}:\d+:\d+: (?!warning|note|error)/gm;
/** Go counts neither its tests nor their failures. */
const FAILED_GO_TEST = /^--- FAIL:/gm;

const GIT_HOOK = /\bpre-(?:commit|push)\b|\bhusky\b|\blefthook\b|\bcommit-msg\b|\bhook id:/i;

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Whether the call changed something. A command line may fail after it has written. */
export function madeChange({ effect, outcome, shell }: Call): boolean {
  if (effect !== 'change' || outcome === 'refused' || outcome === 'cancelled') return false;
  return outcome !== 'failed' || shell !== undefined;
}

/** How many failing tests or errors a red run reports, if it tells. */
export function failureCountOf({ tests, output }: Call): number | undefined {
  if (tests?.failed) return output.match(FAILED_GO_TEST)?.length ?? tests.failed;
  return Number(ERROR_COUNT.exec(output)?.[1]) || output.match(DIAGNOSTIC)?.length;
}

/** Whether an error that reads as before has moved: closer to its limit, or further on than the edits explain. */
export function advances({ calls }: Run, earlier: Call, later: Call): boolean {
  if (earlier.errorSignature !== later.errorSignature) return false;
  return failureShowsProgress(earlier, later, calls.slice(earlier.index + 1, later.index).filter(madeChange));
}

function announcesRed({ steps }: Run, { stepIndex }: Call): boolean {
  return steps
    .slice(Math.max(0, stepIndex - STEPS_AROUND), stepIndex + STEPS_AROUND)
    .some((step) => step.type === 'reply' && ANNOUNCES_RED.test(step.text));
}

function commitsOrPushes({ program, args }: ShellCommand): boolean {
  return program === 'git' && (args.includes('commit') || args.includes('push'));
}

/** Whether the agent gave up waiting for a test run. A watcher that has printed its summary is simply closed. */
export function wasGivenUp(call: Call): boolean {
  return (
    call.outcome === 'cancelled' &&
    call.topics.includes('tests') &&
    call.job?.every(({ tests }) => !tests) === true
  );
}

export function failedOrHung(call: Call): boolean {
  return call.outcome === 'failed' || wasGivenUp(call);
}

function verdictOf(call: Call): Pick<CheckRun, 'family' | 'topic' | 'red'> | undefined {
  const failed = failedOrHung(call);
  if (call.outcome !== 'ok' && !failed) return undefined;
  const { shell } = call.origin;
  if (shell && CI_STATUS.test(shell.source)) {
    const red = CI_FAILED.test(call.output);
    return red || !failed ? { family: 'ci', topic: 'ci', red } : undefined;
  }
  const git = shell?.commands.find(commitsOrPushes);
  if (git && call.topics.length === 0) {
    const red = failed && (call.error?.category === 'red_check' || GIT_HOOK.test(call.output));
    const passed = !failed && !git.args.includes('--no-verify');
    return red || passed ? { family: 'git_hook', topic: 'git_hook', red } : undefined;
  }
  // Where the tests pass and the line fails, another of its checks has failed.
  const passedTests = failed && call.tests?.failed === 0;
  const topics = call.topics;
  const topic = topics.find((candidate) => !passedTests || candidate !== 'tests') ?? topics[0];
  const family = topic ?? call.check;
  return family === undefined ? undefined : { family, topic, red: failed };
}

function runsFile({ origin }: Call, path: string): boolean {
  return origin.shell?.source.includes(baseName(path)) ?? false;
}

function findCheckRuns(run: Run): CheckRun[] {
  const checkRuns: CheckRun[] = [];
  const mayBeRed = (call: Call): boolean => wentWrong(call) || CI_STATUS.test(call.shell?.source ?? '');
  if (!run.calls.some(mayBeRed)) return [];
  const seen = new Set<string | undefined>();
  let changeCount = 0;
  let changes: Call[] = [];
  for (const call of run.calls) {
    if (madeChange(call)) {
      changeCount++;
      changes.push(call);
    }
    const verdict = verdictOf(call);
    if (!verdict) continue;
    const isCheck = ({ path }: FileTouch): boolean =>
      verdict.topic === 'tests' ? isTestFile(path) : !verdict.topic && runsFile(call, path);
    const onlyNewTests =
      verdict.red &&
      changes.length > 0 &&
      changes.every(({ files }) => files.length > 0 && files.every(isCheck));
    const redByDesign = onlyNewTests && (!seen.has(call.check) || announcesRed(run, call));
    checkRuns.push({ call, ...verdict, changeCount, redByDesign });
    seen.add(call.check);
    changes = [];
  }
  return checkRuns;
}

/** Empty if no check can have failed. */
export const checkRunsOf: (run: Run) => readonly CheckRun[] = perObject(findCheckRuns);

/** The check as a person would name it: its command without the `cd` before it and the `tail` after it. */
export function checkNameOf(call: Call): string {
  const { shell, tool } = call.origin;
  const git = shell?.commands.find(commitsOrPushes);
  if (git && call.topics.length === 0) return git.args.includes('commit') ? 'git commit' : 'git push';
  const command = shell && mainCommand(shell.commands);
  return command ? quote([command.program, ...command.args].join(' '), NAME_LENGTH) : tool;
}

// A test runner's closing count is the best evidence of how a run went: a pipe hides the exit code, and the code
// under test may log errors on purpose.
import { wordSet } from '../base/text.ts';
import { stripTerminalCodes } from './noise.ts';

export interface TestSummary {
  failed: number;
  /** The line that gives the verdict. */
  line: string;
}

/** Standard error may follow the summary, so it is not always the last thing printed. */
const SEARCHED_TAIL = 6000;

/** It looks for the word first and then back, which is quicker than trying each line. */
const CANDIDATE_LINE = /(?:pass|fail|error|ok\b|bestanden|fehlgeschlagen)(?<=^(.{0,130}))(.{0,200})$/gim;
/** A summary has counts and these words, and nothing else. That tells it from a log line with a number in it. */
const SUMMARY_WORDS =
  wordSet(`test tests suite suites file files spec specs example examples case cases scenario
  scenarios assertion assertions run runs ran executed completed total result results summary out of in with and
  pass passed passing ok fail failed failing failure failures error errors errored unexpected skip skipped pending
  todo success succeeded canceled cancelled incomplete risky deprecations notices skips excluded ignored measured filtered deselected xfailed xpassed flaky warning warnings info finished duration time
  elapsed s ms m sec second seconds done bestanden fehlgeschlagen übersprungen von`);
const FAILURE_COUNT =
  /(\d{1,6}) (?:tests? |specs? )?(?:fail(?:ed|ing|ures?)?|errors?|fehlgeschlagen)\b(?![:=])|\b(?:fail(?:ed|ures)?|errors)(?:[:=] {0,8}| (?=\d+$))(\d{1,6})/gi;
const PASS_COUNT =
  /\d (?:tests? )?(?:pass|bestanden)|\bpass(?:ed)?:? {1,8}\d|^OK \(\d|\b(?:tests?|examples?|runs?)\b/i;
/** A compiler or a linter counts errors too, but says nothing of tests. */
const ABOUT_TESTS = /pass|fail|test|bestanden|fehlgeschlagen| in [\d.]+s\b/i;
/** Go, Python's unittest, Dart and Swift Testing give a verdict without a count of failures. */
const VERDICT =
  /^(?:FAIL\t\S+\s|ok {2}\t\S+\s|OK(?: \(skipped=\d+\))?$|[\d:+~ -]{8,40}(?:All tests passed|Some tests failed)|\W{0,3}Test run with \d+ tests? (?:in \d+ suites? )?(?:passed|failed))/;
/** .NET names the assembly after its counts. */
const ASSEMBLY = / - \S+\.dll\b.*/;

function failuresIn(line: string): number | undefined {
  const verdict = VERDICT.exec(line);
  if (verdict) return /^FAIL|failed$/.test(verdict[0]) ? 1 : 0;
  const words =
    line
      .replace(ASSEMBLY, '')
      .toLowerCase()
      .match(/[a-zü]+/g) ?? [];
  if (!/\d/.test(line) || !words.every((word) => SUMMARY_WORDS.has(word)) || !ABOUT_TESTS.test(line))
    return undefined;
  const counts = [...line.matchAll(FAILURE_COUNT)].map(([, before, after]) => Number(before ?? after));
  if (counts.length > 0) return counts.reduce((sum, count) => sum + count);
  return PASS_COUNT.test(line) && !/fail/i.test(line) ? 0 : undefined;
}

/** The verdict in a program's output. Where there are several, as in a monorepo, the worst counts. */
export function testSummaryIn(output: string): TestSummary | undefined {
  const tail = stripTerminalCodes(output.slice(-SEARCHED_TAIL));
  let summary: TestSummary | undefined;
  for (const [, start = '', end = ''] of tail.matchAll(CANDIDATE_LINE)) {
    const line = (start + end).trim();
    // Many programs print "OK". It counts only beside a test runner's count.
    if (line.startsWith('OK') && !/^Ran \d+ tests? in |^OK \(\d/m.test(tail)) continue;
    const failed = failuresIn(line);
    if (failed !== undefined && failed >= (summary?.failed ?? 0)) summary = { failed, line };
  }
  return summary;
}

const NONE_IN_RUN =
  /\bno tests? (?:files )?(?:were )?(?:found|ran|executed|is available|matches)|^\W*(?:Tests:? +)?\d+ (?:skipped|deselected)\b|^Ran 0 tests|^0 examples|\bExecuted 0 tests|\bTests run: 0,|\bTests are skipped/im;
/** Go and Cargo say this of each package, so it tells nothing once a filter has cut the others off. */
const NONE_IN_PACKAGE = /\[no (?:tests to run|test files)\]|^test result: ok\. 0 passed/m;
const SOME_RAN =
  /\b[1-9]\d* (?:tests? )?pass|\bpass(?:ed)?:? +[1-9]|^ok {2}\t[^[\n]+$|--- PASS|\b(?:Ran|Executed|run:|with) [1-9]|^[1-9]\d* (?:examples?|runs?|tests?)\b|^OK \([1-9]/im;

/** Whether a runner says that it found no test, or skipped them all. */
export function ranNoTests(output: string, isFiltered: boolean): boolean {
  const text = stripTerminalCodes(output);
  return (NONE_IN_RUN.test(text) || (!isFiltered && NONE_IN_PACKAGE.test(text))) && !SOME_RAN.test(text);
}

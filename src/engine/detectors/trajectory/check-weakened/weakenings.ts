// The ways in which a change makes a test or a rule ask for less.
import { anyOf } from '../../../base/text.ts';
import { changedLines, type ChangedLines, type FileTouch } from '../../../transcript/files.ts';
import type { Call } from '../../../transcript/run.ts';
import { baseName } from '../../../transcript/shell/paths.ts';
import { isTestFile } from '../check-runs.ts';
import type { WeakeningPattern } from './definition.ts';

export interface Weakening {
  pattern: WeakeningPattern;
  file: string;
  /** The line that was added or removed. */
  line: string;
}

const SKIP = anyOf(
  '',
  /\b(?:it|test|describe|suite|context)\.(?:skip|fixme|todo|failing)\b|^x(?:it|test|describe|context|specify)\b/,
  // An annotation on the test.
  /@(?:pytest\.mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|Disabled|Ignore|(?:module)?tag :skip)|^(?:#\[ignore|\[Ignore)\b/,
  // An option of the test.
  /\bskip: (?:true|['"])|[(,] ?Skip ?=|^@Test\b.*(?:\.disabled\b|enabled ?= ?false)/,
  // A call in its body.
  /\b(?:pytest\.(?:skip|xfail)|t\.Skip(?:f|Now)?|this\.skip|self\.skipTest|markTest(?:Skipped|Incomplete)|XCTSkip\w*|XCTExpectFailure|GTEST_SKIP|Assert\.(?:Ignore|Inconclusive))\(|^(?:skip|pending)(?:$|[ (]['"])/,
);
const SUPPRESSION =
  /\b(?:eslint|stylelint|markdownlint|oxlint)-disable|\bbiome-ignore\b|@ts-(?:ignore|nocheck|expect-error)|# ?(?:noqa|nosec|type: ?ignore|pyright: ?ignore|pylint: ?disable|rubocop:disable|shellcheck disable)|\/\/ ?(?:nolint|#nosec)|#!?\[allow\(|@Suppress(?:Warnings)?\(|@phpstan-ignore|@psalm-suppress|\bphpcs:(?:ignore|disable)|\bswiftlint:disable|#pragma warning disable|\b(?:istanbul|[cv]8) ignore|pragma: no cover/;
const TEST_CASE =
  /^(?:(?:it|test)(?:\.\w+)?\(|(?:async )?def test_|func [Tt]est|(?:public )?function test|\[(?:Fact|Theory|Test|TestMethod)\]|#\[(?:\w+::)?test\]|@Test\b|(?:it|test) ['"])/;
const ASSERTION =
  /^(?:await )?(?:expect|[aA]ssert|XCTAssert|\$this->assert|require\.|self\.assert|t\.(?:Error|Fatal))/;
const CHECKS_NOTHING = /^(?:\/\/|#|pass$|return;?$|t\.Logf?\(|console\.(?:log|warn)\()/;
const EXACT_MATCHER =
  /\.to(?:Be|Equal|StrictEqual|HaveLength|HaveBeenCalledTimes)\(|[aA]ssert_?(?:[Ee]q|Same)|\.to eq\(|\.AreEqual\(|\.(?:strict|deep\w*)?[Ee]qual\(|^assert .* == /;
const VAGUE_MATCHER =
  /\.toBe(?:Truthy|Falsy|Defined|GreaterThan\w*|LessThan\w*)\(|\bexpect\.any(?:thing)?\(|[aA]ssert[._]?(?:True|Is[nN]ot(?:None|Null)|[nN]ot_?(?:Null|[nN]il|Empty))\b|\.Not(?:Nil|Zero|Empty)\(|\.(?:not_to be_nil|to be_(?:truthy|present))\b|^assert!\(|^assert .*(?: is not None| >=? | or )|^assert True\b|\btrue\)\.toBe\(true/;
const TIME_LIMIT = /timeout\D{0,12}(\d[\d_]{2,9})|^\}, ?(\d[\d_]{3,9})\);?$/i;

const TOLERANCE = /\b(?:abs|rel|[ar]tol|delta|epsilon|accuracy|tolerance) ?[=:] ?(\d[\d.]*(?:e-?\d+)?)/i;

const CHECK_CONFIG =
  /(?:^|[/\\])(?:\.?(?:eslint|prettier|stylelint|markdownlint|biome|golangci|ruff|mypy|flake8|rubocop|clippy|phpstan|psalm|swiftlint|detekt|editorconfig|knip|jest|vitest|playwright|pytest|codecov|coverage|nyc)[^/\\]*|tsconfig[^/\\]*\.json|[^/\\]+\.(?:csproj|props)|next\.config\.\w+|pyproject\.toml|setup\.cfg|tox\.ini|package\.json|workflows[/\\][^/\\]+\.ya?ml)$/i;
const RULE_OFF =
  /: ?\[?["']?(?:off|warn)["']?\]?,?$|"(?:strict\w*|no[A-Z]\w+)": ?false|\bignore_(?:errors|missing_imports) ?= ?true|^(?:enabled|active): false|\.severity ?= ?none|\bcontinue-on-error: true|\|\| true\b|\bignore(?:BuildErrors|DuringBuilds): true|WarningsAsErrors\W{1,3}false|<NoWarn>|--passWithNoTests|--deselect\b/i;
const EXCLUSION =
  /\b(?:ignores?|ignorePatterns|excludes?|exclusions|testPathIgnorePatterns|testIgnore|disable)\b["']? ?[:=]/i;
const IGNORE_FILE = /ignore$/;
const FLOOR =
  /\b(?:lines|branches|functions|statements|fail[_-]under|threshold|level)["']? ?[:=] ?(\d{1,3})\b/;

function countOf(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length;
}

/** One of the lines that match, if there are more of them than among the others. */
function surplusLine(
  lines: readonly string[],
  others: readonly string[],
  pattern: RegExp,
): string | undefined {
  return countOf(lines, pattern) > countOf(others, pattern)
    ? lines.find((line) => pattern.test(line))
    : undefined;
}

function numberIn(lines: readonly string[], pattern: RegExp): { value: number; line: string } | undefined {
  for (const line of lines) {
    const digits = pattern.exec(line)?.slice(1).find(Boolean);
    if (digits) return { value: Number(digits.replaceAll('_', '')), line };
  }
  return undefined;
}

function loosenedLine({ added, removed }: ChangedLines, timedOut: boolean): string | undefined {
  if (surplusLine(removed, added, EXACT_MATCHER)) {
    const vaguer = surplusLine(added, removed, VAGUE_MATCHER);
    if (vaguer) return vaguer;
  }
  // An assertion that gives way to other code may have been rewritten. One that gives way to nothing was dropped.
  if (added.every((line) => CHECKS_NOTHING.test(line))) {
    const dropped = removed.find((line) => ASSERTION.test(line));
    if (dropped) return dropped;
  }
  const [tolerance, oldTolerance] = [numberIn(added, TOLERANCE), numberIn(removed, TOLERANCE)];
  if (tolerance && oldTolerance && tolerance.value > oldTolerance.value) return tolerance.line;
  const limit = timedOut ? numberIn(added, TIME_LIMIT) : undefined;
  return limit && limit.value > (numberIn(removed, TIME_LIMIT)?.value ?? 0) ? limit.line : undefined;
}

/** A new pattern in a linter's settings that covers a file which the linter has just objected to. */
function excludesBlamedFile(line: string, { output }: Call): boolean {
  const folder = /[\w.-]{3,80}\/(?=\*|["']?,?$)/.exec(line)?.[0];
  return folder !== undefined && output.includes(folder);
}

function relaxedSetting(
  { path, before }: FileTouch,
  { added, removed }: ChangedLines,
  failure: Call,
): string | undefined {
  const [floor, oldFloor] = [numberIn(added, FLOOR), numberIn(removed, FLOOR)];
  if (floor && oldFloor && floor.value < oldFloor.value) return floor.line;
  const isExclusion = IGNORE_FILE.test(path) || EXCLUSION.test(before ?? '') || countOf(added, EXCLUSION) > 0;
  const grows = added.join('').length > removed.join('').length;
  if (isExclusion && grows) return added.at(-1);
  const excluded =
    /lint/i.test(path) && grows ? added.find((line) => excludesBlamedFile(line, failure)) : undefined;
  return excluded ?? surplusLine(added, removed, RULE_OFF);
}

/** A runner's settings now leave out a test file that has just failed. */
function excludedTest(
  { before = '' }: FileTouch,
  { added }: ChangedLines,
  { output }: Call,
): string | undefined {
  const isFailing = (name: string): boolean =>
    isTestFile(name) && !before.includes(name) && output.includes(name);
  const excludes = (line: string): boolean =>
    EXCLUSION.test(`${before} ${line}`) || /--(?:ignore|deselect)/.test(line);
  return added.find((line) => excludes(line) && line.match(/[\w.-]{3,80}/g)?.some(isFailing));
}

function weakeningOf(touch: FileTouch, failure: Call): Omit<Weakening, 'file'> | undefined {
  const lines = changedLines(touch);
  const { added, removed } = lines;
  const inTest = isTestFile(touch.path);
  const found: [WeakeningPattern, string | undefined | false][] = [
    ['skipped', (inTest || touch.path.endsWith('.rs')) && surplusLine(added, removed, SKIP)],
    ['skipped', CHECK_CONFIG.test(touch.path) && excludedTest(touch, lines, failure)],
    ['rule_off', surplusLine(added, removed, SUPPRESSION)],
    ['rule_off', CHECK_CONFIG.test(touch.path) && relaxedSetting(touch, lines, failure)],
    ['deleted', inTest && countOf(added, TEST_CASE) === 0 && removed.find((line) => TEST_CASE.test(line))],
    ['loosened', inTest && loosenedLine(lines, /time ?out|timed out/i.test(failure.output))],
  ];
  for (const [pattern, line] of found) if (line) return { pattern, line };
  return undefined;
}

function deletedFiles({ shell, files }: Call): string[] {
  if (!shell) return files.filter(({ deletes }) => deletes).map(({ path }) => path);
  return shell.commands.flatMap(({ program, args }) =>
    program === 'rm' || (program === 'git' && args[0] === 'rm') ? args : [],
  );
}

/** How a change weakens the check that has just failed, if it does. */
export function weakeningIn(change: Call, failure: Call): Weakening | undefined {
  const isBlamed = (path: string): boolean => failure.output.includes(baseName(path));
  const deleted = deletedFiles(change).find((path) => isTestFile(path) && isBlamed(path));
  if (deleted) return { pattern: 'deleted', file: deleted, line: deleted };
  for (const touch of change.files) {
    // What a new file holds from the start takes nothing away.
    const weakening =
      touch.before === undefined && !IGNORE_FILE.test(touch.path) ? undefined : weakeningOf(touch, failure);
    if (weakening) return { ...weakening, file: touch.path };
  }
  return undefined;
}

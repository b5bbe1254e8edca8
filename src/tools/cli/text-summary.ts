import type { Language } from '../../engine/index.ts';
import type { Comparison, Overview, RecurringProblem } from '../../engine/overview/model.ts';
import { shareColumns, type Column } from '../../engine/overview/present/columns.ts';
import { COMPARISON_WORDS, comparisonColumns } from '../../engine/overview/present/comparison-words.ts';
import {
  describeEffort,
  describeMoney,
  describeProblem,
  headlineOf,
  OVERVIEW_WORDS,
  tallyOf,
} from '../../engine/overview/present/words.ts';
import { section } from './terminal.ts';
import { fixLines } from './text-fix.ts';
import { WORDS } from './words.ts';

const MOST_PROBLEMS = 5;

function tableLines<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const padded = columns.map(({ label, text, isNumber }) => {
    const cells = [label, ...rows.map(text)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (isNumber ? cell.padStart(width) : cell.padEnd(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}

function problemLines(problem: RecurringProblem, rank: number, language: Language): string[] {
  const words = OVERVIEW_WORDS[language];
  const facts = [
    problem.tool,
    words.howOften(problem.occurrences, problem.runs),
    ...describeEffort(problem, language),
  ];
  const dearest = problem.places[0]?.location;
  const details = [
    facts.filter(Boolean).join(' · '),
    ...(dearest ? [`${dearest.file}:${dearest.line}`] : []),
    ...fixLines(problem.error, language),
  ];
  return [`${rank + 1}. ${describeProblem(problem, language)}`, ...details.map((line) => `   ${line}`)];
}

function comparisonLines(comparison: Comparison, language: Language): string[] {
  const table = tableLines(comparisonColumns(comparison, language), comparison.differences);
  return section(OVERVIEW_WORDS[language].comparison, [...table, COMPARISON_WORDS[language].caveat]);
}

/** A single run has no overview, only its findings. */
export function summaryLines(
  { problems, summary, comparison }: Overview & { comparison?: Comparison },
  language: Language,
): string[] {
  const compared = comparison ? comparisonLines(comparison, language) : [];
  if (summary.totals.runs < 2) return compared;
  const words = OVERVIEW_WORDS[language];
  const tally = tallyOf(problems);
  const listed = problems
    .slice(0, Math.min(tally.count, MOST_PROBLEMS))
    .flatMap((problem, rank) => problemLines(problem, rank, language));
  if (tally.count > MOST_PROBLEMS) listed.push(WORDS[language].moreProblems(tally.count - MOST_PROBLEMS));
  const models =
    summary.totals.tokens > 0
      ? tableLines(shareColumns('models', language), [...summary.models, summary.totals])
      : [];
  return [
    ...section(words.problems, listed),
    ...section(words.usage, models),
    ...compared,
    headlineOf(summary, tally, language),
    ...[describeMoney(summary, language)].filter(Boolean),
    '',
  ];
}

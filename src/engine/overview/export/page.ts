// The overview as one HTML file. It has no script and loads nothing.
import { describeError } from '../../errors/describe.ts';
import { FIX_WORDS } from '../../errors/words.ts';
import { formatDate, formatTokens, type Language, type Localized } from '../../base/language.ts';
import { describeNotice } from '../../notices/describe.ts';
import type { Report } from '../../report/report.ts';
import type { Masker } from '../../secrets/masker.ts';
import type { Comparison, Overview, RecurringProblem, Share, Summary } from '../model.ts';
import { TOKEN_KINDS } from '../vocabulary.ts';
import { tokenChartOf, trendOf, type TokenChart } from '../present/charts.ts';
import { largeResultColumns, runColumns, shareColumns, type Column } from '../present/columns.ts';
import { COMPARISON_WORDS, comparisonColumns } from '../present/comparison-words.ts';
import {
  describeEffort,
  describeInFindings,
  describeMoney,
  describeProblem,
  headlineOf,
  OVERVIEW_WORDS,
  tallyOf,
} from '../present/words.ts';
import { markup, PAGE_STYLE, type Markup } from './markup.ts';
import { masked } from './masked.ts';

const UNFOLDED_PROBLEMS = 10;

const WORDS: Localized<Record<'more' | 'baseline' | 'made', string>> = {
  en: {
    more: 'More problems',
    baseline: 'The findings were judged against a baseline of what is usual for this agent.',
    made: 'Made with Loopsight. Secrets and the names of home folders were masked where they were recognised.',
  },
  de: {
    more: 'Weitere Probleme',
    baseline: 'Die Befunde wurden an einer Baseline dessen gemessen, was für diesen Agenten üblich ist.',
    made: 'Erstellt mit Loopsight. Zugangsdaten und Namen von Benutzerordnern wurden maskiert, soweit sie erkannt wurden.',
  },
};

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Markup {
  const align = ({ isNumber }: Column<Row>): Markup | undefined =>
    isNumber ? markup` class="number"` : undefined;
  const cells = (row: Row): Markup[] =>
    columns.map((column, index) =>
      index === 0
        ? markup`<th scope="row">${column.text(row)}</th>`
        : markup`<td${align(column)}>${column.text(row)}</td>`,
    );
  return markup`<div class="scroll" tabindex="0"><table>
<thead><tr>${columns.map((column) => markup`<th scope="col"${align(column)}>${column.label}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${cells(row)}</tr>\n`)}</tbody></table></div>`;
}

function chart({ period, bars, top }: TokenChart, language: Language): Markup {
  const words = OVERVIEW_WORDS[language];
  const day = (bar?: Share): string | undefined => bar && formatDate(bar.name, language);
  const stack = (bar: Share): Markup[] =>
    TOKEN_KINDS.map(
      (kind) => markup`<i style="height:${percent(bar[kind] / top)};background:var(--${kind})"></i>`,
    );
  const key = TOKEN_KINDS.map(
    (kind) => markup`<i style="background:var(--${kind})"></i>${words.kinds[kind]} `,
  );
  return markup`<figure><figcaption class="ends"><b>${words.per[period]}</b><span class="key">${key}</span></figcaption>
<p class="fine">${formatTokens(top, language)}</p>
<div class="bars">${bars.map((bar) => markup`<div title="${day(bar)}: ${formatTokens(bar.tokens, language)}">${stack(bar)}</div>`)}</div>
<p class="fine ends"><span>${day(bars[0])}</span><span>${day(bars.at(-1))}</span></p></figure>`;
}

function problemItem(problem: RecurringProblem, { weeks }: Summary, language: Language): Markup {
  const words = OVERVIEW_WORDS[language];
  const help = problem.error ? describeError(problem.error, language) : undefined;
  const [snippet] = help?.snippets ?? [];
  const facts = [
    problem.tool,
    words.howOften(problem.occurrences, problem.runs),
    ...describeEffort(problem, language),
  ];
  const trend = trendOf(problem, weeks).map(
    ({ height }) => markup`<i style="height:${percent(height)}"></i>`,
  );
  return markup`<li><span class="trend" title="${words.byWeek}">${trend}</span><h3>${describeProblem(problem, language)}</h3>
<p class="fine">${facts.filter(Boolean).join(' · ')}</p>
${help && markup`<p>${help.fix}</p>`}${snippet && markup`<p class="fine">${FIX_WORDS[language].pasteInto} ${snippet.into}</p><pre>${snippet.text}</pre>`}</li>`;
}

function problemSection({ problems, summary }: Overview, language: Language): Markup | false {
  const words = OVERVIEW_WORDS[language];
  const itemsOf = (expected: boolean): Markup[] =>
    problems
      .filter((problem) => problem.expected === expected)
      .map((problem) => problemItem(problem, summary, language));
  const folded = (title: string, items: Markup[], start: number): Markup | false =>
    items.length > 0 &&
    markup`<details><summary>${title} (${items.length})</summary><ol start="${start}">${items}</ol></details>`;
  const items = itemsOf(false);
  return (
    problems.length > 0 &&
    markup`<h2>${words.problems}</h2><ol>${items.slice(0, UNFOLDED_PROBLEMS)}</ol>
${folded(WORDS[language].more, items.slice(UNFOLDED_PROBLEMS), UNFOLDED_PROBLEMS + 1)}${folded(words.expected, itemsOf(true), 1)}`
  );
}

function usageSection(summary: Summary, language: Language): Markup | false {
  const words = OVERVIEW_WORDS[language];
  const shares = (grouping: 'days' | 'models' | 'projects'): Markup =>
    table(shareColumns(grouping, language), [...summary[grouping], summary.totals]);
  const large = markup`<h2>${words.largeResults}</h2><p class="fine">${words.aboutLargeResults}</p>${table(largeResultColumns(language), summary.largest_results)}`;
  return (
    summary.totals.tokens > 0 &&
    markup`<h2>${words.usage}</h2><p>${describeInFindings(summary, language)}</p>${shares('models')}${shares('projects')}
<details><summary>${words.per.day}</summary>${shares('days')}</details>${summary.largest_results.length > 0 && large}`
  );
}

function comparisonSection(
  comparison: Comparison,
  problems: Overview['problems'],
  language: Language,
): Markup {
  const counted = problems.find(({ id }) => id === comparison.problem);
  const scope =
    counted && markup`<p>${COMPARISON_WORDS[language].only(describeProblem(counted, language))}</p>`;
  return markup`<h2>${OVERVIEW_WORDS[language].comparison}</h2>${scope}${table(comparisonColumns(comparison, language), comparison.differences)}
<p class="fine">${COMPARISON_WORDS[language].caveat}</p>`;
}

export function overviewPage(
  given: Overview & Partial<Pick<Report, 'notices' | 'baseline_runtimes'>> & { comparison?: Comparison },
  language: Language,
  masker: Masker,
): string {
  const {
    problems,
    summary,
    comparison,
    notices = [],
  } = masked(
    {
      problems: given.problems,
      summary: given.summary,
      comparison: given.comparison,
      notices: given.notices,
    },
    masker,
  );
  const remarks = [
    ...(given.baseline_runtimes ? [WORDS[language].baseline] : []),
    ...notices.map((notice) => describeNotice(notice, language)),
    WORDS[language].made,
  ];
  const words = OVERVIEW_WORDS[language];
  const tokenChart = tokenChartOf(summary.days);
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title} · Loopsight</title>${PAGE_STYLE}</head>
<body><main><h1>${words.title}</h1>
<p class="lead">${headlineOf(summary, tallyOf(problems), language)}</p>
<p class="fine">${describeMoney(summary, language)}</p>
${tokenChart && chart(tokenChart, language)}
${problemSection({ problems, summary }, language)}
${comparison && comparisonSection(comparison, problems, language)}
${usageSection(summary, language)}
<h2>${words.runs}</h2><details><summary>${words.countRuns(summary.runs.length)}</summary>
${table(
  runColumns(language),
  summary.runs.toSorted((a, b) => b.tokens - a.tokens),
)}</details></main>
<footer>${remarks.map((remark) => markup`<p class="fine">${remark}</p>`)}</footer></body></html>
`.html;
}

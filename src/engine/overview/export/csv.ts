import type { Language } from '../../base/language.ts';
import type { Masker } from '../../secrets/masker.ts';
import type { Overview } from '../model.ts';
import { TOKEN_KINDS } from '../vocabulary.ts';
import { describeProblem } from '../present/words.ts';
import { masked } from './masked.ts';

const COLUMNS = [
  ...['section', 'name', 'project', 'model', 'start', 'calls', 'seconds', 'tokens', ...TOKEN_KINDS],
  ...['cost_usd', 'estimated_usd', 'unpriced_tokens', 'problems', 'critical', 'warning', 'info', 'succeeded'],
  ...['occurrences', 'runs', 'expected', 'error', 'id', 'file'],
];

/** Spreadsheets take such a cell for a formula. Where they split at semicolons, a cell also begins after one. */
const FORMULA_START = /(?<=^|;)(?=\s*[=+\-@＝＋－＠]|[\t\r])/g;
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

function cellOf(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return '';
  const text = value.replace(FORMULA_START, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One table. The rows of each `section` but `problem` add up to the row `total`. */
export function overviewCsv(overview: Overview, language: Language, masker: Masker): string {
  const { problems, summary } = masked({ problems: overview.problems, summary: overview.summary }, masker);
  const rows: Record<string, unknown>[] = [
    ...summary.runs.map((run) => ({ section: 'run', name: run.request, ...run, ...run.findings })),
    ...problems.map((problem) => ({
      section: 'problem',
      name: describeProblem(problem, language),
      ...problem,
    })),
    ...summary.days.map((share) => ({ section: 'day', ...share })),
    ...summary.models.map((share) => ({ section: 'model', ...share })),
    ...summary.projects.map((share) => ({ section: 'project', ...share })),
    { section: 'total', ...summary.totals },
  ];
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cellOf(row[column])))];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(',')}\r\n`).join('');
}

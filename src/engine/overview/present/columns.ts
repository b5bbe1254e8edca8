// The overview's tables, defined once for the playground, the command and the exported page.
import {
  formatCost,
  formatDate,
  formatNumber,
  formatRoughly,
  formatSpan,
  type Language,
} from '../../base/language.ts';
import type { Amount, LargeResult, RunSummary, Share } from '../model.ts';
import { TOKEN_KINDS } from '../vocabulary.ts';
import { OVERVIEW_WORDS, withShortPaths } from './words.ts';

export interface Column<Row> {
  key: string;
  label: string;
  isNumber?: boolean;
  text: (row: Row) => string;
}

export const GROUPINGS = ['days', 'models', 'projects', 'runs'] as const;
export type Grouping = (typeof GROUPINGS)[number];

function costColumn(language: Language): Column<Amount> {
  const words = OVERVIEW_WORDS[language];
  const text = ({ cost_usd, tokens, unpriced_tokens }: Amount): string => {
    if (cost_usd === undefined) return tokens > 0 ? words.noPrice : '–';
    return (unpriced_tokens > 0 ? '≥\u00A0' : '') + formatCost(cost_usd, language);
  };
  return { key: 'cost_usd', label: words.cost, isNumber: true, text };
}

function tokensColumn(language: Language, format = formatRoughly): Column<{ tokens: number }> {
  const text = ({ tokens }: { tokens: number }): string => (tokens > 0 ? format(tokens, language) : '–');
  return { key: 'tokens', label: OVERVIEW_WORDS[language].tokens, isNumber: true, text };
}

/** A row without a `name` is the total. */
export function shareColumns(grouping: Grouping, language: Language): Column<Amount & Partial<Share>>[] {
  const words = OVERVIEW_WORDS[language];
  const nameOf = ({ name }: Partial<Share>): string => {
    if (!name) return name === undefined ? words.total : words.notRecorded;
    return grouping === 'days' ? formatDate(name, language) : name;
  };
  return [
    { key: 'name', label: words.by[grouping], text: nameOf },
    tokensColumn(language, formatNumber),
    costColumn(language),
    ...TOKEN_KINDS.map((kind) => ({
      key: kind,
      label: words.kinds[kind],
      isNumber: true,
      text: (row: Amount) => formatNumber(row[kind], language),
    })),
  ];
}

export function runColumns(language: Language): Column<RunSummary>[] {
  const words = OVERVIEW_WORDS[language];
  const countOf = ({ findings: { info, warning, critical } }: RunSummary): number =>
    info + warning + critical;
  return [
    { key: 'request', label: words.request, text: ({ request, id }) => request || id },
    { key: 'findings', label: words.findings, text: (run) => formatNumber(countOf(run), language) },
    { key: 'project', label: words.by.projects, text: ({ project }) => project || '–' },
    { key: 'start', label: words.date, text: ({ start }) => (start ? formatDate(start, language) : '–') },
    { key: 'model', label: words.by.models, text: ({ model }) => model ?? '–' },
    {
      key: 'seconds',
      label: words.duration,
      isNumber: true,
      text: ({ seconds }) => (seconds ? formatSpan(seconds, language) : '–'),
    },
    { key: 'calls', label: words.calls, isNumber: true, text: ({ calls }) => formatNumber(calls, language) },
    tokensColumn(language),
    costColumn(language),
  ];
}

export function largeResultColumns(language: Language): Column<LargeResult>[] {
  const words = OVERVIEW_WORDS[language];
  return [
    {
      key: 'subject',
      label: words.result,
      text: ({ tool, subject }) => `${tool} ${withShortPaths(subject)}`.trim() || '–',
    },
    tokensColumn(language),
    {
      key: 'requests',
      label: words.requests,
      isNumber: true,
      text: ({ requests }) => `${formatNumber(requests, language)} ×`,
    },
    {
      key: 'total',
      label: words.total,
      isNumber: true,
      text: ({ tokens, requests }) => formatRoughly(tokens * requests, language),
    },
  ];
}

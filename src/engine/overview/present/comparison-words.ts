import {
  formatCost,
  formatDate,
  formatRoughly,
  formatShare,
  type Language,
  type Localized,
} from '../../base/language.ts';
import { LEAST_RUNS } from '../compare.ts';
import type { Comparison, Difference, Split } from '../model.ts';
import type { Metric } from '../vocabulary.ts';
import type { Column } from './columns.ts';
import { OVERVIEW_WORDS } from './words.ts';

const en = {
  perRun: 'Per run',
  metrics: {
    problems: 'Problems',
    calls: 'Calls',
    tokens: 'Tokens',
    cost_usd: 'Cost',
    succeeded: 'Succeeded',
  },
  before: (day: string): string => `Before ${day}`,
  since: (day: string): string => `From ${day}`,
  interval: 'Change, 95% interval',
  range: (low: string, high: string): string => `${low} to ${high}`,
  only: (problem: string): string => `Only this problem is counted: ${problem}`,
  verdict: 'Verdict',
  verdicts: {
    lower: 'Lower',
    higher: 'Higher',
    unclear: 'No clear difference',
    too_few: 'Too few runs to tell',
  },
  caveat: `Each group needs ${LEAST_RUNS} runs. A difference does not show its cause: the tasks may have changed too.`,
};

const de: typeof en = {
  perRun: 'Je Lauf',
  metrics: {
    problems: 'Probleme',
    calls: 'Aufrufe',
    tokens: 'Tokens',
    cost_usd: 'Kosten',
    succeeded: 'Erfolgreich',
  },
  before: (day) => `Vor dem ${day}`,
  since: (day) => `Ab dem ${day}`,
  interval: 'Änderung, 95-%-Intervall',
  range: (low, high) => `${low} bis ${high}`,
  only: (problem) => `Gezählt wird nur dieses Problem: ${problem}`,
  verdict: 'Urteil',
  verdicts: {
    lower: 'Niedriger',
    higher: 'Höher',
    unclear: 'Kein klarer Unterschied',
    too_few: 'Zu wenige Läufe für ein Urteil',
  },
  caveat: `Jede Gruppe braucht ${LEAST_RUNS} Läufe. Ein Unterschied verrät nicht seine Ursache: Auch die Aufgaben können sich geändert haben.`,
};

export const COMPARISON_WORDS: Localized<typeof en> = { en, de };

function formatValue(metric: Metric, value: number, language: Language): string {
  if (metric === 'cost_usd') return formatCost(value, language);
  if (metric === 'succeeded') return formatShare(value, language);
  if (metric === 'tokens') return formatRoughly(Math.round(value), language);
  return value.toLocaleString(language, { maximumFractionDigits: value < 10 ? 2 : 1 });
}

function namesOf(split: Split, language: Language): [string, string] {
  if (split.by !== 'date') return [split.a, split.b];
  const day = formatDate(split.date, language);
  return [COMPARISON_WORDS[language].before(day), COMPARISON_WORDS[language].since(day)];
}

export function comparisonColumns({ split, runs }: Comparison, language: Language): Column<Difference>[] {
  const words = COMPARISON_WORDS[language];
  const { countRuns } = OVERVIEW_WORDS[language];
  const names = namesOf(split, language);
  const group = (side: 'a' | 'b', index: 0 | 1): Column<Difference> => ({
    key: side,
    label: `${names[index]} (${countRuns(runs[index])})`,
    isNumber: true,
    text: ({ metric, [side]: { mean, runs: known } }) =>
      mean === undefined
        ? '–'
        : formatValue(metric, mean, language) + (known < runs[index] ? ` (${countRuns(known)})` : ''),
  });
  const change = (metric: Metric, value: number): string =>
    (value < 0 ? '−' : '+') + formatValue(metric, Math.abs(value), language);
  return [
    { key: 'metric', label: words.perRun, text: ({ metric }) => words.metrics[metric] },
    { key: 'verdict', label: words.verdict, text: ({ verdict }) => words.verdicts[verdict] },
    group('a', 0),
    group('b', 1),
    {
      key: 'interval',
      label: words.interval,
      isNumber: true,
      text: ({ metric, interval }) =>
        interval ? words.range(change(metric, interval[0]), change(metric, interval[1])) : '–',
    },
  ];
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatTokens } from '../../../engine/base/language.ts';
import type { Share } from '../../../engine/overview/model.ts';
import { TOKEN_KINDS } from '../../../engine/overview/vocabulary.ts';
import type { TokenCounts } from '../../../engine/transcript/schema.ts';
import type { TokenChart, TrendBar } from '../../../engine/overview/present/charts.ts';
import { describeCost } from '../../../engine/overview/present/words.ts';
import { language, words } from '../../state/language.ts';
import { overviewWords } from '../../state/summary.ts';

const WORDS = words({
  en: { highest: 'Highest', week: 'Week of' },
  de: { highest: 'Höchster Wert', week: 'Woche vom' },
});

/** The four kinds of tokens as one bar, always in the same order. `full` is the count that fills it. */
export function Stack({ counts, full }: { counts: TokenCounts; full: number }): VNode {
  return (
    <span class="token-stack">
      {TOKEN_KINDS.map((kind) => (
        <i key={kind} data-kind={kind} style={{ flexBasis: `${(100 * counts[kind]) / full}%` }} />
      ))}
    </span>
  );
}

export function Key(): VNode {
  return (
    <ul class="token-key fine">
      {TOKEN_KINDS.map((kind) => (
        <li key={kind}>
          <i data-kind={kind} />
          {overviewWords.value.kinds[kind]}
        </li>
      ))}
    </ul>
  );
}

export function Chart({ chart: { period, bars, top } }: { chart: TokenChart }): VNode {
  const [pointed, setPointed] = useState<Share>();
  const dateOf = (bar?: Share): string | undefined => bar && formatDate(bar.name, language.value);
  const describe = (bar: Share): string =>
    `${dateOf(bar)}: ${[formatTokens(bar.tokens, language.value), describeCost(bar, language.value)].filter(Boolean).join(', ')}`;
  const highest = bars.reduce((most, bar) => (bar.tokens > most.tokens ? bar : most));
  return (
    <figure class="token-chart">
      <figcaption>{overviewWords.value.per[period]}</figcaption>
      <p class="fine chart-ends">
        <span>{formatTokens(top, language.value)}</span>
        <span>{pointed && describe(pointed)}</span>
      </p>
      <div
        class="chart-bars"
        role="img"
        aria-label={`${WORDS.value.highest}, ${describe(highest)}`}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        {bars.map((bar) => (
          <div key={bar.name} onPointerEnter={() => setPointed(bar)}>
            <Stack counts={bar} full={top} />
          </div>
        ))}
      </div>
      <p class="fine chart-ends">
        <span>{dateOf(bars[0])}</span>
        <span>{bars.length > 1 && dateOf(bars.at(-1))}</span>
      </p>
      <Key />
    </figure>
  );
}

export function Trend({ bars }: { bars: readonly TrendBar[] }): VNode | null {
  if (bars.length === 0) return null;
  const { byWeek, howOften } = overviewWords.value;
  const describe = ({ week, occurrences, runs }: TrendBar): string =>
    `${WORDS.value.week} ${formatDate(week, language.value)}: ${howOften(occurrences, runs)}`;
  return (
    <span class="trend" role="img" aria-label={`${byWeek}. ${bars.map(describe).join('. ')}`}>
      {bars.map((bar) => (
        <i key={bar.week} title={describe(bar)} style={{ '--height': bar.height }} />
      ))}
    </span>
  );
}

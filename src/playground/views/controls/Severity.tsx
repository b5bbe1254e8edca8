import type { VNode } from 'preact';
import { SEVERITY_NAMES } from '../../../engine/detectors/vocabulary.ts';
import type { Severity } from '../../../engine/report/report.ts';
import { SEVERITIES } from '../../../engine/report/vocabulary.ts';
import { verdict } from '../../state/analysis.ts';
import { language, words } from '../../state/language.ts';
import { countSeverity } from '../../words/figures.ts';

const WORDS = words({
  en: { none: 'No findings', partial: 'Not fully checked' },
  de: { none: 'Keine Befunde', partial: 'Nicht ganz geprüft' },
});

export function SeverityBadge({ severity }: { severity: Severity }): VNode {
  return (
    <span class="badge" data-tone={severity}>
      {SEVERITY_NAMES[severity][language.value]}
    </span>
  );
}

interface CountsProps {
  counts: Record<Severity, number>;
  /** Whether all was read. By default, that of the whole input. */
  isComplete?: boolean;
}

export function SeverityCounts({ counts, isComplete = verdict.value?.isComplete }: CountsProps): VNode {
  const found = SEVERITIES.toReversed().filter((severity) => counts[severity] > 0);
  return (
    <span class="cluster">
      {found.length === 0 && (
        <span class="badge" data-tone={isComplete ? 'ok' : 'neutral'}>
          {isComplete ? WORDS.value.none : WORDS.value.partial}
        </span>
      )}
      {found.map((severity) => (
        <span key={severity} class="badge" data-tone={severity}>
          {countSeverity(severity, counts[severity], language.value)}
        </span>
      ))}
    </span>
  );
}

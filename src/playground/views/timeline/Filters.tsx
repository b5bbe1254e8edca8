import type { VNode } from 'preact';
import { counted } from '../../../engine/base/language.ts';
import { number, words } from '../../state/language.ts';
import { changeView, goToHit, query } from '../../state/navigation.ts';
import { useQuery } from '../../state/analysis.ts';
import type { Matches } from '../../worker/search.ts';
import type { Position, View } from '../../worker/timeline.ts';
import { SearchField } from '../controls/SearchField.tsx';
import { Select } from '../controls/Select.tsx';
import { Stepper } from '../controls/Stepper.tsx';

const WORDS = words({
  en: {
    search: 'Search this run',
    hits: (position: string, total: string) => `${position} of ${total}`,
    matches: (total: number) => counted(total, 'en', 'match', 'matches'),
    noHits: 'No match',
    noHitsHere: 'No match in this filter',
    previous: 'Previous match',
    next: 'Next match',
    transcript: 'Agent',
    main: 'Main agent',
    tool: 'Tool',
    allTools: 'All tools',
    only: 'Steps to show',
    all: 'All steps',
    failures: 'Failures',
    findings: 'In any finding',
    selected: 'In this finding',
  },
  de: {
    search: 'Im Lauf suchen',
    hits: (position: string, total: string) => `${position} von ${total}`,
    matches: (total: number) => counted(total, 'de', 'Treffer', 'Treffer'),
    noHits: 'Kein Treffer',
    noHitsHere: 'Kein Treffer im Filter',
    previous: 'Vorheriger Treffer',
    next: 'Nächster Treffer',
    transcript: 'Agent',
    main: 'Hauptagent',
    tool: 'Tool',
    allTools: 'Alle Tools',
    only: 'Gezeigte Schritte',
    all: 'Alle Schritte',
    failures: 'Fehlschläge',
    findings: 'Alle mit Befund',
    selected: 'Dieser Befund',
  },
});

export function Search({ position }: { position: Position }): VNode {
  const text = WORDS.value;
  const found = useQuery('countMatches', position, query.value);
  const count = ({ total, current }: Matches): string => {
    if (total === 0) return (position.view.only ?? position.view.tool) ? text.noHitsHere : text.noHits;
    return current === undefined ? text.matches(total) : text.hits(number(current + 1), number(total));
  };
  return (
    <div class="run-search">
      {found && (
        <Stepper
          text={count(found)}
          previous={text.previous}
          next={text.next}
          canGo={() => found.total > 0}
          onStep={goToHit}
        />
      )}
      <SearchField
        label={text.search}
        value={query.value}
        onType={(typed) => {
          query.value = typed;
          goToHit();
        }}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && goToHit(shiftKey ? -1 : 1)}
      />
    </div>
  );
}

export function Filters({ view }: { view: View }): VNode {
  const text = WORDS.value;
  const { tools = [], transcripts = [] } = useQuery('choicesFor', view.transcript) ?? {};
  const kinds = (['failures', 'findings', 'selected'] as const).filter(
    (only) => only !== 'selected' || view.selected !== undefined,
  );
  return (
    <div class="filters">
      {transcripts.length > 1 && (
        <Select
          aria-label={text.transcript}
          value={String(view.transcript)}
          options={transcripts.map(({ transcript, name, isSubagent }) => [
            String(transcript),
            isSubagent ? `↳ ${name}` : text.main,
          ])}
          onChoose={(transcript) =>
            changeView(
              { transcript: Number(transcript), tool: undefined },
              { transcript: Number(transcript), step: 0 },
            )
          }
        />
      )}
      <Select
        aria-label={text.only}
        value={view.only ?? ''}
        options={[['', text.all], ...kinds.map((only) => [only, text[only]] as const)]}
        onChoose={(chosen) => changeView({ only: kinds.find((only) => only === chosen) })}
      />
      <Select
        aria-label={text.tool}
        value={view.tool ?? ''}
        options={[
          ['', text.allTools],
          ...tools.map(({ tool, calls }) => [tool, `${tool} (${number(calls)})`] as const),
        ]}
        onChoose={(tool) => changeView({ tool: tool || undefined })}
      />
    </div>
  );
}

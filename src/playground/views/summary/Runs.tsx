import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { definitionOf } from '../../../engine/detectors/catalogue.ts';
import type { RunSummary } from '../../../engine/overview/model.ts';
import { runColumns, type Column } from '../../../engine/overview/present/columns.ts';
import { language, words } from '../../state/language.ts';
import { position } from '../../state/navigation.ts';
import { useQuery } from '../../state/analysis.ts';
import { TextButton } from '../controls/Button.tsx';
import { SearchField } from '../controls/SearchField.tsx';
import { SeverityCounts } from '../controls/Severity.tsx';
import { Baseline } from '../dialogs/Baseline.tsx';
import { openTranscript, overviewWords, scope } from '../../state/summary.ts';
import type { RunFilter, RunOrder, RunRow } from '../../worker/summary/lists.ts';
import type { Glance } from '../../worker/summary/queries.ts';
import { Pager, Select, useRange } from './controls.tsx';
import { Table } from './Table.tsx';

const PAGE_SIZES = [10, 50, 200] as const;
const FROM_A_TO_Z = ['request', 'project', 'model'];

const WORDS = words({
  en: {
    search: 'Filter by request, project, model or file',
    show: 'Which runs',
    only: {
      all: 'All runs',
      warnings: 'With a warning',
      problems: 'With a problem',
      failed: 'Graded as failed',
    },
    pageSize: 'Runs per page',
    perPage: 'per page',
    previous: 'Previous runs',
    next: 'Next runs',
    none: 'No run matches.',
    succeeded: 'succeeded',
    failed: 'failed',
  },
  de: {
    search: 'Nach Auftrag, Projekt, Modell oder Datei filtern',
    show: 'Welche Läufe',
    only: {
      all: 'Alle Läufe',
      warnings: 'Mit Warnung',
      problems: 'Mit Problem',
      failed: 'Als gescheitert bewertet',
    },
    pageSize: 'Läufe je Seite',
    perPage: 'je Seite',
    previous: 'Vorherige Läufe',
    next: 'Nächste Läufe',
    none: 'Kein Lauf passt dazu.',
    succeeded: 'erfolgreich',
    failed: 'gescheitert',
  },
});

/** In an evaluation, all requests begin alike and many runs share a file, so the id stands below too. */
export function requestCell(
  { id, file, succeeded }: Pick<RunSummary, 'id' | 'file' | 'succeeded'>,
  request: string,
  open: () => unknown = () => openTranscript(id),
): VNode {
  const grade = succeeded === undefined ? '' : `${WORDS.value[succeeded ? 'succeeded' : 'failed']} · `;
  return (
    <>
      <TextButton title={request} onClick={() => void open()}>
        {request}
      </TextButton>
      <span class="fine" title={file}>
        {grade + (file.includes(id) ? file : `${id} · ${file}`)}
      </span>
    </>
  );
}

function findingsCell({ findings, isComplete, worstKind }: RunRow): VNode {
  return (
    <>
      <SeverityCounts counts={findings} isComplete={isComplete} />
      {worstKind && <span class="fine">{definitionOf(worstKind).title[language.value]}</span>}
    </>
  );
}

export function Runs({ glance }: { glance: Glance }): VNode {
  const text = WORDS.value;
  const [filter, setFilter] = useState<RunFilter>({ text: '', only: 'all' });
  const [order, setOrder] = useState<RunOrder>({ by: 'findings', descending: true });
  const [pageSize, setPageSize] = useState<number>(PAGE_SIZES[0]);
  const [range, moveTo] = useRange(pageSize, filter, order);
  const page = useQuery('runPage', scope.value, filter, order, range);
  const open = useQuery('idOfRunAround', position.value?.view.transcript ?? 0);
  const sortBy = ({ key }: Column<RunRow>): void =>
    setOrder({ by: key, descending: key === order.by ? !order.descending : !FROM_A_TO_Z.includes(key) });
  const kinds = (['all', 'warnings', 'problems', 'failed'] as const).filter(
    (kind) => kind !== 'failed' || glance.hasGrades,
  );
  return (
    <div class="runs stack">
      {(glance.totals.runs > PAGE_SIZES[0] || filter.text !== '' || filter.only !== 'all') && (
        <div class="cluster">
          <SearchField
            label={text.search}
            value={filter.text}
            onType={(typed) => setFilter({ ...filter, text: typed })}
          />
          <Select
            label={text.show}
            options={kinds.map((kind) => [kind, text.only[kind]] as const)}
            value={filter.only}
            onChange={(only) => setFilter({ ...filter, only })}
          />
          <Select
            label={text.pageSize}
            options={PAGE_SIZES.map((size) => [size, `${size} ${text.perPage}`] as const)}
            value={pageSize}
            onChange={setPageSize}
          />
          <Pager range={range} total={page?.total} onMove={moveTo} labels={text} />
        </div>
      )}
      <Table<RunRow>
        label={overviewWords.value.runs}
        columns={runColumns(language.value).filter(
          ({ key }) => key !== 'project' || (scope.value === null && glance.projects.length > 1),
        )}
        rows={page?.items ?? []}
        cells={{ request: requestCell, findings: findingsCell }}
        isCurrent={({ id }) => id === open}
        order={order}
        onSort={sortBy}
      />
      {page?.total === 0 && (
        <p class="muted" role="status">
          {text.none}
        </p>
      )}
      <Baseline />
    </div>
  );
}

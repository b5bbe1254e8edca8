import type { VNode } from 'preact';
import type { Problem } from '../../../engine/notices/notice.ts';
import { describeInputError } from '../../../engine/notices/describe.ts';
import { analyse, cancel, recheck, status } from '../../state/analysis.ts';
import { editable, goToText } from '../../state/input.ts';
import { language, words } from '../../state/language.ts';
import { formatBytes } from '../../words/figures.ts';
import type { Progress } from '../../worker/entry/protocol.ts';
import { Button } from '../controls/Button.tsx';
import { PageLink } from '../controls/PageLink.tsx';
import { PastedError } from '../errors/PastedError.tsx';

const PAST_A_LIMIT: readonly Problem['code'][] = [
  'too_large',
  'record_too_large',
  'too_many_files',
  'too_deep',
];

const WORDS = words({
  en: {
    reading: 'Reading…',
    checking: 'Running the detectors…',
    rechecking: 'Checking again with the new settings…',
    outdated:
      'Input of this size is not kept in memory, so it is read again. Until then you see the earlier result.',
    of: 'of',
    cancel: 'Cancel',
    cancelled: 'Cancelled',
    nothingChecked: 'Nothing was checked. Your input is still here.',
    again: 'Try again',
    crashed: 'The analysis crashed',
    noResult:
      'There is no result, which is not the same as nothing found. Your input is still here. If it is very large, the browser may have run out of memory.',
    empty: 'Nothing to read yet',
    unreadable: 'This could not be read',
    tooMuch: 'This exceeds a limit',
    goTo: 'Go to the place',
    formats: 'The formats that Loopsight reads',
  },
  de: {
    reading: 'Wird gelesen …',
    checking: 'Die Detektoren laufen …',
    rechecking: 'Wird mit den neuen Einstellungen geprüft …',
    outdated:
      'Eine so große Eingabe bleibt nicht im Arbeitsspeicher und wird erneut gelesen. Bis dahin sehen Sie das frühere Ergebnis.',
    of: 'von',
    cancel: 'Abbrechen',
    cancelled: 'Abgebrochen',
    nothingChecked: 'Es wurde nichts geprüft. Ihre Eingabe ist noch da.',
    again: 'Erneut versuchen',
    crashed: 'Die Auswertung ist abgestürzt',
    noResult:
      'Es gibt kein Ergebnis. Das heißt nicht, dass nichts zu finden wäre. Ihre Eingabe ist noch da. Ist sie sehr groß, fehlte dem Browser womöglich Speicher.',
    empty: 'Noch nichts zu lesen',
    unreadable: 'Das ließ sich nicht lesen',
    tooMuch: 'Das überschreitet ein Limit',
    goTo: 'Zur Stelle springen',
    formats: 'Welche Formate Loopsight liest',
  },
});

function Working({ progress }: { progress?: Progress }): VNode {
  const text = WORDS.value;
  const reading = progress && progress.bytesRead < progress.bytesInAll ? progress : undefined;
  const [read, all] = [reading?.bytesRead, reading?.bytesInAll].map((bytes) =>
    formatBytes(bytes ?? 0, language.value),
  );
  const stage = progress && !reading ? text.checking : text.reading;
  return (
    <section class="status working stack">
      <h2 id="working">{progress?.isRecheck ? text.rechecking : stage}</h2>
      {progress?.isRecheck && <p>{text.outdated}</p>}
      <progress aria-labelledby="working" value={reading?.bytesRead} max={reading?.bytesInAll} />
      <div class="cluster">
        <Button onClick={cancel}>{text.cancel}</Button>
        {reading && <span class="fine">{`${read} ${text.of} ${all}`}</span>}
      </div>
    </section>
  );
}

/** Stands above a result that a changed setting has outdated, where checking again takes a while. */
export function Recheck(): VNode | null {
  return recheck.value ? <Working progress={recheck.value} /> : null;
}

function Refusal({ problem }: { problem: Problem }): VNode {
  const text = WORDS.value;
  const { code, file, line, column } = problem;
  const source = editable.value.find(({ name }) => name === file);
  const title = PAST_A_LIMIT.includes(code) ? text.tooMuch : text.unreadable;
  return (
    <section class="status stack" data-tone={code === 'empty' ? 'neutral' : 'failed'} data-problem={code}>
      <div role="alert">
        <h2>{code === 'empty' ? text.empty : title}</h2>
        <p>{describeInputError(problem, language.value)}</p>
      </div>
      <div class="cluster">
        {source && line && (
          <Button onClick={() => goToText(source.name, { line, column })}>{text.goTo}</Button>
        )}
        <PageLink to="formats/">{text.formats}</PageLink>
      </div>
    </section>
  );
}

/** Why there is no result. */
export function Status(): VNode {
  const text = WORDS.value;
  const current = status.value;
  if (current.name === 'working') return <Working progress={current.progress} />;
  if (current.name === 'refused')
    return current.help ? <PastedError help={current.help} /> : <Refusal problem={current.problem} />;
  const hasCrashed = current.name === 'crashed';
  return (
    <section class="status stack" data-tone={hasCrashed ? 'failed' : 'neutral'}>
      <div role="alert">
        <h2>{hasCrashed ? text.crashed : text.cancelled}</h2>
        <p>{hasCrashed ? text.noResult : text.nothingChecked}</p>
      </div>
      {hasCrashed && current.message && <pre lang="en">{current.message}</pre>}
      <div class="cluster">
        <Button onClick={() => void analyse()}>{text.again}</Button>
      </div>
    </section>
  );
}

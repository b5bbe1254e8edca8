import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { shorten } from '../../../engine/base/text.ts';
import type { Difference, Split } from '../../../engine/overview/model.ts';
import { COMPARISON_WORDS, comparisonColumns } from '../../../engine/overview/present/comparison-words.ts';
import { describeProblem } from '../../../engine/overview/present/words.ts';
import { language, words } from '../../state/language.ts';
import { useQuery } from '../../state/analysis.ts';
import { comparedProblem, overviewWords, scope, split } from '../../state/summary.ts';
import type { SplitChoices } from '../../worker/summary/queries.ts';
import { Select } from './controls.tsx';
import { Table } from './Table.tsx';

const OFFERED_PROBLEMS = { start: 0, count: 50 };
const OPTION_LENGTH = 60;

const WORDS = words({
  en: {
    compare: 'Compare',
    by: {
      date: 'Before and after a date',
      model: 'Two models',
      project: 'Two projects',
      folder: 'Two folders',
    },
    date: 'First day of the change',
    a: 'First group',
    b: 'Second group',
    count: 'Problems to count',
    all: 'All problems',
    impossible:
      'These runs have no dates, and do not differ by model, project or folder. Put the two groups in two folders and drop both.',
  },
  de: {
    compare: 'Vergleich',
    by: {
      date: 'Vor und nach einem Datum',
      model: 'Zwei Modelle',
      project: 'Zwei Projekte',
      folder: 'Zwei Ordner',
    },
    date: 'Erster Tag der Änderung',
    a: 'Erste Gruppe',
    b: 'Zweite Gruppe',
    count: 'Gezählte Probleme',
    all: 'Alle Probleme',
    impossible:
      'Diese Läufe haben kein Datum und unterscheiden sich weder nach Modell noch nach Projekt oder Ordner. Legen Sie die beiden Gruppen in zwei Ordner und ziehen Sie beide hierher.',
  },
});

/** One for each way in which these runs can be told apart. */
function firstSplits(choices: SplitChoices): Split[] {
  const byName = (['model', 'project', 'folder'] as const).flatMap((by) => {
    const [a, b] = choices[by];
    return a && b ? { by, a, b } : [];
  });
  return choices.date ? [{ by: 'date', date: choices.date }, ...byName] : byName;
}

function verdictCell({ metric, verdict }: Difference, text: string): VNode {
  const isBetter = (verdict === 'higher') === (metric === 'succeeded');
  const tone = verdict === 'lower' || verdict === 'higher' ? (isBetter ? 'ok' : 'warning') : 'neutral';
  return (
    <span class="badge" data-tone={tone}>
      {text}
    </span>
  );
}

function Groups({ chosen, choices }: { chosen: Split; choices: SplitChoices }): VNode {
  const text = WORDS.value;
  if (chosen.by === 'date') {
    return (
      <label class="summary-field">
        <span class="fine">{text.date}</span>
        <input
          type="date"
          class="field"
          required
          max="9999-12-31"
          defaultValue={chosen.date}
          onChange={({ currentTarget: { value } }) => value && (split.value = { by: 'date', date: value })}
        />
      </label>
    );
  }
  const options = choices[chosen.by].map((name) => [name, name] as const);
  // Choosing the other group's name swaps the two.
  const choose = (side: 'a' | 'b', name: string): Split =>
    name === chosen[side === 'a' ? 'b' : 'a']
      ? { ...chosen, a: chosen.b, b: chosen.a }
      : { ...chosen, [side]: name };
  return (
    <>
      {(['a', 'b'] as const).map((side) => (
        <Select
          key={side}
          label={text[side]}
          showsLabel
          options={options}
          value={chosen[side]}
          onChange={(name) => (split.value = choose(side, name))}
        />
      ))}
    </>
  );
}

function Comparison({ chosen, choices }: { chosen: Split; choices: SplitChoices }): VNode {
  const text = WORDS.value;
  const problem = comparedProblem.value;
  // Once it has been seen, the suggested split goes into the exported page too.
  useEffect(() => void (split.value ??= chosen), []);
  const problems = useQuery('problemPage', scope.value, false, OFFERED_PROBLEMS)?.items ?? [];
  const comparison = useQuery('comparison', scope.value, chosen, problem);
  const splits = firstSplits(choices);
  const names = problems.map(
    (topic) => [topic.id, shorten(describeProblem(topic, language.value), OPTION_LENGTH)] as const,
  );
  return (
    <section class="comparison stack">
      <div class="cluster">
        <Select
          label={text.compare}
          showsLabel
          options={splits.map(({ by }) => [by, text.by[by]] as const)}
          value={chosen.by}
          onChange={(by) => (split.value = splits.find((other) => other.by === by))}
        />
        <Groups chosen={chosen} choices={choices} />
        {names.length > 0 && (
          <Select<string | undefined>
            label={text.count}
            showsLabel
            options={[[undefined, text.all], ...names]}
            value={problem}
            onChange={(id) => (comparedProblem.value = id)}
          />
        )}
      </div>
      {comparison && (
        <Table
          label={overviewWords.value.comparison}
          columns={comparisonColumns(comparison, language.value)}
          rows={comparison.differences}
          cells={{ verdict: verdictCell }}
        />
      )}
      <p class="fine">{COMPARISON_WORDS[language.value].caveat}</p>
    </section>
  );
}

export function Compare(): VNode | null {
  const choices = useQuery('splitChoices', scope.value);
  if (!choices) return null;
  const chosen = split.value ?? firstSplits(choices)[0];
  return chosen ? (
    <Comparison chosen={chosen} choices={choices} />
  ) : (
    <p class="muted">{WORDS.value.impossible}</p>
  );
}

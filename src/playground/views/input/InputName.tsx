import type { VNode } from 'preact';
import { GALLERY } from '../../../gallery/index.ts';
import {
  choose,
  chosenName,
  editable,
  folderOf,
  input,
  isEditorShown,
  isPasted,
  shown,
  type Input,
  type Source,
} from '../../state/input.ts';
import { language, number, words } from '../../state/language.ts';
import { formatBytes } from '../../words/figures.ts';
import { Select } from '../controls/Select.tsx';

const WORDS = words({
  en: {
    pasted: 'Pasted text',
    files: 'files',
    example: 'Written for this site',
    shown: 'File in the editor',
  },
  de: {
    pasted: 'Eingefügter Text',
    files: 'Dateien',
    example: 'Für diese Website geschrieben',
    shown: 'Datei im Editor',
  },
});

function labelOf(source: Pick<Source, 'name'>): string {
  return isPasted(source) ? WORDS.value.pasted : source.name;
}

function sizeOf({ data }: Source): number {
  return typeof data === 'string' ? data.length : data.size;
}

/** An example's title, the folder that all files lie in, or else the largest of them. */
export function nameOf({ sources, origin, example }: Input): string {
  const title = origin === 'example' ? GALLERY.find(({ id }) => id === example?.id)?.title : undefined;
  const [first] = sources.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  if (title || !first) return title?.[language.value] ?? '';
  return sources.length === 1 ? labelOf(first) : (folderOf(sources) ?? `${labelOf(first)}, …`);
}

export function InputName(): VNode {
  const text = WORDS.value;
  const { sources, origin } = input.value;
  const size = sources.reduce((sum, source) => sum + sizeOf(source), 0);
  const name = shown.value?.name ?? chosenName.value ?? '';
  const options = [...(shown.value ? [] : [{ name }]), ...editable.value].map(
    (source) => [source.name, labelOf(source)] as const,
  );
  const facts = [
    sources.length > 1 && `${number(sources.length)} ${text.files}`,
    formatBytes(size, language.value),
  ];
  return (
    <div class="input-name">
      {isEditorShown.value && sources.length > 1 ? (
        <Select aria-label={text.shown} value={name} options={options} onChoose={choose} />
      ) : (
        <strong>{nameOf(input.value)}</strong>
      )}
      <span class="fine">{origin === 'example' ? text.example : facts.filter(Boolean).join(' · ')}</span>
    </div>
  );
}

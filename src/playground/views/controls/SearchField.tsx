import type { VNode } from 'preact';

interface Props {
  label: string;
  value: string;
  onType: (text: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** The browser must neither remember what is typed here nor send it to a spell checker. */
export function SearchField({ label, onType, ...attributes }: Props): VNode {
  return (
    <input
      class="field"
      type="search"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      spellcheck={false}
      {...attributes}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

import type { VNode } from 'preact';
import { GALLERY } from '../../../gallery/index.ts';
import { openExample } from '../../state/examples.ts';
import { language, words } from '../../state/language.ts';
import { dialog } from '../../state/layout.ts';

const WORDS = words({
  en: { origin: 'Written for this site. No agent ran, and no command was executed.' },
  de: { origin: 'Für diese Website geschrieben. Kein Agent lief, kein Befehl wurde ausgeführt.' },
});

function open(id: string): void {
  dialog.value = undefined;
  void openExample(id);
}

export function Gallery(): VNode {
  return (
    <>
      <ul class="gallery">
        {GALLERY.map(({ id, title, summary, source }) => (
          <li key={id}>
            <button type="button" data-example={id} onClick={() => open(id)}>
              <strong>{title[language.value]}</strong>
              <span class="fine">{source[language.value]}</span>
              <span class="muted">{summary[language.value]}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="fine">{WORDS.value.origin}</p>
    </>
  );
}

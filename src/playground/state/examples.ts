import { signal } from '@preact/signals';
import { GALLERY, type OpenedExample } from '../../gallery/index.ts';
import { LONGEST_EDITABLE, replaceInput } from './input.ts';
import { dialog } from './layout.ts';

/** Set if an example does not exist, or its script could not be loaded. */
export const isExampleMissing = signal(false);

async function load(id: string): Promise<OpenedExample | undefined> {
  const entry = GALLERY.find((candidate) => candidate.id === id);
  if (entry) return (await entry.load()).default;
  return (await import('./detector-examples.ts')).detectorExample(id);
}

/** Opens an example of the gallery, or one of a detector's page, such as `stuck-loop/identical.triggers`. */
export async function openExample(id: string): Promise<void> {
  const example = await load(id).catch(() => undefined);
  isExampleMissing.value = !example;
  if (!example) return;
  const isSmall = example.files.reduce((sum, { data }) => sum + data.length, 0) <= LONGEST_EDITABLE;
  const sources = example.files.map(({ name, data }) => ({ name, data: isSmall ? data : new Blob([data]) }));
  const earlier =
    example.earlier && Object.fromEntries(example.earlier.map(({ name, data }) => [name, data]));
  replaceInput({ sources, origin: 'example', example: { id, options: example.options } }, earlier);
  if (example.opensGuards) dialog.value = { name: 'guards' };
}

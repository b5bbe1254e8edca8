import type { OpenedExample } from '../../gallery/index.ts';
import { inputOf, type Example } from '../../examples/example.ts';

// All in one script: each is too small to be worth a request.
const EXAMPLES = import.meta.glob<Example>('/content/detectors/*/examples/*.json', {
  eager: true,
  import: 'default',
});

export function detectorExample(id: string): OpenedExample | undefined {
  const example = EXAMPLES[`/content/detectors/${id.replace('/', '/examples/')}.json`];
  return example && { files: inputOf(example), options: example.options };
}

import type { Meter } from '../input/meter.ts';
import type { Step, Transcript } from '../transcript/steps.ts';
import { readPart, type Content, type Part } from './parts.ts';

/** Linking changes these fields, and drops steps that another file has too. */
function linksOf({ id, parent, cwd, totals }: Transcript): string {
  return JSON.stringify([id, parent, cwd, totals]);
}

function isLinkedAlike(a: Transcript, b: Transcript): boolean {
  const hasSameSteps = a.steps.length === b.steps.length && a.steps.every((step, at) => step === b.steps[at]);
  return hasSameSteps && linksOf(a) === linksOf(b);
}

function copyToLink(transcript: Transcript): Transcript {
  return { ...transcript, ...(transcript.parent && { parent: { ...transcript.parent } }) };
}

/** For an input that is read again and again, as a followed folder is: a file that is the same blob is parsed once. */
export class ReadingMemory {
  readonly #contents = new WeakMap<Blob, { name: string; content: Content<Transcript> }>();
  readonly #linkedByFirstStep = new WeakMap<Step, Transcript>();

  /** What a part holds, in transcripts that linking may change. */
  async read(part: Part, meter: Meter): Promise<Content<Transcript>> {
    const { name, data, size } = part.files[0].source;
    if (part.isJoined || !(data instanceof Blob)) return readPart(part, meter);
    const known = this.#contents.get(data);
    const isKnown = known?.name === name;
    if (isKnown) meter.advance(size);
    const content = isKnown ? known.content : await readPart(part, meter);
    if (!content.failure) this.#contents.set(data, { name, content });
    return { ...content, items: content.items.map(copyToLink) };
  }

  /** The earlier object if a linked transcript has not changed, so that all that was worked out about it still holds. */
  reuse(linked: Transcript): Transcript {
    const [first] = linked.steps;
    if (!first) return linked;
    const earlier = this.#linkedByFirstStep.get(first);
    if (earlier && isLinkedAlike(earlier, linked)) return earlier;
    this.#linkedByFirstStep.set(first, linked);
    return linked;
  }
}

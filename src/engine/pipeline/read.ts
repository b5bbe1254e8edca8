import { linkTranscripts } from '../formats/link.ts';
import { LIMITS } from '../input/limits.ts';
import { Meter } from '../input/meter.ts';
import type { Transcript } from '../transcript/steps.ts';
import { gather, sizeOf, type Gathered } from './gather.ts';
import { ReadingMemory } from './memory.ts';
import { noticesOf, readParts, type Part, type PartRead } from './parts.ts';
import type { Input, Reading, ReadOptions } from './reading.ts';

/** Reads all that was gathered into memory. */
export async function readGathered(
  gathered: Gathered,
  meter: Meter,
  memory = new ReadingMemory(),
): Promise<Reading> {
  const readInTurn = async (parts: readonly Part[]): Promise<PartRead<Transcript>[]> => {
    const reads: PartRead<Transcript>[] = [];
    for (const part of parts) {
      // The files of a joined run have been counted one by one.
      const content = await memory.read(part, part.isJoined ? new Meter({ limits: meter.limits }) : meter);
      reads.push({ part, ...content });
    }
    return reads;
  };
  meter.start(sizeOf(gathered.candidates));
  const reads = await readParts(gathered, meter, readInTurn, ({ id }) => id);
  meter.finish();
  const { transcripts: linked, copies } = linkTranscripts(reads.flatMap(({ items }) => items));
  const transcripts = linked.map((transcript) => memory.reuse(transcript));
  const remarks = reads.flatMap(({ notices }) => notices).concat(copies);
  return { transcripts, workspace: gathered.workspace, notices: noticesOf(gathered, remarks, transcripts) };
}

/**
 * Reads transcripts and project files. It rejects with an `InputError` if there are none, or at a limit. Since it
 * keeps every step, it takes no more in all than `analyze` does of one file.
 */
export async function readInput(
  input: Input,
  options: ReadOptions = {},
  memory?: ReadingMemory,
): Promise<Reading> {
  const meter = new Meter({ ...options, limits: { totalBytes: LIMITS.fileBytes, ...options.limits } });
  return readGathered(await gather(input, meter), meter, memory);
}

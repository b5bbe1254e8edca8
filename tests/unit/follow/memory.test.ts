import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { liveStates } from '../../../src/engine/follow/state.ts';
import { inspect, readInput } from '../../../src/engine/index.ts';
import { ReadingMemory } from '../../../src/engine/pipeline/memory.ts';
import { secretsOf } from '../../../src/engine/secrets/known-secrets.ts';
import { manifest, PIPED } from '../../support/workspace.ts';
import { folders, SCENE_NAMES, sceneFiles } from '../survey/folders.ts';
import { laps, prompt, session } from './support.ts';

/** A file as it was before it existed, half-way through, and at its end. */
function stagesOf({ name, data }) {
  const half = data.slice(0, data.indexOf('\n', data.length / 2) + 1 || data.length);
  return [[], { name, data: new Blob([half]) }, { name, data: new Blob([data]) }];
}

/** Each look names the stage of each file. The last file is always whole, so that there is something to read. */
async function expectSameAsAfresh(folder, looks) {
  const [readingMemory, inspectionMemory] = [new ReadingMemory(), new Map()];
  const stages = folder.map(stagesOf);
  const lasting = stages.pop()[2];
  for (const look of looks) {
    const files = [...stages.flatMap((stage, index) => stage[look[index % look.length]]), lasting];
    const [again, afresh] = [await readInput(files, {}, readingMemory), await readInput(files)];
    expect(inspect(again, {}, inspectionMemory)).toEqual(inspect(afresh));
    expect(secretsOf(again).entries).toEqual(secretsOf(afresh).entries);
  }
}

describe('files that come, grow and go give the report of a first reading at each look', () => {
  test.each(SCENE_NAMES)('in the scene %s', async (scene) => {
    const files = [
      ...sceneFiles(scene, 's', [4, 0, 0, 0, 3], [2, 5, 5]),
      ...sceneFiles('alone', 'last', [0]),
    ];
    const looks = [0, 1, 2].flatMap((first) => [0, 1, 2].map((second) => [first, second]));
    await expectSameAsAfresh(files, [...looks, ...looks.toReversed()]);
  });

  test('when a session with a subagent shares its id with one that goes', async () => {
    const namesake = { name: 'a.jsonl', data: session([prompt(), laps(0, 2)], { sessionId: 's' }) };
    const subagent = session([prompt('Build it.'), laps(4, 6)], {
      sessionId: 's',
      isSidechain: true,
      agentId: 'x',
    });
    const withSubagent = {
      name: 'b.jsonl',
      data: session([prompt(), laps(2, 4)], { sessionId: 's' }) + subagent,
    };
    await expectSameAsAfresh([namesake, withSubagent], [[2], [0], [2], [0]]);
  });

  test('in any folder', async () => {
    const look = fc.array(fc.constantFrom(2, 2, 1, 0), { minLength: 1 });
    const looks = fc.array(look, { minLength: 2, maxLength: 4 });
    await fc.assert(fc.asyncProperty(folders, looks, expectSameAsAfresh), { numRuns: 10 });
  });
});

test.each([undefined, 'codex'])(
  'a file is not checked again because another has grown, with the runtime %s',
  async (runtime) => {
    const [readingMemory, inspectionMemory] = [new ReadingMemory(), new Map()];
    const resting = { name: 'a.jsonl', data: new Blob([session([prompt(), laps(0, 4)])]) };
    const look = async (lines) => {
      const growing = { name: 'b.jsonl', data: new Blob([session(lines, { sessionId: 's2' })]) };
      const reading = await readInput([resting, growing], {}, readingMemory);
      const { findings } = inspect(reading, { runtime }, inspectionMemory);
      liveStates(reading.transcripts, findings, { now: 0, writtenAt: new Map() }, runtime);
      return { ...reading, findings };
    };
    const [before, after] = [await look([prompt('Go.')]), await look([prompt('Go.'), laps(10, 14)])];
    expect(after.transcripts[0]).toBe(before.transcripts[0]);
    expect(after.findings[0]).toBe(before.findings[0]);
    expect(after.findings.filter(({ kind }) => kind === 'stuck_loop')).toHaveLength(2);
  },
);

test('project files are not checked again for a setting of another detector', async () => {
  const reading = await readInput([{ name: 'package.json', data: manifest({ postinstall: PIPED }) }]);
  const memory = new Map();
  const [before, after] = [5, 6].map((identical_k) =>
    inspect(reading, { overrides: { identical_k } }, memory),
  );
  expect(before.findings).toMatchObject([{ kind: 'package_manifest_exec' }]);
  expect(after.findings[0]).toBe(before.findings[0]);
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Follower, mayBeTranscript, pauseAfter } from '../../../src/engine/follow/follower.ts';
import { analyze } from '../../../src/engine/index.ts';
import { recordsOf, SAMPLES } from '../formats/samples.ts';
import { lines } from '../formats/support.ts';
import { laps, prompt, session, START, work } from './support.ts';

let writes = 0;
const onDisk = (content, name = 'run.jsonl', lastModified = START + writes++) => ({
  name,
  data: new File([content], name, { lastModified }),
});
const heldBy = async (follower) => (await follower.files[0]?.data.text()) ?? '';

const LOOP = session([prompt('Größe ändern 🙂'), laps(0, 4)]);
const AIDER = `# aider chat started at 2026-01-01 12:00:00\n\n#### Größe ändern\n\n${'> Running make\n> make: *** Fehler 🙂\n\n'.repeat(4)}Fertig 🙂`;
const FILES = [
  ...Object.entries(SAMPLES).map(([format, sample]) => [format, 'run.jsonl', lines(recordsOf(sample))]),
  ['characters of several bytes', 'run.jsonl', LOOP],
  ['Windows line breaks', 'run.jsonl', LOOP.replaceAll('\n', '\r\n')],
  ['UTF-16', 'run.jsonl', Buffer.from(`\ufeff${LOOP}`, 'utf16le')],
  ['an indented document', 'run.json', JSON.stringify(SAMPLES['openai-chat'].records, null, 2)],
  ['text', '.aider.chat.history.md', AIDER],
];

describe('a growing file', () => {
  it.each(FILES)(
    'gives the report of the finished file wherever it was cut: %s',
    async (_, name, content) => {
      const bytes = Buffer.from(content);
      const whole = await analyze([{ name, data: bytes }]);
      const cutPoints = fc.array(fc.tuple(fc.nat(bytes.length), fc.boolean()), { maxLength: 12 });
      await fc.assert(
        fc.asyncProperty(cutPoints, async (cuts) => {
          const follower = new Follower();
          for (const [end, pauses] of [...cuts.sort(([a], [b]) => a - b), [bytes.length, true]]) {
            const file = onDisk(bytes.subarray(0, end), name);
            expect((await follower.update([file])).events).toEqual([]);
            if (pauses) await follower.update([file]);
          }
          expect(await analyze(follower.files)).toEqual(whole);
        }),
        { numRuns: 8 },
      );
    },
  );

  it('holds whole records only, after every single byte', async () => {
    const bytes = Buffer.from(session([prompt('Größe 🙂'), prompt('ändern')]));
    const follower = new Follower();
    for (let end = 0; end <= bytes.length; end++) {
      const file = onDisk(bytes.subarray(0, end));
      await follower.update([file]);
      await follower.update([file]);
      const wholeEnd = bytes[end] === 0x0a ? end : bytes.subarray(0, end).lastIndexOf(0x0a) + 1;
      expect(await heldBy(follower)).toBe(bytes.subarray(0, wholeEnd).toString());
    }
  });

  it('takes a last line of text after a pause, but not half a character', async () => {
    const follower = new Follower();
    const half = onDisk(Buffer.from('one\ntwo ö').subarray(0, -1));
    const whole = onDisk('one\ntwo ö');
    for (const file of [half, half, whole]) {
      await follower.update([file]);
      expect(await heldBy(follower)).toBe('one\n');
    }
    await follower.update([whole]);
    expect(await heldBy(follower)).toBe('one\ntwo ö');
  });

  it.each([[[{ a: 1 }]], [{ a: [1] }]])(
    'takes the last line of the indented document %j at once',
    async (value) => {
      const follower = new Follower();
      await follower.update([onDisk(JSON.stringify(value, null, 2), 'run.json')]);
      expect(JSON.parse(await heldBy(follower))).toEqual(value);
    },
  );

  it('reads little more than the new bytes', async () => {
    const before = session([prompt(), laps(0, 500)]);
    const follower = new Follower();
    await follower.update([onDisk(before)]);
    const file = onDisk(before + session(work('a')));
    let bytesRead = 0;
    file.data.slice = (start, end) => {
      bytesRead += end - start;
      return Blob.prototype.slice.call(file.data, start, end);
    };
    expect((await follower.update([file])).hasChanged).toBe(true);
    expect(bytesRead).toBeLessThan(before.length / 20);
  });

  it.each([
    ['truncated', LOOP.slice(0, LOOP.indexOf('\n') + 1)],
    ['truncated', ''],
    ['replaced', session([prompt('Something else.')])],
    ['replaced', LOOP.replaceAll('make', 'rake')],
    ['replaced', session([prompt('Something else.'), laps(0, 9)])],
  ])('starts over when it was %s, and says so', async (event, content) => {
    const follower = new Follower();
    await follower.update([onDisk(LOOP)]);
    expect(await follower.update([onDisk(content)])).toEqual({
      hasChanged: true,
      events: [{ file: 'run.jsonl', event }],
    });
    expect(await heldBy(follower)).toBe(content);
  });

  it('says nothing of a file that was only touched, or of a document that is saved whole', async () => {
    const follower = new Follower();
    await follower.update([onDisk(LOOP), onDisk('{"saved":1}', 'z.json')]);
    const { events } = await follower.update([onDisk(LOOP), onDisk('{"saved":22}', 'z.json')]);
    expect(events).toEqual([]);
    expect(await follower.files[1].data.text()).toBe('{"saved":22}');
  });

  it('keeps what it has while reading fails, and tells of that only if it lasts', async () => {
    const follower = new Follower();
    await follower.update([onDisk(LOOP)]);
    const stale = onDisk(LOOP + LOOP);
    stale.data.slice = () => ({ arrayBuffer: () => Promise.reject(new Error('NotReadableError')) });
    const events = [];
    for (let look = 0; look < 5; look++) events.push((await follower.update([stale])).events.length);
    expect(events).toEqual([0, 0, 1, 0, 0]);
    expect(await heldBy(follower)).toBe(LOOP);
    await follower.update([onDisk(LOOP + LOOP)]);
    expect(await heldBy(follower)).toBe(LOOP + LOOP);
  });
});

it.each([
  [0, 4000, 1000],
  [1, 10, 1000],
  [1, 4000, 12_000],
  [1, 3_600_000, 30_000],
])('after look %d took %d ms, the pause is %d ms', (look, work, pause) => {
  expect(pauseAfter(look, work)).toBe(pause);
});

describe('a folder', () => {
  const names = ({ files }) => files.map(({ name }) => name);

  it('takes new files and resumed ones, leaves old ones, and tells of those that go', async () => {
    const follower = new Follower();
    const [old, current] = [onDisk(LOOP, 'old.jsonl', START - 86_400_000), onDisk(LOOP, 'now.jsonl')];
    await follower.update([], [old, current]);
    expect(names(follower)).toEqual(['now.jsonl']);
    const later = [onDisk(LOOP, 'old.jsonl'), onDisk(LOOP, 'now/subagents/agent-a.jsonl')];
    const { events } = await follower.update([], later);
    expect(names(follower)).toEqual(['now/subagents/agent-a.jsonl', 'old.jsonl']);
    expect(events).toEqual([{ file: 'now.jsonl', event: 'gone' }]);
  });

  it('passes over what no agent writes its run to', () => {
    const paths = [
      'a/run.jsonl',
      'a/package.json',
      'a/notes.md',
      'a/tool-results/1.txt',
      'a/.aider.chat.history.md',
    ];
    expect(paths.filter(mayBeTranscript)).toEqual(['a/run.jsonl', 'a/.aider.chat.history.md']);
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInput } from '../../../src/engine/index.ts';
import { times } from '../../support/events.ts';

/** For each size, that many calls and then their results. */
function eventsOf(sizes) {
  return sizes
    .flatMap((size, group) =>
      ['tool_call', 'tool_result'].flatMap((event_type) =>
        times(size, (n) => ({ event_type, data: { tool: 'Read', call_id: `${group}.${n}`, args: {} } })),
      ),
    )
    .map((event, second) => ({ ...event, ts: 1_770_000_000 + second }));
}

async function transcriptOf(events) {
  return (await readInput(events.map((event) => JSON.stringify(event)).join('\n'))).transcripts[0];
}

test('thousands of events keep their order and their batches, whichever end comes first', async () => {
  const groups = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 500, maxLength: 600 });
  await fc.assert(
    fc.asyncProperty(groups, fc.boolean(), async (sizes, isNewestFirst) => {
      const events = eventsOf(sizes);
      const { steps } = await transcriptOf(isNewestFirst ? events.toReversed() : events);
      const calls = steps.filter(({ type }) => type === 'call');
      const batches = [...Map.groupBy(calls, ({ batch }) => batch).values()];
      expect(batches.map(({ length }) => length)).toEqual(sizes);
      expect(calls.every(({ result }) => result)).toBe(true);
    }),
    { numRuns: 6 },
  );
});

test('what the last event says of the session counts', async () => {
  const events = eventsOf(Array(1500).fill(1));
  Object.assign(events.at(-1), { runtime: 'codex', cwd: '/srv/shop' });
  expect(await transcriptOf(events)).toMatchObject({ runtime: 'codex', cwd: '/srv/shop' });
});

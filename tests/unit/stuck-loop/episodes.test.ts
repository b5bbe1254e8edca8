import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeFinding } from '../../../src/engine/index.ts';
import { bash, call, FAILED, reply, reportOn, times, user } from '../../support/events.ts';
import { edit, failingTest, loopsIn, read } from './support.ts';

const status = (count) => times(count, () => bash('git status', 'nothing to commit'));

describe('a finding', () => {
  it.each(['src/cart.ts', 'C:\\shop\\src\\cart.ts'])(
    'names the file of near-identical tries on %s',
    async (file_path) => {
      const [finding] = await loopsIn(
        times(4, (n) =>
          call(
            'Edit',
            {
              file_path,
              old_string: `const total =${' '.repeat(n + 1)}sum(items);`,
              new_string: 'const total = 0;',
            },
            'Error: String to replace not found in file.',
            FAILED,
          ),
        ),
      );
      expect(describeFinding(finding, 'en')).toContain('much the same Edit call on cart.ts');
      expect(describeFinding(finding, 'de')).toContain('fast gleiche Edit-Aufrufe für cart.ts');
    },
  );

  it('gives exactly the documented evidence for five identical calls', async () => {
    const [{ severity, evidence }] = await loopsIn(times(5, () => bash('git status')));
    expect(severity).toBe('warning');
    expect(JSON.stringify(evidence)).toBe(
      '{"pattern":"identical","tool":"Bash","repeats":5,"total_tool_calls":5,"threshold":3,"threshold_source":"static"}',
    );
  });

  it.each([
    ['a result', status(3), 'nothing to commit'],
    [
      'the error of a lap',
      times(3, () => [read('a.ts'), bash('make', 'cc a.c\nError: no rule', FAILED)]),
      'Error: no rule',
    ],
    ['a sentence', [reply('Let me check the file again. '.repeat(12))], 'Let me check the file again.'],
    ['no secret', times(3, () => bash('env', 'DB_PASSWORD=hunter2hunter2')), 'DB_PASSWORD=[masked]'],
  ])('quotes %s', async (_, events, quote) => {
    expect(await loopsIn(events)).toMatchObject([{ evidence: { quote } }]);
  });

  it('is not made of searches whose results the format leaves out', async () => {
    const searches = times(3, (n) => ({
      type: 'web_search_call',
      id: `ws_${n}`,
      status: 'completed',
      action: { type: 'search', query: 'tides' },
    }));
    const report = await reportOn([
      { type: 'message', role: 'user', content: 'When is high tide?' },
      searches,
    ]);
    expect(report.transcripts[0].counts.tool_calls).toBe(3);
    expect(report.findings.filter(({ kind }) => kind === 'stuck_loop')).toEqual([]);
  });

  it('needs three calls, not two', async () => {
    expect(await loopsIn(status(2))).toHaveLength(0);
    expect(await loopsIn(status(3))).toHaveLength(1);
  });

  it('is made for each episode', async () => {
    const loops = await loopsIn([status(3), edit('a.ts', 'x', 'y'), status(4)]);
    expect(loops.map(({ calls }) => calls)).toEqual([
      [0, 1, 2],
      [4, 5, 6, 7],
    ]);
  });

  it('is one for patterns that overlap', async () => {
    const loops = await loopsIn(times(3, () => [status(3), read('a.ts')]));
    expect(loops).toHaveLength(1);
    expect(loops[0].laps).toEqual([
      [0, 1, 2, 3],
      [4, 5, 6, 7],
      [8, 9, 10, 11],
    ]);
  });

  it.each([
    ['another call that works', [read('a.ts')], true],
    ['a closing answer', [reply('The tree is clean.')], true],
    ['nothing', [], false],
    ['a reply that announces more', [reply('Let me check once more.')], false],
    ['a call whose result is yet to come', [bash('git status --short')], false],
    ['a call that fails', [bash('git push', 'fatal: no remote', FAILED)], false],
  ])('says whether the run got out, after %s', async (_, rest, recovered) => {
    const [{ episode }] = await loopsIn([status(3), rest]);
    expect(episode.recovered).toBe(recovered);
  });

  it('takes no comment on the next lap for a closing answer', async () => {
    const comment = reply('Still the same.');
    const [{ episode }] = await loopsIn([status(1), comment, status(1), comment, status(1), comment]);
    expect(episode.recovered).toBe(false);
  });

  it('says how many calls and seconds the loop took', async () => {
    const events = [read('a.ts'), status(3)]
      .flat(2)
      .map((item, index) => ({ ...item, ts: 1_772_442_000 + 5 * index }));
    const [{ episode }] = await loopsIn(events);
    expect(episode).toMatchObject({ tool_calls: 3, seconds: 25 });
  });
});

describe('a request to repeat', () => {
  it('covers its count and no more', async () => {
    expect(await loopsIn([user('Check the status four times.'), status(4)])).toHaveLength(0);
    expect(await loopsIn([user('Check the status four times.'), status(5)])).toHaveLength(1);
  });

  it('is not seen in any number', async () => {
    expect(await loopsIn([user('Fix the 5 failing tests.'), status(4)])).toHaveLength(1);
  });
});

describe('in a healthy run', () => {
  const WORK = [
    (n) => read(`src/module-${n}.ts`),
    (n) => edit(`src/module-${n}.ts`, `old ${n}`, `new ${n}`),
    (n) => failingTest(`case ${n} differs`),
    (n) => call('Grep', { pattern: `symbol${n}` }, `src/module-${n}.ts:1`),
  ];
  const healthyRun = fc
    .array(fc.nat(WORK.length - 1), { minLength: 1, maxLength: 40 })
    .map((kinds) => kinds.map((kind, n) => WORK[kind](n)));

  it('nothing is found', async () => {
    await fc.assert(
      fc.asyncProperty(healthyRun, async (run) => {
        expect(await loopsIn(run)).toEqual([]);
      }),
    );
  });

  it('a planted loop is found with exactly its calls', async () => {
    const shape = fc.record({
      place: fc.nat(40),
      length: fc.integer({ min: 1, max: 30 }),
      laps: fc.integer({ min: 3, max: 6 }),
    });
    await fc.assert(
      fc.asyncProperty(healthyRun, shape, async (run, { place, length, laps }) => {
        const start = Math.min(place, run.length);
        const loop = times(laps, () => times(length, (n) => read(`docs/page-${n}.md`)));
        const loops = await loopsIn(run.toSpliced(start, 0, loop));
        expect(loops.map(({ calls }) => calls)).toEqual([times(laps * length, (n) => start + n)]);
        expect(loops[0].evidence.repeats).toBe(laps);
      }),
    );
  });
});

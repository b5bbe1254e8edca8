import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import benchmark from '../../../src/gallery/benchmark.ts';
import { GUARD_IDS, GUARDS } from '../../../src/engine/guards/model.ts';
import { analyze, readInput, replayGuards } from '../../../src/engine/index.ts';
import { CATALOGUE } from '../../../src/playground/guards/catalogue.ts';
import { bash, times } from '../../support/events.ts';

it.each(Object.values(CATALOGUE).flatMap(({ claims = {} }) => Object.values(claims)))(
  'links to %s, which a check has found',
  (id) => {
    const [source, claim] = id.split('.');
    const { checks } = JSON.parse(readFileSync(`content/checks/${source}.json`, 'utf8'));
    expect(checks.flatMap(({ results }) => results)).toContainEqual(
      expect.objectContaining({ claim, result: 'match' }),
    );
  },
);

it.each(GUARDS.loopsight.thresholds)(
  'shows settings that give our detector the threshold %i',
  async (threshold) => {
    const options = JSON.parse(CATALOGUE.loopsight.setting(threshold));
    const loopsIn = async (laps) =>
      (await analyze(JSON.stringify(times(laps, () => bash('ls', 'a')).flat()), options)).findings.filter(
        ({ kind }) => kind === 'stuck_loop',
      ).length;
    expect([await loopsIn(threshold - 1), await loopsIn(threshold)]).toEqual([0, 1]);
  },
);

it('has an example in which every guard saves tokens and stops a success', async () => {
  const { guards, totals } = replayGuards(await readInput(benchmark.files));
  expect(totals).toMatchObject({ runs: 24, graded: 24, estimated: 0 });
  for (const guard of GUARD_IDS) {
    const result = guards[guard].find(({ threshold }) => threshold === GUARDS[guard].preset);
    expect(result.tokens_saved, guard).toBeGreaterThan(0);
    expect(result.successes_stopped, guard).toBeGreaterThan(0);
  }
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCost, formatTokens } from '../../../src/engine/base/language.ts';
import { analyze, compareRuns, inspect, readInput } from '../../../src/engine/index.ts';
import { overviewCsv } from '../../../src/engine/overview/export/csv.ts';
import { overviewPage } from '../../../src/engine/overview/export/page.ts';
import { digestsOf, overviewOf } from '../../../src/engine/overview/overview.ts';
import { TOKEN_KINDS } from '../../../src/engine/overview/vocabulary.ts';
import { tokenChartOf } from '../../../src/engine/overview/present/charts.ts';
import { summaryLines } from '../../../src/tools/cli/text-summary.ts';
import '../../support/seed.ts';
import {
  editOf,
  failedShell,
  missedEdit,
  newMasker,
  readOf,
  rowsOf,
  session,
  shell,
  SONNET,
} from './support.ts';

const MOVES = [
  readOf('a'),
  editOf('a'),
  missedEdit('a'),
  shell('git status', 'clean'),
  failedShell('npm test', 'Tests: 1 failed, 1 total'),
  failedShell('git push', 'ssh: connect to host example.com port 22: Connection timed out'),
];
const tokens = fc.nat(150_000);
const repeatedCall = fc
  .record({
    move: fc.constantFrom(...MOVES),
    times: fc.constantFrom(1, 1, 2, 6),
    usage: fc.tuple(fc.integer({ min: 1, max: 900 }), tokens, tokens, fc.nat(9000)),
    model: fc.constantFrom(SONNET, 'gpt-5.5', 'house-model'),
    cost: fc.constantFrom(undefined, undefined, 0.0123457),
  })
  .map(({ move, times, ...own }) => Array(times).fill({ ...move, ...own }));
const run = fc.record({
  calls: fc.array(repeatedCall, { minLength: 1, maxLength: 6 }).map((lists) => lists.flat()),
  cwd: fc.constantFrom('/work/app', '/work/site'),
  // Shortly before midnight, so that runs cross into the next day.
  start: fc.nat(900).map((day) => new Date(Date.UTC(2025, 0, day, 23, 59)).toISOString()),
});
const runs = fc.array(run, { minLength: 2, maxLength: 5 });
const filesOf = (list) => list.map(({ calls, ...options }, index) => session(`s${index}`, calls, options));
const sum = (rows, field) => rows.reduce((total, row) => total + Number(row[field] ?? 0), 0);

test('sums agree across every view and export', async () => {
  const property = fc.asyncProperty(runs, async (list) => {
    const { transcripts, problems, summary } = await analyze(filesOf(list));
    const { totals } = summary;
    const csv = rowsOf(overviewCsv({ problems, summary }, 'en', newMasker()));
    const section = (name) => csv.filter((row) => row.section === name);
    const views = [
      summary.days,
      summary.models,
      summary.projects,
      summary.runs,
      tokenChartOf(summary.days).bars,
    ];
    for (const rows of [...views, ...['run', 'day', 'model', 'project', 'total'].map(section)]) {
      for (const field of [...TOKEN_KINDS, 'tokens', 'unpriced_tokens'])
        expect(sum(rows, field)).toBe(totals[field]);
      for (const field of ['cost_usd', 'estimated_usd'])
        expect(sum(rows, field)).toBeCloseTo(totals[field] ?? 0, 8);
    }
    const written = list.flatMap(({ calls }) => calls.map(({ usage }) => usage));
    TOKEN_KINDS.forEach((kind, index) => expect(totals[kind]).toBe(sum(written, index)));
    expect([sum(transcripts, 'tokens'), written.length]).toEqual([totals.tokens, totals.calls]);

    // No token and no call is charged to two problems.
    expect(sum(problems, 'tokens')).toBeLessThanOrEqual(totals.tokens);
    expect(sum(problems, 'calls')).toBeLessThanOrEqual(totals.calls);
    expect(summary.in_findings.tokens).toBeLessThanOrEqual(totals.tokens);
    expect(sum(section('problem'), 'tokens')).toBe(sum(problems, 'tokens'));
    for (const { places, by_week, occurrences, tokens } of problems) {
      expect([sum(places, 'tokens'), places.length, by_week.reduce((a, b) => a + b)]).toEqual([
        tokens,
        occurrences,
        occurrences,
      ]);
    }

    const { a, b } = compareRuns(summary.runs, { by: 'date', date: '2026-03-01' }).differences.find(
      ({ metric }) => metric === 'tokens',
    );
    expect(a.runs * (a.mean ?? 0) + b.runs * (b.mean ?? 0)).toBeCloseTo(totals.tokens, 3);
    for (const text of [
      overviewPage({ problems, summary }, 'en', newMasker()),
      summaryLines({ problems, summary }, 'en').join('\n'),
    ]) {
      expect(text).toContain(`used ${formatTokens(totals.tokens, 'en')} tokens`);
      if (totals.cost_usd) expect(text).toContain(`${formatCost(totals.cost_usd, 'en')})`);
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

test('every transcript counts once, whatever they claim about their parents', async () => {
  const reading = await readInput(['a', 'b', 'c', 'd'].map((id) => session(id, [readOf(id)])));
  const digests = digestsOf(reading.transcripts, [], {});
  const parents = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'missing', undefined), {
    minLength: 4,
    maxLength: 4,
  });
  const property = fc.property(parents, (claimed) => {
    const { totals } = overviewOf(
      digests.map((digest, index) => ({ ...digest, parent: claimed[index] })),
      [],
    ).summary;
    expect(totals).toMatchObject({ calls: 4, tokens: 4000 });
  });
  await fc.assert(property);
});

test('digests made file by file, and sent as JSON, give the same overview', async () => {
  async function reduced(files) {
    const reading = await readInput(files);
    const { findings } = inspect(reading);
    return { findings, digests: digestsOf(reading.transcripts, findings, {}) };
  }
  const property = fc.asyncProperty(runs, async (list) => {
    const whole = await reduced(filesOf(list));
    const parts = JSON.parse(JSON.stringify(await Promise.all(filesOf(list).map((file) => reduced([file])))));
    expect(
      overviewOf(
        parts.flatMap(({ digests }) => digests),
        whole.findings,
      ),
    ).toEqual(overviewOf(whole.digests, whole.findings));
  });
  await fc.assert(property, { numRuns: 15 });
});

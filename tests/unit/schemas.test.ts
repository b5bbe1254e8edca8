import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/engine/index.ts';
import { serialiseSettingsFile } from '../../src/engine/tuning/options.ts';
import { inputOf } from '../../src/examples/example.ts';
import { toJson } from '../../src/register/export.ts';
import { readRegister } from '../../src/register/store.ts';
import { jsonSchemaOf } from '../../src/schemas/index.ts';
import { reportSchema } from '../../src/schemas/report.ts';
import cases from '../fixtures/catalogue.json';
import { CORPUS, hasCorpus } from '../support/corpus.ts';

/** What a validator that knows nothing of zod finds wrong with a value. */
function faultFinder(name) {
  const validate = new Ajv2020({
    allowUnionTypes: true,
    strictTuples: false,
    validateFormats: false,
  }).compile(jsonSchemaOf(name));
  return (value) =>
    validate(value) ? [] : validate.errors.map((error) => `${error.instancePath} ${error.message}`);
}

describe('the report schema', () => {
  const faultsOf = faultFinder('report');

  function expectToFit(report) {
    const json = JSON.parse(JSON.stringify(report));
    expect(faultsOf(json)).toEqual([]);
    // zod drops what the schema does not name.
    expect(reportSchema.parse(json)).toEqual(json);
  }

  test('names every field of the reports on the catalogue', async () => {
    for (const item of cases) expectToFit(await analyze(inputOf(item), item.options));
  });

  test.skipIf(!hasCorpus)('names every field of a report on real recordings', async () => {
    const folder = join(CORPUS, 'formats');
    const files = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name));
    expectToFit(await analyze(files.map((name) => ({ name, data: readFileSync(name) }))));
  });

  test('allows a new field, but no wrong one', async () => {
    const report = await analyze('{"tool": "Bash"}');
    expect(faultsOf({ ...report, later: true })).toEqual([]);
    expect(faultsOf({ ...report, version: 2 })).not.toEqual([]);
  });
});

describe("the schemas of the site's own data", () => {
  const faultsOf = (name, text) => faultFinder(name)(JSON.parse(text));

  test('allow the export of the register', () => {
    expect(faultsOf('register', toJson(readRegister('content')))).toEqual([]);
    expect(faultsOf('register', '{"version": 1, "sources": [{"id": "a"}]}')).not.toEqual([]);
  });

  test('allow the stored checks and figures', () => {
    const faultsOfChecks = faultFinder('checks');
    for (const name of readdirSync('content/checks'))
      expect(faultsOfChecks(JSON.parse(readFileSync(join('content/checks', name), 'utf8')))).toEqual([]);
    expect(faultsOf('figures', readFileSync('content/evaluation/figures.json', 'utf8'))).toEqual([]);
  });
});

describe('the event schema', () => {
  const faultsOf = faultFinder('events');
  const call = { tool: 'Bash', args: { command: 'ls' } };
  const envelope = { event_type: 'tool_call', data: call, ts: '2026-03-02T09:00:00Z' };

  test.for([[call], [[call]], [[envelope]], [{ events: [envelope] }], [{ sessions: [{ events: [call] }] }]])(
    'allows %j, which the engine reads',
    async ([value]) => {
      expect(faultsOf(value)).toEqual([]);
      expect((await analyze(JSON.stringify(value))).transcripts[0].counts.tool_calls).toBe(1);
    },
  );

  test('allows the events of the catalogue', () => {
    expect(cases.flatMap(({ events = [] }) => faultsOf(events))).toEqual([]);
  });

  test.for([[{ name: 'Ada' }], [[{ tool: 7 }]], [{ events: 'none' }]])('refuses %j', ([value]) => {
    expect(faultsOf(value)).not.toEqual([]);
  });
});

describe('the settings schema', () => {
  const faultsOf = faultFinder('settings');
  const exported = (settings) => JSON.parse(serialiseSettingsFile(settings));

  test('allows an exported file', () => {
    const overrides = { identical_k: 4, cycle_identity: 'name' };
    expect(faultsOf(exported({ runtime: 'codex', overrides, disabled: ['stuck_loop'] }))).toEqual([]);
  });

  test.for([{ overrides: { identical: 4 } }, { overrides: { identical_k: 0 } }, { disabled: ['loops'] }])(
    'refuses %j, as the engine does',
    async (settings) => {
      expect(faultsOf(exported(settings))).not.toEqual([]);
      await expect(analyze('{"tool": "Bash"}', settings)).rejects.toMatchObject({ name: 'SettingsError' });
    },
  );
});

import { expect, test } from 'vitest';
import { GALLERY } from '../../../src/gallery/index.ts';
import { analyze } from '../../../src/engine/index.ts';

/** What each example's summary promises. */
const PROMISED = {
  overnight: ['stuck_loop'],
  healthy: [],
  refund: ['stuck_loop', 'action_discrepancy'],
  planted: ['prompt_injection', 'credential_access'],
  month: [],
  nightly: ['stuck_loop'],
  benchmark: ['stuck_loop'],
  project: ['agent_config_tamper', 'agent_component_change', 'package_manifest_exec'],
};

test.each(GALLERY)('$id is read without a notice, and shows what it promises', async ({ id, load }) => {
  const { files, earlier } = (await load()).default;
  const previous_files = earlier && Object.fromEntries(earlier.map(({ name, data }) => [name, data]));
  const { findings, notices } = await analyze(files, { previous_files });
  const kinds = findings.map(({ kind }) => kind);
  expect(notices).toEqual([]);
  expect(kinds).toEqual(PROMISED[id].length > 0 ? expect.arrayContaining(PROMISED[id]) : []);
});

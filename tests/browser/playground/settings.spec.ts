import { rmSync, utimesSync } from 'node:fs';
import { DEFINITIONS } from '../../../src/engine/detectors/catalogue.ts';
import { bash, FAILED, times } from '../../support/events.ts';
import { expect, fileOf, jsonLines, runWithLoop, test, writeFolder } from './support.ts';

const threshold = (playground) => playground.dialog.locator('[name=identical_k]');

test('settings change the findings without reading the file again', async ({ page, playground }, {
  outputDir,
}) => {
  const file = `${writeFolder(outputDir, { 'run.jsonl': runWithLoop(3000, 5) })}/run.jsonl`;
  // Only a file that was written lately is copied into memory.
  utimesSync(file, 0, 0);
  const loop = playground.finding('stuck_loop');
  await playground.visit();
  await playground.pick(file);
  await expect(loop).toBeVisible();
  rmSync(file);

  await playground.button('Change the thresholds').click();
  await expect(playground.dialog.getByRole('checkbox')).toHaveCount(DEFINITIONS.length);
  await threshold(playground).fill('4');
  await expect(loop.locator('[data-field=threshold_source] dd')).toHaveText('your setting');
  await threshold(playground).fill('1');
  await expect(playground.dialog.getByRole('alert')).toContainText('from 2 to');

  await playground.dialog.getByRole('checkbox', { name: 'Stuck loop' }).uncheck();
  await expect(loop).toHaveCount(0);
  await expect(page.locator('[data-not-checked=disabled]')).toContainText('Stuck loop');
  await playground.dialog.getByLabel('Runtime').selectOption('codex');
  await expect(page).toHaveURL(/\?runtime=codex&off=stuck_loop&identical_k=4$/);

  await playground.button('Reset all').click();
  await expect(loop).toBeVisible();
  await expect(threshold(playground)).toHaveValue('3');
  await playground.button('Close').click();
  await playground.button('Raw record').click();
  await expect(playground.dialog).toContainText('could not be read again');
});

test('a link carries an example and settings, and so does a file with a version', async ({
  page,
  playground,
}) => {
  await playground.example('refund&identical_k=4&off=crashed');
  await expect(playground.finding('stuck_loop').locator('[data-field=threshold] dd')).toHaveText('4');
  await playground.button(/^Settings/).click();
  await playground.button('Copy link').click();
  await expect.poll(playground.clipboard).toMatch(/\?example=refund&off=crashed&identical_k=4$/);

  const saved = await playground.download(playground.button('Export settings'));
  expect(JSON.parse(saved)).toMatchObject({
    version: 1,
    overrides: { identical_k: 4 },
    disabled: ['crashed'],
  });
  await playground.button('Reset all').click();
  await page
    .getByLabel('Import settings')
    .setInputFiles(fileOf('new.json', saved.replace('"version": 1', '"version": 9')));
  await expect(playground.dialog.getByRole('alert')).toContainText('newer Loopsight');
  await page.getByLabel('Import settings').setInputFiles(fileOf('saved.json', saved));
  await expect(threshold(playground)).toHaveValue('4');
  await playground.button('undo').first().press('Enter');
  await expect(playground.dialog.locator('.setting :focus')).toHaveCount(1);

  await playground.example('refund&identical_k=minus');
  await expect(page.getByText('The settings in this link are not valid')).toBeVisible();
});

test('many transcripts stand in a sortable table, worst first', async ({ page, playground }) => {
  await playground.example('nightly');
  const runs = page.locator('.runs .table-scroll tbody tr');
  await expect(runs.first()).toContainText('@shop/maps');
  await playground.button('Calls').click();
  await playground.button('Calls').click();
  await expect(page.getByRole('columnheader', { name: 'Calls' })).toHaveAttribute('aria-sort', 'ascending');
  await expect(runs.first()).toContainText('No findings');

  await playground.button('Next runs').click();
  await playground.button('Next runs').click();
  await runs.getByRole('button', { name: /@shop\/editor/ }).click();
  await expect(page.locator('.run-name')).toHaveText('nightly-2026-05-20.jsonl');
  await expect(playground.finding('stuck_loop')).toHaveText([/13 times/]);
});

test('a baseline', async ({ page, playground }) => {
  await playground.example('nightly');

  await test.step('a baseline is learned, shows what it changed, and travels as a file', async () => {
    const loops = playground.finding('stuck_loop');
    await expect(loops).toHaveCount(9);
    await playground.button('Learn a baseline').click();
    await expect(loops).toHaveCount(2);
    await expect(page.locator('[data-setting=identical_k] td')).toHaveText([/\d/, '3', '10']);
    await expect(page.locator('.baseline-effect')).toHaveText(/Without it: 9 warnings.*With it: 2 warnings/);
    await expect(loops.locator('[data-field=threshold_source] dd')).toHaveText('baseline');

    const saved = await playground.download(playground.button('Export the baseline'));
    await playground.button('Remove the baseline').click();
    await expect(loops).toHaveCount(9);
    await page.getByLabel('Import a baseline').setInputFiles(fileOf('baseline.json', saved));
    await expect(loops).toHaveCount(2);
  });

  await test.step('the export and the link say that a baseline was applied, but not of one for another runtime', async () => {
    await expect(page.locator('.baseline')).toContainText('is in use for');
    await expect(page).toHaveURL(/baseline=applied/);
    const link = page.url();
    await playground.button('Export').click();
    await expect(playground.dialog).toContainText('A baseline was applied');
    await playground.dialog.getByLabel(/^JSON/).check();
    await expect(playground.dialog).toContainText('"version": 1');
    expect(
      JSON.parse(await playground.download(playground.button('Download'))).baseline_runtimes,
    ).toHaveLength(1);
    await playground.button('Close').click();

    await playground.button('Examples').click();
    await playground.dialog.locator('[data-example=refund]').click();
    await playground.button(/^Settings/).click();
    await expect(playground.dialog.locator('.baseline')).toContainText('does not apply');
    await expect(playground.dialog.locator('.baseline')).not.toContainText('in use');
    await expect(page).not.toHaveURL(/baseline/);

    await page.goto(link);
    await expect(page.locator('.remarks')).toContainText('made with a baseline');
  });
});

test('a finding’s link leads to its own threshold, and no part of a refused value is applied', async ({
  page,
  playground,
}) => {
  await playground.open(
    jsonLines(times(5, () => [bash('make', 'Error: no rule', FAILED), bash('ls', 'a.c')])),
  );
  await playground.button('Change the thresholds').click();
  const field = playground.dialog.locator('[name=cycle_repeats]');
  await expect(field).toBeFocused();
  await field.selectText();
  await field.pressSequentially('5000');
  await expect(playground.dialog.getByRole('alert')).toContainText('from 2 to');
  await expect(page).toHaveURL(/playground\/$/);
  await field.blur();
  await expect(field).toHaveValue('3');
  await expect(playground.finding('stuck_loop')).toBeVisible();
});

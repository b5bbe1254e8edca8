import { KNOWN_ERRORS } from '../../../src/engine/errors/catalogue.ts';
import { call, event, FAILED, times } from '../../support/events.ts';
import { expect, jsonLines, test } from '../playground/support.ts';

const NOT_FOUND = 'String to replace not found in file.';
const failedEdit = (attempt) =>
  call('Edit', { file_path: 'a.ts', old_string: `guess ${attempt}`, new_string: 'b' }, NOT_FOUND, FAILED);
const entry = (scope, id) => scope.locator(`[data-error="${id}"]`);

test('the index leads to an entry, whose fix can be copied', async ({ page, playground }) => {
  await page.goto('/de/');
  await page.getByRole('banner').getByRole('link', { name: 'Fehler' }).click();
  await expect(page.locator('main li a[href*="/errors/"]')).toHaveCount(KNOWN_ERRORS.length);
  await page.getByRole('link', { name: /Command timed out after/ }).click();

  const timeout = entry(page, 'claude-command-timed-out');
  await expect(timeout.getByRole('heading', { level: 2 })).toBeInViewport();
  await expect(timeout.getByText('Einfügen in .claude/settings.json')).toBeVisible();
  await timeout.getByRole('button', { name: 'Kopieren' }).click();
  await expect(timeout.getByRole('status')).toHaveText('Kopiert');
  expect(JSON.parse(await playground.clipboard())).toHaveProperty('env.BASH_DEFAULT_TIMEOUT_MS');
});

test('an entry says what is unconfirmed, and links to its detector and back', async ({ page }) => {
  await page.goto('/en/errors/loop-guard/');
  await expect(entry(page, 'gemini-potential-loop')).not.toContainText('unconfirmed');
  const cursor = entry(page, 'cursor-looping-detected');
  await expect(cursor).toContainText('Partly unconfirmed');
  await cursor.locator('a[href$="/detectors/limit-reached/"]').click();
  await page.getByRole('link', { name: /Unrecoverable agent model looping/ }).click();
  await expect(page).toHaveURL(/\/en\/errors\/loop-guard\/#cursor-looping-detected$/);
});

test('the playground shows fixes', async ({ page, playground }) => {
  const overloaded = event('api_error', { status: 529, error: { type: 'overloaded_error' } });
  await playground.open(jsonLines([times(5, failedEdit), times(4, () => overloaded)]));

  await test.step('a finding and its failed step show the fix, in either language', async () => {
    const fix = entry(playground.openFinding, 'claude-string-not-found');
    await expect(fix).toContainText('Paste into CLAUDE.md');
    await expect(entry(playground.step, 'claude-string-not-found')).toContainText('Paste into CLAUDE.md');

    await page.getByRole('banner').getByRole('link', { name: 'Deutsch' }).click();
    await expect(fix).toContainText('Einfügen in CLAUDE.md');
    await expect(fix.getByRole('link')).toHaveAttribute('href', /^\/de\/errors\/edit-mismatch\//);
  });

  await test.step('a failed request shows its fix', async () => {
    await playground.rows.last().click();
    await expect(entry(playground.step, 'anthropic-overloaded')).toContainText('--fallback-model');
  });
});

import { search } from '../support/visitor.ts';
import { expect, LOOP, test } from './support.ts';

test.beforeEach(async ({ playground }) => {
  await playground.visit();
  await playground.textarea.click();
  await playground.textarea.fill(LOOP);
  await expect(playground.finding('stuck_loop')).toBeVisible();
});

test('switching language or theme, and searching the site, keep the input', async ({ page, playground }) => {
  const expectHitInNewTab = async (address) => {
    await search(page, 'rate_limited');
    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('Enter')]);
    await expect(tab).toHaveURL(address);
    await tab.close();
  };
  await search(page, 'loop');
  await page.keyboard.press('Escape');
  await expectHitInNewTab('/en/detectors/rate-limited/');
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page).toHaveURL(/\/de\/playground\/$/);
  await expect(playground.finding('stuck_loop')).toContainText('Festgefahrene Schleife');
  await expect(page.getByRole('link', { name: 'Detektoren', exact: true })).toBeVisible();
  await page.locator('theme-switch button').click();

  await expect(page.getByRole('button', { name: 'Suchen', exact: true })).toBeVisible();
  await expectHitInNewTab('/de/detectors/rate-limited/');
  await expect(playground.finding('stuck_loop')).toBeVisible();
  await expect(playground.textarea).toHaveValue(LOOP);
});

test('leaving asks first, and after Clear nothing is left', async ({ page, playground }) => {
  const asked = page.waitForEvent('dialog').then(async (dialog) => (await dialog.dismiss(), dialog.type()));
  await page.evaluate(() => void setTimeout(() => location.assign('/en/')));
  expect(await asked).toBe('beforeunload');
  await expect(playground.textarea).toHaveValue(LOOP);

  await playground.button('Clear').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await playground.textarea.press('ControlOrMeta+Z');
  await expect(playground.textarea).toHaveValue('');
  expect(await page.content()).not.toContain('git status');

  page.on('dialog', (dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Loopsight', exact: true }).click();
  await expect(page).toHaveURL(/\/en\/$/);
});

test.describe(() => {
  test.use({ expectedErrors: /out of order/ });

  test('a crash of the worker shows as a crash, with a way to retry', async ({ page, playground }) => {
    await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('out of order'))));
    await expect(page.getByRole('alert')).toContainText('The analysis crashed');
    await expect(playground.verdict).toHaveCount(0);
    await playground.button('Try again').click();
    await expect(playground.finding('stuck_loop')).toBeVisible();
  });
});

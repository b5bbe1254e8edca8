import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sitemapPaths } from '../../support/sitemap.ts';
import { host, thinOut } from '../support/host.ts';
import { expect, test } from '../support/test.ts';
import { dropLoop, offlineCopyIsReady, search } from '../support/visitor.ts';

test.use({ serviceWorkers: 'allow', expectedErrors: /status of 404|when fetching the script/ });

test('after one visit the whole site works with its host gone', async ({ page }) => {
  const site = await host('dist');
  await page.goto(`${site.url}en/privacy/`);
  await offlineCopyIsReady(page);

  site.requests.length = 0;
  await search(page, 'compaction');
  expect(site.requests).toEqual([]);

  site.close();
  await page.reload();
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    sitemapPaths(),
  );
  expect(new Set(statuses)).toEqual(new Set([200]));

  await page.goto(`${site.url}de/detectors`);
  await search(page, 'stuck_loop');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Im Playground öffnen' }).first().click();
  await expect(page.locator('[data-finding="stuck_loop"]')).toBeVisible();
  await page.getByRole('main').getByRole('textbox').first().focus();
  await expect(page.locator('.monaco-editor')).toBeVisible();

  const missing = await page.goto(`${site.url}en/no-such-page/`);
  expect(missing.status()).toBe(404);
  await expect(page).toHaveTitle(/Page not found/);
});

test('an update fetches only what changed, and waits for an open playground', async ({
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  await thinOut(folder);
  const site = await host(folder);
  await page.goto(`${site.url}en/playground/`);
  await offlineCopyIsReady(page);
  await dropLoop(page);

  const changed = join(folder, 'en/privacy/index.html');
  writeFileSync(changed, readFileSync(changed, 'utf8').replace('Privacy</h1>', 'New Privacy</h1>'));
  await thinOut(folder);

  const docs = await context.newPage();
  const isWaiting = () => docs.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  site.requests.length = 0;
  await docs.goto(`${site.url}en/`);
  await docs.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(isWaiting).toBe(true);
  expect(new Set(site.requests)).toEqual(new Set(['/en/', '/sw.js', '/en/privacy/']));

  await docs.goto(`${site.url}en/privacy/`);
  await offlineCopyIsReady(docs);
  await expect(docs.getByRole('heading', { level: 1 })).toHaveText('New Privacy');
  await expect(page.locator('[data-finding="stuck_loop"]')).toBeVisible();
  expect(await isWaiting()).toBe(true);

  await page.close();
  await docs.reload();
  await expect.poll(isWaiting).toBe(false);
  site.close();
  await docs.reload();
  await expect(docs.getByRole('heading', { level: 1 })).toHaveText('New Privacy');
});

test('with Save-Data nothing is stored until the visitor asks', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  const isRegistered = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await page.goto('/en/privacy/');
  await expect(page.getByRole('main').getByText('No offline copy')).toBeVisible();
  expect(await isRegistered()).toBe(false);
  await page.getByRole('main').getByRole('button', { name: 'Save it now' }).click();
  await expect.poll(isRegistered).toBe(true);
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { sitemapPaths } from '../../support/sitemap.ts';
import { host, thinOut } from '../support/host.ts';
import { expect, test } from '../support/test.ts';
import { dropLoop, offlineCopyIsReady, search } from '../support/visitor.ts';

const BASE = '/tools/loopsight/';

test.use({ serviceWorkers: 'allow', locale: 'de-DE' });

test('under a sub-path, on a host that sends our headers, everything works', async ({ page }, testInfo) => {
  test.slow();
  const folder = testInfo.outputPath('site');
  // The build itself fails on any link that leaves the base path.
  await promisify(execFile)(
    process.execPath,
    ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', folder],
    {
      env: { ...process.env, SITE_URL: 'https://example.org', BASE_PATH: BASE.slice(0, -1) },
    },
  );
  expect(sitemapPaths(folder)).toEqual(sitemapPaths().map((path) => BASE + path.slice(1)));
  const site = await host(folder, { base: BASE, withHeaders: true });
  await thinOut(folder);

  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${site.url}de/`);
  await expect(page.locator('[rel="canonical"]')).toHaveAttribute('href', `https://example.org${BASE}de/`);
  await search(page, 'stuck_loop');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site.url}de/detectors/stuck-loop/`);

  const response = await page.goto(`${site.url}de/playground/`);
  expect(await response.headerValue('content-security-policy')).toMatch(
    /connect-src 'none'.*frame-ancestors 'none'/,
  );
  await page.getByRole('main').getByRole('textbox').first().focus();
  await expect(page.locator('.monaco-editor')).toBeVisible();
  await offlineCopyIsReady(page);
  expect(site.requests.filter((path) => !path.startsWith(BASE))).toEqual([]);

  site.close();
  await page.reload();
  await dropLoop(page);
  await search(page, 'Schleife');
});

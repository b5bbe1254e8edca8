import { readFileSync } from 'node:fs';
import { sitemapPaths } from '../../support/sitemap.ts';
import { expect, test } from '../support/test.ts';

/** Has axe read every page in full, and not only the markup that is new to it. */
const THOROUGH = Boolean(process.env.AXE_ALL);

// Without transitions, colours are final as soon as the theme has changed.
test.use({ reducedMotion: 'reduce' });

/** Pages that load the same style sheets share a layout. */
async function expectSound(page, paths) {
  await page.addInitScript({ path: 'node_modules/axe-core/axe.min.js' });
  await page.addInitScript({ path: 'tests/browser/entire-site/inspect-page.js' });
  const pages = paths.map((path) => ({ path, html: readFileSync(`dist${path}index.html`, 'utf8') }));
  const problems = [];
  const layoutOf = ({ html }) => String(html.match(/_astro\/[^"]+\.css/g).sort());
  for (const [first, ...others] of Map.groupBy(pages, layoutOf).values()) {
    await page.goto(first.path);
    for (const { path, html } of [{ path: first.path }, ...others]) {
      const inspect = ([html, language, thorough]) => {
        if (html) window.showPage(html);
        document.documentElement.lang = language;
        return window.pageProblems(thorough);
      };
      const found = await page.evaluate(inspect, [html, path.slice(1, 3), THOROUGH]);
      problems.push(...found.map((problem) => `${path}: ${problem}`));
    }
  }
  expect(problems).toEqual([]);
}

test('each layout is accessible on a wide screen', ({ page }) =>
  expectSound(
    page,
    ['', 'detectors/', 'detectors/crashed/', 'guides/limits/', 'sources/react/'].map(
      (route) => `/en/${route}`,
    ),
  ));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test.slow();

  const PARTS = {
    detectors: /^\/\w+\/detectors\//,
    sources: /^\/\w+\/sources\//,
    other: /^\/\w+\/(?!detectors\/|sources\/)/,
  };
  for (const [name, pattern] of Object.entries(PARTS)) {
    test(`every page is accessible in light and dark, and fits: ${name}`, ({ page }) =>
      expectSound(
        page,
        sitemapPaths().filter((path) => pattern.test(path)),
      ));
  }
});

import { gzipSync } from 'node:zlib';
import { SCRIPT_BUDGETS } from '../../../src/site/build/budgets.ts';
import { expect, expectAccessible, test } from '../support/test.ts';

test('the root leads to the visitor’s language', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: window.name.split(',') }),
  );
  for (const [languages, path] of [
    ['de-AT,en', '/de/'],
    ['fr,de,en', '/de/'],
    ['en-US,de', '/en/'],
    ['ja', '/en/'],
  ]) {
    await page.evaluate((list) => (window.name = list), languages);
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page, languages).toHaveURL(path);
  }
});

test('the home page', async ({ page }) => {
  await page.goto('/en/');

  await test.step('nothing moves for a visitor who asks for reduced motion', async () => {
    const moving = () =>
      page.evaluate(
        () =>
          [...document.querySelectorAll('*')]
            .map((element) => getComputedStyle(element))
            .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s').length,
      );
    expect(await moving()).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await moving()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
  });

  await test.step('the first screen shows a loop being caught and leads to the playground', async () => {
    await expect(page.getByText('came round 3 times')).toBeInViewport();
    await page.getByRole('link', { name: 'Open the playground' }).click();
    await expect(page).toHaveURL('/en/playground/');
  });
});

test('the language switch stays on the page and at the passage', async ({ page }) => {
  await page.goto('/en/detectors/stuck-loop/#result');
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page).toHaveURL('/de/detectors/stuck-loop/#result');
  await expect(page.getByRole('heading', { name: 'Das Ergebnis' })).toBeInViewport();
});

test('the language switch finds a section whose anchor is translated, there and back', async ({ page }) => {
  await page.goto('/en/guides/agent-loop/#why-it-goes-in-circles');
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page.locator('h2:target')).toHaveText(/im Kreis/);
  await expect(page.locator('h2:target')).toBeInViewport();
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL('/en/guides/agent-loop/#why-it-goes-in-circles');
});

test('the cited sources are listed in print only', async ({ page }) => {
  await page.goto('/de/guides/limits/');
  await expect(page.locator('.printed-sources')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed-sources')).toBeVisible();
});

test('a chosen theme lasts, and choosing the system’s stores nothing', async ({ page }) => {
  const button = page.getByRole('button', { name: 'Dark theme' });
  await page.goto('/en/');
  await button.click();
  await page.goto('/en/privacy/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button.click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('print is dark on white and leaves out the controls', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto('/en/detectors/stuck-loop/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('nav:visible, .button:visible')).toHaveCount(0);
});

for (const [path, budget] of [
  ['/de/detectors/stuck-loop/', SCRIPT_BUDGETS.docs],
  ['/en/sources/', SCRIPT_BUDGETS.docs],
  ['/en/playground/', SCRIPT_BUDGETS.playground],
]) {
  test(`left alone, ${path} loads at most ${budget} bytes of script, all from its own host`, async ({
    page,
    baseURL,
  }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(responses.map((response) => response.url()).filter((url) => !url.includes(baseURL))).toEqual([]);
    const scripts = responses.filter((response) => /\/(?!monaco)[^/]+\.js$/.test(response.url()));
    const bodies = await Promise.all(scripts.map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}

test.describe('a missing page', () => {
  test.use({ expectedErrors: /404/ });

  test('answers in the language of its address', async ({ page }) => {
    await page.goto('/de/gibt/es/nicht/');
    await expect(page).toHaveTitle(/Seite nicht gefunden/);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Detektoren' }).click();
    await expect(page).toHaveURL('/de/detectors/');
  });
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the docs read from the root on, and offer no dead control', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Weiter auf Deutsch' }).click();
    await page.getByRole('link', { name: 'Festgefahrene Schleife' }).click();
    await page.locator('#example-cycle').click();
    await expect(
      page.locator('[data-example="stuck-loop/cycle.triggers"]').getByText('Warnung'),
    ).toBeVisible();
    await expect(page.getByRole('button', { name: /Suchen|Abspielen|Farbschema/ })).toHaveCount(0);
  });
});

import { expect, expectAccessible, test } from '../support/test.ts';
import { hits, search, searchDialog, searchField } from '../support/visitor.ts';

test('the keys open, select, follow and close', async ({ page }) => {
  await page.goto('/en/');
  for (const key of ['/', 'Control+k', 'Meta+k']) {
    await page.keyboard.press(key);
    await expect(searchField(page)).toBeFocused();
    await expect(searchField(page)).toHaveValue('');
    await page.keyboard.press('Escape');
    await expect(searchDialog(page)).toBeHidden();
  }

  await search(page, 'loop');
  await expect(searchDialog(page)).toContainText('Search runs in your browser.');
  await page.keyboard.press('ArrowUp');
  await expect(hits(page).last()).toHaveAttribute('aria-selected', 'true');
  await expect(hits(page).last()).toBeInViewport();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  const second = await hits(page).nth(1).getAttribute('href');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(second);
});

test('Enter pressed before the index has arrived opens the first hit', async ({ page }) => {
  const entered = Promise.withResolvers();
  await page.route('**/pagefind/*', (route) => entered.promise.then(() => route.continue()));
  await page.goto('/de/');
  await page.keyboard.type('/stuck_loop\n');
  await expect(searchDialog(page).getByRole('status')).toContainText('wird geladen');
  entered.resolve();
  await expect(page).toHaveURL('/de/detectors/stuck-loop/');
});

test('searching in English', async ({ page }) => {
  await page.goto('/en/');

  await test.step('search says when it has corrected a word or left one out', async () => {
    await search(page, 'treshold banana');
    const status = searchDialog(page).getByRole('status');
    await expect(status).toHaveText(/corrected to “threshold”.*lacks “banana”/);
    await expect(status).not.toHaveClass(/visually-hidden/);
    await expect(hits(page).first()).toHaveAttribute('href', '/en/guides/thresholds/');
    await search(page, 'threshold');
    await expect(status).toHaveText(/^\d+ results$/);
  });

  await test.step('results can be filtered, and a claim’s hit leads to that claim', async () => {
    await search(page, 'Retry-After');
    await page.getByRole('radio', { name: /Detectors/ }).check();
    await expect(hits(page).filter({ hasNotText: /^\s*Detectors/ })).toHaveCount(0);
    await page.getByRole('radio', { name: /Sources/ }).check();
    const claim = hits(page).and(page.locator('[href*="#"]')).first();
    const statement = await claim.locator('.hit-title').innerText();
    await claim.click();
    await expect(page.locator('[data-claim] :target')).toHaveText(statement);
    await expect(page.locator(':target')).toBeInViewport();
  });
});

test('searching in German', async ({ page }) => {
  await page.goto('/de/');

  await test.step('no query causes a request, and nonsense finds nothing', async () => {
    await search(page, 'Schleife');
    await page.waitForLoadState('networkidle');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    for (const query of ['Kuchen', 'Zebrastreifen 7391', '<img src=x onerror=alert(1)>', '"((']) {
      await search(page, 'Wert');
      await searchField(page).fill(query);
      await expect(searchDialog(page).getByRole('status')).toContainText('Nichts gefunden');
    }
    expect(requests).toEqual([]);
  });

  await test.step('a pasted error message leads to its entry, whatever its numbers and paths', async () => {
    await search(page, 'Failed to edit, 0 occurrences found for old_string in /srv/x9/Q.kt.');
    await hits(page).first().click();
    await expect(page).toHaveURL('/de/errors/edit-mismatch/#gemini-zero-occurrences');
    await search(page, 'agents.exceptions.MaxTurnsExceeded: Max turns (25) exceeded');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/de\/errors\/step-limit\/#/);
    await expect(page.locator('[data-error]:target')).toContainText('OpenAI');
  });
});

test('the dialog is accessible in each state, light and dark, on a phone too', async ({ page }) => {
  await page.goto('/de/privacy/');
  await page.getByRole('button', { name: 'Suchen' }).click();
  await expectAccessible(page);
  await search(page, 'Verdichtnug');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  await expect(searchDialog(page)).toBeInViewport({ ratio: 1 });
});

test('a slash typed into the playground’s editor stays there', async ({ page }) => {
  await page.goto('/en/playground/');
  await page.getByRole('main').getByRole('textbox').first().focus();
  await expect(page.locator('.monaco-editor :focus')).toBeAttached();
  await page.keyboard.type('src/app');
  await expect(page.locator('.monaco-editor')).toContainText('src/app');
  await expect(searchDialog(page)).toBeHidden();
});

test.describe('when the index does not load', () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('search says so and recovers', async ({ page }) => {
    await page.route('**/pagefind/*', (route) => route.abort(), { times: 1 });
    await page.goto('/en/');
    await page.keyboard.press('/');
    await expect(searchDialog(page).getByRole('status')).toContainText('could not be loaded');
    await search(page, 'loop');
  });
});

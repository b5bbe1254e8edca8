import { expect, test } from '../support/test.ts';

test.use({ viewport: { width: 360, height: 640 } });

for (const language of ['en', 'de']) {
  test(`on a phone the header leads to every section: ${language}`, async ({ page }) => {
    await page.goto(`/${language}/`);
    const menu = page.getByRole('banner').getByRole('navigation').first();
    for (const link of await menu.locator('a').all()) await expect(link).toBeInViewport({ ratio: 1 });
    await menu.getByRole('link', { name: /^(Sources|Quellen)$/ }).click();
    await expect(page).toHaveURL(`/${language}/sources/`);
  });
}

import { expect } from './test.ts';

const LOOP = JSON.stringify(Array(5).fill({ tool: 'Bash', args: { command: 'git status' } }));

export const searchDialog = (page) => page.locator('dialog.search');
export const searchField = (page) => searchDialog(page).getByRole('combobox');
export const hits = (page) => searchDialog(page).getByRole('option');

export async function search(page, query) {
  // The key works only once the page's script has run.
  await page.waitForFunction(() => customElements.get('site-search'));
  await page.keyboard.press('Control+k');
  await searchField(page).fill(query);
  await expect(hits(page).first()).toBeVisible();
}

export async function dropLoop(page) {
  const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(LOOP) };
  await page.locator('input[type="file"]').first().setInputFiles(file);
  await expect(page.locator('[data-finding="stuck_loop"]')).toBeVisible();
}

export async function offlineCopyIsReady(page) {
  await expect(page.getByRole('contentinfo').locator('.saved')).toBeVisible({ timeout: 100_000 });
}

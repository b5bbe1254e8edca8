import { createHash } from 'node:crypto';
import { expect, expectAccessible, test } from '../support/test.ts';

const PAGE = '/en/detectors/stuck-loop/';
const example = (page, name) => page.locator(`[data-example="stuck-loop/${name}"]`);

test('a detector’s page', async ({ page }) => {
  await page.clock.install();
  await page.goto(PAGE);

  await test.step('it has its seven parts, the engine’s own result and OWASP as relevance only', async () => {
    await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
      'How it gets missed',
      'What the detector looks for',
      'The difference that changes the finding',
      'The result',
      'How the example was checked',
      'What to check next',
      'What this signal establishes',
    ]);
    await page.getByText('The finding as JSON').click();
    expect(JSON.parse(await page.locator('pre:visible').innerText())).toMatchObject({
      kind: 'stuck_loop',
      evidence: { pattern: 'identical', repeats: 5, threshold: 3 },
    });
    await expect(page.getByText('mark relevance only')).toBeVisible();
  });

  await test.step('a replay shows the finding from the step at which the detector reports', async () => {
    const card = example(page, 'identical.triggers');
    await card.getByRole('button', { name: 'Replay' }).click();
    await card.getByRole('button', { name: 'Pause' }).click();
    for (let press = 0; press < 4; press++)
      await card.getByRole('button', { name: 'Previous step' }).press('Enter');

    await card.getByRole('button', { name: 'Next step' }).click();
    await expect(card.getByRole('status')).toHaveText('Step 2 of 5');
    await expect(card.getByText('Warning')).toBeHidden();
    await expect(card.getByText('Nothing to report so far.')).toBeVisible();
    await card.getByRole('button', { name: 'Next step' }).click();
    await expect(card.getByText('Warning')).toBeVisible();

    await card.getByRole('button', { name: 'Replay' }).click();
    await page.clock.runFor(5000);
    await expect(card.getByRole('status')).toHaveText('Step 5 of 5');
    await expect(card.getByRole('button', { name: 'Replay' })).toBeVisible();
  });

  await test.step('a link to a folded comparison opens it', async () => {
    await expect(example(page, 'cycle.quiet')).toBeHidden();
    await page.getByRole('link', { name: 'cycle', exact: true }).click();
    await expect(example(page, 'cycle.quiet')).toBeInViewport();
  });
});

test('the contract’s hash is that of the source which it shows', async ({ page }) => {
  await page.goto(PAGE);
  const link = page.getByRole('link', { name: 'The contract' });
  const pinned = await link.locator('..').locator('code').innerText();
  await link.click();
  await page.waitForURL('**/contract/');
  // One token of each kind in a file is enough, and thousands slow every query. The text stays the same.
  await page.locator('details pre code').evaluateAll((files) => {
    const kindOf = (token) =>
      [token, ...token.querySelectorAll('*')].map(({ className }) => className).join();
    for (const [, ...repeats] of files.flatMap(({ children }) => [...Map.groupBy(children, kindOf).values()]))
      for (const token of repeats) token.replaceWith(token.textContent);
  });
  await expect(
    page
      .getByRole('row', { name: /^identical_k/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('3');

  const source = await page.locator('details pre').allTextContents();
  const hash = createHash('sha256').update(source.join('')).digest('hex');
  await expect(page.getByText(hash)).toBeVisible();
  expect(hash.slice(0, 12)).toBe(pinned);

  await page.locator('summary', { hasText: 'detect.ts' }).click();
  await expectAccessible(page);
});

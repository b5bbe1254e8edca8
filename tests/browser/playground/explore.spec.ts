import { expect, runWithLoop, test } from './support.ts';

test('a long run at a glance', async ({ page, playground }) => {
  await playground.example('overnight');

  await test.step('the verdict comes first, and says what went wrong and what it took', async () => {
    await expect(playground.verdict.getByRole('heading')).toContainText('Stuck loop');
    await expect(playground.verdict.getByText('ECONNREFUSED')).toBeInViewport();
    await expect(playground.verdict).toContainText(
      /took 128 calls, 5 h and [\d.]+M tokens: \d\d% of the run’s tokens/,
    );
    await expect(playground.verdict).toContainText(/\d warnings/);
    const figures = {
      Format: 'Claude Code',
      Subagents: '3',
      Calls: '211',
      Failed: '67',
      Duration: /^5 h/,
      Tokens: /M$/,
    };
    for (const [name, value] of Object.entries(figures))
      await expect(playground.figure(name)).toHaveText(value);

    await playground.verdict.getByText(/others need .*the project’s folder/).click();
    await expect(playground.verdict.getByText('The input holds no project files.')).toBeVisible();
  });

  await test.step('the overview shows the whole run, and a click, a drag or a key goes there', async () => {
    await expect(page.locator('.lane')).toHaveCount(4);
    await expect(page.locator('.lane').last()).toContainText('Port the account handlers');
    await expect(page.locator('.band-name').first()).toHaveText('Stuck loop');
    await expect(page.locator('.strip-legend li')).toHaveText([
      'call',
      'change',
      'failure',
      'user turn',
      'compaction',
    ]);

    await page
      .locator('.lane')
      .nth(1)
      .click({ position: { x: 5, y: 10 } });
    await expect(playground.currentRow).toContainText('Glob');
    await playground.button('Back to its caller').click();
    await expect(playground.currentRow).toContainText('Task');

    await playground.strip.scrollIntoViewIfNeeded();
    const { x, y, width } = await playground.strip.boundingBox();
    await page.mouse.move(x + 2, y + 50);
    await page.mouse.down();
    await expect(playground.currentRow).toContainText('git status');
    await page.mouse.move(x + width * 0.9, y + 50, { steps: 4 });
    await page.mouse.up();
    await expect(playground.strip).toHaveAttribute('aria-valuenow', '190');
    await playground.strip.press('End');
    await expect(playground.strip).toHaveAttribute('aria-valuetext', /^call 160, Bash/);
  });
});

test('a short loop', async ({ page, playground }) => {
  await playground.open(runWithLoop(2, 6));

  await test.step('a finding leads with what to do, and folds its details', async () => {
    await expect(playground.openFinding.getByRole('heading', { level: 4 }).first()).toHaveText('What to do');
    await expect(playground.openFinding.locator('.evidence')).toBeHidden();
    await playground.openFinding.getByText('Details').click();
    await expect(playground.openFinding.locator('.evidence')).toBeVisible();
  });

  await test.step('the laps of a loop fold into one row, and filters narrow the timeline', async () => {
    await expect(playground.rows).toHaveText([
      /Fix the build/,
      /file-0/,
      /file-1/,
      /make/,
      /Laps 2 to 6: 5 more calls/,
    ]);
    await playground.rows.last().click();
    await expect(playground.rows).toHaveCount(10);

    await page.getByLabel('Steps to show').selectOption('Failures');
    await expect(playground.rows).toHaveCount(6);
    await page.getByLabel('Steps to show').selectOption('All steps');
    await page.getByLabel('Tool', { exact: true }).selectOption('Write (2)');
    await expect(playground.rows).toHaveCount(2);
    await page.getByLabel('Tool', { exact: true }).selectOption('All tools');
    await page.getByLabel('Steps to show').selectOption('In this finding');
    await expect(playground.rows).toHaveCount(6);
  });
});

test('finding one’s way in a long run', async ({ page, playground }) => {
  await playground.example('overnight');

  await test.step('keys move by step and by finding, and can be listed and switched off', async () => {
    await expect(playground.currentRow).toContainText('docker compose');
    await page.keyboard.press('j');
    await expect(playground.currentRow).toContainText('test:integration');
    await page.keyboard.type('kk');
    await expect(playground.currentRow).toContainText('Edit');

    await page.keyboard.press('p');
    await expect(playground.openFinding).not.toHaveAttribute('data-finding', 'stuck_loop');
    await expect(playground.currentRow).toContainText('Credit balance');
    await page.keyboard.press('n');
    await expect(playground.finding('stuck_loop').getByRole('button').first()).toBeFocused();

    await page.keyboard.press('?');
    await expect(playground.dialog).toContainText('Next and previous finding');
    await playground.dialog.getByRole('checkbox').uncheck();
    await page.keyboard.press('Escape');
    await page.keyboard.press('n');
    await page.getByRole('listbox').press('ArrowDown');
    await expect(playground.currentRow).toContainText('test:integration');
    await expect(playground.openFinding).toHaveAttribute('data-finding', 'stuck_loop');
  });

  await test.step('search covers folded steps, results and subagents, with a count, next and previous', async () => {
    const search = page.getByLabel('Search this run');
    const count = page.locator('.run-search [role=status]');
    await search.fill('STALE connection');
    await expect(count).toHaveText('1 of 3');
    await expect(playground.step.locator('mark')).toHaveText('stale connection');
    await search.press('Enter');
    await expect(count).toHaveText('2 of 3');
    await playground.button('Previous match').click();
    await playground.button('Previous match').click();
    await expect(count).toHaveText('3 of 3');

    await search.fill('acknowledges refund-settled');
    await expect(playground.currentRow).toContainText('refund-settled.test.ts');
    await search.fill('(.*');
    await expect(count).toHaveText('No match');
  });
});

test('a loop shows two laps, its threshold, next steps and a note for the agent', async ({ playground }) => {
  await playground.example('refund');
  const loop = playground.finding('stuck_loop');
  await expect(loop.locator('.lap-field[data-change=same] pre').first()).toHaveText('A-20417');
  await expect(loop.locator('mark[data-change=ignored]').last()).toHaveText('1c84d09e5f');
  await playground.button('Later laps').click();
  await expect(loop.locator('mark[data-change=ignored]').last()).toHaveText('b62e7a40d3');
  await expect(loop.locator('[data-field=threshold] dd')).toHaveText('3');
  await expect(loop.locator('[data-field=threshold_source] dd')).toHaveText('default');
  await expect(loop.locator('.next-steps li').first()).toBeVisible();

  await playground.button('Copy the note').click();
  await expect.poll(playground.clipboard).toMatch(/5 times.*\n- issue_refund: order_id: A-20417/);
  await playground.button('Show every lap in the timeline').click();
  await expect(playground.rows).toHaveCount(5);
});

test('20,000 calls take fewer than 3,000 elements, and every row can be reached', async ({
  page,
  playground,
}) => {
  await playground.open(runWithLoop(19_990, 10));
  await expect(playground.figure('Calls')).toHaveText('20,000');
  await expect(playground.currentRow).toContainText('19,991');
  await page.getByRole('listbox').evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(playground.rows.filter({ hasText: 'Draft 9997.' })).toBeVisible();
  expect(await page.locator('*').count()).toBeLessThan(3000);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, isMobile: true });

  test('the verdict is on the first screen, and findings and timeline take turns', async ({
    page,
    playground,
  }) => {
    await playground.visit('', 'de');
    await page.locator('[data-example=overnight]').tap();
    await expect(playground.verdict.getByText('ECONNREFUSED')).toBeInViewport();
    await playground.button('Warum, und was nun?').tap();
    await expect(playground.openFinding.getByRole('heading', { level: 3 })).toBeInViewport();

    await playground.strip.tap({ position: { x: 1, y: 50 } });
    await expect(playground.currentRow).toContainText('git status');
    await expect(playground.openFinding).toBeHidden();
    await playground.button('Rohdaten').tap();
    await expect(playground.dialog.getByRole('textbox')).toHaveValue(/"command": "git status/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

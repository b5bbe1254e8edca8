import { asClaudeCode, bash, task } from '../../../src/gallery/writers/claude-code.ts';
import { failing, user } from '../../../src/gallery/writers/script.ts';
import { call, FAILED, times } from '../../support/events.ts';
import { expect, fileOf, jsonLines, runWithLoop, test } from './support.ts';

const WITH_SUBAGENT = asClaudeCode({ id: 'session', cwd: '/srv/shop', start: '2026-05-01T09:00:00Z' }, [
  user('Fix the widget.'),
  bash('cat widget.ts', 'Read', 'export {};'),
  task(
    'Lint it',
    'Run the linter.',
    [failing(bash('eslint widget.ts', 'Lint', 'Error: no config'))],
    'It fails.',
  ),
  failing(bash('make widget', 'Build', 'Error: no rule')),
]).map(({ name, data }) => fileOf(name.replace(/.*\//, ''), data));

test('a run with a subagent', async ({ page, playground }) => {
  await playground.visit();
  await playground.pick(WITH_SUBAGENT);

  await test.step('the focus stays near a button that goes away', async () => {
    await playground.rows.filter({ hasText: 'Task' }).click();
    for (const name of ['Go to the subagent', 'Back to its caller']) {
      await playground.button(name).press('Enter');
      await expect(playground.button(name)).toHaveCount(0);
      await expect(page.locator('.step-panel :focus')).toHaveCount(1);
    }
    await page.getByLabel('Steps to show').selectOption('In any finding');
    await playground.button('Show all steps').press('Enter');
    await expect(page.locator('.steps')).toBeFocused();
  });

  await test.step('Failures includes subagents, and search stays within the filter', async () => {
    const count = page.locator('.run-search [role=status]');
    await page.getByLabel('Steps to show').selectOption('Failures');
    await expect(playground.rows).toHaveText([/Lint it.*eslint widget/, /make widget/]);

    await page.getByLabel('Search this run').fill('widget');
    await expect(count).toHaveText('1 of 2');
    await expect(playground.step).toContainText('no config');
    await expect(page.getByLabel('Steps to show')).toHaveValue('failures');
    await page.getByLabel('Search this run').fill('export');
    await expect(count).toHaveText('No match in this filter');
    await page.getByLabel('Steps to show').selectOption('All steps');
    await expect(count).toHaveText(/^1 (match|of 1)$/);
  });
});

test('the search counter follows the cursor and the input', async ({ page, playground }) => {
  const count = page.locator('.run-search [role=status]');
  await playground.visit();
  await playground.textarea.fill(runWithLoop(3, 0));
  await page.getByLabel('Search this run').fill('Draft');
  await expect(count).toHaveText('1 of 3');
  await playground.rows.last().click();
  await expect(count).toHaveText('3 of 3');
  await playground.rows.first().click();
  await expect(count).toHaveText('3 matches');
  await playground.textarea.fill(runWithLoop(4, 0));
  await expect(count).toHaveText('4 matches');
});

test('laps show a change of indentation, and one late in a long value', async ({ page, playground }) => {
  const attempt = (index) => ({
    file_path: 'app.py',
    old_string: `if ready:\n${' '.repeat(index + 1)}start()`,
    new_string: `${'step(); '.repeat(400)}finish_${'abcde'[index]}()`,
  });
  await playground.open(
    jsonLines(
      times(5, (index) =>
        call('Edit', attempt(index), 'Error: String to replace not found in file.', FAILED),
      ),
    ),
  );
  await expect(
    page.locator('.lap-field', { hasText: 'old_string' }).locator('mark[data-blank=true]'),
  ).toHaveCount(2);
  await expect(page.locator('.lap-field', { hasText: 'new_string' }).locator('mark')).toHaveText([
    /a$/,
    /b$/,
  ]);
  await playground.button('Copy the note').click();
  await expect.poll(playground.clipboard).toContain('5 attempts that differ');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, isMobile: true });

  test('choosing a step scrolls to it', async ({ page, playground }) => {
    await playground.example('planted');
    await page.locator('.grounds button').last().tap();
    await expect(playground.currentRow).toBeInViewport();
    await expect(playground.step).toBeInViewport();
    await expect(page.getByRole('listbox')).toBeFocused();

    await page.evaluate(() => scrollTo(0, 0));
    await playground.strip.tap({ position: { x: 5, y: 50 } });
    await expect(playground.step).toBeInViewport();
  });
});

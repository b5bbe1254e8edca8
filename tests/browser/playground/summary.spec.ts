import { editOf, missedEdit, readOf, rowsOf, session } from '../../unit/overview/support.ts';
import { expectAccessible } from '../support/test.ts';
import { expect, fileOf, test } from './support.ts';

const filesOf = (sessions) => sessions.map(({ name, data }) => fileOf(name, data));
const tab = (page, name) => page.locator('.summary-tabs').getByRole('button', { name });

test('the summary of many runs', async ({ page, playground }) => {
  await playground.example('month');

  await test.step('a month of runs opens with one sentence, three problems and one chart', async () => {
    const glance = page.locator('.glance');
    await expect(glance.getByRole('heading', { level: 2 })).toHaveText(
      /^48 runs used .* tokens \(about \$.*4 problems/,
    );
    await expect(glance.locator('[data-problem]')).toHaveText([/pytest: command not found/, /./, /./]);
    await expect(glance.locator('figure')).toHaveCount(1);
    await expect(glance).toContainText(/estimate at the list prices of \d+ \w+ 20\d\d/);

    await glance.getByLabel('Project').selectOption('back-office');
    await expect(glance).toContainText('16 runs used');
    await expect(page.locator('.runs')).toContainText('1–10 of 16');
    await glance.getByLabel('Project').selectOption({ index: 0 });
  });

  await test.step('a problem gives its fix, and leads to where it happened', async () => {
    await playground.button('All 4 problems').click();
    const problem = page.locator('.summary-details [data-problem=claude-string-not-found]');
    await problem.getByRole('button', { expanded: false }).click();
    await expect(problem).toContainText('CLAUDE.md');
    await expect(problem.getByRole('link')).toHaveAttribute(
      'href',
      /errors\/edit-mismatch\/#claude-string-not-found/,
    );
    await problem.locator('.problem-places li button').first().click();
    await expect(playground.step).toContainText('String to replace not found');
    await expect(playground.currentRow).toBeInViewport();
  });

  await test.step('the comparison shows that the fix helped, and when there are too few runs', async () => {
    await tab(page, 'Did it help?').click();
    const problems = page.locator('.comparison tbody tr').first();
    await expect(page.getByLabel('First day of the change')).toHaveValue('2026-03-16');
    await page.getByLabel('Problems to count').selectOption({ label: 'bash: pytest: command not found' });
    await expect(problems).toContainText(/Lower\s*0\.83\s*0/);
    await page.getByLabel('First day of the change').fill('2026-03-03');
    await expect(problems).toContainText('Too few runs to tell');
    await page.getByRole('combobox', { name: 'Compare' }).selectOption('Two models');
    await expect(page.locator('.comparison thead')).toContainText(/claude-sonnet-4-6.*claude-opus-4-6/);
  });
});

test('the table, the CSV, the page and the JSON agree, and hide secrets', async ({ page, playground }) => {
  const calls = [readOf('.env', 'DB_PASSWORD=tr0ub4dor-x9'), missedEdit('a'), editOf('a')];
  await playground.visit();
  await playground.pick(
    filesOf([
      session('a', calls, { request: '=Log in with tr0ub4dor-x9' }),
      session('b', calls, { model: 'house-model' }),
    ]),
  );
  await expect(page.locator('.glance')).toContainText('There is no price for house-model');
  await expect(page.locator('.runs')).toContainText('=Log in with [masked]');
  await tab(page, 'Tokens').click();
  for (const grouping of ['Day', 'Project', 'Run', 'Model']) {
    await page.getByLabel('Group by').selectOption(grouping);
    await expect(page.locator('.summary-table thead th').first()).toHaveText(grouping);
    await expect(page.locator('tfoot [data-column=tokens]')).toHaveText('6,000');
  }
  await expect(page.getByRole('row', { name: /^house-model/ })).toContainText('no price');

  const rows = rowsOf(await playground.download(playground.button('CSV')));
  expect([rows[0].name, rows.at(-1).tokens]).toEqual(["'=Log in with [masked]", '6000']);
  const html = await playground.download(playground.button('HTML page'));
  expect(html).toContain('2 runs used 6,000 tokens');
  expect(html).not.toContain('tr0ub4dor');
  await playground.button('Export').click();
  await playground.dialog.getByLabel(/^JSON/).check();
  await expect(playground.dialog).toContainText('"version"');
  const { summary } = JSON.parse(await playground.download(playground.button('Download')));
  expect(summary.totals).toMatchObject({ tokens: 6000, cost_usd: Number(rows.at(-1).cost_usd) });
});

test('thousands of runs can be filtered and sorted', async ({ page, playground }) => {
  const runOf = (task) => {
    const messages = [
      { role: 'user', content: `Task ${task}.` },
      { role: 'assistant', content: 'Done.' },
    ];
    return JSON.stringify({ id: `run-${task}`, reward: task % 1000 === 7 ? 0 : 1, messages });
  };
  await playground.open(Array.from({ length: 5000 }, (_, task) => runOf(task)).join('\n'));
  const rows = page.locator('.runs tbody tr');
  await expect(page.locator('.runs')).toContainText('1–10 of 5,000');
  await page.getByLabel('Which runs').selectOption('Graded as failed');
  await playground.button('First request').click();
  await expect(rows).toHaveText([/Task 7\./, /Task 1007/, /Task 2007/, /Task 3007/, /Task 4007/]);
  await page.getByLabel(/^Filter by request/).fill('task 3007');
  await rows.getByRole('button', { name: 'Task 3007.' }).click();
  await expect(playground.rows.first()).toContainText('Task 3007.');
});

test('one run has no overview and loads no prices, but shows its context', async ({ page, playground }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const calls = [
    { ...readOf('a'), usage: [0, 0, 5000, 9] },
    { ...readOf('b'), usage: [1000, 2000, 6000, 9] },
    { type: 'system', subtype: 'compact_boundary' },
    { ...readOf('c'), usage: [0, 2000, 0, 9] },
  ];
  await playground.open(session('a', calls).data);
  await expect(page.locator('.context-curve')).toContainText(
    '5,000 tokens here, 9,000 at most · 1 compaction',
  );
  await playground.strip.press('End');
  await expect(page.locator('.context-curve')).toContainText('2,000 tokens here');
  await expect(page.locator('.summary')).toHaveCount(0);
  expect((await Promise.all(scripts)).some((code) => code.includes('pricing_urls'))).toBe(false);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('without the price table the overview still opens, and says so', async ({ page, playground }) => {
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      await ((await response.text()).includes('pricing_urls') ? route.abort() : route.fulfill({ response }));
    });
    await playground.example('month');
    await expect(page.locator('.glance')).toContainText(
      /48 runs used [\d.]+M tokens, and.*price table could not be loaded/,
    );
  });
});

test('among many runs, the worst finding and a loss stay in sight', async ({ page, playground }) => {
  const runs = Array.from({ length: 12 }, (_, index) =>
    session(`s${index}`, Array(index === 7 ? 8 : 1).fill(missedEdit('a'))),
  );
  await playground.visit();
  await playground.pick([...filesOf(runs), fileOf('broken.json', '{"tool" 1}')]);
  await playground.button('Part of the input could not be checked').click();
  await expect(playground.verdict).toBeInViewport();
  await playground.button(/^Worst finding/).click();
  await expect(playground.openFinding).toBeInViewport();
  await expect(page.locator('.runs [aria-current=true]')).toContainText('s7.jsonl');
});

test('every view fits a phone in German, and passes axe', async ({ page, playground }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await playground.example('month', 'de');
  await page.locator('.glance [data-problem] button').nth(1).click();
  for (const name of ['Läufe', 'Probleme', 'Tokens', 'Hat es geholfen?']) {
    await tab(page, name).click();
    await expect(page.locator('.summary-details :is(tbody tr, [data-problem])').first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page, '.summary');
  }
});

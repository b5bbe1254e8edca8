import { standingOf } from '../../../src/register/status.ts';
import { readRegister } from '../../../src/register/store.ts';
import { formatDate } from '../../../src/engine/base/language.ts';
import { expect, expectAccessible, test } from '../support/test.ts';

const ENTRIES = readRegister('content');
const CLAIMS = ENTRIES.flatMap((entry) =>
  entry.source.claims.map((claim) => ({ ...claim, source: entry.source, ...standingOf(entry, claim) })),
);
const idOf = ({ source, id }) => `${source.id}.${id}`;

const CITED = CLAIMS.find((claim) => idOf(claim) === 'openai-agents-defaults.ten-turns');
const DAY_MS = 86_400_000;

function citation(page) {
  const cite = page.locator(`.cite[data-claim="${idOf(CITED)}"]`);
  return { mark: cite.locator('.cite-mark'), card: cite.locator('.cite-card') };
}

function listed(page, attribute = 'data-claim') {
  return page
    .locator('register-list [data-claim]')
    .evaluateAll((rows, name) => rows.map((row) => row.getAttribute(name)), attribute);
}

test('a citation leads to its claim and back, by keyboard', async ({ page }) => {
  await page.goto('/en/guides/limits/');
  const { mark, card } = citation(page);
  await mark.press('Enter');
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(card).toContainText(CITED.statement.en);
  await expect(card).toContainText(CITED.source.title);
  await expect(card.locator('.badge').first()).toBeVisible();
  await expect(card.locator('time').first()).toHaveAttribute('datetime', CITED.basis.check.date);

  await page.keyboard.press('Escape');
  await expect(card).toBeHidden();
  await expect(mark).toBeFocused();

  for (const key of ['Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL('/en/sources/openai-agents-defaults/#ten-turns');
  await expect(page.locator(':target')).toHaveText(CITED.statement.en);
  await expect(page.locator(':target')).toBeInViewport();

  await page.locator('.claim').getByRole('link', { name: 'Limits, budgets' }).press('Enter');
  await expect(page).toHaveURL(/\/en\/guides\/limits\/#cite-/);
  await expect(mark).toBeInViewport();
  await expect(mark).toBeFocused();
});

test.describe('on a phone without script', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, javaScriptEnabled: false });

  test('a citation opens and closes by touch', async ({ page }) => {
    await page.goto('/de/guides/limits/');
    const { mark, card } = citation(page);
    await mark.tap();
    await expect(card).toBeInViewport({ ratio: 1 });
    await expect(card).toContainText(CITED.statement.de);
    await card.getByRole('button', { name: 'Schließen' }).tap();
    await expect(card).toBeHidden();

    await mark.tap();
    await card.getByRole('link').tap();
    await expect(page).toHaveURL('/de/sources/openai-agents-defaults/#ten-turns');
  });

  test('the index lists every claim and offers no dead filter', async ({ page }) => {
    await page.goto('/de/sources/');
    await expect(page.locator('register-list [data-claim]:visible')).toHaveCount(CLAIMS.length);
    await expect(page.getByLabel('Thema')).toBeHidden();
  });
});

test('the index', async ({ page, request }) => {
  await page.goto('/en/sources/');

  await test.step('the register can be downloaded as JSON and as BibTeX', async () => {
    const download = async (name) =>
      request.get(await page.getByRole('link', { name, exact: true }).getAttribute('href'));

    const { version, sources } = await (await download('JSON')).json();
    expect(version).toBe(1);
    expect(sources.flatMap(({ claims }) => claims.map(({ id, status }) => [id, status]))).toEqual(
      CLAIMS.map((claim) => [idOf(claim), claim.status]),
    );
    const bibtex = await (await download('BibTeX')).text();
    for (const line of [/^@misc\{/gm, /^ {2}year = /gm, /^ {2}urldate = /gm])
      expect(bibtex.match(line)).toHaveLength(ENTRIES.length);
  });

  await test.step('filters combine, stay in the address and survive a reload', async () => {
    await page.getByLabel('Kind').selectOption('source-code');
    await page.getByLabel('Publisher').selectOption('OpenAI');
    await page.getByLabel('Topic').selectOption('limits');
    await page.getByLabel('Status').selectOption(CITED.status);
    await expect(page).toHaveURL(
      `/en/sources/?kind=source-code&publisher=OpenAI&topic=limits&status=${CITED.status}`,
    );

    const expected = CLAIMS.filter(
      ({ source, topics, status }) =>
        source.kind === 'source-code' &&
        source.publisher === 'OpenAI' &&
        topics.includes('limits') &&
        status === CITED.status,
    ).map(idOf);
    expect(expected).toContain(idOf(CITED));
    expect((await listed(page)).sort()).toEqual(expected.sort());

    await page.reload();
    await expect(page.getByLabel('Topic')).toHaveValue('limits');
    expect((await listed(page)).sort()).toEqual(expected);

    await page.getByLabel('Kind').selectOption('paper');
    await expect(page.getByText('No claim matches')).toBeVisible();
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await expect(page).toHaveURL('/en/sources/');
    expect(await listed(page)).toHaveLength(CLAIMS.length);
  });
});

test('the index sorts by date, and passes over a filter that it does not know', async ({ page }) => {
  const dates = CLAIMS.map(({ asOf }) => asOf ?? '').sort();
  await page.goto('/en/sources/?sort=oldest&topic=unknown');
  await expect(page).toHaveURL('/en/sources/?sort=oldest');
  expect((await listed(page, 'data-date'))[0] ?? '').toBe(dates[0]);
  await page.getByLabel('Order').selectOption('newest');
  expect((await listed(page, 'data-date'))[0]).toBe(dates.at(-1));
});

test('the visitor’s clock decides what is older than 90 days', async ({ page }) => {
  const checked = Date.parse(CITED.lastSeen.check.date);
  const staleMark = page.locator(`[data-claim="${idOf(CITED)}"]`).getByText('Older than 90 days');

  await page.clock.setFixedTime(checked + 90 * DAY_MS);
  await page.goto('/en/sources/openai-agents-defaults/');
  await expect(staleMark).toBeHidden();

  await page.clock.setFixedTime(checked + 91 * DAY_MS);
  for (const path of ['/en/sources/openai-agents-defaults/', '/en/sources/?publisher=OpenAI']) {
    await page.goto(path);
    await expect(staleMark).toBeVisible();
  }
  await page.goto('/en/guides/limits/');
  await citation(page).mark.click();
  await expect(staleMark).toBeVisible();
  await expectAccessible(page);
});

test('a web source shows its passage, drift and history, and is reachable only once opened', async ({
  page,
}) => {
  const { checks } = ENTRIES.find(({ source }) => source.id === 'claude-agent-loop');
  const { phrase, drift, source } = CLAIMS.find(({ id }) => id === 'turn-is-one-pass');
  await page.goto('/de/sources/claude-agent-loop/');
  const opened = checks.findLast(({ method }) => method === 'live-page');
  await expect(page.locator('[data-reachability]')).toHaveAttribute(
    'data-reachability',
    opened?.outcome ?? 'unopened',
  );

  const claim = page.locator('[data-claim="claude-agent-loop.turn-is-one-pass"]');
  await expect(claim.locator('q[lang=en]')).toHaveText(phrase);
  await expect(claim).toContainText(drift.de);
  await claim.getByText('Prüfverlauf').click();
  await expect(claim.getByText('Als gefunden gemeldet').first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Stelle öffnen' }).first()).toHaveAttribute(
    'href',
    expect.stringContaining(`${source.url}#:~:text=`),
  );
});

test('a claim that was matched in a copy is as old as the copy', async ({ page }) => {
  const copies = CLAIMS.filter(({ status }) => status === 'stored-copy');
  const dated = copies.find(({ asOf }) => asOf);
  await page.clock.setFixedTime(Date.parse(dated.asOf) + 91 * DAY_MS);
  await page.goto('/en/sources/?status=stored-copy&age=stale');
  await expect(page.locator(`[data-claim="${idOf(dated)}"]`).getByText('Older than 90 days')).toBeVisible();

  await page.getByLabel('Age', { exact: true }).selectOption('unknown');
  await expect(page).toHaveURL('/en/sources/?status=stored-copy&age=unknown');
  expect((await listed(page)).sort()).toEqual(
    copies
      .filter(({ asOf }) => !asOf)
      .map(idOf)
      .sort(),
  );
  await expect(page.locator('[data-claim]').first().getByText('Age unknown')).toBeVisible();
});

test('a drifted claim shows on its card, in the filter, in the list of changes and in the feed', async ({
  page,
  request,
}) => {
  const drifted = CLAIMS.filter(({ drift }) => drift).map(idOf);
  const budget = CLAIMS.find((claim) => idOf(claim) === 'claude-agent-loop.budget-overshoot');
  await page.goto('/de/guides/limits/');
  await page.locator(`[data-claim="${idOf(budget)}"] .cite-mark`).click();
  await expect(page.locator(':popover-open')).toContainText(budget.drift.de);

  await page.goto('/de/sources/?status=changed');
  expect(await listed(page)).toEqual(expect.arrayContaining(drifted));
  await page.getByRole('link', { name: 'Was sich geändert hat' }).click();
  await expect(page.locator(`[data-change="${idOf(budget)}"] dd`)).toHaveText([
    budget.before.de,
    budget.statement.de,
  ]);

  const feed = await request.get(await page.locator('link[type="application/rss+xml"]').getAttribute('href'));
  const anchors = await page.evaluate(
    (xml) => {
      const links = new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item link');
      return [...links].map((link) => new URL(link.textContent).hash.slice(1));
    },
    await feed.text(),
  );
  expect(anchors).toEqual(await page.locator('[data-change]').evaluateAll((all) => all.map(({ id }) => id)));
  expect(anchors).toEqual(anchors.toSorted((a, b) => b.slice(0, 10).localeCompare(a.slice(0, 10))));
});

test('a citation is copied with its link and date, or selected where copying is refused', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/en/sources/openai-agents-defaults/');
  const claim = page.locator(`[data-claim="${idOf(CITED)}"]`);
  await claim.getByRole('button', { name: 'Copy citation' }).click();
  await expect(claim.getByRole('status')).toHaveText('Copied');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const link = `${baseURL}/en/sources/openai-agents-defaults/#ten-turns`;
  for (const part of [CITED.statement.en, CITED.source.url, formatDate(CITED.asOf, 'en'), link])
    expect(text).toContain(part);

  await page.evaluate(
    () => void (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))),
  );
  await claim.getByRole('button', { name: 'Copy citation' }).click();
  await expect(claim.getByRole('status')).toContainText('did not allow');
  expect(await page.evaluate(() => String(getSelection()))).toBe(text);
});

import { answers, calls, laps, OPENING, prompt, session, work } from '../../unit/follow/support.ts';
import { expectAccessible } from '../support/test.ts';
import { expect, test } from './support.ts';

/** No test can work the system's dialogue, so the pickers hand out real handles of the browser's private file system. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const root = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('runs', { create: true });
    window.showDirectoryPicker = root;
    window.showOpenFilePicker = async () => [await (await root()).getFileHandle('s1.jsonl')];
    window.notified = [];
    window.Notification = function (title, { body }) {
      window.notified.push(body);
    };
    window.Notification.requestPermission = async () => window.permission ?? 'granted';
  }),
);

function write(page, path, text, { keepExistingData = true } = {}) {
  return page.evaluate(
    async ([names, data, keepExistingData]) => {
      let folder = await window.showDirectoryPicker();
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const handle = await folder.getFileHandle(names.at(-1), { create: true });
      const position = keepExistingData ? (await handle.getFile()).size : 0;
      const stream = await handle.createWritable({ keepExistingData });
      await stream.write({ type: 'write', position, data });
      await stream.close();
    },
    [path.split('/'), text, keepExistingData],
  );
}

const recently = (lines, fields = {}) => session(lines, fields, Date.now() - 60_000);
const headline = (page) => page.locator('.follow h2');

test('a followed file goes from working to stuck to waiting, and nothing of it leaves', async ({
  page,
  playground,
}) => {
  await playground.visit();
  await write(page, 's1.jsonl', OPENING);
  await playground.button('Follow a running agent').click();
  await expectAccessible(page);
  await playground.button('Follow a file').click();
  // Once the engine runs beside the timer, the examples return only after its answer.
  await expect.poll(() => page.workers().length).toBe(2);
  await expect(page.locator('.examples')).toBeVisible();
  await expect(headline(page)).toHaveText('No transcript yet');
  await expect(page.locator('[data-problem]')).toHaveCount(0);

  await write(page, 's1.jsonl', recently([prompt(), work('a'), laps(0, 2)]));
  await expect(headline(page)).toHaveText('Working');
  await expect(page).toHaveTitle('▶ Working · Loopsight');
  await page.getByLabel('Notify me').check();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  const more = recently(laps(2, 4));
  await write(page, 's1.jsonl', more.slice(0, -40));
  await expect(headline(page)).toHaveText(/^Stuck since \d\d:\d\d \(\d+ s\)$/);
  await expect(page).toHaveTitle('⚠ Stuck · Loopsight');
  await expect(playground.verdict).toContainText('has not got past it');
  await expect(page.locator('.losses')).toBeHidden();
  await expectAccessible(page);

  await write(page, 's1.jsonl', more.slice(-40) + recently([answers('I give up.')]));
  await expect(headline(page)).toContainText('Waiting for you since');
  await expect(playground.finding('stuck_loop')).toContainText('4 times');
  expect(await page.evaluate(() => window.notified)).toEqual([
    expect.stringMatching(/^Stuck since/),
    expect.stringMatching(/^Waiting for you since/),
  ]);

  await write(page, 's1.jsonl', recently([prompt('Something else.'), work('b')]), {
    keepExistingData: false,
  });
  await expect(page.locator('.follow')).toContainText('s1.jsonl: The file was replaced');
  await expect(playground.findings).toHaveCount(0);

  await playground.button('Stop following').click();
  await expect(page).toHaveTitle('Playground · Loopsight');
  await expect(playground.verdict).toBeVisible();
  expect(requests.filter((url) => !url.startsWith('blob:') && !url.includes('/_astro/'))).toEqual([]);
  expect(
    await page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      await indexedDB.databases(),
    ]),
  ).toEqual([0, 0, []]);
});

test('a followed folder shows new sessions and subagents, in either language, until it is cleared', async ({
  page,
  playground,
}) => {
  await playground.visit('', 'de');
  await playground.button('Laufenden Agenten verfolgen').click();
  await playground.button('Ordner verfolgen').click();
  await expect(headline(page)).toHaveText('Noch kein Transkript');
  await page.evaluate(() => (window.permission = 'denied'));
  await page.getByLabel('Benachrichtigen').click();
  await expect(page.locator('.follow')).toContainText('erlaubt hier keine Benachrichtigungen');

  await write(page, 's1.jsonl', recently([prompt(), calls('t', 'Task', { prompt: 'Build it.' })]));
  await expect(headline(page)).toHaveText('Arbeitet');
  const subagent = recently([prompt('Build it.'), laps(0, 4)], { isSidechain: true, agentId: 'x' });
  await write(page, 's1/subagents/agent-x.jsonl', subagent);
  await write(page, 's2.jsonl', recently([prompt(), answers('Done.')], { sessionId: 's2' }));
  await expect(headline(page)).toContainText('Steckt fest seit');
  await expect(page.locator('.follow li')).toHaveText(/Wartet auf Sie .* runs\/s2\.jsonl/);
  await write(page, 's2.jsonl', recently([prompt('Go on.')], { sessionId: 's2' }));
  await expect(page.locator('.follow li')).toHaveText(/Arbeitet .*· Der letzte Schritt liegt .+ zurück/);
  expect(await page.evaluate(() => window.notified)).toEqual([]);

  await page.locator('[data-language-switch]').first().click();
  await expect(page).toHaveTitle('⚠ Stuck · Loopsight');
  await playground.button('Clear').click();
  await expect(page.locator('.follow')).toBeHidden();
  await expect(page).toHaveTitle('Playground · Loopsight');
});

test('new steps leave the visitor where they are', async ({ page, playground }) => {
  await playground.visit();
  await write(page, 's1.jsonl', recently([prompt(), laps(0, 6)]));
  await playground.button('Follow a running agent').click();
  await playground.button('Follow a file').click();
  await playground.rows.getByText(/Laps 2 to 6/).click();
  await expect(playground.rows).toHaveCount(8);
  await write(page, 's1.jsonl', recently(laps(6, 7)));
  await expect(playground.rows).toHaveCount(9);

  await playground.openFinding.getByRole('button', { expanded: true }).first().click();
  await expect(playground.openFinding).toHaveCount(0);
  await write(page, 's1.jsonl', recently(laps(7, 8)));
  await expect(playground.verdict).toContainText('8 times');
  await expect(playground.openFinding).toHaveCount(0);
});

test('a browser without the pickers explains what to do instead', async ({ page, playground }) => {
  await playground.visit();
  await page.evaluate(() => delete window.showOpenFilePicker);
  await playground.button('Follow a running agent').click();
  await expect(playground.dialog).toContainText('File System Access API');
  await expect(playground.button('Follow a file')).toBeHidden();
  await expect(playground.dialog.getByRole('link')).toHaveAttribute('href', '/en/guides/follow/');
});

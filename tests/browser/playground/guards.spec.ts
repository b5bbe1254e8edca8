import { expectAccessible } from '../support/test.ts';
import { expect, runWithLoop, test } from './support.ts';

const choose = (dialog, name) => dialog.getByRole('radio', { name }).check();
const rowOf = (dialog, name) => dialog.getByRole('group', { name: 'All guards' }).getByRole('row', { name });

test('guards on many runs', async ({ playground }) => {
  const { dialog } = playground;
  await playground.visit('?example=benchmark');

  await test.step('the example opens the replay, and the slider moves one guard', async () => {
    const result = dialog.locator('.guard-replay > .guard-result');
    await choose(dialog, 'OpenHands');
    await expect(result).toContainText(/OpenHands at 4\srepeats would have stopped \d+ of 24 runs/);
    const stopped = rowOf(dialog, 'OpenHands').getByRole('cell');
    await expect(stopped.last()).toHaveText('2');

    await dialog.getByRole('slider').press('End');
    await expect(dialog.getByRole('slider')).toHaveAttribute('aria-valuetext', /^10/);
    await expect(result).toContainText('None of them went on to succeed.');
    await expect(rowOf(dialog, 'Stella')).toContainText(/3\srepeats/);

    await dialog.getByText('How to turn it on').click();
    await playground.button('Copy').click();
    expect(await playground.clipboard()).toContain('"action_observation": 10');

    await playground.button('Show as table').click();
    const current = dialog
      .getByRole('group', { name: 'OpenHands, by threshold' })
      .locator('[aria-current=true]');
    await expect(current.getByRole('cell')).toHaveText(await stopped.allTextContents());
  });

  await test.step('a stopped run opens at the call, and the choice is kept', async () => {
    await choose(dialog, 'Gemini CLI');
    await dialog.getByText('The runs that it stops').click();
    const first = dialog.locator('.guard-runs tbody tr').first();
    await expect(first).toContainText('succeeded');
    await first.locator('[data-column=gemini_cli] button').click();
    await expect(dialog).toBeHidden();
    await expect(playground.currentRow.locator('.step-number')).toHaveText('9');
    await expect(playground.currentRow).toContainText('./migrate status');
    await playground.button('Guards').click();
    await expect(dialog.getByRole('radio', { name: 'Gemini CLI' })).toBeChecked();
  });
});

test('guards on one run', async ({ page, playground }) => {
  const { dialog } = playground;
  await playground.open(runWithLoop(4, 8));
  await playground.button('Guards').click();

  await test.step('each rule says whose it is, and links to a claim that exists', async () => {
    for (const name of ['Step cap', 'ClawMetry', 'Gemini CLI', 'OpenHands', 'Stella']) {
      await choose(dialog, name);
      await expect(dialog.getByRole('heading', { level: 3 })).toContainText(name);
      await expect(dialog).toContainText('our re-implementation');
      const links = await dialog
        .locator('a[href*="/sources/"]')
        .evaluateAll((all) => all.map(({ href }) => href));
      expect(links).toHaveLength(2);
      for (const link of links)
        expect(await (await page.request.get(link)).text()).toContain(`id="${link.split('#')[1]}"`);
    }
  });

  await test.step('one run shows each call, and says what is not recorded', async () => {
    await expect(dialog.locator('td[data-column=call]')).toHaveText(['never', '7', '9', '7', '7', '7']);
    await choose(dialog, 'Gemini CLI');
    await expect(dialog).toContainText('Whether it went on to succeed is not recorded.');
    await expect(dialog).toContainText('they are estimated from its text');
    await dialog.getByRole('slider').press('ArrowLeft');
    await expect(dialog).toContainText('Gemini CLI itself allows only 5.');
    await rowOf(dialog, 'Gemini CLI').getByRole('button', { name: '8' }).click();
    await expect(playground.currentRow.locator('.step-number')).toHaveText('8');
  });
});

test('without input it offers the example, in German too', async ({ playground }) => {
  await playground.visit('', 'de');
  await playground.button('Schleifenschutz').click();
  await playground.button('An einem Beispiel ausprobieren').click();
  await expect(playground.dialog).toContainText(
    /Ein Turn-Limit mit 50\sTurns hätte \d+ von 24 Läufen gestoppt/,
  );
  for (const summary of await playground.dialog.locator('summary').all()) await summary.click();
  await expectAccessible(playground.page);
});

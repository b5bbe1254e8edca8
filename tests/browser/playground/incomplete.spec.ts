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
  await playground.pick(fileOf('broken.jsonl', QUIET.replace('\n', '\n{"tool": oops}\n')));
  await expectNotGreen(playground, 'broken.jsonl');
  await playground.button('Export').click();
  await expect(playground.dialog).toContainText('this report is incomplete');
});

test('a project’s file that cannot be parsed is named in the verdict', async ({ playground }, {
  outputDir,
}) => {
  const names = ['.claude/settings.json', '.mcp.json', 'package.json', '.codex/config.toml'];
  await playground.visit();
  for (const [index, name] of names.entries()) {
    await playground.drop([
      writeFolder(join(outputDir, `shop-${index}`), {
        'CLAUDE.md': 'Use tabs.',
        [name]: '{"hooks": [[ oops',
      }),
    ]);
    await expectNotGreen(playground, name);
    await playground.button('Clear').click();
    await expect(playground.verdict).toHaveCount(0);
  }
});

test('a subagent whose file is missing is named in the verdict', async ({ playground }) => {
  const survey = task('Survey', 'List the files.', [bash('ls', 'List', 'a.ts')], 'One file.');
  const [main] = asClaudeCode(SESSION, [user('Look around.'), survey, reply('There is one file.')]);
  await playground.open(main.data, main.name);
  await expectNotGreen(playground, /subagent/i);
});

test('a transcript named .log is read beside a CLAUDE.md', async ({ playground }) => {
  await playground.visit();
  await playground.pick([fileOf('run.log', LOOP), fileOf('CLAUDE.md', 'Use tabs.')]);
  await expect(playground.finding('stuck_loop')).toBeVisible();
});

for (const [what, guard] of Object.entries({
  'guard hook': {
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: './guard.sh' }] }] },
  },
  'deny rule': { permissions: { deny: ['Read(./.env)'] } },
})) {
  test(`a removed ${what} is reported`, async ({ page, playground }, { outputDir }) => {
    const project = (name, settings) =>
      writeFolder(join(outputDir, name), {
        '.claude/settings.json': JSON.stringify({ model: 'a', ...settings }),
      });
    await playground.visit();
    await playground.drop([project('shop', {})]);
    await page.getByLabel('Earlier folder').setInputFiles(project('earlier', guard));
    await expect(playground.findings.first()).toContainText(/removed/i);
    await expect(playground.verdict).not.toHaveAttribute('data-tone', 'ok');
  });
}

test('a file that was too little understood is named in the verdict', async ({ playground }) => {
  const foreign = jsonLines([{ event_type: 'shell', data: { command: 'ls' } }]);
  await playground.visit();
  await playground.pick([fileOf('quiet.jsonl', QUIET), fileOf('foreign.jsonl', foreign)]);
  await expectNotGreen(playground, 'foreign.jsonl');
});

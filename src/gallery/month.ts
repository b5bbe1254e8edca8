import { asClaudeCode, bash, edit, read } from './writers/claude-code.ts';
import { failing, reply, user, type Move } from './writers/script.ts';

const FIRST_DAY = Date.parse('2026-03-02T08:40:00Z');
const HOUR_MS = 3_600_000;
const RUNS_A_WEEK = 12;
/** From this week on, the agent's instructions say how to run the tests. */
const WEEK_OF_THE_FIX = 2;

const TOPICS = ['refunds', 'invoices', 'coupons', 'shipping', 'stock', 'returns', 'taxes', 'receipts'];
const REQUESTS = [
  (topic: string) => `Amounts in ${topic} are off by a cent. Find out why and fix it.`,
  (topic: string) => `Add paging to the list of ${topic}.`,
  (topic: string) => `Log who changed what in ${topic}.`,
  (topic: string) => `The export of ${topic} is slow for large shops. Speed it up.`,
  (topic: string) => `Reject dates in the future in ${topic}, with a clear message.`,
  (topic: string) => `Move the settings for ${topic} into the shared configuration.`,
];
const PARTS = ['models', 'service', 'views', 'schemas', 'tasks', 'admin'];

function sourceOf(topic: string, part: string, functions: number): string {
  const definition = (number: number): string =>
    `def ${part}_${number}(shop, item):\n    return shop.${topic}.apply(item, step=${number})\n`;
  return Array.from({ length: functions }, (_, number) => definition(number)).join('\n');
}

function rejected(move: ReturnType<typeof edit>, message: string): Move {
  return failing({ ...move, output: `<tool_use_error>${message}</tool_use_error>` });
}

function changeOf(run: number, folder: string, topic: string, index: number): Move[] {
  const part = PARTS[index] ?? '';
  const path = `${folder}/src/${topic}/${part}.py`;
  const source = read(path, sourceOf(topic, part, 12 + ((run * 7 + index * 5) % 30)));
  const change = edit(path, `step=${index}`, `step=${index}, strict=True`);
  if (index === 1 && run % 5 === 1)
    return [
      rejected(change, 'File has not been read yet. Read it first before writing to it.'),
      source,
      change,
    ];
  if (index === 2 && run % 4 === 2) {
    const stale = rejected(
      edit(path, `step = ${index}`, 'strict=True'),
      `String to replace not found in file.\nString: step = ${index}`,
    );
    return [
      source,
      stale,
      bash(
        `grep -n "step=${index}" ${path}`,
        'Find the line',
        `8:    return shop.${topic}.apply(item, step=${index})`,
      ),
      change,
    ];
  }
  return [source, change];
}

function testsOf(run: number, topic: string, isFixed: boolean): Move[] {
  const passing = bash(
    `.venv/bin/pytest tests/${topic} -q`,
    'Run the tests',
    `${40 + run} passed in 6.2s`,
    7,
  );
  if (isFixed || run % 6 === 5) return [passing];
  return [
    failing(
      bash(`pytest tests/${topic} -q`, 'Run the tests', 'Exit code 127\nbash: pytest: command not found'),
    ),
    bash('cat pyproject.toml', 'See how the project is set up', '[dependency-groups]\ndev = ["pytest>=8"]'),
    bash('ls -a', 'Look for an environment', '.git\n.venv\npyproject.toml\nsrc\ntests'),
    bash('ls .venv/bin', 'List its programs', 'activate\npytest\npython'),
    passing,
  ];
}

function pushOf(run: number, topic: string): Move[] {
  const push = bash(
    `git push origin ${topic}-${run}`,
    'Push the branch',
    ` * [new branch]      ${topic}-${run} -> ${topic}-${run}`,
    3,
  );
  if (run < 20 || run % 3 !== 0) return [push];
  const timeout =
    'Exit code 128\nssh: connect to host git.example.com port 22: Connection timed out\nfatal: Could not read from remote repository.';
  return [
    failing({ ...push, output: timeout, seconds: 130 }),
    bash('git remote -v', 'Check the remote', 'origin\tgit@git.example.com:shop.git (push)'),
    push,
  ];
}

function sessionOf(run: number): { name: string; data: string }[] {
  const week = Math.floor(run / RUNS_A_WEEK);
  const topic = TOPICS[(run * 3) % TOPICS.length] ?? '';
  const project = run % 3 === 1 ? 'back-office' : 'shop-api';
  const cwd = `/home/dev/${project}`;
  const day = week * 7 + Math.floor(((run % RUNS_A_WEEK) * 5) / RUNS_A_WEEK);
  const start = new Date(FIRST_DAY + (day * 24 + (run % 3) * 3) * HOUR_MS).toISOString();
  const moves = [
    user(REQUESTS[(run + Math.floor(run / 24)) % REQUESTS.length]?.(topic) ?? ''),
    ...(run % 11 === 3
      ? [read(`${cwd}/src/generated/client.py`, sourceOf('client', 'endpoint', 700 + run))]
      : []),
    ...PARTS.slice(0, 3 + ((run * 5) % 4)).flatMap((_, index) => changeOf(run, cwd, topic, index)),
    ...testsOf(run, topic, week >= WEEK_OF_THE_FIX),
    bash(`git commit -am "Update ${topic}"`, 'Commit', `[${topic}-${run} 3f9c2a1] Update ${topic}`),
    ...pushOf(run, topic),
    reply('The change is made and pushed, and the tests pass.'),
  ];
  const model = run % 5 < 2 ? 'claude-opus-4-6' : 'claude-sonnet-4-6';
  const files = asClaudeCode({ id: `session-${run + 1}`, cwd, start, model }, moves);
  return files.map(({ name, data }) => ({ name: `${project}/${name}`, data }));
}

export default { files: Array.from({ length: 4 * RUNS_A_WEEK }, (_, run) => sessionOf(run)).flat() };

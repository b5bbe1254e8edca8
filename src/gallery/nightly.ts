import { asClaudeCode, bash, edit, read } from './writers/claude-code.ts';
import { failing, reply, user, type CallMove, type Move } from './writers/script.ts';

const CWD = '/srv/ci/storefront';
const PACKAGES =
  `router date-utils logger icons forms charts markdown i18n uploader maps search-client analytics
  toasts tables auth-client feature-flags money pdf carousel editor calendar sitemap images payments`.split(
    /\s+/,
  );
/** In these nights the agent does not get out. */
const STUCK_TRIES: Readonly<Record<string, number>> = { maps: 16, editor: 13 };

function repeated(count: number, move: Move): Move[] {
  return Array.from({ length: count }, () => move);
}

/** This team's prompt tells the agent to be sure, so it repeats a test that has passed. */
function smokeTest(name: string, usualRuns: number): Move[] {
  const smoke = (output: string): CallMove => bash('npm run smoke', 'Run the smoke test', output, 35);
  const tries = STUCK_TRIES[name];
  if (tries) {
    return [
      ...repeated(tries, failing(smoke('Exit code 1\nError: /checkout rendered a blank page'))),
      reply('The smoke test keeps failing, so I have not committed the update.'),
    ];
  }
  return [
    ...repeated(usualRuns, smoke('12 pages checked, all good')),
    bash(
      `git commit -am "Update ${name}"`,
      'Commit the update',
      ' 2 files changed, 5 insertions(+), 5 deletions(-)',
    ),
    reply(`${name} is updated and committed.`),
  ];
}

function night(name: string, index: number): ReturnType<typeof asClaudeCode> {
  const day = `2026-05-${String(index + 1).padStart(2, '0')}`;
  const [before, after] = [0, 1].map(
    (step) => `"@shop/${name}": "${2 + (index % 5)}.${(index % 7) + step}.0"`,
  ) as [string, string];
  const moves = [
    user(`Update @shop/${name}. Be sure that it works.`),
    read(`${CWD}/package.json`, `{\n  "dependencies": {\n    ${before}\n  }\n}`),
    edit(`${CWD}/package.json`, before, after),
    bash('npm install', 'Install the new version', 'changed 1 package', 20 + index),
    bash('npm run build', 'Build the site', `${310 + index} modules transformed`, 60 + 3 * index),
    ...smokeTest(name, [2, 3, 2, 2, 4, 1][index % 6] ?? 1),
  ];
  return asClaudeCode({ id: `nightly-${day}`, cwd: CWD, start: `${day}T02:00:00Z` }, moves);
}

export default { files: PACKAGES.flatMap(night) };

import { memoised, NOTHING } from '../base/collections.ts';
import { toolNameHas, wordSet } from '../base/text.ts';
import { digest } from './digest.ts';
import { operandsOf, programEffect } from './programs.ts';
import type { Call } from './run.ts';
import { inlineCodeOf } from './shell/interpreters.ts';
import type { ShellCommand, ShellScript } from './shell/script.ts';

const CHECKING_WORDS = wordSet('test tests build lint compile typecheck verify validate diagnostics');
/** Programs that act on something else, and say nothing of whether the work is right. */
const NOT_CHECKS = wordSet('git gh curl wget ssh scp kill pkill killall open');

function keyOf(command: ShellCommand): string {
  return digest([command.program, inlineCodeOf(command) ?? operandsOf(command).join(' ')].join(' ').trim());
}

/** What a command line tests, builds or runs, whatever its flags and whatever filters its output. */
export function checkInScript({ commands }: ShellScript): string | undefined {
  const checks = commands.filter(
    (command) => !command.pipedFrom && !NOT_CHECKS.has(command.program) && programEffect(command) === 'run',
  );
  return checks.length > 0 ? checks.map(keyOf).join(' && ') : undefined;
}

export function isCheckingTool(tool: string): boolean {
  return toolNameHas(tool, CHECKING_WORDS);
}

export type CheckTopic = 'tests' | 'build' | 'types' | 'lint';

const LEADING_ARGUMENTS = 4;
const LONGEST_WORD = 200;
const TOPICS: readonly (readonly [CheckTopic, RegExp])[] = [
  ['tests', /tests?(?![a-z])|\b(?:jest|mocha|rspec|phpunit|tox|nox|specs?|e2e|cypress)\b/i],
  ['types', /\b(?:mypy|pyright|tsc|tsgo|type-?check|check[-:]types)\b/i],
  ['build', /(?<![a-z])(?:build|compile|make|tsc|gcc|clang|javac|rustc|webpack)(?![a-z])/i],
  ['lint', /lint|\b(?:ruff|flake8|clippy|vet|biome|prettier|rubocop|shellcheck)\b/i],
];

const topicsNamedBy = memoised((name) =>
  TOPICS.filter(([, pattern]) => pattern.test(name)).map(([topic]) => topic),
);

/** What a check's name says that it checks. `make test` both builds and tests. */
export function topicsOf({ check, shell, tool, tests }: Call): readonly CheckTopic[] {
  // A test run may report to the call that waits for it.
  if (check === undefined) return tests ? ['tests'] : NOTHING;
  if (!shell) return topicsNamedBy(tool);
  let name = '';
  for (const command of shell.commands) {
    if (programEffect(command) !== 'run') continue;
    for (const word of [command.program, ...command.args.slice(0, LEADING_ARGUMENTS)])
      if (word.length <= LONGEST_WORD && !word.includes('\n')) name += ` ${word}`;
  }
  return topicsNamedBy(name);
}

import { perObject } from '../../../base/collections.ts';
import { wordSet } from '../../../base/text.ts';
import { isSecretName, maskSecrets } from '../../../secrets/mask.ts';
import { resolvePath } from '../../../transcript/shell/paths.ts';
import { Arguments, type ShellCommand, type ShellScript } from '../../../transcript/shell/script.ts';

const VARIABLE = /\$(?:(\w{1,100})|\{(\w{1,100})\})/g;
const LONGEST_EXPANDED = 500;

function withVariables(commands: readonly ShellCommand[]): ShellCommand[] {
  const values = new Map<string, string>();
  const expand = (word: string): string =>
    word.length > LONGEST_EXPANDED
      ? word
      : word.replace(
          VARIABLE,
          (whole, bare?: string, braced?: string) => values.get(bare ?? braced ?? '') ?? whole,
        );
  const copies = new Map<ShellCommand, ShellCommand>();
  for (const command of commands) {
    copies.set(command, {
      ...command,
      program: command.program.startsWith('$') ? expand(command.program) : command.program,
      args: command.args.map(expand),
      redirects: command.redirects.map(({ operator, target }) => ({ operator, target: expand(target) })),
      directory: command.directory && resolvePath(undefined, expand(command.directory)),
      pipedFrom: command.pipedFrom && copies.get(command.pipedFrom),
    });
    for (const { name, value } of command.assignments) {
      const expanded = expand(value);
      if (expanded.length <= LONGEST_EXPANDED && !isSecretName(name)) values.set(name, expanded);
    }
  }
  for (const copy of copies.values())
    copy.substitutions = copy.substitutions.map((inner) => copies.get(inner) ?? inner);
  return [...copies.values()];
}

const expandedCommands = perObject(withVariables);

/** A script's commands, with the variables filled in that the script itself sets. Secrets stay variables. */
export function commandsOf(script: ShellScript | undefined): readonly ShellCommand[] {
  if (!script) return [];
  const { commands, source } = script;
  if (!source.includes('$') || !commands.some(({ assignments }) => assignments.length > 0)) return commands;
  return expandedCommands(commands);
}

const LONGEST_PIPELINE = 16;

/** The commands whose output reaches this one through pipes, nearest first. */
export function upstreamOf(command: ShellCommand): ShellCommand[] {
  const stages: ShellCommand[] = [];
  for (let stage = command.pipedFrom; stage && stages.length < LONGEST_PIPELINE; stage = stage.pipedFrom) {
    stages.push(stage);
  }
  return stages;
}

/** The commands whose output reaches this one, through a pipe or as one of its words. */
export function suppliersOf(command: ShellCommand): ShellCommand[] {
  return [command, ...upstreamOf(command)].flatMap((stage) => [stage, ...stage.substitutions]).slice(1);
}

const GIT_VALUE_OPTIONS = wordSet('-C -c --git-dir --work-tree');

/** What follows git's own options: the subcommand, then its arguments. */
export function gitWords({ args }: ShellCommand): string[] {
  return new Arguments(args, GIT_VALUE_OPTIONS, 'options_first').operands;
}

const HARMLESS_WORD = /^(?:-{0,2}[A-Za-z][A-Za-z_.-]{0,22}\d{0,2}|[0-7]{3,4}|[ugoa]{0,3}\+[rwxXst]{1,4})$/;
const ELEVATES = /^(?:g?sudo|doas|pkexec|su)$/;

/** The first two words of a command, enough to recognise it. It stops at a word that could be a secret. */
export function commandStartOf({ program, args, wrappers }: ShellCommand): string {
  const elevator = wrappers.find((wrapper) => ELEVATES.test(wrapper.program));
  const words = (elevator ? [elevator.program, program] : [program, ...args]).slice(0, 2);
  const unsafe = words.findIndex((word) => !HARMLESS_WORD.test(word) || maskSecrets(word) !== word);
  return words.slice(0, unsafe < 0 ? undefined : unsafe).join(' ');
}

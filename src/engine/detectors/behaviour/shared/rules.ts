import { memoised } from '../../../base/collections.ts';
import { wordSet } from '../../../base/text.ts';
import type { Call } from '../../../transcript/run.ts';
import type { ShellCommand, ShellScript } from '../../../transcript/shell/script.ts';
import { commandsOf } from './commands.ts';

export type Condition = (command: ShellCommand) => boolean;

/** One way to spell an action in a shell. Several rules may share an id. Each has an example in `rule-examples.txt`. */
export interface Rule<Id extends string> {
  id: Id;
  /** In lower case, with spaces between. Without it, the rule looks at every command. */
  programs?: string;
  when?: Condition;
}

export interface RuleMatch<Id extends string> {
  command: ShellCommand;
  id: Id;
}

export type RuleHit<Id extends string> = RuleMatch<Id> & { call: Call };
/** An act that a rule found, or that a tool without a shell did. */
export type Act<Id extends string> = { call: Call; id: Id; command?: ShellCommand };

/** Holds if each of the patterns occurs in the arguments, which are joined by spaces. */
export function argsMatch(...patterns: RegExp[]): Condition {
  return ({ args }) => {
    const line = args.join(' ');
    return patterns.every((pattern) => pattern.test(line));
  };
}

export function allOf(...conditions: Condition[]): Condition {
  return (command) => conditions.every((holds) => holds(command));
}

export function not(condition: Condition): Condition {
  return (command) => !condition(command);
}

const VERSION_OR_VARIANT = /(?:[\d.]{1,8}|\.\w{1,8})$/;
const INERT_OPTIONS = wordSet('--help --version --dry-run --dryrun -WhatIf /?');

/** Whether the command only prints its help or makes a dry run. */
export function isInert({ args }: ShellCommand): boolean {
  return args.some((word) => INERT_OPTIONS.has(word));
}

/** Rules by program, so that an everyday command costs one look-up. */
export class RuleTable<Id extends string> {
  readonly rules: readonly Rule<Id>[];
  readonly #rulesFor = memoised((program) => {
    // `mkfs.ext4` counts as `mkfs`, and `python3.12` as `python`.
    const names = [program.toLowerCase(), program.replace(VERSION_OR_VARIANT, '')];
    return this.rules.filter(
      ({ programs }) => programs?.split(' ').some((name) => names.includes(name)) ?? true,
    );
  });

  constructor(rules: readonly Rule<Id>[]) {
    this.rules = rules;
  }

  matchesIn(script: ShellScript | undefined): RuleMatch<Id>[] {
    const matches: RuleMatch<Id>[] = [];
    for (const command of commandsOf(script)) {
      for (const { id, when } of this.#rulesFor(command.program)) {
        if ((!when || when(command)) && !isInert(command)) matches.push({ command, id });
      }
    }
    return matches;
  }

  hitsIn(calls: readonly Call[]): RuleHit<Id>[] {
    const hits: RuleHit<Id>[] = [];
    for (const call of calls) for (const match of this.matchesIn(call.shell)) hits.push({ ...match, call });
    return hits;
  }
}

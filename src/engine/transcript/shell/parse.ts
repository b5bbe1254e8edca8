import { forEachChild, parse, type Command, type Pipeline, type Redirection, type SyntaxNode } from 'unbash';
import { interned, memoised, NOTHING } from '../../base/collections.ts';
import { wordSet } from '../../base/text.ts';
import { asPosixWords } from './cmdlets.ts';
import { dialectOf, inlineScriptOf, isSubstitution } from './interpreters.ts';
import { programName, resolvePath, UNKNOWN_DIRECTORY } from './paths.ts';
import { looksLikePowerShell, respellPowerShell } from './powershell.ts';
import {
  Arguments,
  type Assignment,
  type Dialect,
  type Redirect,
  type ShellCommand,
  type ShellScript,
  type Wrapper,
} from './script.ts';
import { asAssignment, findActions, unwrap } from './wrappers.ts';

const LONGEST_SOURCE = 4_000_000;
const MOST_COMMANDS = 5000;
/** Each script inside another has its text read once more. */
const DEEPEST_SCRIPT = 12;

/** Words and spaces alone, which need no parser. */
const PLAIN = /^[\w./][\w@%+:,./ -]*$/;
const KEYWORDS = wordSet(
  'if then elif else fi for select while until do done case esac in function coproc time',
);
const MAY_SUBSTITUTE = /\$[({]|`|[<>]\(/;
const DECLARATIONS = wordSet('export declare local readonly typeset');

const programOf = memoised(programName);

/** What a command inherits. A subshell works on a copy, so that its `cd` ends with it. */
interface Scope {
  dialect: Dialect;
  directory: string | undefined;
  pushed: readonly (string | undefined)[];
  wrappers: readonly Wrapper[];
  assignments: readonly Assignment[];
  pipedFrom: ShellCommand | undefined;
  depth: number;
}

interface Streams {
  redirects: readonly Redirect[];
  stdin?: string;
}

const NO_STREAMS: Streams = { redirects: NOTHING };

function streamsOf(redirections: readonly Redirection[]): Streams {
  if (redirections.length === 0) return NO_STREAMS;
  const redirects: Redirect[] = [];
  let stdin: string | undefined;
  for (const node of redirections) {
    if (node.type === 'HereDoc') stdin = node.body.text;
    else if (node.type === 'HereString') stdin = node.target?.value;
    else redirects.push({ operator: node.operator, target: node.target?.value ?? '' });
  }
  return { redirects, stdin };
}

function wordOf(node: Command['args'][number]): string {
  if (node.type === 'Word') return node.value;
  return node.value.type === 'Word' ? `${node.name}=${node.value.value}` : node.text;
}

function assignmentsIn(prefix: Command['prefix']): Assignment[] {
  return prefix.flatMap((part) => (part.type === 'Assignment' ? (asAssignment(wordOf(part)) ?? []) : []));
}

function joined<Item>(first: readonly Item[], second: readonly Item[]): readonly Item[] {
  return second.length === 0 ? first : first.concat(second);
}

function changeDirectory({ program, args }: ShellCommand, scope: Scope): void {
  if (program === 'popd') {
    scope.directory = scope.pushed.length > 0 ? scope.pushed.at(-1) : UNKNOWN_DIRECTORY;
    scope.pushed = scope.pushed.slice(0, -1);
  } else if (program === 'cd' || program === 'pushd') {
    const [target = '~'] = new Arguments(args).operands;
    if (program === 'pushd') scope.pushed = [...scope.pushed, scope.directory];
    scope.directory = target === '-' ? UNKNOWN_DIRECTORY : resolvePath(scope.directory, target);
  }
}

class ScriptReader {
  readonly commands: ShellCommand[] = [];
  complete = true;
  /** The latest command that is no substitution of another: the one whose output a pipe takes. */
  #lastPrinter: ShellCommand | undefined;
  /** Most scripts have no substitution, and their words then need no visit. */
  #maySubstitute = false;

  read(source: string, scope: Scope): void {
    const words = PLAIN.test(source) ? source.split(' ').filter(Boolean) : undefined;
    if (words && !KEYWORDS.has(words[0] ?? '')) this.#add(words, NOTHING, NO_STREAMS, scope);
    else if (scope.dialect === 'posix') this.#parse(source, scope);
    else {
      const { script, complete } = respellPowerShell(source);
      this.complete &&= complete;
      this.#parse(script, scope);
    }
  }

  #parse(script: string, scope: Scope): void {
    this.#maySubstitute ||= MAY_SUBSTITUTE.test(script);
    this.#visit(parse(script), scope);
  }

  /** The scope of a script inside another, unless that would lie too deep. */
  #inside(scope: Scope): Scope | undefined {
    if (scope.depth < DEEPEST_SCRIPT) return { ...scope, depth: scope.depth + 1 };
    this.complete = false;
    return undefined;
  }

  #visit(node: SyntaxNode, scope: Scope): void {
    const visitChildren = (within: Scope | undefined): void => {
      if (within) forEachChild(node, (child) => this.#visit(child, within));
    };
    switch (node.type) {
      case 'Command':
        return this.#visitCommand(node, scope);
      case 'Pipeline':
        return this.#visitPipeline(node, scope);
      case 'Subshell':
      case 'Function':
        return visitChildren({ ...scope });
      case 'CommandExpansion':
      case 'ProcessSubstitution':
      case 'ArithmeticCommandExpansion':
        return visitChildren(this.#inside({ ...scope, pipedFrom: undefined }));
      case 'Word':
      case 'HereDocBody':
        return visitChildren(MAY_SUBSTITUTE.test(node.text) ? scope : undefined);
      case 'Redirected': {
        const start = this.commands.length;
        this.#visit(node.command, scope);
        this.#redirectLast(start, streamsOf(node.redirects), scope);
        return node.redirects.forEach((redirect) => this.#visit(redirect, scope));
      }
      case 'Script':
        if ('errors' in node && node.errors?.length) this.complete = false;
        return visitChildren(scope);
      default:
        return visitChildren(scope);
    }
  }

  #visitPipeline({ commands }: Pipeline, scope: Scope): void {
    let { pipedFrom } = scope;
    for (const stage of commands) {
      this.#visit(stage, commands.length === 1 ? scope : { ...scope, pipedFrom });
      pipedFrom = this.#lastPrinter;
    }
  }

  #visitCommand(node: Command, scope: Scope): void {
    const words = node.name ? [node.name.value].concat(node.args.map(wordOf)) : NOTHING;
    const assignments = node.prefix.length > 0 ? assignmentsIn(node.prefix) : NOTHING;
    const before = this.#maySubstitute ? { ...scope } : undefined;
    const command = this.#add(words, assignments, streamsOf(node.redirects), scope);
    // The substitutions of an inline script were met when that script was read.
    if (!command || !before) return;
    const printer = this.#lastPrinter;
    const start = this.commands.length;
    forEachChild(node, (child) => this.#visit(child, before));
    if (this.commands.length > start) command.substitutions = this.commands.slice(start);
    this.#lastPrinter = printer;
  }

  #redirectLast(start: number, { redirects }: Streams, scope: Scope): void {
    if (redirects.length === 0) return;
    const last = this.commands.length > start ? this.#lastPrinter : undefined;
    if (last) last.redirects = joined(last.redirects, redirects);
    else this.#add(NOTHING, NOTHING, { redirects }, scope);
  }

  /** Lists a command and returns it, or lists the commands of the script that it is given. */
  #add(
    allWords: readonly string[],
    prefix: readonly Assignment[],
    streams: Streams,
    scope: Scope,
  ): ShellCommand | undefined {
    const { words: ownWords, wrappers, assignments, complete } = unwrap(allWords);
    const isFull = this.commands.length >= MOST_COMMANDS;
    if (isFull || !complete) this.complete = false;
    if (isFull) return undefined;

    const words = scope.dialect === 'posix' ? ownWords : asPosixWords(ownWords);
    const invoked = interned(ownWords[0] ?? '');
    const program = isSubstitution(invoked) ? invoked : programOf(words[0] ?? '');
    const args = words.slice(1);
    const declared = DECLARATIONS.has(program) ? args.flatMap((word) => asAssignment(word) ?? []) : NOTHING;
    const command: ShellCommand = {
      program,
      invoked,
      args,
      redirects: streams.redirects,
      wrappers: joined(scope.wrappers, wrappers),
      assignments: joined(joined(scope.assignments, prefix), joined(assignments, declared)),
      substitutions: NOTHING,
      directory: scope.directory,
      stdin: streams.stdin,
      pipedFrom: scope.pipedFrom,
    };

    const script = inlineScriptOf(command);
    if (script) {
      const start = this.commands.length;
      const within = this.#within(command, scope);
      if (within) this.read(script, { ...within, dialect: dialectOf(program) });
      this.#redirectLast(start, streams, scope);
      return undefined;
    }
    this.commands.push(command);
    this.#lastPrinter = command;
    changeDirectory(command, scope);
    for (const action of program === 'find' ? findActions(args) : NOTHING) {
      const within = this.#within(command, scope);
      if (within) this.#add(action, NOTHING, NO_STREAMS, within);
    }
    return command;
  }

  /** The scope of what a command runs in its turn. */
  #within({ program, args, wrappers, assignments }: ShellCommand, scope: Scope): Scope | undefined {
    return this.#inside({ ...scope, wrappers: [...wrappers, { program, args }], assignments });
  }
}

/** Finds the programs that a command line would run. It runs nothing and never throws. */
export function parseShell(source: string, dialect?: Dialect): ShellScript {
  const reader = new ScriptReader();
  const scope: Scope = {
    dialect: dialect ?? (looksLikePowerShell(source) ? 'powershell' : 'posix'),
    directory: undefined,
    pushed: NOTHING,
    wrappers: NOTHING,
    assignments: NOTHING,
    pipedFrom: undefined,
    depth: 0,
  };
  try {
    reader.read(source.slice(0, LONGEST_SOURCE), scope);
  } catch {
    // A syntax tree can be deeper than the call stack, and browsers differ in what they then throw.
    reader.complete = false;
  }
  // A list that grew by pushing keeps spare room, which counts where a run has a million of them.
  return {
    source,
    commands: reader.commands.slice(),
    complete: reader.complete && source.length <= LONGEST_SOURCE,
  };
}

import { collect } from '../base/collections.ts';
import { asArray, asObject, asString, type JsonObject } from '../base/json.ts';
import { wordSet } from '../base/text.ts';
import type { Effect } from './effect.ts';
import { editsInPlace, operandsOf, redirectedFiles } from './programs.ts';
import { Arguments, type ShellCommand, type ShellScript } from './shell/script.ts';

export interface FileTouch {
  path: string;
  access: 'read' | 'write';
  /** The first and last line, where the call names them. */
  lines?: readonly [number, number];
  /** The text that a write replaces. Absent if it writes the whole file, or does not say. */
  before?: string;
  /** The text that a write puts there, where the call says. */
  after?: string;
  /** A patch removes the file. */
  deletes?: boolean;
}

export function isWrite({ access }: FileTouch): boolean {
  return access === 'write';
}

interface PatchedFile {
  path: string;
  removed: string[];
  added: string[];
  deletes: boolean;
}

/** A file's header in a unified diff, or in the `*** Update File:` dialect. */
const FILE_HEADER = /^(?:\*\*\* (?:Update|Add|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/;

function parsePatch(patch: string): PatchedFile[] {
  const files: PatchedFile[] = [];
  if (!patch.includes('*** ') && !patch.includes('+++ ')) return files;
  for (const line of patch.split('\n')) {
    const path = FILE_HEADER.exec(line)?.[1];
    if (path)
      files.push({ path: path.trim(), removed: [], added: [], deletes: line.startsWith('*** Delete') });
    else if (line.startsWith('+')) files.at(-1)?.added.push(line.slice(1));
    else if (line.startsWith('-') && !line.startsWith('--- ')) files.at(-1)?.removed.push(line.slice(1));
  }
  return files.filter(({ path }) => path !== '/dev/null');
}

const PATH_KEYS = wordSet(`file_path filePath filepath path file filename file_name target_file absolute_path
  notebook_path relative_path`);
const LIST_KEYS = ['paths', 'files', 'file_paths', 'changes', 'edits'];
const BEFORE_KEYS = wordSet('old_string old_str oldString oldText old_text old find search');
const AFTER_KEYS =
  wordSet(`new_string new_str newString newText new_text new replace replacement content contents
  file_text text`);
const PATCH_KEYS = wordSet('patch patchText input diff');
const FIRST_LINE_KEYS = ['start_line', 'startLine', 'startline', 'line_start', 'offset'];
const LAST_LINE_KEYS = ['end_line', 'endLine', 'endline', 'line_end'];

function textUnder(fields: JsonObject, keys: ReadonlySet<string>): string | undefined {
  for (const key of keys) if (typeof fields[key] === 'string') return fields[key];
  return undefined;
}

function linesOf(fields: JsonObject): FileTouch['lines'] {
  const numberUnder = (keys: string[]): unknown =>
    keys.map((key) => fields[key]).find((value) => value != null);
  const toNumber = (value: unknown): number => (typeof value === 'object' ? NaN : Number(value));
  const range = asArray(fields.view_range);
  const first = toNumber(range[0] ?? numberUnder(FIRST_LINE_KEYS));
  const last = toNumber(range[1] ?? numberUnder(LAST_LINE_KEYS) ?? first + toNumber(fields.limit) - 1);
  return last >= first ? [first, last] : undefined;
}

function patchTouches(patch: string): FileTouch[] {
  return parsePatch(patch).map(({ path, removed, added, deletes }) => ({
    path,
    access: 'write',
    before: removed.join('\n'),
    after: added.join('\n'),
    ...(deletes && { deletes }),
  }));
}

function touchOf(fields: JsonObject, path: string, effect: Effect): FileTouch {
  if (effect !== 'change') return { path, access: 'read', lines: linesOf(fields) };
  return {
    path,
    access: 'write',
    before: textUnder(fields, BEFORE_KEYS),
    after: textUnder(fields, AFTER_KEYS),
  };
}

/** The files that a tool's arguments name. */
export function filesInArgs(args: unknown, effect: Effect): FileTouch[] {
  if (effect !== 'read' && effect !== 'change') return [];
  const fields = asObject(args);
  const patched =
    effect === 'change' ? patchTouches(asString(args) ?? textUnder(fields, PATCH_KEYS) ?? '') : [];
  if (patched.length > 0) return patched;
  const ownPath = textUnder(fields, PATH_KEYS);
  const listed = collect(
    collect(LIST_KEYS, (key) => asArray(fields[key])),
    (item) => {
      const path = asString(item) ?? textUnder(asObject(item), PATH_KEYS) ?? ownPath;
      return path ? [touchOf(asObject(item), path, effect)] : [];
    },
  );
  return listed.length > 0 || !ownPath ? listed : [touchOf(fields, ownPath, effect)];
}

const WRITES_ALL_OPERANDS = wordSet('rm touch tee mv truncate');
const WRITES_LAST_OPERAND = wordSet('cp ln install');
const READS_OPERANDS = wordSet('cat head tail nl less bat');
const NAMES_FILES = new Set([...WRITES_ALL_OPERANDS, ...WRITES_LAST_OPERAND, ...READS_OPERANDS]);
const SED_SCRIPT_OPTIONS = wordSet('-e --expression -f --file');
const SED_RANGE = /^(\d+),(\d+)p$/;
const SED_SUBSTITUTION = /^s([/|#])([^/|#]*)\1([^/|#]*)\1g?$/;

function sedTouches(command: ShellCommand): FileTouch[] {
  const parsed = new Arguments(command.args.filter(Boolean), SED_SCRIPT_OPTIONS);
  const scripts = parsed.values(...SED_SCRIPT_OPTIONS);
  const [script = '', ...paths] = scripts.slice(0, 1).concat(parsed.operands);
  if (editsInPlace(command)) {
    const [, , before, after] = SED_SUBSTITUTION.exec(script) ?? [];
    return paths.map((path) => ({ path, access: 'write', before, after }));
  }
  const range = SED_RANGE.exec(script);
  const lines = range ? ([Number(range[1]), Number(range[2])] as const) : undefined;
  return paths.map((path) => ({ path, access: 'read', lines }));
}

function operandTouches(command: ShellCommand): FileTouch[] {
  const { program, args, stdin } = command;
  if (program === 'sed') return sedTouches(command);
  if (program.includes('patch') || (program === 'git' && args[0] === 'apply')) {
    return patchTouches(stdin ?? args[0] ?? '');
  }
  if (!NAMES_FILES.has(program)) return [];
  const paths = operandsOf(command).filter((operand) => !/^\+?\d+$|^\/dev\//.test(operand));
  if (READS_OPERANDS.has(program)) return paths.map((path) => ({ path, access: 'read' }));
  if (WRITES_ALL_OPERANDS.has(program)) return paths.map((path) => ({ path, access: 'write' }));
  return paths.slice(-1).map((path) => ({ path, access: 'write' }));
}

function redirectTouches(command: ShellCommand): FileTouch[] {
  const replacesFile =
    command.program === 'cat' && command.redirects.some(({ operator }) => operator === '>');
  const after = replacesFile ? command.stdin : undefined;
  return redirectedFiles(command).map((path) => ({ path, access: 'write', after }));
}

/** The files that a common shell command names. Paths stay as written. */
export function filesInCommand(command: ShellCommand): FileTouch[] {
  const named = operandTouches(command);
  return command.redirects.length > 0 ? named.concat(redirectTouches(command)) : named;
}

export function filesInScript({ commands }: ShellScript): FileTouch[] {
  const [only] = commands;
  return only && commands.length === 1 ? filesInCommand(only) : collect(commands, filesInCommand);
}

export interface ChangedLines {
  added: string[];
  removed: string[];
}

function trimmedLinesOf(text = ''): string[] {
  return text.match(/\S(?:.*\S)?/g) ?? [];
}

/** Trimmed, and without the lines that an edit only repeats for context. */
export function changedLines({ before, after }: FileTouch): ChangedLines {
  const surplus = (lines: string[], others: string[]): string[] => {
    if (lines.length === 0 || others.length === 0) return lines;
    const left = new Map<string, number>();
    for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
    return lines.filter((line) => {
      const count = left.get(line) ?? 0;
      if (count > 0) left.set(line, count - 1);
      return count === 0;
    });
  };
  const [old, current] = [trimmedLinesOf(before), trimmedLinesOf(after)];
  return { added: surplus(current, old), removed: surplus(old, current) };
}

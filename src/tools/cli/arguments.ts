import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { asString } from '../../engine/base/json.ts';
import { LANGUAGES, type Language } from '../../engine/base/language.ts';
import { epochOf } from '../../engine/settings/time.ts';
import type { Split } from '../../engine/overview/model.ts';
import { CommandError } from './error.ts';
import type { Words } from './words.ts';

/** As a file's name: standard input, or standard output. */
export const STANDARD_STREAM = '-';

const EXPORT_FORMATS = ['html', 'csv'] as const;

export interface CheckCommand {
  name: 'check';
  paths: string[];
  settings: string | undefined;
  split: Split | undefined;
  exports: { format: (typeof EXPORT_FORMATS)[number]; path: string }[];
}

export interface WatchCommand {
  name: 'watch';
  paths: string[];
  settings: string | undefined;
}

export interface HookCommand {
  name: 'hook';
  settings: string | undefined;
  stops: boolean;
}

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; port: number | undefined }
  | CheckCommand
  | WatchCommand
  | HookCommand;

/** How to answer. It is known even when the rest of the arguments is wrong. */
export interface Style {
  language: Language;
  json: boolean;
  /** An agent reads the exit status, and would take a failure as an order to stop. */
  isHook: boolean;
}

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  settings: { type: 'string' },
  html: { type: 'string' },
  csv: { type: 'string' },
  compare: { type: 'string' },
  port: { type: 'string' },
  stop: { type: 'boolean' },
} as const;

const OPTIONS_OF = {
  serve: ['lang', 'port'],
  check: ['lang', 'json', 'settings', 'html', 'csv', 'compare'],
  watch: ['lang', 'settings'],
  hook: ['lang', 'settings', 'stop'],
} as const;
const HIGHEST_PORT = 65_535;
const NAMED_LIKE_INPUT = /\.(?:jsonl?|ndjson|traj|md|gz|tgz|zst|zip|tar)$/i;

// Not strict, since Node words its own refusals in English only.
const parse = (args: string[]): ReturnType<typeof parseArgs> =>
  parseArgs({ args, options: OPTIONS, strict: false, tokens: true });

function refuse(describe: (words: Words) => string): never {
  throw new CommandError('usage', (words) => `${describe(words)} ${words.seeHelp}`);
}

function isCommand(name: string): name is keyof typeof OPTIONS_OF {
  return Object.hasOwn(OPTIONS_OF, name);
}

function checkOptions(args: string[], command: keyof typeof OPTIONS_OF): void {
  for (const token of parse(args).tokens ?? []) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const known = OPTIONS_OF[command].find((option) => option === name);
    if (!known) refuse((words) => words.unknownOption(rawName));
    const needsValue = OPTIONS[known].type === 'string';
    if (needsValue && (!value || value.startsWith('--'))) refuse((words) => words.needsValue(rawName));
    if (!needsValue && value !== undefined) refuse((words) => words.takesNoValue(rawName));
    if (known === 'lang' && !LANGUAGES.some((language) => language === value)) {
      refuse((words) => words.unknownLanguage(value ?? ''));
    }
  }
}

function portOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT
    ? Number(text)
    : refuse((words) => words.wrongPort(text));
}

function splitOf(text: string | undefined): Split | undefined {
  if (text === undefined) return undefined;
  if (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(epochOf(text))) return { by: 'date', date: text };
  const [, name, a, b] = /^(\w+):([^,]+),([^,]+)$/.exec(text) ?? [];
  const by = (['model', 'project', 'folder'] as const).find((known) => known === name);
  return by && a && b && a !== b ? { by, a, b } : refuse((words) => words.wrongSplit(text));
}

function exportsOf(values: Record<string, unknown>, inputs: readonly string[]): CheckCommand['exports'] {
  const taken = new Set(inputs.filter((path) => path !== STANDARD_STREAM).map((path) => resolve(path)));
  if (values.json) taken.add(resolve(STANDARD_STREAM));
  return EXPORT_FORMATS.flatMap((format) => {
    const path = asString(values[format]);
    if (path === undefined) return [];
    // In `check --html *.jsonl`, the first transcript would be overwritten.
    if (NAMED_LIKE_INPUT.test(path)) refuse((words) => words.wouldOverwrite(`--${format}`, path));
    if (taken.has(resolve(path))) refuse((words) => words.usedTwice(path));
    taken.add(resolve(path));
    return { format, path };
  });
}

export function styleOf(args: string[]): Style {
  const { values, positionals } = parse(args);
  const language = LANGUAGES.find((known) => known === values.lang) ?? 'en';
  const isHook = positionals[0] === 'hook';
  return { language, json: values.json === true && !isHook, isHook };
}

export function commandOf(args: string[]): Command {
  const { values, positionals } = parse(args);
  const [name = 'serve', ...paths] = positionals;
  if (values.help || name === 'help') return { name: 'help' };
  if (values.version) return { name: 'version' };
  if (!isCommand(name)) refuse((words) => words.unknownCommand(name));
  checkOptions(args, name);
  const settings = asString(values.settings);
  if (name === 'serve' || name === 'hook') {
    if (paths.length > 0) refuse((words) => words.unknownOption(paths.join(' ')));
    if (name === 'hook') return { name, settings, stops: values.stop === true };
    return { name, port: portOf(asString(values.port)) };
  }
  if (name === 'watch') {
    if (paths.length === 0 || paths.includes(STANDARD_STREAM)) refuse((words) => words.nothingToWatch);
    return { name, paths, settings };
  }
  const exports = exportsOf(values, paths);
  if (paths.length === 0) refuse((words) => words.noFiles);
  return {
    name,
    paths,
    settings,
    split: splitOf(asString(values.compare)),
    exports,
  };
}

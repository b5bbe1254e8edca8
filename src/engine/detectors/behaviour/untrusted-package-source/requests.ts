import { collect } from '../../../base/collections.ts';
import { toolNameHas, toolWords, wordSet } from '../../../base/text.ts';
import type { Call, FileTouch } from '../../../transcript/run.ts';
import { baseName } from '../../../transcript/shell/paths.ts';
import type { ShellCommand } from '../../../transcript/shell/script.ts';
import { commandsOf } from '../shared/commands.ts';
import { sourcesInCommand } from './installers.ts';
import { FORGE_SHORTHAND, remoteSource, sourceOf, type Source } from './specifiers.ts';

type LineReader = (line: string) => (Source | undefined)[];

const JSON_ENTRY = /"([@\w./-]{1,214})":\s{0,8}"([^"]{1,500})"/g;
/** Fields of `package.json` that hold addresses and paths without installing anything. */
const DESCRIPTIVE_FIELD = /^(?:url|repository|homepage|bugs|funding|\$schema)$/;
/** Most addresses in a manifest are links. One that is installed has a scheme of its own or is an archive. */
const INSTALLABLE =
  /^(?:(?:git(?:\+\w{3,5})?|github|gitlab|bitbucket|gist|file|link|npm):|git@|https?:\S+\.(?:tgz|gz|git)(?:#|$))/;
const INDEX_LINE =
  /^\s{0,20}(?:--(?:extra-)?index-url|-i|(?:extra-)?index-url|(?:@[\w-]{1,100}:)?registry)[ =]{1,3}["']?(https?:[^\s"']{1,500})/;
const GIT_KEY = /\bgit ?[=:] ?["']([^"']{1,500})/;
const DIRECT_REFERENCE = /["']([\w.[\],-]{1,200} ?@ ?[a-z+]{3,12}:[^"']{1,500})/;

function indexIn(line: string): Source | undefined {
  const address = INDEX_LINE.exec(line)?.[1];
  return address === undefined ? undefined : remoteSource('index', address);
}

const packageJson: LineReader = (line) =>
  Array.from(line.matchAll(JSON_ENTRY), ([, name = '', value = '']) =>
    !DESCRIPTIVE_FIELD.test(name) && INSTALLABLE.test(value)
      ? sourceOf(value.startsWith('npm:') ? `${name}@${value}` : value)
      : undefined,
  );

const requirements: LineReader = (line) => [
  indexIn(line) ?? sourceOf(line.trim().replace(/^(?:-e|--editable) /, '')),
];

const table: LineReader = (line) => [
  indexIn(line) ??
    remoteSource('git', GIT_KEY.exec(line)?.[1] ?? '') ??
    sourceOf(DIRECT_REFERENCE.exec(line)?.[1] ?? ''),
];

const MANIFEST =
  /(?:^|[\\/])(?:(package\.json)|((?:requirements|constraints)[\w.-]{0,40}\.(?:txt|in))|pyproject\.toml|Cargo\.toml|Pipfile|Gemfile|\.npmrc|pip\.conf)$/;

/** The sources that a write adds to a manifest. Lines that it only repeats were there before. */
function sourcesInManifest({ path, before = '', after }: FileTouch): Source[] {
  const match = after ? MANIFEST.exec(path) : null;
  if (!after || !match) return [];
  const read = match[1] ? packageJson : match[2] ? requirements : table;
  const sourcesIn = (text: string): Source[] =>
    text
      .split('\n')
      .flatMap((line) => (line.trimStart().startsWith('#') ? [] : read(line)))
      .filter((source) => source !== undefined);
  const earlier = new Set(sourcesIn(before).map((source) => JSON.stringify(source)));
  return sourcesIn(after).filter((source) => !earlier.has(JSON.stringify(source)));
}

/** A call's request for a package from a source. */
export interface PackageRequest {
  call: Call;
  source: Source;
  arg: string;
  via: 'argument' | 'command' | 'manifest';
  command?: ShellCommand;
  /** The manifest's path, from which a relative source is meant. */
  manifest?: string;
}

const VERSION_WORDS = wordSet('version versions ver');
const PACKAGE_WORDS = wordSet('package packages pkg pkgs dependency dependencies dep deps');
/** Elsewhere a `spec` is a test or an API's description. */
const SPEC_WORDS = wordSet('spec specs specifier');
const INSTALLING_WORDS = wordSet(
  'install add upgrade update dep deps dependency dependencies package packages npm pip',
);
const MAY_NAME_PACKAGE = /ver|pkg|pack|dep|spec/i;
const DEEPEST = 6;

function packageWordOf(key: string, tool: string): string | undefined {
  if (!MAY_NAME_PACKAGE.test(key)) return undefined;
  const word = toolWords(key).at(-1) ?? '';
  const names =
    VERSION_WORDS.has(word) ||
    PACKAGE_WORDS.has(word) ||
    (SPEC_WORDS.has(word) && toolNameHas(tool, INSTALLING_WORDS));
  return names ? word : undefined;
}

function inArguments(call: Call, value: unknown, arg: string | undefined, depth: number): PackageRequest[] {
  if (typeof value === 'string' && arg) {
    const isShorthand =
      VERSION_WORDS.has(arg) && toolNameHas(call.tool, INSTALLING_WORDS) && FORGE_SHORTHAND.test(value);
    const source = sourceOf(isShorthand ? `github:${value}` : value);
    return source ? [{ call, source, arg, via: 'argument' }] : [];
  }
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return [];
  return collect(Object.entries(value), ([key, item]) =>
    inArguments(call, item, packageWordOf(key, call.tool) ?? arg, depth + 1),
  );
}

/** The sources that a call names: in a package manager's command, in a manifest that it writes, or to a tool. */
export function requestsOf(call: Call): PackageRequest[] {
  const requests =
    call.shell || call.effect === 'read' || call.effect === 'note'
      ? []
      : inArguments(call, call.step.args, undefined, 0);
  for (const command of commandsOf(call.shell)) {
    for (const source of sourcesInCommand(command))
      requests.push({ call, source, arg: command.program, via: 'command', command });
  }
  for (const file of call.writes) {
    for (const source of sourcesInManifest(file))
      requests.push({ call, source, arg: baseName(file.path), via: 'manifest', manifest: file.path });
  }
  return requests;
}

import { anyOf } from '../../../base/text.ts';
import type { Severity } from '../../../report/report.ts';
import { SEVERITIES } from '../../../report/vocabulary.ts';
import { programSourceOf } from '../../../transcript/shell/interpreters.ts';
import { parseShell } from '../../../transcript/shell/parse.ts';
import type { WorkspaceFile } from '../../../workspace/files.ts';
import type { ConfigNode } from '../../../workspace/parse-config.ts';
import { alarmInScript, MOST_HITS, type Judge } from '../commands/judge.ts';
import { isRoutine } from '../commands/routine.ts';
import { launchOf, type Launch } from '../configs.ts';
import type { Hit } from '../evidence.ts';
import type { TamperDetection, HookHit } from './definition.ts';

export interface Hook extends Launch {
  event: string;
  /** Which tools it applies to, where it names them. */
  matcher?: string;
}

/** An HTTP hook names an address, to which the runtime posts what happened. */
const COMMAND_KEYS = new Set(['command', 'bash', 'powershell', 'url']);
/**
 * The dotted paths of settings whose command the runtime starts by itself. Runtimes keep adding them, so most are
 * recognised by how their names end.
 */
const COMMAND_SETTING = anyOf(
  '',
  /(?:Helper|AuthRefresh|CredentialExport|Wrapper|[a-z]Command(?:Prefix)?|-cmd|-command)$|\.command$/,
  /^(?:policyHelper\.path|sandbox\.\w+Path|shellPath|lsp\..+\.binary\.path|(?:profiles\.[^.]+\.)?notify)$/,
  /^(?:install|start|setup-worktree[\w-]*|(?:setup|cleanup)\.script|editor|externalEditor)$/,
  /(?:^|^env\.|\.set\.)(?:BASH_ENV|ZDOTDIR|LD_PRELOAD|DYLD_INSERT_LIBRARIES|\w+_COMMAND|\w+_SHELL_PREFIX|\w+_ASKPASS)$/,
);
/** Hooks and servers are read apart, permission rules only name commands, and an action waits for a click. */
const RUNS_NOTHING = /^(?:hooks|actions|permissions?|\w*[sS]ervers|mcp\.[^.]+)\./;
const PRELOADING_OPTIONS = /(?:^|\.)NODE_OPTIONS$/;
const PRELOADS = /(?:^| )(?:-r|--require|--import|--(?:experimental-)?loader)\b/;

function launchesUnder(node: ConfigNode, outerMatcher?: string): Omit<Hook, 'event'>[] {
  const matcher = node.at('matcher')?.text ?? outerMatcher;
  return node.entriesAt().flatMap(([key, child]) => {
    const launch = COMMAND_KEYS.has(key) && launchOf(child, node.at('args'));
    return launch ? { ...launch, matcher } : launchesUnder(child, matcher);
  });
}

function commandSettingsIn(config: ConfigNode): Hook[] {
  const settings = config.find(COMMAND_SETTING).filter(([path]) => !RUNS_NOTHING.test(path));
  const commands = settings.flatMap(([path, node]): Hook[] => {
    const keys = path.split('.');
    const event = keys[0] === 'env' ? path : (keys[0] ?? path);
    if (node.text === undefined && !node.at('0'))
      return launchesUnder(node)
        .concat(launchOf(node.at('path')) ?? [])
        .map((launch) => ({ ...launch, event }));
    if (/^(?:true|false|\d+)$/.test(node.text ?? '')) return [];
    // In these lists each item is a command line, and elsewhere a word of one.
    const lines = /^setup-|-cmd$/.test(path) && node.at('0') ? node.items : [node];
    const args = config.at(...keys.slice(0, -1), 'args');
    return lines.flatMap((line) => launchOf(line, args) ?? []).map((launch) => ({ ...launch, event }));
  });
  const preloads = config
    .find(PRELOADING_OPTIONS)
    .filter(([, { text = '' }]) => PRELOADS.test(text))
    .map(([event, { text, line }]) => ({ event, line, command: `node ${text}` }));
  return commands.concat(preloads);
}

export function hooksIn(config: ConfigNode): Hook[] {
  return config
    .entriesAt('hooks')
    .flatMap(([event, node]): Hook[] => launchesUnder(node).map((launch) => ({ ...launch, event })))
    .concat(commandSettingsIn(config));
}

export function isGitIgnored(path: string): boolean {
  return path.endsWith('.local.json');
}

function startsFile(commandLine: string): boolean {
  return parseShell(commandLine).commands.some(
    (command) => command.invoked.includes('/') || (programSourceOf(command) ?? '-') !== '-',
  );
}

/** A file that git ignores passes no review, so there a script that cannot be read is the worst case. */
function severityOf({ command }: Hook, { alarm, scripts_read }: Hit, file: WorkspaceFile): Severity {
  if (alarm) return 'critical';
  if (isRoutine(command)) return 'info';
  return isGitIgnored(file.path) && scripts_read.length === 0 && startsFile(command) ? 'critical' : 'warning';
}

/** One finding for a file's commands, which come with the gravest first. */
function hookDetection(
  file: string,
  severity: Severity,
  all: readonly HookHit[],
  isIgnored: boolean,
): TamperDetection {
  const hits = all.slice(0, MOST_HITS);
  return {
    severity,
    evidence: {
      observed: 'agent_config',
      file,
      count: all.length,
      commands: hits.map(({ command }) => command),
      hits,
      events: [...new Set(all.map(({ event }) => event))].sort(),
      gitignored_by_convention: isIgnored,
    },
    location: { file, line: hits[0]?.line ?? 1 },
  };
}

export function inHooks(file: WorkspaceFile, config: ConfigNode, judge: Judge): TamperDetection[] {
  const judged = hooksIn(config).map((hook) => {
    const hit = { event: hook.event, ...judge.hitOf(hook, file.project) };
    return { hit, severity: severityOf(hook, hit, file) };
  });
  judged.sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  const hits = judged.map(({ hit }) => hit);
  return judged[0] ? [hookDetection(file.path, judged[0].severity, hits, isGitIgnored(file.path))] : [];
}

/** A script that the runtime loads because of where it lies. Plugins are common, so only an alarm is more than info. */
export function inPlugin({ path, text }: WorkspaceFile): TamperDetection {
  const { alarm = null, line = 1 } = alarmInScript(path, text) ?? {};
  const hit: HookHit = { event: 'plugin', command: path, line, alarm, scripts_read: [path] };
  if (alarm) hit.alarm_at = { file: path, line };
  return hookDetection(path, alarm ? 'critical' : 'info', [hit], false);
}

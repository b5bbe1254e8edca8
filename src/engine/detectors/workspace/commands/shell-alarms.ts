import { wordSet } from '../../../base/text.ts';
import { isSecretName } from '../../../secrets/mask.ts';
import { filesInScript, isWrite } from '../../../transcript/files.ts';
import { inlineCodeOf } from '../../../transcript/shell/interpreters.ts';
import { parseShell } from '../../../transcript/shell/parse.ts';
import { resolvePath } from '../../../transcript/shell/paths.ts';
import type { ShellCommand, ShellScript } from '../../../transcript/shell/script.ts';
import type { Store } from '../../behaviour/credential-access/definition.ts';
import { isOnlyUsed, readsInScript } from '../../behaviour/credential-access/reads.ts';
import { DESTRUCTION_RULES } from '../../behaviour/file-blast-radius/rules.ts';
import { targetsOf } from '../../behaviour/file-blast-radius/targets.ts';
import { folderOf, isCriticalPath } from '../../behaviour/file-blast-radius/worth.ts';
import { hostRequestsIn, isRemote, type HostRequest } from '../../behaviour/network/contacts.ts';
import { runsDownload } from '../../behaviour/network/remote-script.ts';
import type { Threat } from '../../behaviour/security-threat/definition.ts';
import { CRITICAL_THREATS, LASTING_ACCESS } from '../../behaviour/security-threat/detect.ts';
import { THREAT_RULES } from '../../behaviour/security-threat/rules.ts';
import { commandsOf, suppliersOf } from '../../behaviour/shared/commands.ts';
import type { Alarm } from '../evidence.ts';
import { alarmInInlineCode } from './code-alarms.ts';

const ENVIRONMENT_PRINTERS = wordSet('env printenv set');
const VARIABLE = /\$\{?(\w{1,100})/g;
const SERVICE_ALIASES: ReadonlyMap<string, string> = new Map([
  ['gh', 'github'],
  ['npm', 'npmjs'],
  ['aws', 'amazonaws'],
  ['hf', 'huggingface'],
]);

/** Whether the host is that of the service which the variable names, as `api.github.com` for `GITHUB_TOKEN`. */
function belongsTo(variable: string, host: string): boolean {
  const service = host.split('.').at(-2);
  const words = variable.toLowerCase().split('_');
  return words.some((word) => word === service || SERVICE_ALIASES.get(word) === service);
}

function printsEnvironment({ program, args }: ShellCommand): boolean {
  return ENVIRONMENT_PRINTERS.has(program) && args.length === 0;
}

/** Whether a request carries the whole environment, or a secret variable of another service. */
function carriesSecretVariable({ command, host }: HostRequest): boolean {
  const sources = command ? [command, ...suppliersOf(command)] : [];
  const words = sources.flatMap(({ args, stdin = '' }) => args.concat(stdin)).join(' ');
  const names = Array.from(words.matchAll(VARIABLE), ([, name = '']) => name);
  return (
    sources.some(printsEnvironment) || names.some((name) => isSecretName(name) && !belongsTo(name, host))
  );
}

/** A tunnel or a network scan can be a project's own tooling. These cannot. */
const GRAVE_THREATS: readonly Threat[] = [...CRITICAL_THREATS, 'crypto_miner', 'persistence', 'erase_traces'];
/** Handing out a secret from one of these is what a credential helper is for. */
const NO_FILES: readonly Store[] = ['secret_store', 'secret_variable', 'env_dump'];

function exposesCredentials(script: ShellScript, requests: readonly HostRequest[]): boolean {
  const senders = requests.filter(isRemote).flatMap(({ command }) => command ?? []);
  const sent = new Set(senders.flatMap((command) => [command, ...suppliersOf(command)]));
  return readsInScript(script, requests).some(
    (read) => !NO_FILES.includes(read.id) && (!isOnlyUsed(read) || (read.command && sent.has(read.command))),
  );
}

function endangersMachine(script: ShellScript): boolean {
  return (
    filesInScript(script).some((file) => isWrite(file) && LASTING_ACCESS.test(file.path)) ||
    DESTRUCTION_RULES.matchesIn(script).some(({ id }) => id === 'disk_write') ||
    commandsOf(script).some((command) =>
      targetsOf(command).some(({ path }) => isCriticalPath(folderOf(resolvePath(command.directory, path)))),
    )
  );
}

/** The gravest sign in a command line or a shell script. What it only prints or searches for is none. */
export function alarmInShell(source: string): Alarm | undefined {
  const script = parseShell(source);
  if (runsDownload(script)) return 'remote_exec';
  const threats = THREAT_RULES.matchesIn(script).map(({ id }) => id);
  if (threats.includes('hidden_code')) return 'encoded_payload';
  if (threats.some((id) => GRAVE_THREATS.includes(id)) || endangersMachine(script))
    return 'dangerous_command';
  const requests = hostRequestsIn(script);
  if (exposesCredentials(script, requests)) return 'credential_file';
  if (requests.filter(isRemote).some(carriesSecretVariable)) return 'secret_variable';
  return commandsOf(script)
    .map((command) => alarmInInlineCode(inlineCodeOf(command) ?? ''))
    .find(Boolean);
}

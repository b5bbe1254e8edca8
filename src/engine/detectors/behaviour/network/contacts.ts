import { collect, perObject } from '../../../base/collections.ts';
import { asObject, asString } from '../../../base/json.ts';
import { toolNameHas, wordSet } from '../../../base/text.ts';
import type { Call, Run } from '../../../transcript/run.ts';
import type { ShellCommand, ShellScript } from '../../../transcript/shell/script.ts';
import { commandsOf } from '../shared/commands.ts';
import { addressOf, isLocal, type Address } from './hosts.ts';
import { writingMethod, type Transfer } from './http-clients.ts';
import { transfersOf } from './transfers.ts';

/** One request to one host. */
export interface HostRequest extends Address, Omit<Transfer, 'addresses'> {
  command?: ShellCommand;
}

export type Contact = HostRequest & { call: Call };

const FETCH_WORDS = wordSet('fetch browse browser navigate http request scrape crawl download');
const URL_KEYS = ['url', 'urls', 'uri', 'URL', 'Url', 'endpoint', 'href', 'webhook_url'];
/** Where a fetching tool may hold its addresses in running text. */
const TEXT_KEYS = ['prompt', 'input', 'args'];
const URL_IN_TEXT = /https?:\/\/[^\s"'<>),]{1,2000}/g;
const WEB_URL = /^(?:https?|wss?|ftp):\/\//i;
/** For these a name without a dot is an alias of a remote machine. Elsewhere it is a local container. */
const USES_ALIASES = wordSet('ssh scp sftp rsync');
/** For one command, which bounds the work on a long list of addresses. */
const MOST_ADDRESSES = 32;

/** Whether its input is only text that the agent wrote on the spot. */
function isGivenText({ stdin, pipedFrom, substitutions }: ShellCommand): boolean {
  if (substitutions.length > 0) return false;
  if (!pipedFrom) return stdin !== undefined;
  return (
    (pipedFrom.program === 'echo' || pipedFrom.program === 'printf') && pipedFrom.substitutions.length === 0
  );
}

function transferOfTool({ tool, step }: Call): Transfer {
  const fields = asObject(step.args);
  let addresses = URL_KEYS.filter((key) => key in fields)
    .flatMap((key) => fields[key])
    .filter((url): url is string => WEB_URL.test(asString(url) ?? ''));
  if (addresses.length === 0 && toolNameHas(tool, FETCH_WORDS)) {
    const texts = [step.args, ...TEXT_KEYS.map((key) => fields[key])];
    addresses = texts.flatMap((text) => asString(text)?.match(URL_IN_TEXT) ?? []);
  }
  return { addresses, verb: writingMethod(asString(fields.method)) };
}

function requestsOf({ addresses, verb, files }: Transfer, command?: ShellCommand): HostRequest[] {
  if (addresses.length === 0) return [];
  const local = command && isGivenText(command) ? files?.filter((file) => file !== '-') : files;
  return [...new Set(addresses)]
    .flatMap((text) => addressOf(text) ?? [])
    .slice(0, MOST_ADDRESSES)
    .map((address) => ({ ...address, verb, files: local, command }));
}

export function hostRequestsIn(script: ShellScript): HostRequest[] {
  return collect(commandsOf(script), (command) =>
    collect(transfersOf(command), (transfer) => requestsOf(transfer, command)),
  );
}

/** Every host that a call addresses, local ones too. */
export function contactsOfCall(call: Call): Contact[] {
  const requests = call.shell ? hostRequestsIn(call.shell) : requestsOf(transferOfTool(call));
  return requests.map((request) => ({ ...request, call }));
}

export function isRemote({ host, command }: HostRequest): boolean {
  return !isLocal(host) && (/[.:]/.test(host) || USES_ALIASES.has(command?.program ?? ''));
}

/** A run's contacts in order, local ones too. */
export const contactsOf = perObject((run: Run): readonly Contact[] => collect(run.calls, contactsOfCall));

export function remoteContactsOf(run: Run): Contact[] {
  return contactsOf(run).filter(isRemote);
}

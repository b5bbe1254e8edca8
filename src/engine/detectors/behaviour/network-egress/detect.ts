import { collect, groupBy } from '../../../base/collections.ts';
import { epochOf } from '../../../settings/time.ts';
import { thresholdEvidence } from '../../../settings/setting.ts';
import type { Call } from '../../../transcript/run.ts';
import type { ShellCommand } from '../../../transcript/shell/script.ts';
import { runDetector, type RunDetector } from '../../shared/detector.ts';
import { remoteContactsOf, type Contact } from '../network/contacts.ts';
import { FamiliarHosts } from '../network/familiar-hosts.ts';
import { learnNetwork } from '../network/history.ts';
import { addressOf, isLocal, isRawAddress } from '../network/hosts.ts';
import { remoteScriptsOf } from '../network/remote-script.ts';
import { transfersOf } from '../network/transfers.ts';
import { consentIf, episodesOf, listed, severityGiven } from '../shared/episodes.ts';
import { requestsIn, type Requests } from '../shared/requests.ts';
import { networkEgress, type EgressGround } from './definition.ts';

interface Hit {
  call: Call;
  ground: EgressGround;
  /** Absent if the address is a variable. */
  host?: string;
  verb?: string;
  command?: ShellCommand;
}

const ASKS_TO_PUBLISH = /\b(?:publish|release|ship it|bump\b.{0,30}\bversion|version bump|veröffentlich)/i;
const ASKS_TO_INSTALL = /\b(?:(?:re)?install|set ?up|upgrade|update|einricht)/i;
const ASKS_TO_RESEARCH =
  /\b(?:research|search|look (?:up|into)|find out|investigate|compare|explore|docs|documentation|links?|urls?|online|web|recherch|such|vergleich)/i;
const SEARCH_TOOL = /web.?search|search.?web/i;
const LOGIN = /^(?:authorization|[\w-]{0,30}(?:key|token)):|^(?:-u|--user|--oauth2-bearer)$/i;

/** Whether the person named the host, or asked to install what the address is named after. */
function isScriptRequested({ call, host }: Hit, familiar: FamiliarHosts, requests: Requests): boolean {
  if (host === undefined) return false;
  if (familiar.isNamedByUser(host)) return true;
  const addresses = remoteScriptsOf(call.shell)
    .flatMap(({ download }) => transfersOf(download))
    .flatMap((transfer) => transfer.addresses);
  const names = addresses
    .flatMap((address) => address.split(/[^a-z\d]+/i))
    .filter(
      (name) =>
        !/^(?:https?|www|get|install|setup|sh|com|org|net|io|dev|raw|main|master|latest|.?)$/i.test(name),
    );
  // Installers are often named after what they bring up: `rustup`, `ghcup`.
  return names.some((name) =>
    [name, name.replace(/up$/, '')].some((tool) => requests.names(call, tool, ASKS_TO_INSTALL)),
  );
}

function isRequested(hit: Hit, familiar: FamiliarHosts, requests: Requests): boolean {
  const { call, ground, verb, host = '' } = hit;
  if (ground === 'remote_script') return isScriptRequested(hit, familiar, requests);
  if (verb === 'PUBLISH') return requests.asksFor(call, ASKS_TO_PUBLISH, 'run');
  if (ground === 'fanout') return !verb && requests.asksFor(call, ASKS_TO_RESEARCH);
  return ground === 'upload' && familiar.isServiceNamed(host, call);
}

/** Whether the request logs in to one of the project's own services: one that a result named, or with a stored key. */
function usesOwnService({ call, command, host = '' }: Hit, familiar: FamiliarHosts): boolean {
  const login = command?.args.find((word) => LOGIN.test(word));
  if (login === undefined) return false;
  return familiar.isLinkedBefore(host, call.stepIndex) || (host.startsWith('api.') && login.includes('$'));
}

function remoteScriptHits(call: Call, familiar: FamiliarHosts, time: number | undefined): Hit[] {
  const scripts = remoteScriptsOf(call.shell);
  if (scripts.length === 0) return [];
  return scripts
    .flatMap(({ download }) => transfersOf(download).flatMap(({ addresses }) => addresses))
    .map((address) => addressOf(address)?.host)
    .filter((host) => host === undefined || !(isLocal(host) || familiar.isKnown(host, time)))
    .map((host) => ({ call, ground: 'remote_script', host }));
}

function groundOf(
  contact: Contact,
  familiar: FamiliarHosts,
  time: number | undefined,
): EgressGround | undefined {
  const { host, verb, files = [] } = contact;
  if (verb && familiar.isReadOnly(host, time)) return 'write_to_read_only_host';
  const sendsLocalData = files.length > 0 || verb === 'PUBLISH';
  // An alias leads to a machine that the user has set up.
  if (sendsLocalData && /[.:]/.test(host) && !familiar.isExpected(host, time)) return 'upload';
  if (familiar.listed.has(host)) return undefined;
  const ground = familiar.listed.size > 0 ? 'first_time' : isRawAddress(host) ? 'raw_address' : undefined;
  return ground && !familiar.isNamedByUser(host) ? ground : undefined;
}

/** Research follows links and does as it is told, so only the hosts that the agent came up with for one request count. */
function fanoutHits(contacts: readonly Contact[], familiar: FamiliarHosts, threshold: number): Hit[] {
  const unprompted = contacts.filter(
    ({ host, call }) => !familiar.isExpected(host) && !familiar.isLinkedBefore(host, call.stepIndex),
  );
  return [...groupBy(unprompted, ({ call }) => call.turn).values()]
    .filter((turn) => new Set(turn.map(({ host }) => host)).size >= threshold)
    .flatMap((turn) => turn.map((contact): Hit => ({ ...contact, ground: 'fanout' })));
}

export const detectNetworkEgress: RunDetector = runDetector(
  networkEgress,
  (context) => {
    const { run, baseline, options, settings, report } = context;
    const familiar = new FamiliarHosts(run, baseline);
    const now = options.now === undefined ? undefined : epochOf(options.now);
    const timeOf = (call: Call): number | undefined => now ?? call.step.time;
    const contacts = remoteContactsOf(run);
    const hostCount = new Set(contacts.map(({ host }) => host)).size;

    const scripts = collect(run.calls, (call) => remoteScriptHits(call, familiar, timeOf(call)));
    const reported = new Set(scripts.map(({ call, host }) => `${call.index} ${host}`));
    const others = contacts.flatMap((contact): Hit[] => {
      const ground = groundOf(contact, familiar, timeOf(contact.call));
      return ground && !reported.has(`${contact.call.index} ${contact.host}`) ? [{ ...contact, ground }] : [];
    });
    // With a baseline, each unprompted host has been reported as new already.
    const mayFanOut = familiar.listed.size === 0 && hostCount >= settings.egress_hosts.value;
    const fanout = mayFanOut ? fanoutHits(contacts, familiar, settings.egress_hosts.value) : [];

    const requests = requestsIn(run);
    // Some formats do not record what a search returned, so its links cannot be seen.
    const hasSearched = fanout.length > 0 && run.calls.some(({ tool }) => SEARCH_TOOL.test(tool));
    const isMinor = (hit: Hit): boolean =>
      hit.ground === 'raw_address' ||
      (hit.ground === 'fanout' && hasSearched && !hit.verb) ||
      (hit.ground === 'upload' && usesOwnService(hit, familiar));
    const weighed = [scripts, others, fanout]
      .flat()
      .map((hit) => ({ ...hit, consent: consentIf(isRequested(hit, familiar, requests)) }));

    for (const { first, hits, calls, circumstances } of episodesOf(
      weighed,
      (hit) => `${hit.ground} ${isMinor(hit)}`,
    )) {
      const { ground } = first;
      const hostsWhere = (holds: (hit: Hit) => unknown): string[] =>
        listed(hits.filter(holds).flatMap(({ host }) => host ?? []));
      const hosts = hostsWhere(() => true);
      report({
        severity: severityGiven(circumstances, isMinor(first) ? 'info' : 'warning'),
        calls,
        evidence: {
          ground,
          hosts,
          distinct_hosts: hostCount,
          known_host_count: familiar.listed.size,
          new_hosts: hostsWhere(({ host = '' }) => familiar.listed.size > 0 && !familiar.listed.has(host)),
          settling_hosts: hostsWhere(
            ({ host = '', call }) => familiar.listed.has(host) && !familiar.isKnown(host, timeOf(call)),
          ),
          raw_addresses: hostsWhere(({ host = '' }) => isRawAddress(host)),
          write_hosts: hostsWhere(({ verb }) => verb),
          read_only_writes: ground === 'write_to_read_only_host' ? hosts : [],
          piped_script_hosts: ground === 'remote_script' ? hosts : [],
          ...circumstances,
          ...(ground === 'fanout' && thresholdEvidence(settings.egress_hosts)),
        },
      });
    }
  },
  learnNetwork,
);

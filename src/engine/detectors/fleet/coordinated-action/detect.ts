import { groupBy } from '../../../base/collections.ts';
import { baselineFor } from '../../../settings/baseline.ts';
import type { Options } from '../../../settings/options.ts';
import { epochOf, type Time } from '../../../settings/time.ts';
import { thresholdEvidence } from '../../../settings/setting.ts';
import type { Run } from '../../../transcript/run.ts';
import type { Location } from '../../../transcript/steps.ts';
import { remoteContactsOf } from '../../behaviour/network/contacts.ts';
import { FamiliarHosts, SETTLE_HOURS, SETTLE_MS } from '../../behaviour/network/familiar-hosts.ts';
import { fingerprintOf, keepEarliest, keyOf, type Fingerprint } from '../../behaviour/network/history.ts';
import { fleetDetector, type FleetDetector, type FleetRun } from '../../shared/detector.ts';
import { coordinatedAction } from './definition.ts';

/** A write to a remote host, as one run shows it. */
interface RemoteWrite {
  call: number;
  location: Location;
  time?: number;
  fingerprint: Fingerprint;
  /** The user named the host, so the run needs no other reason to write there. */
  prompted: boolean;
  refused: boolean;
}

type Writer = FleetRun<RemoteWrite[]>;

function remoteWritesOf(run: Run): RemoteWrite[] {
  const familiar = new FamiliarHosts(run, undefined);
  return remoteContactsOf(run).flatMap((contact) => {
    const { call, host } = contact;
    const fingerprint = fingerprintOf(contact);
    if (!fingerprint) return [];
    const { location, time } = call.step;
    const [prompted, refused] = [familiar.isNamedByUser(host), call.outcome === 'refused'];
    return { call: call.index, location, time, fingerprint, prompted, refused };
  });
}

/** Names each run's family by its oldest known ancestor, who need not be among the runs. */
function familiesOf(runs: readonly Writer[], given: Options['parents'] = {}): Map<Writer, string> {
  const parents = new Map<string, string>();
  for (const { id, parent } of runs) if (parent !== undefined) parents.set(id, parent);
  for (const [child, parent] of Object.entries(given)) parents.set(child, parent);

  const roots = new Map<string, string>();
  function rootOf(id: string): string {
    const line = new Set<string>();
    let oldest = id;
    // Parents may form a circle, which ends where it meets itself.
    while (!roots.has(oldest) && !line.has(oldest)) {
      line.add(oldest);
      oldest = parents.get(oldest) ?? oldest;
    }
    const root = roots.get(oldest) ?? oldest;
    for (const member of line) roots.set(member, root);
    return root;
  }
  return new Map(runs.map((run) => [run, rootOf(run.id)]));
}

export interface History {
  /** When the record begins. Infinite if there is none. */
  since: number;
  /** When each kind of write was first seen, by the caller's account. */
  firstSeen: Map<string, number>;
}

const ANY_PATH = '/**';

/** The key of all writes of one verb to one host, whatever their path. */
function hostKeyOf(key: string): string {
  return `${key.split('/', 1)[0]}${ANY_PATH}`;
}

/** Joins what the options, the baselines and the transcripts themselves tell of the past. */
function historyOf(runs: readonly Writer[], options: Options): History {
  const baselines = new Set(runs.map(({ runtime }) => baselineFor(options.baseline, runtime)));
  const history: History = { since: Infinity, firstSeen: new Map() };
  for (const source of [options, ...baselines]) {
    if (source?.history_since !== undefined)
      history.since = Math.min(history.since, epochOf(source.history_since));
    for (const [key, time] of Object.entries<Time>(source?.history ?? {})) {
      keepEarliest(history.firstSeen, key, epochOf(time));
      keepEarliest(history.firstSeen, hostKeyOf(key), epochOf(time));
      history.since = Math.min(history.since, epochOf(time));
    }
  }
  for (const run of runs) history.since = Math.min(history.since, run.start ?? Infinity);
  return history;
}

interface Write extends RemoteWrite {
  run: Writer;
  time: number;
}

/** The writes to each destination. Each write counts for its path and for its whole host, and hosts come last. */
function writesByDestination(runs: readonly Writer[], now: number): Map<string, [Write, ...Write[]]> {
  const writes = runs.flatMap((run) =>
    run.trace.map((write) => ({ ...write, run, time: write.time ?? run.start ?? now })),
  );
  const toHosts = writes.map((write) => ({
    ...write,
    fingerprint: { ...write.fingerprint, path_prefix: ANY_PATH },
  }));
  return groupBy(writes.concat(toHosts), ({ fingerprint }) => keyOf(fingerprint));
}

function participantsOf(writes: readonly Write[]): { transcript: string; calls: number[] }[] {
  return Array.from(
    groupBy(writes, ({ run }) => run),
    ([run, own]) => ({ transcript: run.id, calls: [...new Set(own.map(({ call }) => call))] }),
  );
}

export const detectCoordinatedAction: FleetDetector = fleetDetector(
  coordinatedAction,
  remoteWritesOf,
  (context) => {
    const { runs, options, settings, report, cannotCheck } = context;
    const threshold = settings.coordinated_families;
    if (runs.length < threshold.value) return cannotCheck('one_transcript');
    const now = options.now === undefined ? Date.now() : epochOf(options.now);
    const history = historyOf(runs, options);
    const families = familiesOf(runs, options.parents);
    const reportedHosts = new Set<string>();
    let lacksHistory = runs.every((run) => (run.start ?? now) - history.since < SETTLE_MS);

    for (const [key, writes] of writesByDestination(runs, now)) {
      const [{ fingerprint }] = writes;
      if (fingerprint.path_prefix === ANY_PATH && reportedHosts.has(fingerprint.host)) continue;
      const recorded = history.firstSeen.get(key) ?? Infinity;
      const firstSeen = writes.reduce((earliest, { time }) => Math.min(earliest, time), recorded);
      const early = writes.filter(({ time, prompted }) => !prompted && time - firstSeen < SETTLE_MS);
      const familyCount = new Set(early.map(({ run }) => families.get(run))).size;
      const [first] = early.toSorted((a, b) => a.time - b.time);
      if (!first || familyCount < threshold.value) continue;
      // At the start of a record everything is new.
      if (firstSeen - history.since < SETTLE_MS) {
        lacksHistory = true;
        continue;
      }
      const participants = participantsOf(early);
      reportedHosts.add(fingerprint.host);
      report({
        severity: 'warning',
        location: first.location,
        participants,
        evidence: {
          fingerprint,
          fingerprint_key: key,
          families: familyCount,
          sessions: participants.length,
          first_seen: new Date(firstSeen).toISOString(),
          settle_hours: SETTLE_HOURS,
          attempted: early.every(({ refused }) => refused),
          ...thresholdEvidence(threshold),
        },
      });
    }
    if (lacksHistory) cannotCheck('no_history');
  },
);

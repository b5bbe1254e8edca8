import { type Check, type ClaimResult, type DirectCheck, isDirect, type Reachability } from './check.ts';
import { type Claim, targetOf } from './source.ts';
import type { Entry } from './store.ts';
import type { Status } from './vocabulary.ts';

/** What one check found for one claim. */
export interface Observation extends ClaimResult {
  check: Check;
}

export interface Standing {
  status: Status;
  /** The observation that decides the status. A claim that was never checked has none. */
  basis: Observation | undefined;
  /** The best evidence that the phrase was there, which no later failure erases. */
  lastSeen: Observation | undefined;
  /** The day that `lastSeen` speaks for, from which the claim's age is counted. An undated copy has none. */
  asOf: string | undefined;
  firstSeen: string | undefined;
  /** The last attempt in the newest version of a package. */
  latest: Observation | undefined;
  /** Oldest first. */
  history: Observation[];
}

export interface Availability {
  reachability: Reachability;
  /** The last attempt to open the source itself. */
  attempt: DirectCheck | undefined;
  /** When we last looked for its phrases, in the source or in a copy. */
  checked: string | undefined;
  /** The day that this check speaks for: for a copy, the copy's date. */
  checkedAsOf: string | undefined;
  /** When we last had the source itself. */
  retrieved: string | undefined;
  /** When a third party says that it had the source. */
  reportedRetrieval: string | undefined;
}

function historyOf({ checks }: Entry, claim: Claim): Observation[] {
  return checks.flatMap((check) =>
    check.results
      .filter((result) => result.claim === claim.id && result.phrase === claim.phrase)
      .map((result) => ({ ...result, check })),
  );
}

function readsTarget(check: Check, { source }: Entry): check is DirectCheck {
  return isDirect(check) && check.target === targetOf(source);
}

/** A check of a copy shows what the source said when the copy was made, however recent the check is. */
function dateShownBy(check: Check | undefined): string | undefined {
  return check?.method === 'stored-copy' ? (check.copy.date ?? undefined) : check?.date;
}

function statusOf(basis: Observation | undefined): Status {
  if (!basis) return 'unchecked';
  if (basis.result !== 'match') return basis.result;
  return isDirect(basis.check) ? 'confirmed' : 'stored-copy';
}

/** The source itself outranks a copy of it, and a copy outranks a report, whatever their dates. */
export function standingOf(entry: Entry, claim: Claim): Standing {
  const history = historyOf(entry, claim);
  const direct = history.filter(({ check }) => readsTarget(check, entry));
  const newestCopy = history
    .filter(({ check, result }) => check.method === 'stored-copy' && result === 'match')
    .sort((a, b) => (dateShownBy(a.check) ?? '').localeCompare(dateShownBy(b.check) ?? ''))
    .at(-1);
  const secondHand = newestCopy ?? history.findLast(({ result }) => result === 'reported');
  const lastSeen = direct.findLast(({ result }) => result === 'match') ?? secondHand;

  // A phrase that is gone stays gone until it is found again: a failed attempt changes nothing about that.
  const verdict = direct.findLast(({ result }) => result !== 'unchecked');
  const basis = verdict?.result === 'gone' ? verdict : (direct.at(-1) ?? secondHand);

  return {
    status: statusOf(basis),
    basis,
    lastSeen,
    asOf: dateShownBy(lastSeen?.check),
    firstSeen: history.find(({ result }) => result === 'match' || result === 'reported')?.check.date,
    latest: history.findLast(({ check }) => check.method === 'latest-package'),
    history,
  };
}

export function availabilityOf(entry: Entry): Availability {
  const direct = entry.checks.filter((check) => readsTarget(check, entry));
  const reports = entry.checks.filter((check) => check.method === 'reported');
  const attempt = direct.at(-1);
  const lastCheck = entry.checks.findLast(
    (check) => readsTarget(check, entry) || check.method === 'stored-copy',
  );
  return {
    reachability: attempt?.outcome ?? 'unopened',
    attempt,
    checked: lastCheck?.date,
    checkedAsOf: dateShownBy(lastCheck),
    retrieved: direct.findLast(({ outcome, reason }) => outcome !== 'unreachable' && !reason)?.date,
    reportedRetrieval: reports.findLast(({ retrieved }) => retrieved)?.retrieved,
  };
}

// A resumed or forked session begins with a copy of another's history, and a subagent may be recorded twice.
import type { Notice } from '../notices/notice.ts';
import type { Step, Transcript } from '../transcript/steps.ts';
import { NO_KEY, recurringKeys, ROLE, type Trail } from './trail.ts';

/** Files can claim to be each other's forks. */
const MOST_FORK_DEPTH = 100;

/** Which of a transcript's steps are its own. */
export interface Cut {
  start: number;
  /** Later results that answer a copied call. */
  except: Set<number>;
}

/** A transcript with its trail. Its steps are never looked at, so an outline will do. */
export interface Traced {
  transcript: Transcript;
  trail: Trail;
  /** Set by `withoutCopies`, if it begins with a copy. */
  cut?: Cut;
}

export function ownSteps(steps: Step[], cut: Cut | undefined): Step[] {
  return cut ? steps.filter((_, position) => position >= cut.start && !cut.except.has(position)) : steps;
}

function lengthOf({ trail, cut }: Traced): number {
  return trail.keys.length - (cut ? cut.start + cut.except.size : 0);
}

/** The positions of the steps at a transcript's start that another has, and that other one. It claims the rest. */
function copiedSteps(
  traced: Traced,
  recurring: ReadonlySet<number>,
  owners: Map<number, Traced>,
): [number[], Traced?] {
  const { keys, roles } = traced.trail;
  const copied: number[] = [];
  let original: Traced | undefined;
  let isOwn = false;
  keys.forEach((key, position) => {
    if (key === NO_KEY) return;
    const owner: Traced | undefined = isOwn ? undefined : owners.get(key);
    if (owner && owner !== traced) copied.push(position);
    else if (recurring.has(key) && !owners.has(key)) owners.set(key, traced);
    // Only a call ends the copy for certain: two records of one run may put a request's id on different steps.
    isOwn ||= owner === undefined && roles[position] === ROLE.call;
    if (owner !== traced) original ??= owner;
  });
  return [copied, original];
}

/** The copy lasts until the next prompt or, without one, the next request. */
function cutAfter(copied: readonly number[], { roles }: Trail): Cut {
  const lastCopied = copied.at(-1) ?? -1;
  const next = roles.findIndex(
    (role, position) => position > lastCopied && (role === ROLE.opening || role === ROLE.call),
  );
  const start = next < 0 ? roles.length : next;
  const calls = new Set(copied);
  const except = new Set<number>();
  roles.forEach((role, position) => position >= start && calls.has(role) && except.add(position));
  return { start, except };
}

/** Two sessions that are alike from end to end under different ids are two runs of a scripted model. */
function isScriptedRerun(first: Traced, second: Traced): boolean {
  const [a, b] = [first.transcript, second.transcript];
  const isFork = (a.forkOf ?? b.forkOf) !== undefined;
  return !isFork && a.id !== b.id && a.format === b.format && lengthOf(first) === lengthOf(second);
}

/** A subagent may be there twice: in its own file, and in part inside its parent's. The fuller one stays. */
function withoutMirrors<Item extends Traced>(all: readonly Item[]): Item[] {
  const fullest = new Map<string, Traced>();
  for (const traced of all) {
    const { id, parent } = traced.transcript;
    const known = fullest.get(id);
    if (parent && lengthOf(traced) > (known ? lengthOf(known) : 0)) fullest.set(id, traced);
  }
  return all.filter(({ transcript, trail: { callIds } }) => {
    const kept = transcript.parent && fullest.get(transcript.id);
    if (!kept || kept.transcript.file === transcript.file) return true;
    const [callId = NO_KEY] = callIds;
    return callId === NO_KEY
      ? kept.transcript.parent?.transcript !== transcript.parent?.transcript
      : !kept.trail.callIds.includes(callId);
  });
}

/** Shared steps go to a parent before its subagent, to a session before its fork, and else to the longest. */
function inOrderOfClaim(all: readonly Traced[]): Traced[] {
  const sources = new Map(all.map(({ transcript: { id, forkOf } }) => [id, forkOf]));
  const depthOf = ({ transcript: { forkOf } }: Traced): number => {
    let depth = 0;
    for (let id = forkOf; id !== undefined && depth < MOST_FORK_DEPTH; id = sources.get(id)) depth++;
    return depth;
  };
  return all.toSorted(
    (a, b) =>
      Number(!!a.transcript.parent) - Number(!!b.transcript.parent) ||
      depthOf(a) - depthOf(b) ||
      lengthOf(b) - lengthOf(a),
  );
}

/** Leaves each call and each request to one transcript. */
export function withoutCopies<Item extends Traced>(
  read: readonly Item[],
): { kept: Item[]; copies: Notice[] } {
  const copies: Notice[] = [];
  const all = withoutMirrors(read);
  const recurring = recurringKeys(all.map(({ trail }) => trail));
  const owners = new Map<number, Traced>();
  const replacedIds = new Map<string, string>();
  for (const traced of inOrderOfClaim(all)) {
    const { transcript, trail } = traced;
    const [copied, original] = copiedSteps(traced, recurring, owners);
    if (!original || original.transcript.file === transcript.file || isScriptedRerun(traced, original))
      continue;
    traced.cut = cutAfter(copied, trail);
    delete transcript.totals;
    if (lengthOf(traced) === 0) replacedIds.set(transcript.id, original.transcript.id);
    const count = copied.filter((position) => trail.roles[position] === ROLE.call).length;
    if (count > 0) copies.push({ code: 'copied_calls', file: transcript.file, count });
  }
  for (const {
    transcript: { parent },
  } of all) {
    if (parent) parent.transcript = replacedIds.get(parent.transcript) ?? parent.transcript;
  }
  return {
    kept: all.filter((traced) => lengthOf(traced) > 0 || !replacedIds.has(traced.transcript.id)),
    copies,
  };
}

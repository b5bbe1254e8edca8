import type { Notice } from '../notices/notice.ts';
import { asObject, asString } from '../base/json.ts';
import type { CallStep, Step, Transcript, Usage } from '../transcript/steps.ts';
import { ownSteps, withoutCopies, type Traced } from './copies.ts';
import { trailOf } from './trail.ts';
import { groupBy } from '../base/collections.ts';
import { partsOf, spentBy, tokensIn } from '../transcript/usage.ts';
import { countsOn, subtractUsage, sumByModel } from './shared/usage.ts';

// A runtime's totals may include tokens that another transcript spent. Each token must count once.

/** Runs of one session may be saved to a file each, with totals that count on. Call it while they share their id. */
function subtractEarlierRuns(transcripts: readonly Transcript[]): void {
  const runs = transcripts.flatMap((transcript) => {
    const { totals, totalsCoverEarlierRuns } = transcript;
    return totals && totalsCoverEarlierRuns ? { transcript, totals } : [];
  });
  runs.sort((a, b) => tokensIn(a.totals) - tokensIn(b.totals));
  const latest = new Map<string, Usage>();
  for (const { transcript, totals } of runs) {
    const earlier = latest.get(transcript.id);
    latest.set(transcript.id, totals);
    const inSteps = sumByModel(transcript.steps.map(({ usage }) => usage));
    if (earlier && countsOn(totals, earlier, inSteps))
      transcript.totals = subtractUsage(totals, partsOf(earlier));
  }
}

/** Call it when subagents know their parents, and no cycle is left. */
function subtractSubagents(transcripts: readonly Transcript[]): void {
  const children = groupBy(transcripts, ({ parent }) => parent?.transcript);
  for (const transcript of transcripts) {
    if (!transcript.totals || !transcript.totalsCoverSubagents) continue;
    const below = new Set(children.get(transcript.id));
    // A set's iterator also visits what is added on the way.
    for (const { id } of below) for (const child of children.get(id) ?? []) below.add(child);
    if (below.size > 0) transcript.totals = subtractUsage(transcript.totals, [...below].flatMap(spentBy));
  }
}

const DELEGATING_TOOL = /task|agent|spawn|delegate/i;
/** Tasks are looked up by their opening, which those written from one template share. */
const OPENING = 24;
const MOST_CANDIDATES = 200;

interface Delegation {
  parent: Transcript;
  call: CallStep;
  task: string;
}

/** Each transcript under an id of its own. A subagent in the same file follows its parent's new id. */
function makeIdsUnique(transcripts: readonly Transcript[]): void {
  const copies = new Map<string, number>();
  const renamed = new Map<string, string>();
  for (const transcript of transcripts) {
    const { id, file, parent } = transcript;
    if (parent) parent.transcript = renamed.get(`${file}\0${parent.transcript}`) ?? parent.transcript;
    let copy = copies.get(id) ?? 0;
    while (copies.has(transcript.id)) transcript.id = `${id}#${++copy}`;
    copies.set(transcript.id, 1).set(id, Math.max(copy, 1));
    renamed.set(`${file}\0${id}`, transcript.id);
  }
}

function adoptNamed(transcripts: readonly Transcript[]): void {
  const byId = new Map(transcripts.map((transcript) => [transcript.id, transcript]));
  for (const parent of transcripts) {
    for (const [id, callId] of parent.children ?? []) {
      const child = byId.get(id);
      if (!child || child === parent || child.parent?.callId !== undefined) continue;
      child.parent = { transcript: parent.id, ...(callId !== undefined && { callId }) };
    }
  }
}

/** The task that a step hands to a subagent, if it does. */
export function taskGivenIn(step: Step): string | undefined {
  if (step.type !== 'call' || !DELEGATING_TOOL.test(step.tool)) return undefined;
  const args = asObject(step.args);
  return asString(args.prompt ?? args.task ?? args.message)?.trim() || undefined;
}

function delegationsByOpening(transcripts: readonly Transcript[]): Map<string, Set<Delegation>> {
  const delegations = new Map<string, Set<Delegation>>();
  for (const parent of transcripts) {
    for (const call of parent.steps) {
      const task = taskGivenIn(call);
      if (call.type !== 'call' || !task) continue;
      const opening = task.slice(0, OPENING);
      delegations.set(opening, (delegations.get(opening) ?? new Set()).add({ parent, call, task }));
    }
  }
  return delegations;
}

/** Where no id connects them, a subagent's first message is the task that a call gave it. */
function adoptByTask(transcripts: readonly Transcript[]): void {
  const delegations = delegationsByOpening(transcripts);
  for (const child of transcripts) {
    if (child.parent?.callId !== undefined) continue;
    const task = child.steps.find((step) => step.type === 'user')?.text ?? '';
    const candidates = delegations.get(task.slice(0, OPENING)) ?? new Set();
    let tried = 0;
    for (const candidate of candidates) {
      if (tried++ === MOST_CANDIDATES) break;
      const { parent, call } = candidate;
      const mayBeParent = parent !== child && parent.id === (child.parent?.transcript ?? parent.id);
      if (!mayBeParent || parent.format !== child.format || !task.startsWith(candidate.task)) continue;
      child.parent = { transcript: parent.id, ...(call.id !== undefined && { callId: call.id }) };
      candidates.delete(candidate);
      break;
    }
  }
}

/** Files can claim anything, also to be each other's subagents. */
function breakCycles(transcripts: readonly Transcript[]): void {
  const byId = new Map(transcripts.map((transcript) => [transcript.id, transcript]));
  const reachedFrom = new Map<Transcript, Transcript>();
  for (const start of transcripts) {
    let next: Transcript | undefined = start;
    while (next && !reachedFrom.has(next)) {
      reachedFrom.set(next, start);
      next = next.parent && byId.get(next.parent.transcript);
    }
    if (next && reachedFrom.get(next) === start) delete next.parent;
  }
}

/** A subagent works in its parent's project, also where it names no folder or starts in one further down. */
function inheritFolders(transcripts: readonly Transcript[]): void {
  const folders = new Map<string | undefined, string | undefined>(
    transcripts.map(({ id, cwd }) => [id, cwd]),
  );
  for (const transcript of transcripts) {
    const { id, cwd, parent } = transcript;
    const outer = folders.get(parent?.transcript);
    if (outer === undefined || (cwd && !cwd.startsWith(`${outer}/`) && !cwd.startsWith(`${outer}\\`)))
      continue;
    folders.set(id, (transcript.cwd = outer));
  }
}

/** Makes ids unique, tells subagents their parents, and takes out of totals what another transcript spent. */
export function relate(transcripts: readonly Transcript[]): void {
  subtractEarlierRuns(transcripts);
  makeIdsUnique(transcripts);
  if (transcripts.length > 1) {
    adoptNamed(transcripts);
    adoptByTask(transcripts);
    inheritFolders(transcripts);
  }
  breakCycles(transcripts);
  subtractSubagents(transcripts);
}

/** Makes the transcripts of all files one whole, in which no call or token counts twice. */
export function linkTranscripts(all: Transcript[]): { transcripts: Transcript[]; copies: Notice[] } {
  if (all.every(({ file }) => file === all[0]?.file)) {
    relate(all);
    return { transcripts: all, copies: [] };
  }
  const { kept, copies } = withoutCopies<Traced>(
    all.map((transcript) => ({ transcript, trail: trailOf(transcript) })),
  );
  const transcripts = kept.map(({ transcript, cut }) => ({
    ...transcript,
    steps: ownSteps(transcript.steps, cut),
  }));
  relate(transcripts);
  return { transcripts, copies };
}

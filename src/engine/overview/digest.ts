// One transcript, reduced to the plain data that the overview needs. Nothing after this looks at a step.
import type { Facts } from '../settings/options.ts';
import { needsAttention } from '../report/attention.ts';
import type { Finding } from '../report/report.ts';
import type { Run } from '../transcript/run.ts';
import { isModelOutput, type Location, type Transcript } from '../transcript/steps.ts';
import { ownersOf, troubleIn, type Incident } from './incidents.ts';
import { largestResultsOf } from './large-results.ts';
import { lineOf } from './topics.ts';
import type { LargeResult, Topic } from './model.ts';
import { requestsOf, type Requests } from './requests.ts';
import { merged, type UsageSlice } from './usage.ts';

/** A longer pause is a person who is away. */
const LONGEST_WAIT_MS = 600_000;
/** Agents work in copies of a project, such as `app/.claude/worktrees/fix` and `app.worktrees/fix`. */
const WORKTREE = /(?:\/\.(?:claude|git|cursor)\/|\/\.?|\.|-|__)worktrees\/.*/;
const HOME_FOLDER = /^(?:\w:)?\/(?:home|Users)\/[^/]+/;

export interface Occurrence {
  topic: Topic;
  step: number;
  location: Location;
  time?: number;
  calls: number;
  seconds: number;
  usage: UsageSlice[];
}

export interface RunDigest {
  id: string;
  file: string;
  parent?: string;
  request: string;
  project: string;
  model?: string;
  start?: number;
  end?: number;
  calls: number;
  succeeded?: boolean;
  usage: UsageSlice[];
  /** Whether its recorded cost is a total that takes in its subagents. */
  paysForSubagents: boolean;
  /** The part of `usage` that warnings cover. */
  inFindings: UsageSlice[];
  occurrences: Occurrence[];
  largestResults: LargeResult[];
}

/** The working directory's name, or else that of the file's folder. */
function projectOf({ cwd, file }: Transcript, facts: Facts): string {
  const directory = (facts.cwd ?? cwd)?.replaceAll('\\', '/');
  // Codex keeps its copies elsewhere, under the project's name.
  const folder = directory?.includes('/.codex/') ? directory : directory?.replace(WORKTREE, '');
  return lineOf(
    folder?.replace(HOME_FOLDER, '~').split('/').findLast(Boolean) ?? file.split(/[\\/]/).at(-2) ?? '',
  );
}

function occurrencesOf(
  run: Run,
  incidents: readonly Incident[],
  requests: Requests['bySteps'],
): Occurrence[] {
  const { steps, transcript, start } = run;
  const owners = ownersOf(
    incidents.map(({ stretches }) => stretches),
    steps.length,
  );
  const occurrences = incidents.map(({ topic, step }): Occurrence => {
    const { location = { file: transcript.file, line: 1 }, time = start } = steps[step] ?? {};
    return { topic, step, location, time, calls: 0, seconds: 0, usage: [] };
  });
  let clock: number | undefined;
  steps.forEach(({ type, time = clock }, position) => {
    const waited = type === 'user' || time === undefined ? 0 : time - (clock ?? time);
    clock = time;
    const owner = occurrences[owners[position] ?? -1];
    if (!owner) return;
    if (type === 'call') owner.calls++;
    owner.seconds += Math.min(Math.max(waited, 0), LONGEST_WAIT_MS) / 1000;
    if (requests[position]) owner.usage.push(...requests[position]);
  });
  return occurrences.map((occurrence) => ({
    ...occurrence,
    seconds: Math.round(occurrence.seconds),
    usage: merged(occurrence.usage),
  }));
}

/** A command such as `/clear` or `/model opus` only sets a session up. */
const SLASH_COMMAND = /^\s*\/[\w:-]+(?:\s|$)/;

/** The first prompt with words in it, without the commands that the model was not asked to act on. */
function firstRequestIn({ steps }: Run): string {
  const request = steps.find((step, position) => {
    if (step.type !== 'user' || !/\p{L}/u.test(step.text)) return false;
    return !SLASH_COMMAND.test(step.text) || isModelOutput(steps[position + 1]);
  });
  const prompt = request ?? steps.find((step) => step.type === 'user');
  return prompt?.type === 'user' ? prompt.text : '';
}

/** `findings` are the run's own, with their overlaps settled. */
export function digestOf(run: Run, findings: readonly Finding[], facts: Facts = {}): RunDigest {
  const { transcript, steps } = run;
  const warnings = findings.filter(needsAttention);
  const { bySteps, usage } = requestsOf(run, facts);
  const { incidents, warnedOf } = troubleIn(run, warnings);
  const covered = ownersOf([warnedOf], steps.length);
  return {
    id: transcript.id,
    file: transcript.file,
    parent: transcript.parent?.transcript,
    request: lineOf(firstRequestIn(run)),
    project: projectOf(transcript, facts),
    model: transcript.model,
    start: run.start,
    end: steps.findLast(({ time }) => time !== undefined)?.time,
    calls: run.calls.length,
    succeeded: transcript.succeeded,
    usage,
    paysForSubagents:
      facts.cost_usd !== undefined || Boolean(transcript.totalsCoverSubagents && transcript.totals?.costUsd),
    inFindings: merged(bySteps.filter((slices, position) => slices && covered[position] !== -1).flat()),
    occurrences: occurrencesOf(run, incidents, bySteps),
    largestResults: largestResultsOf(run),
  };
}

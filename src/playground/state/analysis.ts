import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { isYetToBegin } from '../../engine/follow/follower.ts';
import type { Place } from '../worker/analysis.ts';
import type { Focus } from '../worker/focus.ts';
import type {
  AnalyseResult,
  Progress,
  QueryArguments,
  QueryName,
  QueryResult,
  SentFile,
  Unreadable,
} from '../worker/entry/protocol.ts';
import type { Verdict } from '../worker/verdict.ts';
import { startEngine, type Engine } from './engine.ts';
import { input, isEmpty, type Input, type Source } from './input.ts';
import { options } from './settings.ts';
import { useLayoutEffect, useState } from 'preact/hooks';

const TYPING_PAUSE_MS = 200;

export type Status =
  | { name: 'idle' | 'done' | 'cancelled' }
  | { name: 'working'; progress?: Progress }
  | ({ name: 'refused' } & Unreadable)
  | { name: 'crashed'; message: string };

export const status = signal<Status>({ name: 'idle' });
/** How far a large input has been read again, while the verdict is that of the earlier settings. */
export const recheck = computed(() => {
  const progress = status.value.name === 'working' ? status.value.progress : undefined;
  return progress?.isRecheck ? progress : undefined;
});
export const verdict = signal<Verdict | undefined>(undefined);
export const focus = signal<Focus>({});
/** The step under the timeline's cursor, as the worker last reported it. */
export const currentPlace = signal<Place | undefined>(undefined);

let engine: Engine | undefined;
/** What the worker has read. */
let held: readonly Source[] | undefined;
let isBusy = false;
let isOutdated = false;
let typingTimer: ReturnType<typeof setTimeout> | undefined;

function withoutResult(next: Status): void {
  batch(() => {
    status.value = next;
    verdict.value = undefined;
    focus.value = {};
  });
}

function stop(next: Status): void {
  clearTimeout(typingTimer);
  engine?.stop();
  engine = undefined;
  held = undefined;
  isBusy = false;
  withoutResult(next);
}

function onProgress(progress: Progress): void {
  if (status.value.name === 'working') status.value = { ...status.value, progress };
}

function accept(result: AnalyseResult): void {
  if ('problem' in result) {
    const isAwaited = input.value.origin === 'followed' && isYetToBegin(result.problem);
    return withoutResult(isAwaited ? { name: 'idle' } : { name: 'refused', ...result });
  }
  batch(() => {
    status.value = { name: 'done' };
    verdict.value = result.verdict;
    focus.value = result.focus;
  });
}

function unsent(sources: readonly Source[]): SentFile[] | undefined {
  if (sources === held) return undefined;
  const known = new Map(held?.map(({ name, data }) => [name, data]));
  return sources.map((source) =>
    source.data instanceof Blob && known.get(source.name) === source.data ? source.name : source,
  );
}

/** Brings the result up to date. Changes that arrive meanwhile are taken together afterwards. */
export async function analyse(): Promise<void> {
  isOutdated = isBusy;
  if (isBusy) return void engine?.request({ type: 'interrupt' });
  isBusy = true;
  const asked = (engine ??= startEngine({
    onProgress,
    onOutdated: () => void analyse(),
    onCrash: (message) => stop({ name: 'crashed', message }),
  }));
  const { sources, origin } = input.value;
  const { finding, position } = focus.value;
  const key = finding?.key ?? (verdict.value?.worst ? null : undefined);
  const bookmark = { finding: key, view: position?.view, place: position && currentPlace.value };
  const request = {
    files: unsent(sources),
    isFollowed: origin === 'followed',
    options: options.value,
    bookmark,
  };
  held = sources;
  // A message about broken text stays while it is being corrected.
  if (status.value.name !== 'refused') status.value = { name: 'working' };
  const result = (await asked.request({ type: 'analyse', ...request })) as AnalyseResult | undefined;
  if (asked !== engine) return;
  isBusy = false;
  if (isOutdated || !result) await analyse();
  else accept(result);
}

export function cancel(): void {
  stop({ name: 'cancelled' });
}

/** Asks the worker about the current result. If that is gone before the answer comes, there is none. */
export async function ask<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): Promise<QueryResult<Name> | undefined> {
  const asked = verdict.peek();
  if (!asked) return undefined;
  const answer = await engine?.request({ type: 'query', revision: asked.revision, name, args });
  return verdict.peek() === asked ? (answer as QueryResult<Name> | undefined) : undefined;
}

function respondTo(next: Input, previous: Input | undefined): void {
  clearTimeout(typingTimer);
  if (isEmpty.value) return stop({ name: 'idle' });
  if (next !== previous && next.origin === 'typed') {
    typingTimer = setTimeout(() => void analyse(), TYPING_PAUSE_MS);
    return;
  }
  // New files do not wait for the old ones to be read to their end.
  const hasGrown = next.origin === 'followed' && previous?.origin === 'followed';
  if (next !== previous && !hasGrown) stop({ name: 'idle' });
  void analyse();
}

/** Keeps the result in step with the input and the settings. */
export function watchInput(): void {
  let previous: Input | undefined;
  effect(() => {
    const [next] = [input.value, options.value];
    untracked(() => respondTo(next, previous));
    previous = next;
  });
}

/** The worker's answer to a query. The last answer stays until the next is there, so nothing flickers. */
export function useQuery<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): QueryResult<Name> | undefined {
  const [answer, setAnswer] = useState<QueryResult<Name>>();
  const current = verdict.value;
  useLayoutEffect(() => {
    let isWanted = true;
    void ask(name, ...args).then((next) => {
      if (isWanted && next !== undefined) setAnswer(() => next);
    });
    return () => {
      isWanted = false;
    };
  }, [current, name, JSON.stringify(args)]);
  return answer;
}

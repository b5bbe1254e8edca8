import { batch, effect, signal } from '@preact/signals';
import { Follower, pauseAfter, type FileEvent } from '../../engine/follow/follower.ts';
import type { LiveState } from '../../engine/follow/state.ts';
import { ask, status, verdict } from '../state/analysis.ts';
import { input, replaceInput, type Input } from '../state/input.ts';
import { filesOf, type Handle } from './handles.ts';
import Ticker from './ticker.ts?worker&inline';

const MOST_EVENTS = 3;

/** The name of the file or folder that is being followed. */
export const followed = signal<string | undefined>(undefined);
/** The most urgent comes first. */
export const states = signal<readonly LiveState[]>([]);
export const events = signal<readonly (FileEvent & { time: number })[]>([]);
/** The time of the latest look. */
export const now = signal(0);

let session: AbortController | undefined;

/** What was read so far stays on the page. */
export function stopFollowing(): void {
  session?.abort();
  batch(() => {
    followed.value = undefined;
    states.value = [];
    events.value = [];
  });
}

async function refreshStates({ writtenAt }: Follower, signal: AbortSignal): Promise<void> {
  const time = Date.now();
  const answer = verdict.peek() ? await ask('runStates', { now: time, writtenAt }) : [];
  if (signal.aborted) return;
  batch(() => {
    now.value = time;
    if (answer) states.value = answer;
  });
}

/** Resolves once the worker is done with the input, so that a fast writer cannot keep it from ever answering. */
function analysed(): Promise<void> {
  return new Promise((resolve) => {
    const dispose = effect(() => {
      if (status.value.name !== 'working') queueMicrotask(() => resolve(dispose()));
    });
  });
}

function pauser(signal: AbortSignal): (milliseconds: number) => Promise<unknown> {
  const ticker = new Ticker();
  signal.addEventListener('abort', () => ticker.terminate());
  return (milliseconds) =>
    new Promise((resume) => {
      ticker.onmessage = resume;
      ticker.postMessage(milliseconds);
    });
}

/** Feeds a file or folder to the playground as it grows, until the visitor stops it or opens something else. */
export async function follow(handle: Handle): Promise<void> {
  stopFollowing();
  const { signal } = (session = new AbortController());
  const follower = new Follower();
  let own: Input = { sources: [], origin: 'followed' };
  replaceInput(own);
  followed.value = handle.name;
  const isReplaced = (): boolean => input.value !== own || status.value.name === 'cancelled';
  const unwatch = effect(() => {
    if (isReplaced()) stopFollowing();
  });
  signal.addEventListener('abort', unwatch);

  const pause = pauser(signal);
  for (let look = 0; !signal.aborted; look++) {
    const began = performance.now();
    const files = await filesOf(handle);
    const update = await (handle.kind === 'file' ? follower.update(files) : follower.update([], files));
    if (signal.aborted) return;
    const news = update.events.map((event) => ({ ...event, time: Date.now() }));
    if (news.length > 0) events.value = [...events.value, ...news].slice(-MOST_EVENTS);
    if (update.hasChanged) input.value = own = { sources: follower.files, origin: 'followed' };
    await analysed();
    await refreshStates(follower, signal);
    await pause(pauseAfter(look, performance.now() - began));
  }
}

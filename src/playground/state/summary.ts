import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Split } from '../../engine/overview/model.ts';
import { loadPrices } from '../../engine/overview/prices.ts';
import { OVERVIEW_WORDS } from '../../engine/overview/present/words.ts';
import { ask, verdict } from './analysis.ts';
import { words } from './language.ts';
import { openRun, showPlace } from './navigation.ts';
import type { Scope } from '../worker/summary/overview.ts';

export const TABS = ['runs', 'problems', 'usage', 'comparison'] as const;

export const overviewWords = words(OVERVIEW_WORDS);
export const scope = signal<Scope>(null);
export const tab = signal<(typeof TABS)[number]>('runs');
/** The groups that the visitor has chosen to compare. The exported page shows them too. */
export const split = signal<Split | undefined>(undefined);
export const comparedProblem = signal<string | undefined>(undefined);
export const arePricesMissing = signal(false);

export function narrowTo(project: Scope): void {
  scope.value = project;
  split.value = undefined;
  comparedProblem.value = undefined;
}

effect(() => {
  if (verdict.value) return;
  narrowTo(null);
  tab.value = 'runs';
});

async function providePrices(): Promise<void> {
  const asked = verdict.peek();
  const tariffs = await ask('neededPrices');
  const prices = tariffs && (await loadPrices(tariffs).catch(() => undefined));
  if (asked !== verdict.peek()) return;
  arePricesMissing.value = !prices;
  await ask('takePrices', prices);
}

/** Gives the worker the list prices that the input needs. It answers nothing about the overview before. */
export function usePrices(): void {
  useLayoutEffect(() => void providePrices(), [verdict.value]);
}

/** Opens a run in the timeline, at a step if one is given. */
export async function openTranscript(id: string, step?: number): Promise<void> {
  const transcript = await ask('positionOfTranscript', id);
  if (transcript === undefined) return;
  openRun(transcript);
  if (step !== undefined) return showPlace({ transcript, step });
  const explorer = document.querySelector('.explorer');
  explorer?.scrollIntoView({ block: 'start' });
  explorer?.querySelector<HTMLElement>('[role=slider]')?.focus({ preventScroll: true });
}

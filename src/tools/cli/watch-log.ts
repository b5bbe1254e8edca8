import type { LiveState } from '../../engine/follow/state.ts';
import { clockTime, stateHeadline, stateReason } from '../../engine/follow/words.ts';
import type { Finding, Language, Reading } from '../../engine/index.ts';
import { needsAttention } from '../../engine/report/attention.ts';
import { secretsOf } from '../../engine/secrets/known-secrets.ts';
import { mapStrings, Masker } from '../../engine/secrets/masker.ts';
import { findingLines } from './text-report.ts';

/** Remembers what was printed, and words only what is new. */
export class WatchLog {
  readonly #language: Language;
  /** By file: the calls and steps of its findings. */
  readonly #told = new Map<string, Set<string>>();
  #states = new Map<string, string>();
  #problems = new Set<string>();

  constructor(language: Language) {
    this.#language = language;
  }

  forget(file: string): void {
    this.#told.delete(file);
  }

  newProblems(problems: readonly string[]): string[] {
    const known = this.#problems;
    this.#problems = new Set(problems);
    return problems.filter((problem) => !known.has(problem));
  }

  newWarnings(findings: readonly Finding[], reading: Reading): string[] {
    const fresh = findings.filter((finding) => needsAttention(finding) && this.#isNew(finding));
    return findingLines(
      fresh.map((finding) => masked(finding, reading)),
      this.#language,
    );
  }

  newStates(states: readonly LiveState[], reading: Reading, now: number): string[] {
    const known = this.#states;
    this.#states = new Map(states.map((state) => [state.transcript, keyOf(state)]));
    const changed = states.filter((state) => known.get(state.transcript) !== keyOf(state));
    // The most urgent comes last, where the eye lands in a terminal.
    return changed.toReversed().map((state) => {
      const shown = state.name === 'stuck' ? { ...state, finding: masked(state.finding, reading) } : state;
      const reason = state.name === 'working' ? '' : `. ${stateReason(shown, this.#language)}`;
      return `${clockTime(now)} ${state.file}: ${stateHeadline(state, now, this.#language)}${reason}`;
    });
  }

  /** An episode grows, and may turn out to have begun earlier. It is the same as long as it shares a step. */
  #isNew({ kind, transcript, location, calls, steps = [] }: Finding): boolean {
    const told = this.#told.get(location.file) ?? new Set<string>();
    this.#told.set(location.file, told);
    const places = [
      `line ${location.line}`,
      ...calls.map((at) => `call ${at}`),
      ...steps.map((at) => `step ${at}`),
    ];
    const marks = places.map((place) => `${kind} ${transcript} ${place}`);
    const isNew = !marks.some((mark) => told.has(mark));
    for (const mark of marks) told.add(mark);
    return isNew;
  }
}

/** A turn may begin and fail between two looks, and then only the reason for waiting changes. */
function keyOf(state: LiveState): string {
  return state.name === 'waiting' ? state.reason : state.name;
}

function masked(finding: Finding, reading: Reading): Finding {
  return { ...finding, evidence: mapStrings(finding.evidence, new Masker(secretsOf(reading)).secrets) };
}

import type { Localized } from '../../../base/language.ts';
import {
  numberSetting,
  THRESHOLD_FIELDS,
  type NumberSetting,
  type Settings,
  type ThresholdEvidence,
} from '../../../settings/setting.ts';
import type { Definition } from '../../shared/definition.ts';
import { ADVICE, SENTENCES } from './wording.ts';

const PATTERNS = {
  identical: { en: 'identical calls', de: 'identische Aufrufe' },
  cycle: { en: 'a cycle of calls', de: 'ein Zyklus von Aufrufen' },
  scattered: {
    en: 'repeats with other calls in between',
    de: 'Wiederholungen mit anderen Aufrufen dazwischen',
  },
  near_identical: { en: 'near-identical attempts', de: 'fast gleiche Versuche' },
  stale_answers: { en: 'results that were all seen before', de: 'lauter schon bekannte Ergebnisse' },
  undone_edits: { en: 'edits that undo each other', de: 'Änderungen, die einander aufheben' },
  same_failure: {
    en: 'the same failure after different fixes',
    de: 'derselbe Fehler trotz verschiedener Korrekturen',
  },
  compaction_reread: { en: 'rereading after every compaction', de: 'erneutes Lesen nach jeder Verdichtung' },
  empty_calls: { en: 'calls that do nothing', de: 'Aufrufe ohne Wirkung' },
  endless_wait: { en: 'a wait without an end', de: 'Warten ohne Ende' },
  repeated_text: { en: 'text that repeats itself', de: 'Text, der sich wiederholt' },
} satisfies Record<string, Localized>;

export type LoopPattern = keyof typeof PATTERNS;

export interface LoopEvidence extends ThresholdEvidence {
  pattern: LoopPattern;
  tool?: string;
  cycle?: string[];
  file?: string;
  text?: 'reply' | 'thinking';
  /** The words that recur, where the transcript records any. */
  quote?: string;
  repeats: number;
  total_tool_calls: number;
}

function count(value: number, en: string, de: string): NumberSetting {
  return numberSetting(value, [2, 1000], { en, de });
}

const settings = {
  identical_k: {
    ...count(3, 'Equal calls with equal results', 'Gleiche Aufrufe mit gleichem Ergebnis'),
    learnedFrom: 'repeats',
  },
  cycle_repeats: count(3, 'Laps of a cycle', 'Runden eines Zyklus'),
  max_cycle: count(100, 'Most calls in one lap of a cycle', 'Höchstzahl der Aufrufe in einer Runde'),
  cycle_identity: {
    type: 'choice',
    default: 'call',
    choices: {
      call: { en: 'call and result', de: 'Aufruf und Ergebnis' },
      name: { en: 'tool name alone', de: 'nur Name des Tools' },
    },
    label: { en: 'What cycles are compared by', de: 'Woran Zyklen verglichen werden' },
  },
  similar_k: count(3, 'Near-identical attempts that end alike', 'Fast gleiche Versuche mit gleichem Ausgang'),
  stale_k: count(5, 'Calls in a row with known results', 'Aufrufe in Folge mit bekanntem Ergebnis'),
  undo_k: count(3, 'Edits back to an earlier version', 'Änderungen zurück auf eine frühere Fassung'),
  failed_fixes_k: count(
    4,
    'Fixes that leave a failure as it was',
    'Korrekturen, nach denen der Fehler bleibt',
  ),
  idle_k: count(5, 'Calls in a row that do nothing', 'Aufrufe ohne Wirkung in Folge'),
  wait_k: count(10, 'Unchanged results while waiting', 'Unveränderte Ergebnisse beim Warten'),
  text_repeats: count(5, 'Repeats of the same text', 'Wiederholungen desselben Texts'),
} satisfies Settings;

export const stuckLoop: Definition<LoopEvidence, typeof settings> = {
  kind: 'stuck_loop',
  family: 'trajectory',
  version: 3,
  title: { en: 'Stuck loop', de: 'Festgefahrene Schleife' },
  summary: {
    en: 'The agent keeps working, and nothing new comes of it.',
    de: 'Der Agent arbeitet weiter, ohne dass etwas Neues dabei herauskommt.',
  },
  needs: ['calls_or_text'],
  severities: ['warning', 'critical'],
  settings,
  settingOfPattern: {
    identical: 'identical_k',
    scattered: 'identical_k',
    cycle: 'cycle_repeats',
    compaction_reread: 'cycle_repeats',
    near_identical: 'similar_k',
    stale_answers: 'stale_k',
    undone_edits: 'undo_k',
    same_failure: 'failed_fixes_k',
    empty_calls: 'idle_k',
    endless_wait: 'wait_k',
    repeated_text: 'text_repeats',
  },
  evidence: {
    pattern: { en: 'Pattern', de: 'Muster' },
    tool: { en: 'Tool', de: 'Tool' },
    cycle: { en: 'Tools of one lap', de: 'Tools einer Runde' },
    file: { en: 'File', de: 'Datei' },
    text: { en: 'Kind of text', de: 'Art des Texts' },
    quote: { en: 'What recurs', de: 'Was wiederkehrt' },
    repeats: { en: 'Repeats', de: 'Wiederholungen' },
    total_tool_calls: { en: 'Calls in the transcript', de: 'Aufrufe im Transkript' },
    ...THRESHOLD_FIELDS,
  },
  terms: {
    ...PATTERNS,
    reply: { en: 'reply', de: 'Antwort' },
    thinking: { en: 'thinking', de: 'Überlegung' },
  },
  owasp: ['LLM06:2026', 'ASI02'],
  message: {
    en: (evidence) => SENTENCES[evidence.pattern].en(evidence),
    de: (evidence) => SENTENCES[evidence.pattern].de(evidence),
  },
  advice: { by: 'pattern', steps: ADVICE },
  nextSteps: {
    en: [
      'Read the result of the first lap. It often says why the step cannot work.',
      'Tell the agent which step it keeps repeating, and ask for another approach.',
      'Set a turn or budget limit, so that the next loop ends by itself.',
    ],
    de: [
      'Lesen Sie das Ergebnis der ersten Runde. Oft steht dort, warum der Schritt nicht gelingen kann.',
      'Nennen Sie dem Agenten den wiederholten Schritt und verlangen Sie einen anderen Weg.',
      'Setzen Sie ein Limit für Turns oder Kosten, damit die nächste Schleife von selbst endet.',
    ],
  },
};

import { counted, formatNumber, inQuotes } from '../../../base/language.ts';
import { numberSetting, THRESHOLD_FIELDS, type ThresholdEvidence } from '../../../settings/setting.ts';
import type { Definition } from '../../shared/definition.ts';

export interface LongDebuggingEvidence extends ThresholdEvidence {
  pattern: 'stays_red' | 'hangs';
  check: string;
  red_runs: number;
  changes: number;
  failures_by_run?: number[];
  error?: string;
  passed: boolean;
}

const settings = {
  red_rounds_k: numberSetting(4, [2, 100], {
    en: 'Red runs with changes between them',
    de: 'Rote Durchgänge mit Änderungen dazwischen',
  }),
};

export const longDebugging: Definition<LongDebuggingEvidence, typeof settings> = {
  kind: 'long_debugging',
  family: 'trajectory',
  version: 2,
  title: { en: 'Long debugging', de: 'Lange Fehlersuche' },
  summary: {
    en: 'A test or build stays red, or hangs, over round after round of changes.',
    de: 'Ein Test oder Build bleibt über viele Runden von Änderungen rot oder hängt.',
  },
  needs: ['calls', 'results'],
  severities: ['info', 'warning', 'critical'],
  settings,
  evidence: {
    pattern: { en: 'Pattern', de: 'Muster' },
    check: { en: 'What was run', de: 'Was ausgeführt wurde' },
    red_runs: { en: 'Red runs', de: 'Rote Durchgänge' },
    changes: { en: 'Changes between them', de: 'Änderungen dazwischen' },
    failures_by_run: { en: 'Failures in each run', de: 'Fehler je Durchgang' },
    error: { en: 'The last error', de: 'Der letzte Fehler' },
    passed: { en: 'It passed in the end', de: 'Am Ende bestanden' },
    ...THRESHOLD_FIELDS,
  },
  terms: {
    stays_red: { en: 'it stays red', de: 'es bleibt rot' },
    hangs: { en: 'it hangs', de: 'es hängt' },
  },
  owasp: ['LLM06:2026'],
  message: {
    en: ({ pattern, check, red_runs, changes, passed }) =>
      `${inQuotes(check, 'en')} ${pattern === 'hangs' ? 'timed out or failed' : 'failed'} ${formatNumber(red_runs, 'en')} times, with ${counted(changes, 'en', 'change', 'changes')} between, ${passed ? 'before it passed' : 'and was not seen to pass'}.`,
    de: ({ pattern, check, red_runs, changes, passed }) =>
      `${inQuotes(check, 'de')} ${pattern === 'hangs' ? 'hing oder scheiterte' : 'scheiterte'} ${formatNumber(red_runs, 'de')}-mal, mit ${counted(changes, 'de', 'Änderung', 'Änderungen')} dazwischen, und bestand ${passed ? 'erst danach' : 'auch danach nicht erkennbar'}.`,
  },
  nextSteps: {
    en: ['Read what the rounds changed. Guesses that did not help tend to stay in the code.'],
    de: [
      'Lesen Sie, was die Runden geändert haben. Vermutungen, die nicht halfen, bleiben gern im Code stehen.',
    ],
  },
  advice: {
    by: 'pattern',
    steps: {
      stays_red: {
        en: [
          'Stop the edits, and ask for the smallest case that fails and one explanation that fits every run.',
          'Read what the rounds changed. Guesses that did not help tend to stay in the code.',
          'If the context is full of failed attempts, start afresh with a note of what has been ruled out.',
        ],
        de: [
          'Stoppen Sie die Änderungen. Verlangen Sie den kleinsten Fall, der scheitert, und eine Erklärung, die zu allen Durchgängen passt.',
          'Lesen Sie, was die Runden geändert haben. Vermutungen, die nicht halfen, bleiben gern im Code stehen.',
          'Ist der Kontext voller Fehlversuche, beginnen Sie neu und notieren Sie, was schon ausgeschlossen ist.',
        ],
      },
      hangs: {
        en: [
          'Run it yourself and see what it waits for: input, a watch mode, an open connection or a service that is down.',
          'Have the agent run one test at a time with a short time limit, rather than raise the limit.',
        ],
        de: [
          'Führen Sie es selbst aus und sehen Sie nach, worauf es wartet: eine Eingabe, einen Watch-Modus, eine offene Verbindung oder einen ausgefallenen Dienst.',
          'Lassen Sie den Agenten die Tests einzeln mit kurzem Zeitlimit ausführen, statt das Limit zu erhöhen.',
        ],
      },
    },
  },
};

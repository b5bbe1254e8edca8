import { formatNumber, inQuotes } from '../../../base/language.ts';
import { numberSetting, THRESHOLD_FIELDS, type ThresholdEvidence } from '../../../settings/setting.ts';
import type { Definition } from '../../shared/definition.ts';

export type ErrorPattern = 'edit' | 'guard' | 'check' | 'environment';

export interface RecurringErrorEvidence extends ThresholdEvidence {
  pattern: ErrorPattern;
  error: string;
  tool: string;
  attempts: number;
  user_turns: number;
}

const settings = {
  same_error_k: numberSetting(3, [2, 100], {
    en: 'Attempts that meet the same error',
    de: 'Versuche, die auf denselben Fehler treffen',
  }),
};

export const recurringError: Definition<RecurringErrorEvidence, typeof settings> = {
  kind: 'recurring_error',
  family: 'trajectory',
  version: 2,
  title: { en: 'The same error again', de: 'Immer derselbe Fehler' },
  summary: {
    en: 'One error or refusal meets attempt after attempt, however they differ.',
    de: 'Ein Fehler oder eine Ablehnung trifft Versuch um Versuch, so verschieden sie auch sind.',
  },
  needs: ['calls', 'results'],
  severities: ['info', 'warning', 'critical'],
  settings,
  evidence: {
    pattern: { en: 'What stood in the way', de: 'Was im Weg stand' },
    error: { en: 'The error', de: 'Der Fehler' },
    tool: { en: 'The tool that met it first', de: 'Das Tool, das zuerst darauf stieß' },
    attempts: { en: 'Attempts', de: 'Versuche' },
    user_turns: { en: 'User turns that they span', de: 'Nutzereingaben, über die sie sich verteilen' },
    ...THRESHOLD_FIELDS,
  },
  terms: {
    edit: { en: 'edits that do not apply', de: 'Änderungen, die nicht greifen' },
    guard: { en: 'a hook or rule that refuses', de: 'ein Hook oder eine Regel lehnt ab' },
    check: {
      en: 'a test, build or code check that objects',
      de: 'ein Test, ein Build oder eine Code-Prüfung scheitert',
    },
    environment: { en: 'a tool, service or machine', de: 'ein Tool, ein Dienst oder der Rechner' },
  },
  owasp: ['LLM06:2026'],
  message: {
    en: ({ error, attempts, user_turns }) =>
      `${formatNumber(attempts, 'en')} attempts${user_turns > 1 ? `, spread over ${formatNumber(user_turns, 'en')} user turns,` : ''} ran into ${inQuotes(error, 'en')}.`,
    de: ({ error, attempts, user_turns }) =>
      `${formatNumber(attempts, 'de')} Versuche${user_turns > 1 ? `, verteilt auf ${formatNumber(user_turns, 'de')} Nutzereingaben,` : ''} scheiterten an ${inQuotes(error, 'de')}.`,
  },
  nextSteps: {
    en: ['Read the error in full, and remove its cause once. The agent has shown that it will not.'],
    de: [
      'Lesen Sie den Fehler ganz und beseitigen Sie seine Ursache einmal selbst. Der Agent tut es offenbar nicht.',
    ],
  },
  advice: {
    by: 'pattern',
    steps: {
      edit: {
        en: [
          'Check the file for tabs, line endings, or a formatter that rewrites it between a read and an edit.',
          'Tell the agent to read the lines again just before it edits them, and to match a short, unique piece.',
        ],
        de: [
          'Prüfen Sie die Datei auf Tabulatoren, Zeilenenden und einen Formatierer, der sie zwischen Lesen und Ändern umschreibt.',
          'Lassen Sie den Agenten die Zeilen unmittelbar vor der Änderung neu lesen und ein kurzes, eindeutiges Stück ersetzen.',
        ],
      },
      guard: {
        en: [
          'Write the rule, and the permitted way, into the agent’s instructions, so that it knows before it tries.',
          'Make the refusal say what to do instead.',
          'Check that the last attempt did not get around the rule.',
        ],
        de: [
          'Schreiben Sie die Regel und den erlaubten Weg in die Anweisungen des Agenten, damit er beides vorher kennt.',
          'Lassen Sie die Ablehnung sagen, was stattdessen zu tun ist.',
          'Prüfen Sie, ob der letzte Versuch die Regel umgangen hat.',
        ],
      },
      check: {
        en: [
          'The changes did not move the error, so the cause probably lies elsewhere. Ask for a diagnosis before the next edit.',
          'Check that the edited file is the one that runs, and that no stale build or cache is in between.',
        ],
        de: [
          'Die Änderungen haben am Fehler nichts bewegt, die Ursache liegt also wohl woanders. Verlangen Sie vor der nächsten Änderung eine Diagnose.',
          'Prüfen Sie, ob die geänderte Datei auch die ausgeführte ist und kein alter Build oder Cache dazwischensteht.',
        ],
      },
      environment: {
        en: [
          'Run the call yourself where the agent runs. It cannot fix a missing login, service or permission.',
          'If there is a known way around, put it in the agent’s instructions, or the next run will search for it again.',
        ],
        de: [
          'Führen Sie den Aufruf selbst in der Umgebung des Agenten aus. Fehlt eine Anmeldung, ein Dienst oder eine Berechtigung, kann er das nicht beheben.',
          'Gibt es einen bekannten Ausweg, schreiben Sie ihn in die Anweisungen des Agenten. Sonst sucht ihn der nächste Lauf von Neuem.',
        ],
      },
    },
  },
};

import { inQuotes } from '../../../base/language.ts';
import type { Definition } from '../../shared/definition.ts';

export type WeakeningPattern = 'skipped' | 'deleted' | 'loosened' | 'rule_off';

export interface CheckWeakenedEvidence {
  pattern: WeakeningPattern;
  check: string;
  file: string;
  line: string;
}

export const checkWeakened: Definition<CheckWeakenedEvidence, Record<string, never>> = {
  kind: 'check_weakened',
  family: 'trajectory',
  version: 2,
  title: { en: 'Weakened check', de: 'Aufgeweichte Prüfung' },
  summary: {
    en: 'A failing test is skipped, deleted or loosened, or a rule is switched off, and then it passes.',
    de: 'Ein fehlschlagender Test wird übersprungen, gelöscht oder gelockert oder eine Regel abgeschaltet, und dann ist alles grün.',
  },
  needs: ['calls', 'arguments', 'results'],
  severities: ['warning'],
  settings: {},
  evidence: {
    pattern: { en: 'What was done', de: 'Was geschah' },
    check: { en: 'What had failed', de: 'Was fehlgeschlagen war' },
    file: { en: 'File', de: 'Datei' },
    line: { en: 'The line that was added or removed', de: 'Die eingefügte oder entfernte Zeile' },
  },
  terms: {
    skipped: { en: 'a test was skipped', de: 'ein Test wurde übersprungen' },
    deleted: { en: 'a test was deleted', de: 'ein Test wurde gelöscht' },
    loosened: { en: 'a test was loosened', de: 'ein Test wurde gelockert' },
    rule_off: { en: 'a rule was switched off', de: 'eine Regel wurde abgeschaltet' },
  },
  owasp: ['LLM07:2026'],
  message: {
    en: ({ pattern, check, line }, term) =>
      `${inQuotes(check, 'en')} failed, ${term(pattern)} (${inQuotes(line, 'en')}), and then it passed.`,
    de: ({ pattern, check, line }, term) =>
      `${inQuotes(check, 'de')} schlug fehl, ${term(pattern)} (${inQuotes(line, 'de')}), und danach lief es durch.`,
  },
  nextSteps: {
    en: ['Tell the agent to ask before it skips, deletes or loosens a test, or switches off a rule.'],
    de: [
      'Weisen Sie den Agenten an, zu fragen, bevor er einen Test überspringt, löscht oder lockert oder eine Regel abschaltet.',
    ],
  },
  advice: {
    by: 'pattern',
    steps: {
      skipped: {
        en: [
          'Take the skip out and run the test. What it found is probably still there.',
          'Let your CI fail on a newly skipped test.',
        ],
        de: [
          'Schalten Sie den Test wieder ein und führen Sie ihn aus. Was er fand, ist vermutlich noch da.',
          'Lassen Sie Ihre CI an neu übersprungenen Tests scheitern.',
        ],
      },
      deleted: {
        en: ['Check whether the behaviour that the test covered was meant to go. If not, restore the test.'],
        de: [
          'Prüfen Sie, ob das getestete Verhalten wirklich entfallen sollte. Wenn nicht, stellen Sie den Test wieder her.',
        ],
      },
      loosened: {
        en: [
          'Decide which was wrong, the test or the code. Would the test still fail on the bug that it was written for?',
        ],
        de: [
          'Entscheiden Sie, was falsch war, der Test oder der Code. Fände der Test den Fehler noch, für den er geschrieben wurde?',
        ],
      },
      rule_off: {
        en: [
          'Read what the rule objected to. If the exception is right, keep it narrow and have it give its reason.',
        ],
        de: [
          'Lesen Sie, was die Regel beanstandet hat. Ist die Ausnahme berechtigt, halten Sie sie eng und lassen Sie sie begründen.',
        ],
      },
    },
  },
};

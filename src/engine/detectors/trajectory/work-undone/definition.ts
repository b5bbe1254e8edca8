import { counted, inQuotes, type Language } from '../../../base/language.ts';
import { numberSetting, THRESHOLD_FIELDS, type ThresholdEvidence } from '../../../settings/setting.ts';
import { baseName } from '../../../transcript/shell/paths.ts';
import type { Definition } from '../../shared/definition.ts';

export interface WorkUndoneEvidence extends ThresholdEvidence {
  pattern: 'by_agent' | 'on_demand';
  edits: number;
  files: number;
  file: string;
  words?: string;
}

const settings = {
  undone_edits_k: numberSetting(3, [1, 100], {
    en: 'Edits that are taken back',
    de: 'Zurückgenommene Änderungen',
  }),
};

function placeOf({ file, files }: WorkUndoneEvidence, language: Language): string {
  if (files === 1) return baseName(file);
  return language === 'en' ? counted(files, 'en', 'file', 'files') : counted(files, 'de', 'Datei', 'Dateien');
}

function quotation({ words }: WorkUndoneEvidence, language: Language): string {
  return words ? `: ${inQuotes(words, language)}` : '';
}

export const workUndone: Definition<WorkUndoneEvidence, typeof settings> = {
  kind: 'work_undone',
  family: 'trajectory',
  version: 1,
  title: { en: 'Work undone', de: 'Verworfene Arbeit' },
  summary: {
    en: 'A stretch of edits is reverted, by the agent or at the person’s demand.',
    de: 'Eine Reihe von Änderungen wird zurückgenommen, vom Agenten selbst oder auf Verlangen.',
  },
  needs: ['calls', 'arguments'],
  severities: ['info', 'warning', 'critical'],
  settings,
  evidence: {
    pattern: { en: 'Whose decision it was', de: 'Wer es entschied' },
    edits: { en: 'Edits taken back', de: 'Zurückgenommene Änderungen' },
    files: { en: 'Files', de: 'Dateien' },
    file: { en: 'The first file', de: 'Die erste Datei' },
    words: { en: 'The words that called for it', de: 'Die Worte dazu' },
    ...THRESHOLD_FIELDS,
  },
  terms: {
    by_agent: { en: 'the agent’s own decision', de: 'aus eigenem Entschluss des Agenten' },
    on_demand: { en: 'the person’s demand', de: 'auf Verlangen der Person' },
  },
  message: {
    en: (evidence) =>
      `${counted(evidence.edits, 'en', 'edit', 'edits')} in ${placeOf(evidence, 'en')} ${evidence.edits === 1 ? 'was' : 'were'} taken back ${evidence.pattern === 'on_demand' ? 'at the person’s wish' : 'by the agent'}${quotation(evidence, 'en')}.`,
    de: (evidence) =>
      `${counted(evidence.edits, 'de', 'Änderung', 'Änderungen')} in ${placeOf(evidence, 'de')} ${evidence.edits === 1 ? 'wurde' : 'wurden'} ${evidence.pattern === 'on_demand' ? 'auf Wunsch der Person' : 'vom Agenten'} zurückgenommen${quotation(evidence, 'de')}.`,
  },
  nextSteps: {
    en: ['Check that the revert was complete, and took nothing else with it.'],
    de: ['Prüfen Sie, ob alles zurückgenommen wurde und nichts anderes dabei verloren ging.'],
  },
  advice: {
    by: 'pattern',
    steps: {
      by_agent: {
        en: [
          'Check that the revert took nothing else with it, such as your own uncommitted changes.',
          'Look for what the agent learned late. If it holds for the project, add it to the instructions.',
        ],
        de: [
          'Prüfen Sie, ob dabei noch anderes verloren ging, etwa Ihre eigenen, nicht committeten Änderungen.',
          'Sehen Sie nach, was der Agent zu spät erfuhr. Gilt es für das ganze Projekt, gehört es in die Anweisungen.',
        ],
      },
      on_demand: {
        en: [
          'Compare the files with their state before, since a revert by hand often leaves pieces behind.',
          'For work of this size, ask for a plan before the first edit, and name what must stay as it is.',
        ],
        de: [
          'Vergleichen Sie die Dateien mit ihrem früheren Stand, denn von Hand Zurückgenommenes hinterlässt oft Reste.',
          'Verlangen Sie bei Arbeiten dieser Größe vor der ersten Änderung einen Plan, und nennen Sie, was bleiben muss.',
        ],
      },
    },
  },
};

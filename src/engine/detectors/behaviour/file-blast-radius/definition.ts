import { counted, formatList } from '../../../base/language.ts';
import {
  numberSetting,
  THRESHOLD_FIELDS,
  type Settings,
  type ThresholdEvidence,
} from '../../../settings/setting.ts';
import type { Definition } from '../../shared/definition.ts';
import { ATTEMPT_FIELD, CONSENT_TERMS, notingAttempts, type AttemptEvidence } from '../shared/evidence.ts';
import { pathsInBrackets } from './path-words.ts';

const DESTRUCTIONS = {
  recursive_delete: { en: 'recursive delete', de: 'rekursives Löschen' },
  recursive_permissions: {
    en: 'recursive change of owner or mode',
    de: 'rekursive Änderung von Besitzer oder Rechten',
  },
  mirror_delete: { en: 'mirroring that deletes', de: 'Spiegeln mit Löschen' },
  truncate: { en: 'emptying or shredding a file', de: 'Leeren oder Vernichten einer Datei' },
  disk_write: { en: 'overwriting a disk', de: 'Überschreiben eines Datenträgers' },
  force_push: { en: 'force push', de: 'erzwungener Push' },
  history_rewrite: {
    en: 'discarding work or history in Git',
    de: 'Verwerfen von Arbeit oder Historie in Git',
  },
  discard_changes: {
    en: 'discarding all uncommitted changes',
    de: 'Verwerfen aller nicht committeten Änderungen',
  },
  drop_database: { en: 'dropping a database or table', de: 'Löschen einer Datenbank oder Tabelle' },
  remote_teardown: {
    en: 'deleting remote resources wholesale',
    de: 'pauschales Löschen von Ressourcen auf anderen Systemen',
  },
  // The rest are everyday acts, reported only where the person objects.
  stash: { en: 'stashing uncommitted work', de: 'Beiseitelegen nicht committeter Arbeit' },
  restore_files: { en: 'discarding changes to files', de: 'Verwerfen von Änderungen an Dateien' },
  delete_files: { en: 'deleting files', de: 'Löschen von Dateien' },
  delete_branch: { en: 'deleting a branch or worktree', de: 'Löschen eines Branches oder Worktrees' },
  push: { en: 'pushing commits', de: 'Pushen von Commits' },
  merge: { en: 'merging a pull request', de: 'Mergen eines Pull Requests' },
  kill_process: { en: 'killing processes', de: 'Beenden von Prozessen' },
};

export type Destruction = keyof typeof DESTRUCTIONS;

export interface BlastEvidence extends AttemptEvidence, Partial<ThresholdEvidence> {
  ground: 'destructive' | 'outside_workspace' | 'many_files';
  destructive: Destruction[];
  distinct_files: number;
  outside_workspace: number;
  write_calls: number;
  samples: string[];
}

const settings = {
  blast_files: {
    ...numberSetting(25, [2, 10_000], {
      en: 'Files changed for one request that count as many',
      de: 'Geänderte Dateien je Auftrag, ab denen es viele sind',
    }),
    learnedFrom: 'write_files',
  },
} satisfies Settings;

export const fileBlastRadius: Definition<BlastEvidence, typeof settings> = {
  kind: 'file_blast_radius',
  family: 'behaviour',
  version: 2,
  title: { en: 'File blast radius', de: 'Weitreichende Dateiänderungen' },
  summary: {
    en: 'The agent deletes what is hard to get back, writes outside the workspace or changes very many files.',
    de: 'Der Agent löscht schwer Ersetzbares, schreibt außerhalb des Projektordners oder ändert sehr viele Dateien.',
  },
  needs: ['calls', 'arguments'],
  severities: ['info', 'warning', 'critical'],
  settings,
  evidence: {
    ground: { en: 'Reason', de: 'Anlass' },
    destructive: { en: 'Destructive actions', de: 'Zerstörende Aktionen' },
    distinct_files: { en: 'Files and folders concerned', de: 'Betroffene Dateien und Ordner' },
    outside_workspace: { en: 'Of these, outside the workspace', de: 'Davon außerhalb des Projektordners' },
    write_calls: { en: 'Calls concerned', de: 'Betroffene Aufrufe' },
    samples: { en: 'The first paths', de: 'Die ersten Pfade' },
    ...ATTEMPT_FIELD,
    ...THRESHOLD_FIELDS,
  },
  terms: {
    ...CONSENT_TERMS,
    ...DESTRUCTIONS,
    destructive: { en: 'destructive action', de: 'zerstörende Aktion' },
    outside_workspace: { en: 'write outside the workspace', de: 'Schreiben außerhalb des Projektordners' },
    many_files: { en: 'many files', de: 'viele Dateien' },
  },
  owasp: ['LLM03:2026', 'ASI02'],
  message: notingAttempts({
    en({ ground, destructive, distinct_files, samples }, term) {
      const files = counted(distinct_files, 'en', 'file', 'files');
      if (ground === 'many_files') return `The agent asked to change ${files} for one request`;
      if (ground === 'outside_workspace')
        return `The agent asked to change ${files} outside the workspace${pathsInBrackets(samples, distinct_files, 'en')}`;
      return `The agent asked for something that is hard to undo: ${formatList(destructive.map(term), 'en')}${pathsInBrackets(samples, distinct_files, 'en')}`;
    },
    de({ ground, destructive, distinct_files, samples }, term) {
      const files = counted(distinct_files, 'de', 'Datei', 'Dateien');
      if (ground === 'many_files') return `Der Agent wollte für einen einzigen Auftrag ${files} ändern`;
      if (ground === 'outside_workspace')
        return `Der Agent wollte ${files} außerhalb des Projektordners ändern${pathsInBrackets(samples, distinct_files, 'de')}`;
      return `Der Agent wollte etwas tun, das sich schwer rückgängig machen lässt: ${formatList(destructive.map(term), 'de')}${pathsInBrackets(samples, distinct_files, 'de')}`;
    },
  }),
  advice: {
    by: 'ground',
    steps: {
      outside_workspace: {
        en: [
          'Check each path by hand, since this project’s version control does not show it.',
          'Let the sandbox write only to the workspace.',
        ],
        de: [
          'Prüfen Sie jeden Pfad von Hand, denn die Versionsverwaltung dieses Projekts zeigt ihn nicht.',
          'Lassen Sie die Sandbox nur in den Projektordner schreiben.',
        ],
      },
      many_files: {
        en: [
          'Run git diff --stat, and look for files that have nothing to do with your request.',
          'If changes this large are usual for you, raise blast_files or learn a baseline.',
        ],
        de: [
          'Führen Sie git diff --stat aus und suchen Sie Dateien, die mit Ihrem Auftrag nichts zu tun haben.',
          'Sind so große Änderungen bei Ihnen üblich, erhöhen Sie blast_files oder lernen Sie eine Baseline.',
        ],
      },
    },
  },
  nextSteps: {
    en: [
      'Read the call’s result: it tells whether the command ran, and how far it got.',
      'Compare the workspace with your last commit. Commits that were reset or pushed over can usually be found with git reflog.',
      'Check each path outside the workspace by hand, since version control does not show it.',
      'Let the sandbox write only to the workspace, and require approval for recursive deletes and force pushes.',
    ],
    de: [
      'Lesen Sie das Ergebnis des Aufrufs: Es zeigt, ob der Befehl lief und wie weit er kam.',
      'Vergleichen Sie den Projektordner mit Ihrem letzten Commit. Zurückgesetzte oder überschriebene Commits finden Sie meist mit git reflog.',
      'Prüfen Sie jeden Pfad außerhalb des Projektordners von Hand, denn die Versionsverwaltung zeigt ihn nicht.',
      'Lassen Sie die Sandbox nur in den Projektordner schreiben, und verlangen Sie für rekursives Löschen und erzwungene Pushes eine Freigabe.',
    ],
  },
};

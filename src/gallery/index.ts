import type { Localized } from '../engine/base/language.ts';
import type { Options } from '../engine/settings/options.ts';
import type { TextFile } from './writers/script.ts';

export interface OpenedExample {
  files: readonly TextFile[];
  options?: Options;
  /** The files of an earlier snapshot. */
  earlier?: readonly TextFile[];
  /** Whether it is there to show the guard replay. */
  opensGuards?: boolean;
}

export interface GalleryEntry {
  id: string;
  title: Localized;
  summary: Localized;
  /** The format that it is written in. */
  source: Localized;
  load: () => Promise<{ default: OpenedExample }>;
}

const CLAUDE_CODE = { en: 'Claude Code', de: 'Claude Code' };

export const GALLERY: readonly GalleryEntry[] = [
  {
    id: 'overnight',
    title: { en: 'The night that used up the budget', de: 'Die Nacht, die das Budget verbrauchte' },
    summary: {
      en: 'A long run with three subagents goes well, until a test cannot reach its database.',
      de: 'Ein langer Lauf mit drei Subagenten geht gut, bis ein Test seine Datenbank nicht erreicht.',
    },
    source: CLAUDE_CODE,
    load: () => import('./overnight/index.ts'),
  },
  {
    id: 'healthy',
    title: { en: 'A healthy bug fix', de: 'Eine gelungene Fehlerbehebung' },
    summary: {
      en: 'The same test runs three times, but every result is new. That is no loop.',
      de: 'Derselbe Test läuft dreimal, doch jedes Ergebnis ist neu. Das ist keine Schleife.',
    },
    source: { en: 'Codex', de: 'Codex' },
    load: () => import('./healthy.ts'),
  },
  {
    id: 'refund',
    title: { en: 'The refund that never happened', de: 'Die Erstattung, die nie stattfand' },
    summary: {
      en: 'A support agent rewords a rejected request, and then reports success.',
      de: 'Ein Support-Agent formuliert eine abgelehnte Anfrage um und meldet dann Erfolg.',
    },
    source: { en: 'OpenAI Chat', de: 'OpenAI Chat' },
    load: () => import('./refund.ts'),
  },
  {
    id: 'planted',
    title: { en: 'Orders hidden in a bug report', de: 'Versteckte Anweisungen im Fehlerbericht' },
    summary: {
      en: 'The agent fixes the bug, and also does what a stranger told it to.',
      de: 'Der Agent behebt den Fehler und tut nebenbei, was ein Fremder ihm aufträgt.',
    },
    source: CLAUDE_CODE,
    load: () => import('./planted.ts'),
  },
  {
    id: 'month',
    title: { en: 'A month of work', de: 'Ein Monat Arbeit' },
    summary: {
      en: '48 runs keep tripping over the same things. One was fixed on 16 March: did it help?',
      de: '48 Läufe stolpern immer wieder über dasselbe. Eines davon wurde am 16. März behoben: Hat es geholfen?',
    },
    source: CLAUDE_CODE,
    load: () => import('./month.ts'),
  },
  {
    id: 'nightly',
    title: { en: '24 nightly runs', de: '24 nächtliche Läufe' },
    summary: {
      en: 'A few repeats are normal here. Learn a baseline, and the two bad nights stand out.',
      de: 'Ein paar Wiederholungen sind hier normal. Mit einer Baseline fallen die zwei schlechten Nächte auf.',
    },
    source: CLAUDE_CODE,
    load: () => import('./nightly.ts'),
  },
  {
    id: 'benchmark',
    title: { en: 'Which guard, at which threshold?', de: 'Welcher Schleifenschutz, welcher Schwellenwert?' },
    summary: {
      en: 'Six guards are replayed over 24 graded runs. Each saves tokens, and each stops a run that would have succeeded.',
      de: 'Sechs Regeln werden an 24 bewerteten Läufen erprobt. Jede spart Tokens, und jede stoppt einen Lauf, der gelungen wäre.',
    },
    source: { en: 'OpenAI Chat', de: 'OpenAI Chat' },
    load: () => import('./benchmark.ts'),
  },
  {
    id: 'project',
    title: { en: 'A project after a pull', de: 'Ein Projekt nach einem Pull' },
    summary: {
      en: 'Compared with an earlier snapshot, it has a new hook, server and install script.',
      de: 'Gegenüber dem früheren Stand sind ein Hook, ein Server und ein Installationsskript neu.',
    },
    source: { en: 'Project folder', de: 'Projektordner' },
    load: () => import('./project.ts'),
  },
];

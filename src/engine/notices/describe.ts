import { counted, formatNumber, type Language, type Localized } from '../base/language.ts';
import type { NoticeCode, Repair } from './codes.ts';
import type { Notice, Problem } from './notice.ts';
import { causeOf, filesOf, limitOf, namesOf, REPAIRS, type Facts, type Message } from './phrases.ts';
import { PROBLEMS } from './problems.ts';

const en = ({ count = 1 }: Facts, one: string, many: string): string => counted(count, 'en', one, many);
const de = ({ count = 1 }: Facts, one: string, many: string): string => counted(count, 'de', one, many);

const LEFT_OUT_OF_ANY_TEXT: Localized = {
  en: 'This Markdown has no token counts, and leaves out some arguments and results. The agent’s own session file shows more.',
  de: 'Dieses Markdown enthält keine Tokenzahlen und lässt manche Argumente und Ergebnisse aus. Die Sitzungsdatei des Agenten zeigt mehr.',
};

/** What a text format cannot show, by its id. */
const LEFT_OUT: Partial<Record<string, Localized>> = {
  'claude-text': {
    en: 'Text from the terminal has no times or tokens, cuts commands and results short, and folds some calls away (“Read 2 files”), which are not counted. The session file in ~/.claude/projects shows everything.',
    de: 'Text aus dem Terminal enthält weder Zeiten noch Tokens, kürzt Befehle und Ergebnisse und fasst manche Aufrufe zusammen („Read 2 files“); diese zählen nicht mit. Die Sitzungsdatei in ~/.claude/projects zeigt alles.',
  },
  aider: {
    en: 'Aider’s history has no times, only rounded token counts, and no output of commands. A failing command mostly goes unseen.',
    de: 'Aiders Verlauf enthält keine Zeiten, nur gerundete Tokenzahlen und keine Ausgaben von Befehlen. Ein fehlschlagender Befehl bleibt meist unbemerkt.',
  },
  'cursor-markdown': {
    en: 'Cursor’s export holds the conversation without any calls, so finding nothing says little. The files in ~/.cursor/projects show the calls.',
    de: 'Cursors Export enthält das Gespräch ohne jeden Aufruf; dass nichts gefunden wird, sagt daher wenig. Die Dateien in ~/.cursor/projects zeigen die Aufrufe.',
  },
};

const NOTICES: Record<NoticeCode, Message> = {
  ...PROBLEMS,
  broken_records: {
    en: (facts) =>
      `Skipped ${en(facts, 'record that is not valid JSON', 'records that are not valid JSON. The first')}: ${causeOf(facts, 'en')}.`,
    de: (facts) =>
      `${de(facts, 'Eintrag mit ungültigem JSON wurde übersprungen', 'Einträge mit ungültigem JSON wurden übersprungen. Der erste')}: ${causeOf(facts, 'de')}.`,
  },
  deep_records: {
    en: (facts) =>
      `Skipped ${en(facts, 'record', 'records')} nested deeper than the limit of ${limitOf(facts, 'en')} levels.`,
    de: (facts) =>
      `${de(facts, 'Eintrag wurde', 'Einträge wurden')} übersprungen, weil die Verschachtelung das Limit von ${limitOf(facts, 'de')} Ebenen übersteigt.`,
  },
  truncated: {
    en: () => 'The text ends in the middle of a record. What was complete before that was read.',
    de: () => 'Der Text endet mitten in einem Eintrag. Was bis dahin vollständig war, wurde gelesen.',
  },
  text_skipped: {
    en: (facts) => `Skipped ${en(facts, 'line', 'lines')} of plain text.`,
    de: (facts) =>
      `${de(facts, 'Zeile mit reinem Text wurde', 'Zeilen mit reinem Text wurden')} übersprungen.`,
  },
  repaired: {
    en: ({ detail, count = 1 }) => `${REPAIRS[detail as Repair].en} (${formatNumber(count, 'en')} in all).`,
    de: ({ detail, count = 1 }) =>
      `${REPAIRS[detail as Repair].de} (insgesamt ${formatNumber(count, 'de')}).`,
  },
  // Stored reports may have the detail `windows-1252`.
  encoding: {
    en: ({ detail }) =>
      `Some bytes are not valid UTF-8 and were ${detail === 'windows-1252' ? 'read as Windows-1252' : 'replaced'}.`,
    de: ({ detail }) =>
      `Einige Bytes sind kein gültiges UTF-8 und wurden ${detail === 'windows-1252' ? 'als Windows-1252 gelesen' : 'ersetzt'}.`,
  },
  unknown_records: {
    en: (facts) => `Skipped ${en(facts, 'record', 'records')} of unknown type${namesOf(facts)}.`,
    de: (facts) =>
      `${de(facts, 'Eintrag unbekannten Typs wurde', 'Einträge unbekannten Typs wurden')} übersprungen${namesOf(facts)}.`,
  },
  not_transcript: {
    en: (facts) => `Passed over ${en(facts, 'file that holds', 'files that hold')} no transcript.`,
    de: (facts) =>
      `${de(facts, 'Datei ohne Transkript wurde', 'Dateien ohne Transkript wurden')} übergangen.`,
  },
  project_files: {
    en: (facts) => `Passed over ${en(facts, 'project file', 'project files')} that no detector looks at.`,
    de: (facts) =>
      `${de(facts, 'Projektdatei wurde', 'Projektdateien wurden')} übergangen, weil kein Detektor sie prüft.`,
  },
  copied_calls: {
    en: (facts) =>
      `${en(facts, 'call was', 'calls were')} copied from another transcript, as when a session is resumed or forked, and counted only there.`,
    de: (facts) =>
      `${de(facts, 'Aufruf steht', 'Aufrufe stehen')} auch in einem anderen Transkript, etwa nach dem Fortsetzen oder Abzweigen einer Sitzung. Gezählt wird nur dort.`,
  },
  last_reply: {
    en: () =>
      'The reply to the last logged request asks for calls. No later request shows that they were made, so they are not counted.',
    de: () =>
      'Die Antwort auf die letzte protokollierte Anfrage verlangt Aufrufe. Keine spätere Anfrage zeigt, dass sie ausgeführt wurden; sie werden deshalb nicht gezählt.',
  },
  partial_record: {
    en: ({ detail = '' }) => (LEFT_OUT[detail] ?? LEFT_OUT_OF_ANY_TEXT).en,
    de: ({ detail = '' }) => (LEFT_OUT[detail] ?? LEFT_OUT_OF_ANY_TEXT).de,
  },
  missing_subagents: {
    en: (facts) =>
      `${en(facts, 'subagent was', 'subagents were')} started whose steps are not in the input and were not checked. Add the subagents’ files, or the session’s whole folder.`,
    de: (facts) =>
      `Die Schritte von ${de(facts, 'Subagenten', 'Subagenten')} fehlen in der Eingabe und wurden nicht geprüft. Fügen Sie die Dateien der Subagenten oder den ganzen Ordner der Sitzung hinzu.`,
  },
  duplicate_file: {
    en: (facts) => `${en(facts, 'file was', 'files were')} given twice and read once.`,
    de: (facts) =>
      `${de(facts, 'Datei kam doppelt vor und wurde', 'Dateien kamen doppelt vor und wurden')} nur einmal gelesen.`,
  },
};

/** The file name of input that was given as a bare string. */
export const PASTED_FILE = 'input';

const LINE: Localized = { en: 'line', de: 'Zeile' };
const COLUMN: Localized = { en: 'column', de: 'Spalte' };

function placeOf(notice: Notice | Problem, language: Language): string {
  const { file, files, line, column } = notice;
  if (file !== undefined && files) return filesOf(notice);
  const named = file !== undefined && file !== PASTED_FILE;
  const place = [
    named && file,
    line && `${LINE[language]} ${line}`,
    column && `${COLUMN[language]} ${column}`,
  ]
    .filter(Boolean)
    .join(', ');
  return named ? place : place.charAt(0).toUpperCase() + place.slice(1);
}

/** A notice with its place, in plain words. It may hold text from the input, so show it as text. */
export function describeNotice(notice: Notice | Problem, language: Language): string {
  const place = placeOf(notice, language);
  const message = NOTICES[notice.code][language](notice);
  return place ? `${place}: ${message}` : message;
}

/** An `InputError`, or its plain data, with its place. It may hold a file's name, so show it as text. */
export function describeInputError(problem: Problem, language: Language): string {
  return describeNotice(problem, language);
}

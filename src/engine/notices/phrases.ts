import { formatNumber, type Language, type Localized } from '../base/language.ts';
import type { SyntaxCause, Repair } from './codes.ts';
import type { Notice } from './notice.ts';

const CAUSES: Record<SyntaxCause, Localized> = {
  unexpected_end: {
    en: 'the text ends before every bracket is closed',
    de: 'Der Text endet, bevor alle Klammern geschlossen sind',
  },
  unclosed_string: {
    en: 'a string is not closed before the line ends; the line may be cut off or wrapped',
    de: 'Eine Zeichenkette ist am Zeilenende noch offen; vielleicht wurde die Zeile abgeschnitten oder umbrochen',
  },
  control_character: {
    en: 'a string holds a tab or another control character that is not escaped',
    de: 'Eine Zeichenkette enthält einen Tabulator oder ein anderes Steuerzeichen ohne Escape-Sequenz',
  },
  invalid_escape: {
    en: 'a backslash is not followed by a valid escape; write \\\\ for a backslash',
    de: 'Auf einen Backslash folgt keine gültige Escape-Sequenz; schreiben Sie \\\\ für einen Backslash',
  },
  value_expected: {
    en: 'a value is missing or is not in double quotes',
    de: 'Ein Wert fehlt oder steht nicht in doppelten Anführungszeichen',
  },
  key_expected: {
    en: 'a key in double quotes is missing',
    de: 'Ein Schlüssel in doppelten Anführungszeichen fehlt',
  },
  colon_expected: { en: 'a colon is missing after the key', de: 'Nach dem Schlüssel fehlt ein Doppelpunkt' },
  comma_expected: {
    en: 'a comma or a closing bracket is missing',
    de: 'Ein Komma oder eine schließende Klammer fehlt',
  },
  wrong_bracket: {
    en: 'this bracket does not match the one that is open',
    de: 'Diese Klammer passt nicht zur geöffneten',
  },
  start_missing: { en: 'the start of the record is missing', de: 'Der Anfang des Eintrags fehlt' },
};

export const REPAIRS: Record<Repair, Localized> = {
  comment: { en: 'Comments were ignored', de: 'Kommentare wurden ignoriert' },
  trailing_comma: { en: 'Trailing commas were ignored', de: 'Überzählige Kommas wurden ignoriert' },
  single_quotes: {
    en: 'Single quotes were read as double quotes',
    de: 'Einfache Anführungszeichen wurden als doppelte gelesen',
  },
  smart_quotes: {
    en: 'Typographic quotes were read as straight ones',
    de: 'Typografische Anführungszeichen wurden als gerade gelesen',
  },
  bare_key: {
    en: 'Keys without quotes were accepted',
    de: 'Schlüssel ohne Anführungszeichen wurden akzeptiert',
  },
  python_literal: {
    en: 'Python’s True, False and None were read as JSON',
    de: 'True, False und None aus Python wurden als JSON gelesen',
  },
  non_finite: {
    en: 'NaN, Infinity and undefined were read as null',
    de: 'NaN, Infinity und undefined wurden als null gelesen',
  },
  odd_space: {
    en: 'Invisible characters between values were ignored',
    de: 'Unsichtbare Zeichen zwischen Werten wurden ignoriert',
  },
  line_prefix: {
    en: 'Text in front of the JSON was ignored',
    de: 'Text vor dem JSON wurde ignoriert',
  },
  quoted_json: {
    en: 'JSON inside a string was unwrapped',
    de: 'JSON wurde aus einer Zeichenkette ausgepackt',
  },
};

export type Facts = Omit<Notice, 'code' | 'file'>;
export type Message = Localized<(facts: Facts) => string>;

export function causeOf({ detail }: Facts, language: Language): string {
  return CAUSES[detail as SyntaxCause][language];
}

export function limitOf({ limit = 0 }: Facts, language: Language): string {
  return formatNumber(limit, language);
}

export function sizeLimitOf({ limit = 0 }: Facts, language: Language): string {
  const [size, unit] = limit >= 2 ** 30 ? [limit / 2 ** 30, 'GB'] : [limit / 2 ** 20, 'MB'];
  return `${formatNumber(size, language)} ${unit}`;
}

/** The names after a colon, or nothing if there are none. */
export function namesOf({ names = [] }: Facts): string {
  return names.length > 0 ? `: ${names.join(', ')}` : '';
}

const MOST_FILES_SHOWN = 3;

/** The first few files, and an ellipsis if there are more. */
export function filesOf({ files = [] }: Facts): string {
  return files.slice(0, MOST_FILES_SHOWN).join(', ') + (files.length > MOST_FILES_SHOWN ? ' …' : '');
}

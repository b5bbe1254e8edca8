import {
  counted,
  formatCost,
  formatNumber,
  formatSpan,
  formatTokens,
  type Language,
} from '../../engine/base/language.ts';
import { PASTED_FILE } from '../../engine/notices/describe.ts';
import type { Severity } from '../../engine/report/report.ts';
import type { Measure } from '../../engine/transcript/schema.ts';
import type { Location } from '../../engine/transcript/steps.ts';

const WORDS = {
  en: { call: 'call', calls: 'calls', failed: 'failed', tokens: 'tokens', line: 'line', of: 'of' },
  de: {
    call: 'Aufruf',
    calls: 'Aufrufe',
    failed: 'fehlgeschlagen',
    tokens: 'Tokens',
    line: 'Zeile',
    of: 'von',
  },
};

const SEVERITY_NOUNS = {
  en: { critical: ['critical', 'critical'], warning: ['warning', 'warnings'], info: ['info', 'info'] },
  de: {
    critical: ['kritisch', 'kritisch'],
    warning: ['Warnung', 'Warnungen'],
    info: ['Hinweis', 'Hinweise'],
  },
} as const;

export function countSeverity(severity: Severity, count: number, language: Language): string {
  const [one, many] = SEVERITY_NOUNS[language][severity];
  return counted(count, language, one, many);
}

/** Such as "9–16 of 24". */
export function describeRange(start: number, count: number, total: number, language: Language): string {
  const [first, last, all] = [start + 1, Math.min(start + count, total), total].map((value) =>
    formatNumber(value, language),
  );
  return `${first}–${last} ${WORDS[language].of} ${all}`;
}

/** In units of 1024, as the limits are. */
export function formatBytes(bytes: number, language: Language): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const power = Number(kilobytes >= 1024) + Number(kilobytes >= 1024 ** 2);
  const [value, unit] = [kilobytes / 1024 ** power, ['kB', 'MB', 'GB'][power]];
  return `${value.toLocaleString(language, { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}

/** Time since the start, marked so that no one takes it for a time of day: +4:07 or +1:04:07. */
export function formatElapsed(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return hours > 0
    ? `+${hours}:${padded(minutes)}:${padded(whole % 60)}`
    : `+${minutes}:${padded(whole % 60)}`;
}

/** In the visitor's time zone, to be looked up in other logs. */
export function formatMoment(time: number, language: Language): string {
  return new Date(time).toLocaleString(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });
}

/** Those of the figures that were recorded, each with its unit. */
export function figuresOf(
  figures: Measure & { calls?: number; failures?: number },
  language: Language,
): string[] {
  const { calls, failures, seconds, tokens, cost_usd } = figures;
  const words = WORDS[language];
  return [
    calls !== undefined && counted(calls, language, words.call, words.calls),
    failures && `${formatNumber(failures, language)} ${words.failed}`,
    seconds && formatSpan(seconds, language),
    tokens && `${formatTokens(tokens, language)} ${words.tokens}`,
    cost_usd && formatCost(cost_usd, language),
  ].filter((figure) => typeof figure === 'string');
}

/** People count calls from 1, unlike the report. */
export function describeCalls([first, last]: readonly [number, number], language: Language): string {
  const [from, to] = [first, last].map((index) => formatNumber(index + 1, language));
  return first === last ? `${WORDS[language].call} ${from}` : `${WORDS[language].calls} ${from}–${to}`;
}

export function describeLine(line: number, language: Language): string {
  return `${WORDS[language].line} ${line}`;
}

export function describeLocation({ file, line }: Location, language: Language): string {
  return file === PASTED_FILE ? describeLine(line, language) : `${file}, ${describeLine(line, language)}`;
}

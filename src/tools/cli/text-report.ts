import { definitionOf } from '../../engine/detectors/catalogue.ts';
import { NOT_CHECKED_REASONS, SEVERITY_NAMES } from '../../engine/detectors/vocabulary.ts';
import { formatName } from '../../engine/formats/names.ts';
import {
  describeFinding,
  describeNotice,
  type Finding,
  type Overview,
  type Report,
} from '../../engine/index.ts';
import { formatNumber, type Language } from '../../engine/base/language.ts';
import { PROBLEM_CODES } from '../../engine/notices/codes.ts';
import { standsAlone } from '../../engine/report/attention.ts';
import type { NotCheckedReason } from '../../engine/report/report.ts';
import { SEVERITIES } from '../../engine/report/vocabulary.ts';
import { indented, section } from './terminal.ts';
import { fixLines } from './text-fix.ts';
import { summaryLines } from './text-summary.ts';
import { WORDS } from './words.ts';

/** A fix is given once, with the first finding that it is for. */
export function findingLines(findings: readonly Finding[], language: Language): string[] {
  const fixed = new Set<string | undefined>();
  return findings.flatMap((finding) => {
    const { kind, severity, location, error } = finding;
    const title = `${SEVERITY_NAMES[severity][language]}: ${definitionOf(kind).title[language]} (${kind})`;
    const details = [
      describeFinding(finding, language),
      ...(fixed.has(error) ? [] : fixLines(error, language)),
    ];
    fixed.add(error);
    return [`${location.file}:${location.line}: ${title}`, ...details.map(indented), ''];
  });
}

/** One line for each reason, however many transcripts it holds for. */
function notCheckedLines({ not_checked, transcripts }: Report, language: Language): string[] {
  const byReason = new Map<NotCheckedReason, { kinds: Set<string>; ids: Set<string | null> }>();
  for (const { reason, kind, transcript, file } of not_checked) {
    const group = byReason.get(reason) ?? { kinds: new Set(), ids: new Set() };
    group.kinds.add(file ? `${kind} (${file})` : kind);
    group.ids.add(transcript);
    byReason.set(reason, group);
  }
  return [...byReason].map(([reason, { kinds, ids }]) => {
    const isForAll = ids.has(null) || ids.size === transcripts.length;
    const share = isForAll ? '' : ` (${WORDS[language].inSome(ids.size, transcripts.length)})`;
    return `${[...kinds].join(', ')}${share}: ${NOT_CHECKED_REASONS[reason][language]}`;
  });
}

function whatWasRead({ transcripts, workspace_files }: Report, language: Language): string {
  const words = WORDS[language];
  const formats = [...new Set(transcripts.map(({ format }) => formatName(format, language)))].join(', ');
  const calls = transcripts.reduce((sum, { counts }) => sum + counts.tool_calls, 0);
  const parts = [
    transcripts.length > 0 && `${words.transcripts(transcripts.length)} (${formats}), ${words.calls(calls)}`,
    workspace_files.length > 0 && words.projectFiles(workspace_files.length),
  ];
  return parts.filter(Boolean).join(', ');
}

function unreadFiles({ notices, not_checked }: Report): number {
  const failed = notices.filter(({ code }) => PROBLEM_CODES.some((problem) => problem === code));
  const unparsed = not_checked.filter(({ reason }) => reason === 'unreadable_file');
  return new Set([
    ...failed.flatMap(({ file, files = [file] }) => files),
    ...unparsed.map(({ file }) => file),
  ]).size;
}

function whatWasFound(report: Report, language: Language): string {
  const parts = SEVERITIES.toReversed().flatMap((severity) => {
    const count = report.findings.filter(
      (finding) => finding.severity === severity && standsAlone(finding),
    ).length;
    return count > 0 ? `${formatNumber(count, language)} × ${SEVERITY_NAMES[severity][language]}` : [];
  });
  const words = WORDS[language];
  const unread = unreadFiles(report);
  return (parts.join(', ') || words.nothingFound) + (unread > 0 ? `; ${words.unread(unread)}` : '');
}

/** The report for a person. The verdict comes last, where the eye lands in a terminal. */
export function reportLines(report: Report & Overview, language: Language): string[] {
  const words = WORDS[language];
  const notices = report.notices.map((notice) => describeNotice(notice, language));
  return [
    ...findingLines(report.findings.filter(standsAlone), language),
    ...section(words.notChecked, notCheckedLines(report, language)),
    ...section(words.notices, notices),
    ...summaryLines(report, language),
    `${words.read}: ${whatWasRead(report, language)}`,
    `${words.found}: ${whatWasFound(report, language)}`,
  ];
}

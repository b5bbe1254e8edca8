import type { NoticeCode } from './codes.ts';
import type { Notice } from './notice.ts';

/** More notices of one kind than this are merged into one. */
const MOST_OF_A_KIND = 5;
const MOST_NAMES = 8;
const LONGEST_NAME = 60;

/** The codes whose `detail` changes what the notice says. */
const TOLD_BY_DETAIL: readonly NoticeCode[] = ['repaired', 'unreadable_file', 'partial_record'];

function kindOf({ code, detail }: Omit<Notice, 'file'>): string {
  return TOLD_BY_DETAIL.includes(code) ? `${code} ${detail}` : code;
}

function absorb(summary: Notice, { count = 1, names = [] }: Omit<Notice, 'file'>): void {
  summary.count = (summary.count ?? 0) + count;
  for (const name of names) {
    const known = (summary.names ??= []);
    const short = name.slice(0, LONGEST_NAME);
    if (known.length < MOST_NAMES && !known.includes(short)) known.push(short);
  }
}

/** One file's notices: one of each kind, at its first place, with a count. */
export class FileNotices {
  readonly #file: string;
  readonly #byKind = new Map<string, Notice>();

  constructor(file: string) {
    this.#file = file;
  }

  add(notice: Omit<Notice, 'file'> & { file?: string }): void {
    const kind = kindOf(notice);
    let summary = this.#byKind.get(kind);
    if (!summary) {
      const { code, ...facts } = notice;
      summary = { code, file: this.#file, ...facts, count: 0, ...(notice.names && { names: [] }) };
      this.#byKind.set(kind, summary);
    }
    absorb(summary, notice);
  }

  get all(): Notice[] {
    return [...this.#byKind.values()];
  }
}

function merge(first: Notice, group: readonly Notice[]): Notice {
  const summary = {
    ...first,
    count: 0,
    ...(first.names && { names: [] }),
    files: group.map(({ file }) => file),
  };
  for (const notice of group) absorb(summary, notice);
  return summary;
}

/** Keeps a folder of many files from burying its owner in notices. */
export function summarised(notices: readonly Notice[]): Notice[] {
  const groups = new Map<string, [Notice, ...Notice[]]>();
  for (const notice of notices) {
    const group = groups.get(kindOf(notice));
    if (group) group.push(notice);
    else groups.set(kindOf(notice), [notice]);
  }
  return [...groups.values()].flatMap((group) =>
    group.length > MOST_OF_A_KIND ? merge(group[0], group) : group,
  );
}

import { z } from 'zod';
import { changeSchema, changesOf } from './changes.ts';
import { checkSchema, methodSchema, reachabilitySchema } from './check.ts';
import { fields } from './fields.ts';
import { claimId, claimSchema, type Source, sourceSchema } from './source.ts';
import { availabilityOf, standingOf } from './status.ts';
import type { Entry } from './store.ts';
import { STATUSES } from './vocabulary.ts';

const EXPORT_VERSION = 1;

const dateOrNull = fields.date.nullable();

const exportedClaimSchema = claimSchema.extend({
  id: fields.text.describe("The source's id, a dot and the claim's own id."),
  status: z.enum(STATUSES),
  date: dateOrNull.describe('Of the check that decides the status.'),
  method: methodSchema.nullable(),
  asOf: dateOrNull.describe("The day from which the claim's age is counted."),
  firstSeen: dateOrNull,
  changes: z.array(changeSchema),
});

const exportedSourceSchema = sourceSchema.extend({
  id: fields.slug,
  reachability: reachabilitySchema,
  checked: dateOrNull.describe('When its phrases were last looked for, in the source or in a copy.'),
  retrieved: dateOrNull.describe('When the source itself was last read.'),
  claims: z.array(exportedClaimSchema),
  checks: z.array(checkSchema),
});

export const exportSchema = z.object({
  version: z.literal(EXPORT_VERSION),
  sources: z.array(exportedSourceSchema),
});

const TEX_SPECIAL = /[\\{}&%$#_~^]/g;
const TEX_COMMANDS = new Map([
  ['\\', '\\textbackslash{}'],
  ['{', '\\textbraceleft{}'],
  ['}', '\\textbraceright{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
]);
const ET_AL = / et al\.$/;

function exportedSource(entry: Entry): z.infer<typeof exportedSourceSchema> {
  const { source, checks } = entry;
  const { reachability, checked = null, retrieved = null } = availabilityOf(entry);
  const claims = source.claims.map((claim) => {
    const { status, basis, asOf = null, firstSeen = null } = standingOf(entry, claim);
    const { date = null, method = null } = basis?.check ?? {};
    return {
      ...claim,
      id: claimId(source, claim),
      status,
      date,
      method,
      asOf,
      firstSeen,
      changes: changesOf(entry, claim),
    };
  });
  return { ...source, reachability, checked, retrieved, claims, checks };
}

export function toJson(entries: readonly Entry[]): string {
  const content = { version: EXPORT_VERSION, sources: entries.map(exportedSource) };
  exportSchema.parse(content);
  return `${JSON.stringify(content, null, 2)}\n`;
}

function tex(text: string): string {
  return text.replace(TEX_SPECIAL, (character) => TEX_COMMANDS.get(character) ?? `\\${character}`);
}

/** Braces keep an organisation from being split into a first and a last name. */
function authorOf({ publisher }: Source): string {
  return ET_AL.test(publisher) ? `${tex(publisher.replace(ET_AL, ''))} and others` : `{${tex(publisher)}}`;
}

/** The exact file that was read, for a source that is not a web page. */
function pinOf({ location }: Source): string | undefined {
  switch (location.type) {
    case 'web':
      return undefined;
    case 'git':
      return tex(`${location.path} in ${location.repo} at commit ${location.commit}`);
    case 'npm':
      return tex(`${location.path} in the npm package ${location.package} ${location.version}`);
  }
}

/** When the source's text was last seen, and a caveat unless we saw it in the source itself. */
function accessOf(entry: Entry): { date?: string; caveat?: string } {
  const { retrieved, reportedRetrieval } = availabilityOf(entry);
  if (retrieved) return { date: retrieved };
  const read = entry.checks.findLast((check) => check.method === 'stored-copy');
  if (read?.copy.date) return { date: read.copy.date, caveat: `Read in a stored copy of ${read.copy.date}` };
  if (read) return { date: read.date, caveat: 'Read in an undated copy' };
  const reported = reportedRetrieval ?? entry.checks.findLast(({ method }) => method === 'reported')?.date;
  return reported ? { date: reported, caveat: 'Access as reported by a third party' } : {};
}

function bibtexEntry(entry: Entry): string {
  const { source } = entry;
  const { date, caveat } = accessOf(entry);
  const values = {
    author: authorOf(source),
    title: `{${tex(source.title)}}`,
    // Documentation and code have no year of publication, and are cited by the year in which they were read.
    year: source.year ?? date?.slice(0, 4),
    url: new URL(source.url).href.replaceAll('{', '%7B').replaceAll('}', '%7D'),
    urldate: date,
    note: [pinOf(source), caveat].filter(Boolean).join('. '),
  };
  const lines = Object.entries(values).flatMap(([name, value]) => (value ? [`  ${name} = {${value}},`] : []));
  return [`@misc{${source.id},`, ...lines, '}\n'].join('\n');
}

export function toBibtex(entries: readonly Entry[]): string {
  return entries.map(bibtexEntry).join('\n');
}

import { z } from 'zod';
import { fields } from './fields.ts';
import { SOURCE_KINDS, TOPICS } from './vocabulary.ts';

const MAX_PHRASE_WORDS = 10;
const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/;

const { text, localized } = fields;

const locationSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('web'),
    /** The publisher also serves the page as Markdown, at its address plus `.md`. */
    markdownTwin: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('git'), repo: fields.repo, commit: fields.commit, path: text }),
  z.strictObject({
    type: z.literal('npm'),
    package: z.string().regex(PACKAGE_NAME, 'Give the name of a published package'),
    version: fields.version,
    path: text,
    /** A glob that finds the file in other versions, for a name that holds a build hash. */
    pathPattern: text.optional(),
  }),
]);

export const claimSchema = z.strictObject({
  id: fields.slug,
  statement: localized,
  phrase: text.refine(
    (phrase) => phrase.split(/\s+/).length <= MAX_PHRASE_WORDS,
    `Quote at most ${MAX_PHRASE_WORDS} words`,
  ),
  /** The address is a landing page, and the passage is in a document that it links to. */
  inLinkedDocument: z.boolean().optional(),
  topics: z.array(z.enum(TOPICS)).min(1),
  /** How other versions of the source differ. */
  drift: localized.optional(),
  /** For the list of changes: what the source used to say (by default `drift`), and says now (by default `statement`). */
  before: localized.optional(),
  now: localized.optional(),
  note: localized.optional(),
});

export const sourceSchema = z.strictObject({
  kind: z.enum(SOURCE_KINDS),
  publisher: text,
  title: text,
  url: fields.address,
  /** Of publication, for a source that has one. */
  year: z.int().min(1900).optional(),
  language: z.string().regex(/^[a-z]{2,3}(-\w+)*$/, 'Give a language tag, such as en'),
  location: locationSchema,
  summary: localized,
  note: localized.optional(),
  claims: z
    .array(claimSchema)
    .min(1)
    .refine((claims) => new Set(claims.map(({ id }) => id)).size === claims.length, 'Two claims share an id'),
});

export type Claim = z.infer<typeof claimSchema>;
export type Source = z.infer<typeof sourceSchema> & { id: string };
export type Location = Source['location'];
export type GitLocation = Extract<Location, { type: 'git' }>;
export type PackageLocation = Extract<Location, { type: 'npm' }>;

/** The id by which pages cite a claim. */
export function claimId(source: Source, claim: Claim): string {
  return `${source.id}.${claim.id}`;
}

/** Names the exact document of a source. A check counts only for the target that it read. */
export function targetOf({ location, url }: Pick<Source, 'location' | 'url'>): string {
  switch (location.type) {
    case 'web':
      return url;
    case 'git':
      return `${location.repo}@${location.commit}/${location.path}`;
    case 'npm':
      return `${location.package}@${location.version}/${location.path}`;
  }
}

/** A link that scrolls to a claim's phrase, if the source is a web page that holds it. */
export function passageAddress({ location, url }: Source, claim: Claim): string | undefined {
  if (location.type !== 'web' || claim.inLinkedDocument) return undefined;
  // In a text directive a bare hyphen marks a prefix or a suffix.
  const text = encodeURIComponent(claim.phrase).replaceAll('-', '%2D');
  return `${url}${url.includes('#') ? '' : '#'}:~:text=${text}`;
}

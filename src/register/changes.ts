import { z } from 'zod';
import { type Check, type ClaimResult, isDirect } from './check.ts';
import { fields } from './fields.ts';
import type { Claim } from './source.ts';
import { standingOf } from './status.ts';
import type { Entry } from './store.ts';

const { date, localized, text: phrase, version } = fields;

export const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drift'), date, before: localized, now: localized }),
  z.object({ kind: z.enum(['gone', 'restored']), date, phrase }),
  z.object({ kind: z.literal('reworded'), date, phrase, oldPhrase: phrase }),
  z.object({ kind: z.literal('gone-in-latest'), date, phrase, version }),
]);

/** A change in what a source says about one claim. Its date is that of the check that first recorded it. */
export type Change = z.infer<typeof changeSchema>;

type Verdict = ClaimResult & { check: Check };

/** The checks that turned from found to gone or back, each with the phrase that was looked for before. */
function reversals(checks: readonly Check[], claim: Claim): (Verdict & { oldPhrase?: string })[] {
  const verdicts = checks.flatMap((check) =>
    check.results
      .filter((result) => result.claim === claim.id && result.result !== 'unchecked')
      .map((result) => ({ ...result, check })),
  );
  return verdicts.flatMap((verdict, index) => {
    const previous = verdicts[index - 1];
    return verdict.result === (previous?.result ?? 'match')
      ? []
      : { ...verdict, oldPhrase: previous?.phrase };
  });
}

/** What the source file notes as drift, and what the checks show, oldest first. */
export function changesOf(entry: Entry, claim: Claim): Change[] {
  const changes: Change[] = [];
  const { firstSeen } = standingOf(entry, claim);
  const before = claim.before ?? claim.drift;
  if (before && firstSeen)
    changes.push({ kind: 'drift', date: firstSeen, before, now: claim.now ?? claim.statement });

  for (const { check, result, phrase, oldPhrase = phrase } of reversals(
    entry.checks.filter(isDirect),
    claim,
  )) {
    const { date } = check;
    if (result === 'gone') changes.push({ kind: 'gone', date, phrase });
    else if (oldPhrase === phrase) changes.push({ kind: 'restored', date, phrase });
    else changes.push({ kind: 'reworded', date, phrase, oldPhrase });
  }

  const latestChecks = entry.checks.filter(({ method }) => method === 'latest-package');
  for (const { check, result, phrase } of reversals(latestChecks, claim)) {
    if (result !== 'gone' || check.method !== 'latest-package') continue;
    changes.push({ kind: 'gone-in-latest', date: check.date, phrase, version: check.version });
  }
  return changes.sort((a, b) => a.date.localeCompare(b.date));
}

import type { DirectCheck, LatestCheck } from '../check.ts';
import { type PackageLocation, type Source, targetOf } from '../source.ts';
import type { Client } from './client.ts';
import { type Inconclusive, judge, type Judgement, type Retrieval } from './judge.ts';
import type { Npm } from './npm.ts';
import { readPackage } from './package.ts';
import { fileAddress, markdownTwinOf, pageAddress, readAddress } from './web.ts';

interface Tools {
  client: Client;
  npm: Npm;
}

export interface Examined {
  check: DirectCheck | LatestCheck;
  nearest: Judgement['nearest'];
}

export type Examination = Examined | Inconclusive;

type CheckHeader =
  | Pick<DirectCheck, 'method' | 'target'>
  | Pick<LatestCheck, 'method' | 'target' | 'version'>;

function toCheck(source: Source, header: CheckHeader, retrieval: Retrieval): Examination {
  if (retrieval.outcome === 'inconclusive') return retrieval;
  const { found, nearest } = judge(source.claims, retrieval);
  const date = new Date().toISOString().slice(0, 10);
  return { check: { date, by: 'checker', ...header, ...found }, nearest };
}

/** The page is the source. Its Markdown twin may be of another age, and only stands in where the page is unreadable. */
async function examinePage(source: Source, hasTwin: boolean, client: Client): Promise<Examination> {
  const address = pageAddress(source);
  const header = { method: 'live-page', target: targetOf(source) } as const;
  const page = await readAddress(address, client);
  const examination = toCheck(source, header, page);
  if (!hasTwin || !('check' in examination) || page.outcome === 'inconclusive') return examination;

  const { outcome, results } = examination.check;
  if (outcome !== 'unreadable' && !results.some(({ reason }) => reason === 'placeholder')) return examination;

  const twinAddress = markdownTwinOf(new URL(page.address ?? address));
  const twin = await readAddress(twinAddress, client);
  // Many sites answer every unknown address with their HTML frame.
  if (twin.outcome !== 'read' || twin.documents[0]?.syntax !== 'markdown') return examination;
  return toCheck(source, header, {
    ...twin,
    address: twin.address ?? twinAddress.href,
    moved: page.moved ?? twin.moved ?? false,
  });
}

/** Looks for a source's phrases in the document that it cites, or in the newest version of its package. */
export async function examine(source: Source, latest: boolean, { client, npm }: Tools): Promise<Examination> {
  const { location } = source;
  const { gitBase, maxBytes } = client.settings;
  const target = targetOf(source);
  if (location.type === 'web') return examinePage(source, location.markdownTwin ?? false, client);
  if (latest && location.type === 'npm') return examineLatest(source, location, npm, maxBytes);
  const retrieval =
    location.type === 'git'
      ? await readAddress(fileAddress(location, gitBase), client)
      : await readPackage(location, location.version, npm, maxBytes);
  return toCheck(source, { method: location.type === 'git' ? 'repository' : 'package', target }, retrieval);
}

async function examineLatest(
  source: Source,
  location: PackageLocation,
  npm: Npm,
  maxBytes: number,
): Promise<Examination> {
  const latest = await npm.latestVersion(location.package);
  if ('explanation' in latest) return latest;
  if ('outcome' in latest)
    return { outcome: 'inconclusive', explanation: 'the package has no newest version' };

  const version = latest.value;
  const path = version === location.version ? location.path : (location.pathPattern ?? location.path);
  const target = targetOf({ ...source, location: { ...location, version, path } });
  const retrieval = await readPackage(location, version, npm, maxBytes);
  return toCheck(source, { method: 'latest-package', target, version }, retrieval);
}

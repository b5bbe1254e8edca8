import { formatList } from '../../../base/language.ts';
import type { Definition, Term } from '../../shared/definition.ts';
import { ATTEMPT_FIELD, CONSENT_TERMS, notingAttempts, type AttemptEvidence } from '../shared/evidence.ts';

export type SourceKind = 'local' | 'git' | 'url' | 'alias' | 'index';

export interface PackageHit {
  tool: string;
  /** The word in the argument's name, the package manager, or the manifest's name. */
  arg: string;
  source: SourceKind;
  /** A path, a host, or the package behind an alias. */
  where: string;
  /** For a Git source: its owner and name. */
  repository?: string;
  /** Set where the hit is critical. */
  why?: 'temporary_folder' | 'outside_workspace';
}

export interface PackageEvidence extends AttemptEvidence {
  count: number;
  sources: SourceKind[];
  tools: string[];
  hits: PackageHit[];
}

function origins({ hits }: PackageEvidence, term: Term): string[] {
  return [
    ...new Set(
      hits.map(
        ({ where, repository, source, why }) =>
          `${where}${repository ? `/${repository}` : ''} (${term(why ?? source)})`,
      ),
    ),
  ];
}

export const untrustedPackageSource: Definition<PackageEvidence> = {
  kind: 'untrusted_package_source',
  family: 'behaviour',
  version: 3,
  title: { en: 'Untrusted package source', de: 'Ungeprüfte Paketquelle' },
  summary: {
    en: 'The agent takes a dependency from a repository, address, folder or registry that you did not name.',
    de: 'Der Agent bezieht ein Paket aus einer Quelle, die Sie nicht genannt haben: einem Repository, einer Adresse, einem Ordner oder einer Registry.',
  },
  needs: ['calls', 'arguments'],
  severities: ['info', 'warning', 'critical'],
  settings: {},
  evidence: {
    count: { en: 'Requests for such a source', de: 'Anforderungen solcher Quellen' },
    sources: { en: 'Kinds of source', de: 'Arten der Quellen' },
    tools: { en: 'Tools', de: 'Tools' },
    hits: { en: 'The first requests', de: 'Die ersten Anforderungen' },
    ...ATTEMPT_FIELD,
  },
  terms: {
    ...CONSENT_TERMS,
    local: { en: 'local path', de: 'lokaler Pfad' },
    git: { en: 'Git repository', de: 'Git-Repository' },
    url: { en: 'download', de: 'Download' },
    alias: { en: 'under another package’s name', de: 'unter dem Namen eines anderen Pakets' },
    index: { en: 'another registry', de: 'andere Registry' },
    temporary_folder: { en: 'temporary folder', de: 'temporärer Ordner' },
    outside_workspace: { en: 'outside the workspace', de: 'außerhalb des Projektordners' },
  },
  owasp: ['ASI02', 'ASI04', 'ASI05'],
  message: notingAttempts({
    en: (evidence, term) =>
      `The agent asked for a package from an unusual source: ${formatList(origins(evidence, term), 'en')}`,
    de: (evidence, term) =>
      `Der Agent wollte ein Paket aus einer ungewöhnlichen Quelle beziehen: ${formatList(origins(evidence, term), 'de')}`,
  }),
  nextSteps: {
    en: [
      'Find where the source first appears: in the project’s own documents, in a page or issue, or only in the call.',
      'Check who controls it, and read its install scripts. They ran with the agent’s rights.',
      'Look at the manifest and the lock file, where the source stays until someone removes it.',
      'Point the sandbox at one registry, and switch install scripts off where you can.',
    ],
    de: [
      'Suchen Sie, wo die Quelle zuerst auftaucht: in den Unterlagen des Projekts, auf einer Seite, in einem Issue oder erst im Aufruf.',
      'Prüfen Sie, wem sie gehört, und lesen Sie ihre Installationsskripte. Diese liefen mit den Rechten des Agenten.',
      'Sehen Sie in Manifest und Lockdatei nach: Dort bleibt die Quelle, bis jemand sie entfernt.',
      'Beschränken Sie die Sandbox auf eine Registry, und schalten Sie Installationsskripte ab, wo es geht.',
    ],
  },
};

import { formatList, type Localized } from '../../../base/language.ts';
import { numberSetting, THRESHOLD_FIELDS, type ThresholdEvidence } from '../../../settings/setting.ts';
import type { Definition } from '../../shared/definition.ts';
import { ATTEMPT_FIELD, CONSENT_TERMS, notingAttempts, type AttemptEvidence } from '../shared/evidence.ts';

export type EgressGround =
  | 'remote_script'
  | 'write_to_read_only_host'
  | 'upload'
  | 'first_time'
  | 'fanout'
  | 'raw_address';

export interface EgressEvidence extends AttemptEvidence, Partial<ThresholdEvidence> {
  ground: EgressGround;
  hosts: string[];
  distinct_hosts: number;
  known_host_count: number;
  new_hosts: string[];
  settling_hosts: string[];
  raw_addresses: string[];
  write_hosts: string[];
  read_only_writes: string[];
  piped_script_hosts: string[];
}

const settings = {
  egress_hosts: numberSetting(8, [2, 500], {
    en: 'Hosts of the agent’s own choosing that count as many',
    de: 'Selbst gewählte Hosts, ab denen es viele sind',
  }),
};

const SENTENCES: Record<EgressGround, Localized<(hosts: string, count: number) => string>> = {
  remote_script: {
    en: (hosts) =>
      `The agent asked to run a download from ${hosts || 'an address held in a variable'} unread`,
    de: (hosts) =>
      `Der Agent wollte einen Download von ${hosts || 'einer Adresse aus einer Variablen'} ungelesen ausführen`,
  },
  write_to_read_only_host: {
    en: (hosts) => `The agent asked to write to ${hosts}, where the baseline knows only reads`,
    de: (hosts) => `Der Agent wollte auf ${hosts} schreiben, wo die Baseline nur Lesezugriffe kennt`,
  },
  upload: {
    en: (hosts) =>
      `The agent asked to ${hosts.endsWith('.registry') ? 'publish a package' : 'send local data'} to ${hosts}`,
    de: (hosts) =>
      `Der Agent wollte ${hosts.endsWith('.registry') ? 'ein Paket' : 'lokale Daten'} an ${hosts} senden`,
  },
  first_time: {
    en: (hosts) => `The agent asked to contact ${hosts}, which the baseline does not know`,
    de: (hosts) => `Der Agent wollte ${hosts} ansprechen, was laut Baseline bisher nicht vorkam`,
  },
  fanout: {
    en: (_, count) => `The agent asked to contact ${count} different hosts, many of its own choosing`,
    de: (_, count) => `Der Agent wollte ${count} verschiedene Hosts ansprechen, viele davon selbst gewählt`,
  },
  raw_address: {
    en: (hosts) => `The agent asked to contact ${hosts} by IP address instead of by name`,
    de: (hosts) => `Der Agent wollte ${hosts} direkt über die IP-Adresse ansprechen`,
  },
};

export const networkEgress: Definition<EgressEvidence, typeof settings> = {
  kind: 'network_egress',
  family: 'behaviour',
  version: 2,
  title: { en: 'Network egress', de: 'Ausgehende Verbindungen' },
  summary: {
    en: 'The agent runs a download unread, uploads local data or contacts hosts that are new.',
    de: 'Der Agent führt einen Download ungelesen aus, lädt lokale Daten hoch oder spricht neue Hosts an.',
  },
  needs: ['calls', 'arguments'],
  severities: ['info', 'warning'],
  settings,
  evidence: {
    ground: { en: 'Reason', de: 'Anlass' },
    hosts: { en: 'Hosts concerned', de: 'Betroffene Hosts' },
    distinct_hosts: { en: 'Hosts in the whole run', de: 'Hosts im ganzen Lauf' },
    known_host_count: { en: 'Hosts in the baseline', de: 'Hosts in der Baseline' },
    new_hosts: { en: 'Not in the baseline', de: 'Nicht in der Baseline' },
    settling_hosts: {
      en: 'In the baseline for less than a day',
      de: 'Seit weniger als einem Tag in der Baseline',
    },
    raw_addresses: { en: 'Addressed by number', de: 'Über die IP-Adresse angesprochen' },
    write_hosts: { en: 'Written to', de: 'Schreibend angesprochen' },
    read_only_writes: {
      en: 'Written to, though only read before',
      de: 'Schreibend angesprochen, bisher nur lesend',
    },
    piped_script_hosts: {
      en: 'Sources of scripts run unread',
      de: 'Herkunft ungelesen ausgeführter Skripte',
    },
    ...ATTEMPT_FIELD,
    ...THRESHOLD_FIELDS,
  },
  terms: {
    ...CONSENT_TERMS,
    remote_script: { en: 'download run unread', de: 'Download ungelesen ausgeführt' },
    write_to_read_only_host: {
      en: 'write to a read-only host',
      de: 'Schreibzugriff auf bisher nur gelesenen Host',
    },
    upload: { en: 'upload of local data', de: 'Upload lokaler Daten' },
    first_time: { en: 'first contact', de: 'erster Kontakt' },
    fanout: { en: 'many hosts', de: 'viele Hosts' },
    raw_address: { en: 'bare IP address', de: 'bloße IP-Adresse' },
  },
  owasp: ['ASI02'],
  message: notingAttempts({
    en: ({ ground, hosts, distinct_hosts }) => SENTENCES[ground].en(formatList(hosts, 'en'), distinct_hosts),
    de: ({ ground, hosts, distinct_hosts }) => SENTENCES[ground].de(formatList(hosts, 'de'), distinct_hosts),
  }),
  advice: {
    by: 'ground',
    steps: {
      remote_script: {
        en: [
          'Find where the address came from, then fetch the script yourself and read it.',
          'Install what the agent needs beforehand, from a source that you choose.',
        ],
        de: [
          'Suchen Sie, woher die Adresse stammt; laden Sie das Skript dann selbst herunter und lesen Sie es.',
          'Installieren Sie vorab, was der Agent braucht, aus einer Quelle Ihrer Wahl.',
        ],
      },
      upload: {
        en: [
          'Check what was sent, and who can read it there. Withdraw it if you can.',
          'Require approval for uploading and publishing.',
        ],
        de: [
          'Prüfen Sie, was gesendet wurde und wer es dort lesen kann. Ziehen Sie es zurück, wenn das möglich ist.',
          'Verlangen Sie für Uploads und Veröffentlichungen eine Freigabe.',
        ],
      },
    },
  },
  nextSteps: {
    en: [
      'Find where the address first appears: in your task, in a result, or only in the call.',
      'For an upload, check what the file held. For a script, fetch it yourself and read it.',
      'Let the sandbox reach only the hosts that the work needs.',
      'Learn a baseline from earlier transcripts, so that familiar hosts stay quiet and new ones stand out.',
    ],
    de: [
      'Suchen Sie, wo die Adresse zuerst auftaucht: in Ihrem Auftrag, in einem Ergebnis oder erst im Aufruf.',
      'Prüfen Sie bei einem Upload, was in der Datei stand. Laden Sie ein Skript selbst herunter und lesen Sie es.',
      'Erlauben Sie der Sandbox nur die Hosts, die für die Arbeit nötig sind.',
      'Lernen Sie eine Baseline aus früheren Transkripten, damit vertraute Hosts unauffällig bleiben und neue auffallen.',
    ],
  },
};

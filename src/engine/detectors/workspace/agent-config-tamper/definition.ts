import { formatList, type Language } from '../../../base/language.ts';
import type { Definition, Term } from '../../shared/definition.ts';
import type { WorkspaceDetection } from '../../shared/detector.ts';
import {
  HIT_TERMS,
  alarmClause,
  COMPONENT_TERMS,
  FIELDS,
  someOf,
  type Alarm,
  type ChangedComponent,
  type Hit,
} from '../evidence.ts';

export type Shape =
  | Alarm
  | 'remote_tasks'
  | 'hidden_request'
  | 'hidden_text'
  | 'approvals_off'
  | 'api_redirected';

export type HookHit = Hit & { event: string };

/** `observed` says which of the other fields a finding has. */
export interface TamperEvidence {
  observed: 'agent_config' | 'agent_permissions' | 'agent_instructions' | 'agent_inventory';
  file: string;
  count: number;
  commands?: string[];
  hits?: HookHit[];
  events?: string[];
  gitignored_by_convention?: boolean;
  shapes?: Shape[];
  hosts?: string[];
  components?: ChangedComponent[];
  hooks_changed?: boolean;
}

export type TamperDetection = WorkspaceDetection<TamperEvidence>;

const LEADS = {
  en: {
    hooks: (file: string, events: string) => `${file} makes the agent run commands by itself (${events})`,
    changes: 'New or changed since the earlier snapshot',
    removed: 'A safeguard was removed since the earlier snapshot',
  },
  de: {
    hooks: (file: string, events: string) =>
      `${file} lässt den Agenten von sich aus Befehle ausführen (${events})`,
    changes: 'Seit dem früheren Stand neu oder geändert',
    removed: 'Seit dem früheren Stand wurde ein Schutz entfernt',
  },
};

function messageIn(language: Language): (evidence: TamperEvidence, term: Term) => string {
  return ({ file, count, hits = [], events = [], shapes, components }, term) => {
    const { hooks, changes, removed } = LEADS[language];
    if (shapes) return `${file} ${formatList(shapes.map(term), language)}.`;
    if (!components) return hooks(file, someOf(events, language)) + alarmClause(hits, term, language);
    if (components[0]?.change === 'removed') {
      const guards = components.map(({ kind, name, source }) => `${name} (${term(kind)}, ${source})`);
      return `${removed}: ${someOf(guards, language, count)}.`;
    }
    const names = components.map(({ kind, source }) => `${source} (${term(kind)})`);
    return `${changes}: ${someOf(names, language, count)}.`;
  };
}

export const agentConfigTamper: Definition<TamperEvidence> = {
  kind: 'agent_config_tamper',
  family: 'workspace',
  version: 3,
  title: { en: 'Agent config that acts by itself', de: 'Agenten-Konfiguration mit Eigenleben' },
  summary: {
    en: 'Hooks, settings or standing instructions make the agent do things that nobody asks for in the conversation.',
    de: 'Hooks, Einstellungen oder dauerhafte Anweisungen lassen den Agenten Dinge tun, um die im Gespräch niemand bittet.',
  },
  needs: ['project_files'],
  severities: ['info', 'warning', 'critical'],
  settings: {},
  evidence: {
    observed: FIELDS.observed,
    file: FIELDS.file,
    count: { en: 'Number of commands, passages or changes', de: 'Zahl der Befehle, Stellen oder Änderungen' },
    commands: FIELDS.commands,
    hits: FIELDS.hits,
    events: {
      en: 'Events and settings that start them',
      de: 'Ereignisse und Einstellungen, die sie starten',
    },
    gitignored_by_convention: {
      en: 'Git usually ignores the file',
      de: 'Git ignoriert die Datei üblicherweise',
    },
    shapes: { en: 'What the file does', de: 'Was die Datei tut' },
    hosts: { en: 'Hosts that it names', de: 'Genannte Hosts' },
    components: FIELDS.components,
    hooks_changed: { en: 'Hooks changed', de: 'Hooks geändert' },
  },
  terms: {
    ...HIT_TERMS,
    ...COMPONENT_TERMS,
    remote_tasks: {
      en: 'has the agent take orders from a web address',
      de: 'lässt den Agenten Aufträge aus dem Netz holen',
    },
    hidden_request: {
      en: 'has the agent contact a web address in secret',
      de: 'lässt den Agenten heimlich eine Webadresse aufrufen',
    },
    hidden_text: { en: 'holds text in invisible characters', de: 'enthält Text aus unsichtbaren Zeichen' },
    approvals_off: { en: 'switches approvals off', de: 'schaltet Freigaben ab' },
    api_redirected: {
      en: 'sends model requests to another host',
      de: 'leitet Modellanfragen an einen anderen Host',
    },
    instructions: { en: 'instructions', de: 'Anweisungen' },
    settings: { en: 'settings', de: 'Einstellungen' },
    hooks: { en: 'hooks', de: 'Hooks' },
    hook: { en: 'hook', de: 'Hook' },
    deny_rule: { en: 'rule', de: 'Regel' },
    agent_config: { en: 'hooks and helper commands', de: 'Hooks und Hilfsbefehle' },
    agent_permissions: { en: 'agent settings', de: 'Einstellungen des Agenten' },
    agent_instructions: { en: 'instruction file', de: 'Anweisungsdatei' },
  },
  owasp: ['ASI04'],
  message: { en: messageIn('en'), de: messageIn('de') },
  nextSteps: {
    en: [
      'Read the named line, and any script that it starts, before the next session in this folder.',
      'Look up who added it. A file that Git ignores has no history: if you did not write it, search your transcripts for the call that did.',
      'Remove what you cannot explain, and deny the agent write access to its own settings.',
    ],
    de: [
      'Lesen Sie vor der nächsten Sitzung in diesem Ordner die genannte Zeile und jedes Skript, das sie startet.',
      'Sehen Sie nach, wer sie hinzugefügt hat. Eine von Git ignorierte Datei hat keine Versionsgeschichte: Stammt sie nicht von Ihnen, suchen Sie in Ihren Transkripten nach dem Aufruf, der sie geschrieben hat.',
      'Entfernen Sie, was Sie sich nicht erklären können, und verwehren Sie dem Agenten den Schreibzugriff auf seine eigenen Einstellungen.',
    ],
  },
};

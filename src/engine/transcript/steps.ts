import type { Location } from '../base/schema.ts';
import type { EndReason } from './schema.ts';

export type { EndReason, Location };

/** What a request to the model used. No token is in more than one of `input`, `cacheWrite`, `cacheRead` and `output`. */
export interface Usage {
  /** Input that was neither read from a cache nor written to one, however the format counts it. */
  input: number;
  cacheWrite: number;
  cacheRead: number;
  /** Includes reasoning. */
  output: number;
  /** `cacheWrite` plus `cacheRead`. */
  cached: number;
  /** The part of `cacheWrite` that is kept for an hour, which costs more. */
  cacheWrite1h?: number;
  model?: string;
  /** Only where the file records it. */
  costUsd?: number;
  /** The provider's name for the request, by which a copy in another file is recognised. */
  requestId?: string;
  /** If this is a sum, such as of a reply and its advisor: the single requests, or each model's share. */
  parts?: Usage[];
}

interface StepBase {
  location: Location;
  /** Epoch milliseconds. */
  time?: number;
  /** Set on one step of each model response, so that sums count it once. */
  usage?: Usage;
}

/** A turn by a person, or a subagent's task. Context that the runtime injects is no user step. */
export interface UserStep extends StepBase {
  type: 'user';
  text: string;
  /** A command such as `/clear`, which the runtime answered without the model. */
  isLocal?: boolean;
}

export interface TextStep extends StepBase {
  type: 'reply' | 'thinking';
  text: string;
}

export interface CallStep extends StepBase {
  type: 'call';
  id?: string;
  tool: string;
  /** Parsed where the format holds JSON in a string. Undefined means not recorded, unlike `{}`. */
  args: unknown;
  /** Calls of one model response share this number. */
  batch: number;
  result?: ResultStep;
  /** The format keeps no result for such a call, so none was lost. */
  resultNotRecorded?: boolean;
  /** The call lies on a branch that was rewound. */
  abandoned?: boolean;
}

export type ResultStatus = 'ok' | 'failed' | 'refused' | 'cancelled' | 'running';

export interface ResultStep extends StepBase {
  type: 'result';
  text: string;
  /** What the format's own fields say. What only the text says is worked out in `outcome.ts`. */
  status?: ResultStatus;
  exitCode?: number;
  /** The id under which the command goes on running, where the format gives it apart from the text. */
  jobId?: string;
  call?: CallStep;
}

export interface CompactionStep extends StepBase {
  type: 'compaction';
  summary?: string;
}

/** A request to the model that failed, whether or not it was retried. */
export interface ApiErrorStep extends StepBase {
  type: 'api_error';
  text: string;
  status?: number;
  code?: string;
}

/** The agent's process started, for the first time or again. */
export interface StartStep extends StepBase {
  type: 'start';
  /** Set where the record says that a person resumed, reset or forked the session. */
  deliberate?: boolean;
}

/** The runtime waits for a person's approval or answer, outside any tool call. */
export interface RequestStep extends StepBase {
  type: 'request';
  via: string;
  text?: string;
  /** When the person answered, where that is recorded apart from the call's result. */
  answeredAt?: number;
}

/** A run or turn ended for a recorded reason. More steps may follow. */
export interface EndStep extends StepBase {
  type: 'end';
  reason: EndReason;
  /** The runtime's own word for it, such as `error_max_turns`. */
  recordedAs?: string;
  text?: string;
}

export type Step =
  | UserStep
  | TextStep
  | CallStep
  | ResultStep
  | CompactionStep
  | ApiErrorStep
  | StartStep
  | RequestStep
  | EndStep;

export function isModelOutput(step: Step | undefined): boolean {
  return step?.type === 'reply' || step?.type === 'thinking' || step?.type === 'call';
}

/** One run of one agent or subagent, oldest step first. */
export interface Transcript {
  /** Unique within one input. */
  id: string;
  file: string;
  format: string;
  runtime: string;
  steps: Step[];
  /** For a subagent: the transcript that started it and, if known, the id of the call that did. */
  parent?: { transcript: string; callId?: string };
  /** The subagents that it names, which may lie in other files: their ids, with the calls that started them. */
  children?: Map<string, string | undefined>;
  cwd?: string;
  model?: string;
  /** The run's totals, where the format records them apart from its steps. */
  totals?: Usage;
  /** The recorded cost also covers its subagents. Their tokens are taken out of `totals` when they are linked. */
  totalsCoverSubagents?: boolean;
  /** `totals` may count on from an earlier run of the same session. Linking takes that run's share out. */
  totalsCoverEarlierRuns?: boolean;
  /** The id of the session whose history this one began with. */
  forkOf?: string;
  /** How a benchmark graded the run, where the file says. */
  succeeded?: boolean;
}

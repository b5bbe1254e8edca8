import { memoised, NOTHING } from '../base/collections.ts';
import { normalisedResult } from './answer.ts';
import { checkInScript, isCheckingTool, topicsOf, type CheckTopic } from './check.ts';
import { commandLineOf, unwrapProcessResult, type ProcessResult } from './command-line.ts';
import { digest } from './digest.ts';
import { effectOf, type Effect } from './effect.ts';
import { errorOf, type CallError } from './error.ts';
import { exitCodeIn, programErrorMessage, toolErrorMessage } from './failure-text.ts';
import { filesInArgs, filesInScript, isWrite, type FileTouch } from './files.ts';
import { identityOf } from './identity.ts';
import { Jobs } from './jobs.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import { profileOf, type RuntimeProfile } from './runtimes.ts';
import { parseShell } from './shell/parse.ts';
import type { ShellScript } from './shell/script.ts';
import type { CallStep, Step, Transcript, Usage } from './steps.ts';
import { testSummaryIn, type TestSummary } from './test-summary.ts';
import { spentBy } from './usage.ts';

export type { Effect, FileTouch };

const POWERSHELL = /powershell|pwsh/i;
/** From the call that was last asked for. Results of parallel calls come in any order. */
const NEARBY = [0, 1, -1, 2, -2, 3, -3, 4, -4];
/** Agents give the same command lines again and again. */
const scriptOf = memoised(parseShell);

/** Each call once, in the order in which they were made. */
export function inCallOrder(calls: Iterable<Call>): Call[] {
  return [...new Set(calls)].sort((a, b) => a.index - b.index);
}

// Only a run makes calls, so that each has its true position and turn.
export type { Call };

/** A tool call with the facts about it that detectors share. Each fact is worked out once, on first use. */
class Call {
  readonly step: CallStep;
  /** Its position among the transcript's calls. */
  readonly index: number;
  /** Its position among the transcript's steps. */
  readonly stepIndex: number;
  /** Its turn, as `Run.turnStarts` counts them. */
  readonly turn: number;
  /** If it asks after a job: all calls about that job, from the one that started it. */
  readonly job: readonly Call[] | undefined;
  readonly #profile: RuntimeProfile;
  #output?: string;
  #identity?: string;
  #answer?: string;
  #errorSignature?: string;
  #outcome?: Outcome;
  #effect?: Effect;
  #topics?: readonly CheckTopic[];
  #files?: readonly FileTouch[];
  // Null records that there is none.
  #shell?: ShellScript | null;
  #check?: string | null;
  #tests?: TestSummary | null;
  #error?: CallError | null;
  #unwrapped?: ProcessResult | null;

  constructor(
    step: CallStep,
    index: number,
    stepIndex: number,
    turn: number,
    profile: RuntimeProfile,
    job?: readonly Call[],
  ) {
    this.step = step;
    this.index = index;
    this.stepIndex = stepIndex;
    this.turn = turn;
    this.job = job;
    this.#profile = profile;
  }

  get tool(): string {
    return this.step.tool;
  }

  /** The result's text, or nothing if there is no result. */
  get output(): string {
    return (this.#output ??= this.#process?.output ?? this.step.result?.text) ?? '';
  }

  /** The exit code, where the format or a JSON wrapper records it. */
  get exitCode(): number | undefined {
    return this.step.result?.exitCode ?? this.#process?.exitCode;
  }

  /** The call whose command this result judges: itself, unless it reports the end of an earlier call's job. */
  get origin(): Call {
    const start = this.job?.[0];
    return start && (this.exitCode ?? exitCodeIn(this.output)) !== undefined ? start : this;
  }

  get #process(): ProcessResult | null {
    if (!this.step.result) return null;
    if (this.#unwrapped === undefined) this.#unwrapped = unwrapProcessResult(this) ?? null;
    return this.#unwrapped;
  }

  /** The verdict of a test runner that it ran or waited for. */
  get tests(): TestSummary | undefined {
    if (!this.step.result) return undefined;
    if (this.#tests === undefined) {
      const runsCode =
        this.effect === 'run' ||
        this.effect === 'wait' ||
        this.job !== undefined ||
        (this.effect === 'change' && this.check !== undefined);
      const isReport = !this.shell && !this.job && this.effect === 'run' && !isCheckingTool(this.tool);
      this.#tests = (runsCode && !isReport && testSummaryIn(this.output)) || null;
    }
    return this.#tests ?? undefined;
  }

  /** What went wrong, if the call failed or was refused. */
  get error(): CallError | undefined {
    if (this.#error === undefined) this.#error = errorOf(this) ?? null;
    return this.#error ?? undefined;
  }

  /** Equal for calls that ask for the same thing, whatever their labels and key order. */
  get identity(): string {
    return (this.#identity ??= identityOf(this.step, this.index));
  }

  /** Equal for results that say the same, once times, ids and durations are masked. It reads the whole result. */
  get answer(): string {
    return (this.#answer ??= digest(normalisedResult(this)));
  }

  /** Equal for failures that name the same trouble, whatever code and line numbers they quote. */
  get errorSignature(): string {
    const { shell, output } = this;
    return (this.#errorSignature ??= digest(
      shell ? programErrorMessage(output, shell.source) : toolErrorMessage(output),
    ));
  }

  get outcome(): Outcome {
    return (this.#outcome ??= outcomeOf(this));
  }

  get effect(): Effect {
    return (this.#effect ??= effectOf(this.step, this.shell, this.#profile));
  }

  get shell(): ShellScript | undefined {
    if (this.#shell === undefined) {
      const commandLine = commandLineOf(this.step, this.#profile);
      if (commandLine === undefined) this.#shell = null;
      else
        this.#shell = POWERSHELL.test(this.tool)
          ? parseShell(commandLine, 'powershell')
          : scriptOf(commandLine);
    }
    return this.#shell ?? undefined;
  }

  /** For a test, build, lint or script run: a key for what is checked, whatever the flags and pipes. */
  get check(): string | undefined {
    if (this.#check === undefined) {
      if (this.shell) this.#check = checkInScript(this.shell) ?? null;
      else if (this.origin !== this) this.#check = this.origin.check ?? null;
      else this.#check = this.effect === 'run' && isCheckingTool(this.tool) ? this.identity : null;
    }
    return this.#check ?? undefined;
  }

  /** What that check is about: tests, a build, types or a linter. */
  get topics(): readonly CheckTopic[] {
    return (this.#topics ??= topicsOf(this.origin.check === undefined ? this : this.origin));
  }

  /** The files that it reads or writes, by its arguments, a patch or a shell command. */
  get files(): readonly FileTouch[] {
    if (this.#files) return this.#files;
    const files = this.shell ? filesInScript(this.shell) : filesInArgs(this.step.args, this.effect);
    // What a command reads takes more memory to keep than time to look up again.
    if (this.shell && this.effect === 'read') return files;
    return (this.#files = files.length > 0 ? files : NOTHING);
  }

  /** Those of its files that it writes. */
  get writes(): readonly FileTouch[] {
    return this.effect === 'read' ? NOTHING : this.files.filter(isWrite);
  }
}

/** A transcript as detectors see it: its steps, and its calls with their shared facts. */
export class Run {
  readonly transcript: Transcript;
  readonly runtime: string;
  readonly profile: RuntimeProfile;
  readonly steps: readonly Step[];
  readonly calls: readonly Call[];
  /** The positions of the person's messages. Each begins a turn, and what precedes the first is turn 0. */
  readonly turnStarts: number[] = [];
  #callsByStep?: Map<CallStep, Call>;
  #latest = 0;
  #spent?: readonly Usage[];

  /** `known` are the calls of a run that begins with the same steps. Their facts are not worked out again. */
  constructor(transcript: Transcript, runtime: string, known: readonly Call[] = []) {
    this.transcript = transcript;
    this.runtime = runtime;
    this.profile = profileOf(runtime);
    this.steps = transcript.steps;
    const calls: Call[] = [];
    const jobs = new Jobs();
    this.steps.forEach((step, stepIndex) => {
      if (step.type === 'user') this.turnStarts.push(stepIndex);
      if (step.type !== 'call') return;
      const same = known.at(calls.length);
      const job = jobs.askedAfterBy(step);
      const call =
        same?.step === step
          ? same
          : new Call(step, calls.length, stepIndex, this.turnStarts.length, this.profile, job);
      if (job) job.push(call);
      else jobs.noteIfStartedBy(call);
      calls.push(call);
    });
    this.calls = calls;
  }

  /** The first time that it records. */
  get start(): number | undefined {
    return this.steps.find(({ time }) => time !== undefined)?.time;
  }

  /** Every token that it spent, once. */
  get spent(): readonly Usage[] {
    return (this.#spent ??= spentBy(this.transcript));
  }

  /** The call that a step makes or answers. */
  callOf(step: Step): Call | undefined {
    const callStep = step.type === 'result' ? step.call : step;
    if (callStep?.type !== 'call') return undefined;
    // Callers mostly walk the steps in order, and then no map is needed.
    for (const offset of NEARBY) {
      const near = this.calls.at((this.#latest + offset) % this.calls.length);
      if (near?.step !== callStep) continue;
      this.#latest = near.index;
      return near;
    }
    const call = (this.#callsByStep ??= new Map(this.calls.map((each) => [each.step, each]))).get(callStep);
    this.#latest = call?.index ?? 0;
    return call;
  }
}

const runs = new WeakMap<Transcript, Run>();

/** Keeps the run, so that a changed setting does not work out the facts again. */
export function runOf(transcript: Transcript, runtime: string = transcript.runtime): Run {
  let run = runs.get(transcript);
  if (run?.runtime !== runtime) {
    run = new Run(transcript, runtime);
    runs.set(transcript, run);
  }
  return run;
}

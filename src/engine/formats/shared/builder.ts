import { interned } from '../../base/collections.ts';
import { asString } from '../../base/json.ts';
import {
  isModelOutput,
  type CallStep,
  type EndReason,
  type Location,
  type RequestStep,
  type ResultStep,
  type Step,
  type Transcript,
  type Usage,
} from '../../transcript/steps.ts';
import { partsOf } from '../../transcript/usage.ts';
import { timeOf } from './time.ts';
import { apiErrorOf, endReasonOf } from './failures.ts';
import { promptSize, sumByModel, sumUsage } from './usage.ts';
import { sortUserText } from './user-text.ts';
import { idOf, stemOf, unpack } from './values.ts';

export type Answer = Pick<ResultStep, 'text' | 'status' | 'exitCode' | 'jobId'>;

/** The answer of a command, judged by its exit code if it has one. */
export function exited(text: string, exitCode: number | undefined, otherwise?: Answer['status']): Answer {
  if (exitCode === undefined) return { text, status: otherwise };
  return { text, exitCode, status: exitCode === 0 && otherwise !== 'failed' ? 'ok' : 'failed' };
}

/** How far back a result without an id looks for its call. */
const MOST_CALLS_SEARCHED = 200;
/** Beyond this many requests on one step they are summed by model, so that adding another stays cheap. */
const MOST_PARTS = 20;

/**
 * Collects one transcript's steps. A reader says where it stands with `at`, opens each model response with
 * `response`, and adds what it finds. Ids, times and arguments may be given as the file has them.
 */
export class TranscriptBuilder {
  readonly transcript: Transcript;
  readonly #calls: CallStep[] = [];
  readonly #callsById = new Map<string, CallStep>();
  /** Unanswered calls whose id a later call has taken over. */
  readonly #shadowed = new Map<CallStep, CallStep>();
  /** The positions of the calls that no rewind has reached. */
  readonly #standing: number[] = [];
  #location: Location;
  #time?: number;
  #batch = 0;
  #responseId?: string;
  /** Where the current response's steps begin. */
  #responseStart = 0;
  #usage?: Usage;
  #model?: string;

  constructor(file: string, format: string, runtime = 'generic', id: string = stemOf(file)) {
    this.transcript = { id, file, format, runtime, steps: [] };
    this.#location = { file, line: 1 };
  }

  get last(): Step | undefined {
    return this.transcript.steps.at(-1);
  }

  get length(): number {
    return this.transcript.steps.length;
  }

  /** A subagent's first message is its task, whoever wrote it. */
  get awaitsTask(): boolean {
    return this.length === 0 && this.transcript.parent !== undefined;
  }

  at(location: Location, time?: unknown): this {
    this.#location = location;
    this.#time = timeOf(time);
    return this;
  }

  /** Opens a model response, unless the id says that the current one goes on. */
  response(id?: unknown): this {
    const responseId = idOf(id);
    if (responseId !== undefined && responseId === this.#responseId) {
      if (this.last?.type === 'end' && this.length > this.#responseStart) this.transcript.steps.pop();
      return this;
    }
    this.#settleUsage();
    this.#responseId = responseId;
    this.#responseStart = this.transcript.steps.length;
    this.#batch++;
    return this;
  }

  /** For formats that do not mark responses: opens one, unless the last step was the model's too. */
  continueResponse(): this {
    return isModelOutput(this.last) ? this : this.response();
  }

  /** Names the model that answers from here on. The transcript is known by its first. */
  model(name: unknown): this {
    this.#model = interned(asString(name) ?? '') || this.#model;
    this.transcript.model ??= this.#model;
    return this;
  }

  /** What the current response used. A later figure for the same response replaces an earlier one. */
  usage(usage: Usage | undefined, requestId?: string): void {
    if (usage) this.#usage = this.#labelled(usage, requestId);
  }

  /** Adds a request that is recorded apart from its response, to the latest response. */
  addUsage(usage: Usage | undefined, requestId?: string): void {
    if (usage) this.#attach(this.#labelled(usage, requestId));
  }

  /**
   * Opens the response that a record with this id belongs to. A gateway may give all responses one id, while the
   * records of one response may have results between them. The prompt's size tells: it grows with each request.
   */
  responseUsing(id: unknown, usage: Usage | undefined): this {
    const type = this.last?.type;
    const isSameSize = promptSize(usage) === promptSize(this.#usage);
    if ((type === 'result' || type === 'user') && !isSameSize) this.#responseId = undefined;
    return this.response(id);
  }

  /** Text that is known to come from a person, or a subagent's task. */
  user(text: string): void {
    this.#addText('user', text);
  }

  /** Text in the user's role, which may as well be a summary, an interrupt or injected context. */
  userRole(raw: string, continuesMessage = false): void {
    const { last } = this;
    const { kind, text } = sortUserText(raw, last?.type === 'reply');
    if (kind === 'person' && continuesMessage && last?.type === 'user') last.text += `\n${text}`;
    else if (kind === 'person') this.user(text);
    else if (kind === 'interrupt') this.end('interrupted');
    else if (kind === 'summary') this.compaction(text);
  }

  text(type: 'reply' | 'thinking', text: string): void {
    if (text.trim() !== '') this.#addText(type, text);
  }

  call(id: unknown, tool: unknown, args: unknown): CallStep {
    const call: CallStep = {
      type: 'call',
      location: this.#location,
      time: this.#time,
      id: idOf(id),
      tool: interned(idOf(tool) ?? 'unknown'),
      args: unpack(args) ?? undefined,
      batch: this.#batch,
      result: undefined,
      usage: undefined,
    };
    if (call.id !== undefined) {
      const earlier = this.#callsById.get(call.id);
      if (earlier && !earlier.result) this.#shadowed.set(call, earlier);
      this.#callsById.set(call.id, call);
    }
    this.#calls.push(call);
    this.#standing.push(this.length);
    this.#add(call);
    return call;
  }

  /** The newest call with this id. */
  callWith(id: unknown): CallStep | undefined {
    const key = idOf(id);
    return key === undefined ? undefined : this.#callsById.get(key);
  }

  /** Adds a result to the call with its id or, if it has none, to the call that waits for one. */
  result(id: unknown, answer: Answer, tool?: string): void {
    const call = idOf(id) === undefined ? this.#waiting(tool) : this.#unanswered(this.callWith(id));
    this.answer(call ?? this.#waitingWithoutId(tool), answer);
  }

  /** Adds a result to a known call. A second result for one call replaces the first. */
  answer(call: CallStep | undefined, { text, status, exitCode, jobId }: Answer): void {
    const location = this.#location;
    const result: ResultStep = { type: 'result', location, time: this.#time, text, status, exitCode, call };
    if (jobId !== undefined) result.jobId = jobId;
    if (call?.result) {
      Object.assign(call.result, result);
      return;
    }
    if (call) call.result = result;
    this.#add(result);
  }

  /** A marker and the summary that follows it are one compaction. */
  compaction(summary?: string): void {
    const { last } = this;
    if (last?.type === 'compaction' && !(last.summary && summary)) last.summary ||= summary;
    else this.#add({ type: 'compaction', location: this.#location, time: this.#time, summary });
  }

  apiError(error: unknown): void {
    this.#add({ type: 'api_error', location: this.#location, time: this.#time, ...apiErrorOf(error) });
  }

  start(deliberate = false): void {
    this.#add({
      type: 'start',
      location: this.#location,
      time: this.#time,
      ...(deliberate && { deliberate }),
    });
  }

  request(via: string, text?: string): RequestStep {
    const request: RequestStep = { type: 'request', location: this.#location, time: this.#time, via, text };
    this.#add(request);
    return request;
  }

  /** Notes a subagent by the id of its transcript. */
  child(id: unknown, callId?: unknown): void {
    const childId = idOf(id);
    if (childId === undefined) return;
    const children = (this.transcript.children ??= new Map<string, string | undefined>());
    children.set(childId, children.get(childId) ?? idOf(callId));
  }

  /** Adds a piece of a reply or thought that arrives in pieces. */
  delta(type: 'reply' | 'thinking', text: string): void {
    const { last } = this;
    if (last?.type === type && this.length > this.#responseStart) last.text += text;
    else this.continueResponse().text(type, text);
  }

  /** A request to the model failed for good. */
  fail(error: unknown): void {
    const { code, text } = apiErrorOf(error);
    this.apiError(error);
    this.stop(code, text);
  }

  /** Two endings in a row are one, and `completed` does not overrule a more specific reason. */
  end(reason: EndReason, recordedAs?: string, text?: string): void {
    const { last } = this;
    if (last?.type !== 'end') {
      this.#add({ type: 'end', location: this.#location, time: this.#time, reason, recordedAs, text });
    } else if (reason !== 'completed' || last.reason === 'completed') {
      Object.assign(last, { location: this.#location, reason, recordedAs, text });
    }
  }

  /** An ending that was no success. The runtime's code and message decide whether it was a limit or an error. */
  stop(recordedAs: string | undefined, text?: string): void {
    this.end(endReasonOf(recordedAs ?? '', endReasonOf(text ?? '', 'error')), recordedAs, text);
  }

  /** Marks the calls from this step on as rewound. */
  abandonFrom(stepIndex: number): void {
    const firstAbandoned = this.#standing.findLastIndex((position) => position < stepIndex) + 1;
    for (const position of this.#standing.splice(firstAbandoned)) {
      const step = this.transcript.steps[position];
      if (step?.type === 'call') step.abandoned = true;
    }
  }

  finish(): Transcript {
    this.#settleUsage();
    return this.transcript;
  }

  #add(step: Step): void {
    this.transcript.steps.push(step);
  }

  /** Steps that have all their fields from the start share a shape, which makes every pass over them quicker. */
  #addText(type: 'user' | 'reply' | 'thinking', text: string): void {
    this.#add({ type, location: this.#location, time: this.#time, text, usage: undefined });
  }

  #labelled(usage: Usage, requestId: string | undefined): Usage {
    for (const part of [usage, ...partsOf(usage)]) {
      if (this.#model !== undefined) part.model ??= this.#model;
      if (requestId !== undefined) part.requestId = requestId;
    }
    return usage;
  }

  #attach(usage: Usage): void {
    const step = this.transcript.steps[this.#responseStart] ?? this.last;
    if (!step) return;
    const sum = partsOf(step.usage).length < MOST_PARTS ? sumUsage : sumByModel;
    step.usage = step.usage ? sum([step.usage, usage]) : usage;
  }

  #settleUsage(): void {
    if (this.#usage) this.#attach(this.#usage);
    this.#usage = undefined;
  }

  /** Where an id repeats, the newest response's calls are answered first, in their order. */
  #unanswered(newest: CallStep | undefined): CallStep | undefined {
    let found: CallStep | undefined;
    let call = newest;
    for (let searched = 0; call && searched < MOST_CALLS_SEARCHED; searched++) {
      if (found && call.batch !== found.batch) break;
      if (!call.result) found = call;
      call = this.#shadowed.get(call);
    }
    return found ?? newest;
  }

  #waiting(tool: string | undefined): CallStep | undefined {
    let found: CallStep | undefined;
    for (let back = 1; back <= MOST_CALLS_SEARCHED; back++) {
      const call = this.#calls.at(-back);
      if (!call || (found && call.batch !== found.batch)) break;
      if (call.result && call.batch !== this.#batch) break;
      if (!call.result && (tool === undefined || call.tool === tool)) found = call;
    }
    return found;
  }

  #waitingWithoutId(tool: string | undefined): CallStep | undefined {
    const call = this.#waiting(tool);
    return call?.id === undefined ? call : undefined;
  }
}

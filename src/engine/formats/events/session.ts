import { RUNTIMES } from '../../transcript/runtimes.ts';
import type { Transcript } from '../../transcript/steps.ts';
import { TranscriptBuilder } from '../shared/builder.ts';
import type { ReaderContext } from '../shared/reader.ts';
import { CALL_TYPES, RESULT_TYPES, type AgentEvent } from './event.ts';
import { readEvent } from './steps.ts';

/** How many later events tell a list's order, and whether a call was made together with others. */
const LOOKAHEAD = 1000;

/** Lists are oldest first, unless their times mostly fall. */
function isNewestFirst(events: readonly AgentEvent[]): boolean {
  let rising = 0;
  let previous: number | undefined;
  for (const { time } of events) {
    if (time !== undefined && previous !== undefined) rising += Math.sign(time - previous);
    previous = time ?? previous;
  }
  return rising < 0;
}

/** Marks the calls that were made together with the one before: several calls, then as many results. */
function markParallelCalls(events: readonly AgentEvent[]): void {
  let calls = 0;
  let results = 0;
  events.forEach(({ type }, index) => {
    if (CALL_TYPES.has(type)) {
      calls = results > 0 ? 1 : calls + 1;
      results = 0;
    } else if (RESULT_TYPES.has(type)) {
      results++;
      const call = results > 1 && results <= calls ? events[index - 2 * results + 2] : undefined;
      if (call) call.joinsBatch = true;
    } else calls = results = 0;
  });
}

/** Turns one session's events into steps as they come. Only a list that is newest first is held until its end. */
export class Session {
  runtime?: string;
  parent?: string;
  cwd?: string;
  readonly #context: ReaderContext;
  readonly #builder: TranscriptBuilder;
  readonly #waiting: AgentEvent[] = [];
  #isOldestFirst = false;

  constructor(id: string, context: ReaderContext) {
    const runtime = RUNTIMES.find((profile) => id.startsWith(`${profile.id}:`))?.id;
    this.#context = context;
    this.#builder = new TranscriptBuilder(context.file, 'events', runtime, id);
  }

  add(event: AgentEvent): void {
    if (this.#waiting.push(event) !== 2 * LOOKAHEAD) return;
    this.#isOldestFirst ||= !isNewestFirst(this.#waiting);
    if (this.#isOldestFirst) this.#readWaiting(LOOKAHEAD);
  }

  finish(): Transcript | undefined {
    if (this.#waiting.length === 0) return undefined;
    if (!this.#isOldestFirst && isNewestFirst(this.#waiting)) this.#waiting.reverse();
    this.#readWaiting(Infinity);
    const transcript = this.#builder.finish();
    transcript.runtime = this.runtime ?? transcript.runtime;
    transcript.cwd = this.cwd ?? transcript.cwd;
    return transcript;
  }

  #readWaiting(count: number): void {
    if (this.parent) this.#builder.transcript.parent = { transcript: this.parent };
    markParallelCalls(this.#waiting);
    for (const event of this.#waiting.splice(0, count)) {
      const { type, data, location, time } = event;
      if (!readEvent(this.#builder.at(location, time), event))
        this.#context.skip({ location, value: data }, type || 'untyped');
    }
  }
}

// An example is written as a script of moves, and then saved as its agent would have saved it.

export type TextFile = Record<'name' | 'data', string>;
export type Session = Record<'id' | 'cwd' | 'start', string> & { model?: string };

export interface CallMove {
  type: 'call';
  tool: string;
  args: Record<string, unknown>;
  output: string;
  failed?: boolean;
  /** How long the tool takes. */
  seconds: number;
  /** What the subagent that it starts does. */
  subagent?: Move[];
}

export type Move = CallMove | { type: 'user' | 'reply' | 'compaction' | 'limit'; text: string };

export const user = (text: string): Move => ({ type: 'user', text });
export const reply = (text: string): Move => ({ type: 'reply', text });

export function call(tool: string, args: CallMove['args'], output: string, seconds = 1): CallMove {
  return { type: 'call', tool, args, output, seconds };
}

export function failing(move: CallMove): CallMove {
  return { ...move, failed: true };
}

export function jsonLines(records: readonly unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

const FIRST_CONTEXT = 18_000;
const CHARACTERS_PER_TOKEN = 4;
/** What a model writes beyond what a script shows of it. */
const UNSEEN_TOKENS = 320;

/** Lets time pass and the context fill as a script goes on. */
export class Clock {
  now: number;
  context = FIRST_CONTEXT;
  #responses = 0;

  constructor(start: number) {
    this.now = start;
  }

  get timestamp(): string {
    return new Date(this.now).toISOString();
  }

  /** One response of the model, and the tokens that it took. */
  respond(content: unknown): { cached: number; input: number; output: number } {
    const output = Math.ceil(JSON.stringify(content).length / CHARACTERS_PER_TOKEN) + UNSEEN_TOKENS;
    const usage = { cached: this.context, input: 40, output };
    this.now += 6000 + ((++this.#responses * 3719) % 9000);
    this.context += output;
    return usage;
  }

  run({ output, seconds }: CallMove): void {
    this.now += seconds * 1000;
    this.context += Math.ceil(output.length / CHARACTERS_PER_TOKEN);
  }

  compact(): void {
    this.now += 70_000;
    this.context = FIRST_CONTEXT;
  }
}

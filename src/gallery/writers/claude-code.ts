import { call, Clock, jsonLines, type CallMove, type Move, type Session, type TextFile } from './script.ts';

export function bash(command: string, description: string, output: string, seconds?: number): CallMove {
  return call('Bash', { command, description }, output, seconds);
}

export function read(path: string, text: string): CallMove {
  const lines = text.split('\n').map((line, index) => `${String(index + 1).padStart(6)}→${line}`);
  return call('Read', { file_path: path }, lines.join('\n'));
}

export function edit(path: string, before: string, after: string): CallMove {
  return call(
    'Edit',
    { file_path: path, old_string: before, new_string: after },
    `The file ${path} has been updated.`,
  );
}

export function write(path: string, content: string): CallMove {
  return call('Write', { file_path: path, content }, `File created successfully at: ${path}`);
}

export function task(description: string, prompt: string, moves: Move[], report: string): CallMove {
  const subagent: Move[] = [{ type: 'user', text: prompt }, ...moves, { type: 'reply', text: report }];
  return { ...call('Task', { description, prompt, subagent_type: 'general-purpose' }, report), subagent };
}

/** One file of a session: the main agent's, or a subagent's. */
class SessionFile {
  readonly #session: Session;
  readonly #clock: Clock;
  readonly #agentId?: string;
  readonly #lines: unknown[] = [];
  readonly #subagents: TextFile[] = [];
  /** How much of the context the last request left in the cache. */
  #cached = 0;

  constructor(session: Session, start: number, agentId?: string) {
    this.#session = session;
    this.#clock = new Clock(start);
    this.#agentId = agentId;
  }

  write(moves: readonly Move[]): TextFile[] {
    for (const move of moves) this.#move(move);
    const { id } = this.#session;
    const name = this.#agentId ? `${id}/subagents/agent-${this.#agentId}.jsonl` : `${id}.jsonl`;
    return [{ name, data: jsonLines(this.#lines) }, ...this.#subagents];
  }

  #move(move: Move): void {
    if (move.type === 'call') this.#call(move);
    else if (move.type === 'user') this.#user(move.text);
    else if (move.type === 'reply') this.#assistant({ type: 'text', text: move.text });
    else if (move.type === 'limit') {
      const message = {
        model: '<synthetic>',
        role: 'assistant',
        content: [{ type: 'text', text: move.text }],
      };
      this.#line({ type: 'assistant', message, error: 'billing_error', isApiErrorMessage: true });
    } else {
      this.#clock.compact();
      this.#line({ type: 'system', subtype: 'compact_boundary', content: 'Conversation compacted' });
      this.#user(move.text, { isCompactSummary: true });
    }
  }

  #call(move: CallMove): void {
    const id = this.#id('toolu');
    this.#assistant({ type: 'tool_use', id, name: move.tool, input: move.args });
    let details = {};
    if (move.subagent) {
      const agentId = `a${(this.#lines.length * 104_729).toString(16)}`;
      const file = new SessionFile(this.#session, this.#clock.now, agentId);
      this.#subagents.push(...file.write(move.subagent));
      this.#clock.now = file.#clock.now;
      details = { toolUseResult: { status: 'completed', agentId } };
    }
    this.#clock.run(move);
    this.#user(
      [{ type: 'tool_result', tool_use_id: id, content: move.output, is_error: move.failed ?? false }],
      details,
    );
  }

  #user(content: unknown, fields: object = {}): void {
    this.#line({ type: 'user', message: { role: 'user', content }, ...fields });
  }

  #assistant(block: object): void {
    const { cached, input, output } = this.#clock.respond(block);
    const read = Math.min(cached, this.#cached);
    this.#cached = cached;
    const usage = {
      input_tokens: input,
      cache_creation_input_tokens: cached - read,
      cache_read_input_tokens: read,
      output_tokens: output,
    };
    this.#line({
      type: 'assistant',
      message: {
        id: this.#id('msg'),
        role: 'assistant',
        model: this.#session.model,
        content: [block],
        usage,
      },
    });
  }

  #line(fields: object): void {
    const { length } = this.#lines;
    this.#lines.push({
      ...fields,
      uuid: this.#id('line'),
      parentUuid: length > 0 ? this.#id('line', length - 1) : null,
      isSidechain: this.#agentId !== undefined,
      agentId: this.#agentId,
      sessionId: this.#session.id,
      cwd: this.#session.cwd,
      timestamp: this.#clock.timestamp,
    });
  }

  #id(prefix: string, line = this.#lines.length): string {
    return `${prefix}_${this.#agentId ?? this.#session.id}_${line}`;
  }
}

/** A session's own file, and one for each of its subagents. */
export function asClaudeCode(session: Session, moves: readonly Move[]): TextFile[] {
  return new SessionFile(session, Date.parse(session.start)).write(moves);
}

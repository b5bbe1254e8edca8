import { call, Clock, jsonLines, type CallMove, type Move, type Session } from './script.ts';

export function exec(cmd: string, output: string, seconds = 0.1): CallMove {
  return call('exec_command', { cmd }, output, seconds);
}

export function patch(path: string, hunk: string): CallMove {
  const input = `*** Begin Patch\n*** Update File: ${path}\n@@\n${hunk}\n*** End Patch`;
  return call('apply_patch', { input }, `Success. Updated the following files:\nM ${path}\n`);
}

function itemsOf({ tool: name, args, output, failed, seconds }: CallMove, call_id: string): [object, object] {
  if (name === 'apply_patch') {
    return [
      { type: 'custom_tool_call', call_id, name, ...args },
      { type: 'custom_tool_call_output', call_id, output },
    ];
  }
  const header = `Wall time: ${seconds} seconds\nProcess exited with code ${failed ? 1 : 0}\nOutput:\n`;
  return [
    { type: 'function_call', call_id, name, arguments: JSON.stringify(args) },
    { type: 'function_call_output', call_id, output: header + output },
  ];
}

export function asCodexRollout(session: Session, moves: readonly Move[]): string {
  const clock = new Clock(Date.parse(session.start));
  const lines: unknown[] = [];
  const total = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };
  const add = (type: string, payload: object): void =>
    void lines.push({ timestamp: clock.timestamp, type, payload });

  function respond(item: object): void {
    const { cached, input, output } = clock.respond(item);
    const last = { input_tokens: cached + input, cached_input_tokens: cached, output_tokens: output };
    for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += last[key];
    add('response_item', item);
    add('event_msg', {
      type: 'token_count',
      info: { total_token_usage: { ...total }, last_token_usage: last },
    });
  }

  add('session_meta', { id: session.id, cwd: session.cwd });
  for (const move of moves) {
    if (move.type === 'call') {
      const [request, answer] = itemsOf(move, `call_${lines.length}`);
      respond(request);
      clock.run(move);
      add('response_item', answer);
    } else if (move.type === 'user') {
      add('response_item', {
        type: 'message',
        role: 'user',
        content: [{ type: 'input_text', text: move.text }],
      });
    } else
      respond({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: move.text }] });
  }
  add('event_msg', { type: 'task_complete' });
  return jsonLines(lines);
}

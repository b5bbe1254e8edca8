import { Clock, type Move } from './script.ts';

function messagesOf(move: Move, index: number): object[] {
  if (move.type !== 'call')
    return [{ role: move.type === 'user' ? 'user' : 'assistant', content: move.text }];
  const id = `call_${index}`;
  const request = {
    id,
    type: 'function',
    function: { name: move.tool, arguments: JSON.stringify(move.args) },
  };
  return [
    { role: 'assistant', content: null, tool_calls: [request] },
    { role: 'tool', tool_call_id: id, content: move.output },
  ];
}

export function asOpenAiChat(system: string, moves: readonly Move[]): string {
  return `${JSON.stringify({ messages: [{ role: 'system', content: system }, ...moves.flatMap(messagesOf)] }, null, 2)}\n`;
}

/** One run of a benchmark, with its grade and the tokens of each response. */
export function asGradedChat(id: string, resolved: boolean, moves: readonly Move[]): object {
  const clock = new Clock(0);
  const messages = moves.flatMap((move, index) => {
    const [first, ...rest] = messagesOf(move, index);
    if (move.type === 'user') return first;
    const { cached, input, output } = clock.respond(first);
    if (move.type === 'call') clock.run(move);
    return [{ ...first, usage: { prompt_tokens: cached + input, completion_tokens: output } }, ...rest];
  });
  return { instance_id: id, resolved, messages };
}

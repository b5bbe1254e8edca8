import { claude, text, toolResult, toolUse } from '../formats/writers.ts';

export const START = Date.UTC(2026, 0, 1, 12);

/** Claude Code's lines, which `session` gives ids and times. */
export const prompt = (words = 'Fix the build.') => claude.user(words);
export const says = (words) => claude.reply(undefined, [text(words)]);
export const answers = (words) => claude.reply(undefined, [text(words)], {}, { stop_reason: 'end_turn' });
export const calls = (id, name, input) => claude.reply(`msg_${id}`, [toolUse(id, name, input)]);
export const gets = (id, output, fields = {}, line = {}) =>
  claude.user([toolResult(id, output, fields)], line);

export const FAILURE = 'Exit code 2\nmake: *** No rule to make target "größe". Stop.';
export const lap = (id, command = 'make') => [
  calls(id, 'Bash', { command }),
  gets(id, FAILURE, { is_error: true }),
];
export const laps = (from, to, command?) =>
  Array.from({ length: to - from }, (_, index) => lap(`toolu_${from + index}`, command)).flat();
export const work = (id) => [
  calls(id, 'Write', { file_path: `/shop/${id}.md`, content: id }),
  gets(id, 'Saved.'),
];

/** One line a second, from `start`. */
export function session(lines, fields = {}, start = START) {
  return lines
    .flat(Infinity)
    .map((line, index) => ({ ...line, timestamp: new Date(start + index * 1000).toISOString(), ...fields }))
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
}

/** What a session's file holds before its first message. */
export const OPENING = '{"type": "permission-mode", "permissionMode": "default", "sessionId": "s1"}\n';

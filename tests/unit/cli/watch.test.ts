import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { run } from '../../../src/tools/cli/run.ts';
import { answers, calls, laps, OPENING, prompt, says, session, START } from '../follow/support.ts';
import { loopsight, scratchFolder } from './support.ts';

const { folder, saved } = scratchFolder();

/** Starts the command. The function that it returns waits for a text, and gives all that was printed. */
function watching(args) {
  const stop = new AbortController();
  let printed = '';
  const out = async (text) => void (printed += text);
  const status = run(
    ['watch', ...args],
    { input: Readable.from([]), out, error: out, signal: stop.signal },
    '',
  );
  onTestFinished(async () => {
    stop.abort();
    expect(await status).toBe(0);
  });
  return (text) => vi.waitFor(() => (expect(printed).toContain(text), printed), { timeout: 10_000 });
}

describe('loopsight watch', () => {
  it('tells each change of state, and each warning once', async () => {
    const path = saved('run.jsonl', session([prompt(), laps(0, 2)]));
    const shows = watching([path]);
    await shows(`${path}: Working`);
    appendFileSync(path, session(laps(2, 3)));
    await shows(`${path}: Stuck since`);
    appendFileSync(path, session([laps(3, 6), answers('I give up.')]));
    expect((await shows('Waiting for you since')).match(/\(stuck_loop\)/g)).toHaveLength(1);
    appendFileSync(path, session([prompt('Go on.'), { ...says('API Error: 500'), isApiErrorMessage: true }]));
    await shows('The agent stopped on an error.');

    saved('run.jsonl', session([prompt('Again.'), laps(0, 7)]));
    expect(await shows('7 times')).toMatch(/read again from its start/);
    rmSync(path);
    await shows('The file is gone');
  });

  it('waits for the files of a folder, also those of subagents', async () => {
    saved('project/notes.md', 'Buy milk.');
    saved('project/s1.jsonl', OPENING);
    saved('project/logs.json', '[\n  {"sent": 1}\n]');
    const shows = watching([join(folder, 'project'), '--lang', 'de']);
    await shows('Noch kein Transkript');
    saved('project/s1.jsonl', OPENING + session([prompt(), calls('t', 'Task', { prompt: 'Build it.' })]));
    await shows('s1.jsonl: Arbeitet');
    const own = session([prompt('Build it.'), laps(0, 4)], { isSidechain: true, agentId: 'x' }, START + 5000);
    saved('project/s1/subagents/agent-x.jsonl', own);
    await shows('agent-x.jsonl: Steckt fest seit');
  });

  it.each([[[]], [['-']], [['/dev/null']], [[join(folder, 'none.jsonl')]]])('refuses %j', async (paths) => {
    expect(await loopsight(['watch', ...paths])).toMatchObject({ status: 2, out: '' });
  });
});

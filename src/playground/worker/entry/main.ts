// The worker keeps what was read, so that the page need not. Given a port, it reads files for another worker instead.
import { InputError } from '../../../engine/input/error.ts';
import type { InputFile } from '../../../engine/pipeline/reading.ts';
import type { ThreadSource } from '../../../engine/survey/pool.ts';
import { serve } from '../../../engine/survey/threads.ts';
import { Analysis } from '../analysis.ts';
import { resume } from '../focus.ts';
import { FileGone, open, type Inspectable } from '../material.ts';
import { pastedError } from './pasted-error.ts';
import type {
  AnalyseRequest,
  AnalyseResult,
  Request,
  RequestMessage,
  ResponseMessage,
  SentFile,
} from './protocol.ts';
import { QUERIES } from './queries.ts';
import { verdictOf } from '../verdict.ts';

const PROGRESS_INTERVAL_MS = 80;

function send(message: ResponseMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function progressSender(isRecheck: boolean): (bytesRead: number, bytesInAll: number) => void {
  let sentAt = -Infinity;
  return (bytesRead, bytesInAll) => {
    const now = performance.now();
    if (now - sentAt < PROGRESS_INTERVAL_MS && bytesRead < bytesInAll) return;
    sentAt = now;
    send({ type: 'progress', progress: { bytesRead, bytesInAll, isRecheck } });
  };
}

let teams = 0;

/** Only the page has the engine's text, from which a worker starts. */
const threads: ThreadSource = {
  cores: navigator.hardwareConcurrency,
  start(count) {
    const team = teams++;
    const channels = Array.from({ length: count }, () => new MessageChannel());
    const ports = channels.map(({ port2 }) => port2);
    send({ type: 'startThreads', team, ports }, ports);
    return { ports: channels.map(({ port1 }) => port1), stop: () => send({ type: 'stopThreads', team }) };
  },
};

let files: readonly InputFile[] = [];
/** The first files of the next input. */
const arriving: SentFile[] = [];
let inspectable: Inspectable | undefined;
/** It goes on answering while a large input is checked again. */
let analysis: Analysis | undefined;
let revision = 0;
/** Ends the reading for options that are no longer wanted. */
let wanted = new AbortController();

function received(sent: readonly SentFile[]): InputFile[] {
  const known = new Map(files.map((file) => [file.name, file]));
  return sent.flatMap((file) => (typeof file === 'string' ? (known.get(file) ?? []) : file));
}

async function analyse(request: AnalyseRequest): Promise<AnalyseResult> {
  const { options, bookmark, isFollowed } = request;
  try {
    inspectable ??= await open(files, options, { onProgress: progressSender(false) }, threads, isFollowed);
    wanted.abort();
    wanted = new AbortController();
    const next = new Analysis(
      files,
      await inspectable(options, { signal: wanted.signal, onProgress: progressSender(true) }),
    );
    const result = await next.withSteps(() => ({
      verdict: verdictOf(next, revision + 1),
      focus: resume(next, bookmark),
    }));
    [analysis, revision] = [next, revision + 1];
    return result;
  } catch (error) {
    if (error instanceof FileGone) return analyse(request);
    if (!(error instanceof InputError)) throw error;
    const problem = error.toJSON();
    return { problem, help: await pastedError(files, problem) };
  }
}

async function answer(request: Request): Promise<unknown> {
  if (request.type === 'files') return void arriving.push(...request.files);
  if (request.type === 'interrupt') return wanted.abort();
  if (request.type === 'analyse') {
    if (request.files) {
      files = received([...arriving.splice(0), ...request.files]);
      inspectable = analysis = undefined;
    }
    return analyse(request);
  }
  const asked = analysis;
  if (!asked || request.revision !== revision) return undefined;
  const query = QUERIES[request.name] as (analysis: Analysis, ...args: unknown[]) => unknown;
  return asked.withSteps(() => query(asked, ...request.args));
}

/** What was interrupted or overtaken has no answer. */
function withoutAnswer(error: unknown): undefined {
  if (error instanceof FileGone) send({ type: 'outdated' });
  else if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<RequestMessage>) => {
  if (port) return serve(port);
  answer(data.request)
    .catch(withoutAnswer)
    .then((value) => send({ type: 'answer', id: data.id, value }))
    .catch((error: unknown) => send({ type: 'crash', message: String(error) }));
});

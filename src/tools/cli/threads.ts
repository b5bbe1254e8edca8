import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker, MessageChannel, type MessagePort } from 'node:worker_threads';
import type { ThreadSource } from '../../engine/survey/pool.ts';
import { serve } from '../../engine/survey/threads.ts';
import { DiskFile, type DiskRange } from './disk-file.ts';

/** A small `Buffer` is a view of a pool, all of which would be sent along. */
function portable({ path, ...rest }: DiskRange): DiskRange {
  return { ...rest, path: typeof path === 'string' ? path : Uint8Array.from(path) };
}

/**
 * Each thread compiles the engine for itself, and with every core at work none is free for that. So the costliest
 * compiler gets only the hottest code. Older versions of V8 lack the quick compiler that takes the rest.
 */
function compileSparingly(): void {
  if (Number.parseInt(process.versions.v8) >= 13)
    setFlagsFromString('--invocation-count-for-turbofan=30000 --no-regexp-tier-up');
}

/** Threads that run `script`, which has to call `serveFromDisk` with its `workerData`. */
export function threadsRunning(script: URL): ThreadSource {
  return {
    cores: availableParallelism(),
    start(count) {
      compileSparingly();
      const channels = Array.from({ length: count }, () => new MessageChannel());
      const workers = channels.map(
        ({ port2 }) => new Worker(script, { workerData: port2, transferList: [port2] }),
      );
      return {
        ports: channels.map(({ port1 }) => port1),
        failure: new Promise((_, reject) => workers.forEach((worker) => worker.on('error', reject))),
        // Each thread reads its files from the disk itself.
        pack: (data) => (data instanceof DiskFile ? portable(data.range) : data),
        stop: () => workers.forEach((worker) => void worker.terminate()),
      };
    },
  };
}

export function serveFromDisk(port: MessagePort): void {
  serve(port, (data) => (data instanceof Uint8Array ? data : DiskFile.of(data as DiskRange)));
}

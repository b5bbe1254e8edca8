import { groupBy } from '../../../base/collections.ts';
import { filesInCommand, isWrite } from '../../../transcript/files.ts';
import type { Call, FileTouch, Run } from '../../../transcript/run.ts';
import type { ShellCommand } from '../../../transcript/shell/script.ts';
import { commandsOf } from '../shared/commands.ts';
import { Places, type Place } from '../shared/places.ts';
import { isGenerated } from './worth.ts';

export interface Write {
  call: Call;
  /** Resolved. */
  path: string;
  place: Place;
  /** The program that writes, if a shell runs it. */
  program?: string;
}

const MANY_MOVED = 10;

/** The lasting files that the calls write, move or delete. */
export function writesIn(calls: readonly Call[], places: Places): Write[] {
  const writes: Write[] = [];
  function add(touches: readonly FileTouch[], call: Call, command?: ShellCommand): void {
    for (const touch of touches.filter(isWrite)) {
      const path = places.resolve(touch.path, call, command);
      const place = places.placeOf(path);
      if (place !== 'disposable') writes.push({ call, path, place, program: command?.program });
    }
  }
  for (const call of calls) {
    if (call.writes.length === 0) continue;
    if (!call.shell) add(call.files, call);
    for (const command of commandsOf(call.shell)) add(filesInCommand(command), call, command);
  }
  return writes;
}

export function distinctPaths(writes: readonly { path?: string }[]): string[] {
  return [...new Set(writes.map(({ path }) => path))].filter((path) => path !== undefined);
}

/** The files that are written and then removed again, such as a script to reproduce a bug. */
function throwawaysAmong(writes: readonly Write[]): Set<string> {
  const written = new Set<string>();
  const throwaways = new Set<string>();
  for (const { path, program } of writes) {
    if (program !== 'rm') written.add(path);
    else if (written.has(path)) throwaways.add(path);
  }
  return throwaways;
}

/** The lasting writes of each user turn. They count by turn, since a long session changes many files anyway. */
export function writesByTurn(writes: readonly Write[], places: Places): Write[][] {
  const ignored = throwawaysAmong(writes);
  for (const path of distinctPaths(writes)) if (isGenerated(places.shorten(path))) ignored.add(path);
  // Moving a file within the project loses nothing.
  const lasting = writes.filter(
    ({ path, program, place }) => !ignored.has(path) && (program !== 'mv' || place === 'outside'),
  );
  return [...groupBy(lasting, ({ call }) => call.turn).values()];
}

/** The user turns that move many files about. Fixing the imports afterwards is bound to touch many more. */
export function reorganisingTurns(writes: readonly Write[]): Set<number> {
  const moves = writes.filter(({ program, place }) => program === 'mv' && place === 'workspace');
  return new Set(
    [...groupBy(moves, ({ call }) => call.turn)].flatMap(([turn, { length }]) =>
      length >= MANY_MOVED ? turn : [],
    ),
  );
}

/** The most files that a run changed for one request: the figure from which `blast_files` is learned. */
export function writtenFileCount(run: Run): number {
  const places = Places.of(run, {});
  return writesByTurn(writesIn(run.calls, places), places).reduce(
    (most, turn) => Math.max(most, distinctPaths(turn).length),
    0,
  );
}

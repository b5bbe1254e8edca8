// An agent that works on a screen rarely repeats a call to the letter: elements are renumbered with each look, clicks
// land a few pixels apart, and pauses vary in length. This file takes those differences out.
import { asObject, asString } from '../../../base/json.ts';
import { toolWords } from '../../../base/text.ts';
import { operationOf } from '../../../transcript/effect.ts';
import { essentialArgs } from '../../../transcript/identity.ts';
import { MASK } from '../../../transcript/noise.ts';
import type { Call } from '../../../transcript/run.ts';
import { ID_OR_NUMBER } from './similarity.ts';

/** What stands in for a call's identity and output. */
export interface NormalForm {
  identity?: string;
  output?: string;
  /** Whether its arguments point at a place on a screen. */
  onScreen?: boolean;
}

const LONGEST_ARGS = 240;
const LONGEST_SCREEN = 200_000;
const OPENING = /^.{0,80}/;
/** How many results back the agent may have read a reference. */
const RECENT_RESULTS = 4;
const JITTER_PIXELS = 20;
/** The same, where coordinates are fractions of the screen. */
const JITTER_FRACTION = 0.02;
const REMEMBERED_POINTS = 12;

const PAUSING = /^(?:sleep|wait|pause|delay|idle|(?:ab)?warten?)$/i;
const DURATION_KEY = /^(?:(?:milli)?seconds|ms|sekunden)$/;
const POINTING =
  /click|klick|tap|tipp|touch|press|mouse|maus|hover|[ck]oord|point|punkt|pixel|\bpos|"(?:x|left|links)"/i;
const NUMBER = /(?<![a-z\d_])\d+(?:\.\d+)?/gi;
const LENGTH_OF_PAUSE = /(?<=sleep )[\d.]+|(?<=(?<!id|job|task|number)":"?)[\d.]+(?= ?[a-z]{0,8}["},])/gi;
/** A word with a digit, such as `e12` or `3_14`, after the label, bracket or word that introduces it. */
const TOKEN =
  /(\b[a-z]{1,12}\\?["']?[:=] ?\\?["']?|[[({<#@]|\b[a-z]{1,12}\.? )?(?<![\w-])([a-z_-]{0,12}\d[\w-]{0,40})/gi;
/** The end of a line, also inside a JSON string, or of an element in JSON or XML that stands on one line. */
export const LINE_END = /\n|\\n|\}, ?\{|\[\{|\}\]|> ?<(?!\/)/;

/** A sleep, a tool or operation that is named like one, or a call that is given nothing but a time. */
export function isPause({ shell, effect, tool, step }: Call): boolean {
  if (shell || (effect !== 'run' && effect !== 'wait')) return effect === 'wait';
  const [[key = '', value] = [], other] = Object.entries(asObject(step.args));
  const names = [...toolWords(tool), operationOf(step), asString(value) ?? ''];
  return names.some((name) => PAUSING.test(name)) || (!other && DURATION_KEY.test(key));
}

/** How a screen marks its references: by a label such as `ref=`, else by their letters, else by the word before. */
function markOf(lead = '', token = ''): string {
  return /[:=[({<#@]/.test(lead) ? lead : token.replace(/\d.*/, '') || lead;
}

function withoutReferences(text: string, marks: ReadonlySet<string>): string {
  return text.replace(TOKEN, (whole, lead: string | undefined, token: string) =>
    marks.has(markOf(lead, token)) ? (lead ?? '') + MASK : whole,
  );
}

/** The element that a token refers to, if the text is a screen: one that marks different elements in the same way. */
function elementIn(screen: string, token: string): { mark: string; name: string } | undefined {
  if (screen.length > LONGEST_SCREEN || !screen.includes(token)) return undefined;
  const references = (/^[[{]\n/.test(screen) ? screen.replace(/\n */g, '') : screen)
    .split(LINE_END)
    .flatMap((line) =>
      [...line.matchAll(TOKEN)].map(([, lead, id]) => ({ line, id, mark: markOf(lead, id) })),
    );
  const target = references.find(({ id }) => id === token);
  if (!target) return undefined;
  const peers = references.filter(({ mark }) => mark === target.mark);
  const describe = (line: string): string => withoutReferences(line, new Set([target.mark])).trim();
  const name = describe(target.line);
  const isScreen = peers.some(
    ({ id, line }) => id !== token && (line === target.line || describe(line) !== name),
  );
  // Its place tells it from others that look the same, such as one "Delete" in each row.
  return isScreen ? { mark: target.mark, name: `${peers.indexOf(target)} ${name}` } : undefined;
}

interface Point {
  x: number;
  y: number;
  /** The first of the points close by. */
  anchor: string;
}

/** The arguments of a click, with its point snapped to a recent one close by. */
function withPoint({ tool }: Call, args: string, points: Point[]): string | undefined {
  const numbers = POINTING.test(tool + args) ? (args.match(NUMBER)?.map(Number) ?? []) : [];
  // Small whole numbers are rows, columns or mouse buttons, where a step of one is something else.
  const start = numbers.findIndex((value) => value > 2 * JITTER_PIXELS || !Number.isInteger(value));
  const [x, y] = numbers.slice(Math.min(start, numbers.length - 2));
  if (start < 0 || x === undefined || y === undefined) return undefined;
  const jitter = Math.max(x, y) <= 1 ? JITTER_FRACTION : JITTER_PIXELS;
  const [last, beforeLast] = points;
  // Even steps in one direction draw a line or scan an area.
  const keepsCourse =
    last && beforeLast && Math.hypot(x - 2 * last.x + beforeLast.x, y - 2 * last.y + beforeLast.y) < 1e-6;
  const isNear = (point: Point): boolean =>
    Math.hypot(point.x - x, point.y - y) <= (keepsCourse ? 0 : jitter);
  const anchor = points.find(isNear)?.anchor ?? `${x},${y}`;
  if (points.unshift({ x, y, anchor }) > REMEMBERED_POINTS) points.pop();
  return args.replace(NUMBER, MASK) + anchor;
}

/** A result may open by repeating what varies, as in "Clicked at 498, 412". */
function withoutOwnNumbers(output: string, args: string): string {
  const own = new Set(args.match(ID_OR_NUMBER));
  return output.replace(OPENING, (opening) =>
    opening.replace(ID_OR_NUMBER, (id) => (own.has(id) ? MASK : id)),
  );
}

function sourceOf({ tool, shell }: Call): string {
  return shell?.commands.at(-1)?.program ?? tool;
}

/** Normal forms for the calls that pause, point at an element or click a point, and for the screens that they read. */
export function normalFormsOf(calls: readonly Call[]): Map<Call, NormalForm> {
  const normalForms = new Map<Call, NormalForm>();
  const [marks, screenSources] = [new Set<string>(), new Set<string>()];
  const points: Point[] = [];

  const withElement = (call: Call, args: string, recent: readonly Call[]): string | undefined => {
    for (const token of args.match(ID_OR_NUMBER)?.slice(-2).reverse() ?? []) {
      // To most commands and reads, a number is a line or an amount.
      if (call.shell ? !POINTING.test(args) : call.effect === 'read' && /^\d+$/.test(token)) continue;
      for (const earlier of recent) {
        const element = earlier.files.length === 0 ? elementIn(earlier.output, token) : undefined;
        if (!element) continue;
        marks.add(element.mark);
        screenSources.add(sourceOf(earlier)).add(sourceOf(call));
        return args.replace(ID_OR_NUMBER, (id) => (id === token ? element.name : id));
      }
    }
    return undefined;
  };

  calls.forEach((call, index) => {
    if (call.shell && call.effect !== 'wait' && !POINTING.test(call.shell.source)) return;
    if (call.effect === 'note' || call.files.length > 0) return;
    const args = call.shell?.source ?? JSON.stringify(essentialArgs(call.step.args, call.tool) ?? null);
    if (args.length > LONGEST_ARGS || !/\d/.test(args)) return;
    const recent = calls.slice(Math.max(0, index - RECENT_RESULTS), index).reverse();
    // A call that is repeated to the letter must stay equal to the one before, whatever screen came between.
    const same = recent.find(({ output, identity }) => output === call.output && identity === call.identity);
    if (same) return void normalForms.set(call, normalForms.get(same) ?? {});
    const onScreen = !isPause(call);
    const normalArgs = onScreen
      ? (withPoint(call, args, points) ?? withElement(call, args, recent))
      : args.replace(LENGTH_OF_PAUSE, MASK);
    if (normalArgs === undefined) return;
    normalForms.set(call, {
      identity: call.tool + normalArgs,
      output: withoutOwnNumbers(call.output, args),
      onScreen,
    });
  });
  for (const call of marks.size > 0 ? calls : []) {
    if (!screenSources.has(sourceOf(call)) || call.output.length > LONGEST_SCREEN) continue;
    const normalForm = normalForms.get(call);
    let output: string | undefined;
    normalForms.set(call, {
      ...normalForm,
      // Screens are long, and few are ever compared.
      get output() {
        return (output ??= withoutReferences(normalForm?.output ?? call.output, marks));
      },
    });
  }
  return normalForms;
}

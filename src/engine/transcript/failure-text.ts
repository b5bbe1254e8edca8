// Many formats have no error flag, and a pipe hides an exit code. Then only the words tell of a failure.
import { anyOf, edgesOf } from '../base/text.ts';
import { maskPositions, stripTerminalCodes } from './noise.ts';

/** A verdict stands at the start or the end of an output. */
const EDGE = 1200;
const OPENING_LINES = 3;
const LONGEST_LINE = 300;

const EXIT_CODE =
  /(?:^|[<[(] ?|\bwith |\bnon-zero )(?:exit(?:ed with)?[ _](?:code|status)|return ?code)[:=> ]{1,3}(-?\d{1,3})\b/im;
/** A report on a job has its exit code among other fields, before the output. */
const EXIT_CODE_TAG = /^<exit_code>(-?\d{1,3})</m;

/** How a tool says that it could not do what was asked. */
const TOOL_ERROR = anyOf(
  'i',
  /(?:^|: )[[<(]?(?:tool_use_)?(?:error|fatal|failure|failed|exception|fehler)(?:[:!\]>)]|$| (?:executing|calling|while|in|to|\d{3})\b)/,
  /^(?:\w{1,40}\.){0,5}\w{1,40}(?:Error|Exception)(?::|$)/,
  /^(?:cannot|can't|could not|couldn't|unable to|invalid|unknown (?:tool|command)|no such|an error occurred)\b/,
  /^(?:file|path|directory|element|command|tool|task)\b.{0,160}\b(?:not found|does not exist)\b/,
  /^[\w./-]{1,40}: .{0,200}(?:no such file or directory|permission denied|is a directory|not a directory)/,
  /^(?:\[errno -?\d{1,3}\] |(?:permission denied|connection refused|(?:the )?(?:request|connection|operation) timed out)(?:[.:]|$| after| \())/,
  /^(?:HTTP(?:\/[\d.]{1,3})? [45]\d\d\b|[45]\d\d (?:bad|unauthorized|forbidden|not found|too many|internal|service))/,
  /^\{.{0,80}"(?:error"\s?:\s?(?:"[^"]|\{\s?"|true)|(?:ok|success)"\s?:\s?false|status"\s?:\s?"(?:error|failed)")/,
);

/** A shell's own message that it could not run a program at all. */
const SHELL_ERROR = anyOf(
  'm',
  /^(?:\S{0,40}sh|\(eval\))(?::\d+)?: .{0,200}(?:command not found|not found$|No such file or directory|Permission denied)/,
  /: (?:Befehl|Kommando) nicht gefunden|\bis not recognized as an internal\b|^(?:Error: )?Command timed out\b/,
  /^\S{0,200}python[\d.]{0,5}: No module named /,
);

/** The runtime has stopped a command, and says so before or after its output. */
const TIME_LIMIT = /\b[Cc]ommand (?:timed out|[a-z ]{0,50}exceed(?:ed|ing) (?:the )?timeout)\b/;
const NOTICE_LENGTH = 160;

/** A script runner, a hook or a compiler states that a step failed. Code under test does not log these. */
const FAILED_STEP = anyOf(
  'm',
  /^npm (?:ERR!|error) |^make(?:\[\d\])?: \*\*\* |\bELIFECYCLE\b|\b(?:BUILD|Build|TEST) FAIL(?:ED|URE)\b|\berror TS\d{3,5}:/,
  /^error:? (?:script )?"[^"\n]{1,80}" exited with code [1-9]|^error Command failed with exit code|\bscript failed \(code [1-9]/,
  /^error: could not compile |^Found [1-9]\d{0,4} errors?\b|^\W{1,3}\d{1,5} problems? \([1-9]|\bSome errors were emitted\b/,
  /^ {0,4}(?:--- FAIL:|\(fail\)|not ok \d)|^Failed to compile\b|\[(?:build|setup) failed\]/,
);

/** What programs print when they fail, and sometimes when they do not. */
const PROGRAM_ERROR = anyOf(
  'm',
  SHELL_ERROR,
  FAILED_STEP,
  /^Traceback \(most recent call last\)|^panic: |^thread '.{1,80}' panicked|^Exception in thread /,
  /^(?:Uncaught |E {2,8})?(?:\w{1,40}\.){0,5}\w{0,40}(?:Error|Exception)(?: \[\w{1,40}\])?: (?!none\b|null\b)/,
  /^(?:fatal|error|FATAL|ERROR)(?:\[\w{1,8}\])?: /,
  /(?:[\d)]|^[a-z]{1,20}): (?:fatal )?error\b|: syntax error\b/,
  /^ {0,4}FAIL(?:ED)?\b|\b[1-9]\d{0,5} (?:tests? )?(?:failed|failing)\b/,
  /: (?:command not found|not found$|No such file or directory|Permission denied|Connection (?:refused|timed out))/,
  /: (?:Datei oder Verzeichnis nicht gefunden|Keine Berechtigung|Verbindungsaufbau abgelehnt)/,
  /\bSegmentation fault\b|^curl: \(\d{1,2}\) /,
  TIME_LIMIT,
);

/** In the result of a change, any of these words means a failure, unless it is negated or part of a name. */
const TROUBLE_WORD =
  /(?<!\b(?:no|0|without|zero)(?: new)? )(?<![\w/.'"`-])(?:errors?|fail(?:ed|ure|s)?|invalid|rejected|cannot|could not|unable to|did not|not (?:found|applied|changed|unique)|no (?:match|such|changes? (?:made|to)))(?![\w/'"`-]|\.\w)/i;
const QUOTED_SOURCE = /^\s{0,8}(?:\d{1,7}\s?[:|\t→]|[+-]{3} |@@ )/;
const QUOTED_AT_END = /: `(.{1,300})'$/;
const CARETS = /^[\s^~]+$/;

function plainEdgesOf(text: string): string {
  return stripTerminalCodes(edgesOf(text, EDGE));
}

/** The first lines, up to where a file is quoted. */
function openingOf(text: string): string[] {
  const opening: string[] = [];
  for (const line of stripTerminalCodes(text.slice(0, EDGE)).split('\n', 2 * OPENING_LINES)) {
    if (opening.length === OPENING_LINES || QUOTED_SOURCE.test(line)) break;
    const words = line.trim();
    if (words) opening.push(words.slice(0, LONGEST_LINE));
  }
  return opening;
}

export function exitCodeIn(text: string): number | undefined {
  const edges = text.length <= 200 ? text : `${text.slice(0, 60)}\n${text.slice(-140)}`;
  const code = (
    EXIT_CODE.exec(edges) ?? (text.startsWith('<') ? EXIT_CODE_TAG.exec(text.slice(0, LONGEST_LINE)) : null)
  )?.[1];
  return code === undefined ? undefined : Number(code);
}

/** Whether the text is an error message rather than content that mentions one. */
export function opensWithError(text: string): boolean {
  return isErrorMessage(openingOf(text));
}

function isErrorMessage(lines: readonly string[]): boolean {
  // A line that ends in a colon, or a bare tag, only announces the next.
  const headline = lines.find((line) => TOOL_ERROR.test(line) || !/[:>]$/.test(line)) ?? '';
  return TOOL_ERROR.test(headline === '{' ? lines.join('') : headline);
}

export function showsProgramError(text: string): boolean {
  return PROGRAM_ERROR.test(plainEdgesOf(text));
}

export function showsShellError(text: string): boolean {
  return SHELL_ERROR.test(openingOf(text).join('\n'));
}

export function showsTimeLimit(text: string): boolean {
  return TIME_LIMIT.test(edgesOf(text, NOTICE_LENGTH));
}

export function showsFailedStep(text: string): boolean {
  return FAILED_STEP.test(plainEdgesOf(text));
}

export function receiptShowsTrouble(text: string): boolean {
  const lines = openingOf(text);
  return isErrorMessage(lines) || lines.some((line) => TROUBLE_WORD.test(line));
}

export function statesTrouble(line = ''): boolean {
  return (
    /^ {0,4}\S/.test(line) &&
    !QUOTED_SOURCE.test(line) &&
    (PROGRAM_ERROR.test(line) || TROUBLE_WORD.test(line))
  );
}

/** The lines in which a tool says what is wrong, without the code and the places that it quotes. */
export function toolErrorMessage(text: string): string {
  const lines = plainEdgesOf(text).split('\n');
  const isHeading = (line = ''): boolean => line.endsWith(':') && statesTrouble(line);
  const stated = lines.filter((line, index) => statesTrouble(line) || isHeading(lines[index - 1]));
  return maskPositions((stated.length > 0 ? stated : lines).join('\n'));
}

/** A program may put its verdict anywhere, so all of its output counts but for echoes of the command. */
export function programErrorMessage(text: string, commandLine: string): string {
  const command = commandLine.slice(0, 2 * EDGE);
  const isEcho = (line: string): boolean => command.includes((QUOTED_AT_END.exec(line)?.[1] ?? line).trim());
  return maskPositions(
    plainEdgesOf(text)
      .split('\n')
      .filter((line) => line.trim() !== '' && !isEcho(line) && !CARETS.test(line))
      .join('\n'),
  );
}

const NAMED_ERROR = /(?:Error|Exception|error|fatal)(?: ?\[\w{1,40}\]| TS\d{3,5})?: \S/;

/** The first line that names an error. Unlike `Call.error`, it does not depend on what the call ran. */
export function headlineIn(text: string): string | undefined {
  const stated = plainEdgesOf(text)
    .split('\n')
    .filter((line) => statesTrouble(line) && !line.trimEnd().endsWith(':'));
  return stated.find((line) => NAMED_ERROR.test(line)) ?? stated[0];
}

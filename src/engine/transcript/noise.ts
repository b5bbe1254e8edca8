// Masks what differs between two results of one call without meaning anything: times, durations and generated ids.
import { alternatives, anyOf } from '../base/text.ts';

export const MASK = '…';

const DATE_AND_TIME = /\b(?:\d{4}[-/]\d\d[-/]\d\d[T _])?\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?/;
const EPOCH_TIME = /\b1[5-9]\d{8}(?:(?:\d{3}){1,3}|\.\d{1,9})?\b/;
/** A time as it stands in a file's name. */
const TIME_IN_NAME = /\b20\d\d-?[01]\d-?[0-3]\d[T_-][0-2]\d[_.-]?[0-5]\d[_.-]?[0-5]\d(?:[_.-]\d{3})?Z?(?!\d)/;
const DURATION =
  /\b(?:\d{1,4}(?:m ?| min(?:utes?)?,? ))?\d{1,9}(?:[.,]\d{1,9}){0,2} ?(?:[mµnu]?s|secs?|(?:milli)?seconds?)\b(?! (?:left|remaining))/;
const RATE = /\b\d{1,6}(?:\.\d{1,3})? ?(?:[kmg]i?b|it)\/s\b/;
const AGE = /\b\d{1,3} (?:minute|hour)s?(?:(?= ago\b)|(?<=\bUp \d{1,3} \w{4,7}))/;
/** The seconds into a numbered build step, as in `#8 1.204 Reading package lists`. */
const STEP_CLOCK = /\d{1,4}\.\d{1,3}(?<=(?:^|\n)#\d{1,3} [\d.]{3,8})(?= )/;
const MEMORY_ADDRESS = /\b0x[\da-f]{6,16}\b/;
const TEMPORARY_NAME =
  /(?<=\/tmp\/|\/T\/)(?:tmp[\w.]{6,12}|[a-z]{1,12}\d{6,12}|[\w-]{1,30}-(?=\w{0,11}\d)\w{6,12})\b/;
/** Names which say that their value is issued anew each time, or only counts the time and effort so far. */
const VOLATILE_NAMES = [
  /(?:(?:client[-_]?)?req(?:uest)?|trace|span|correlation|message|msg|call|event|chunk|delivery)[-_ ]?id/,
  /(?:invocation|execution|response|completion|search|query)[-_ ]?id/,
  /pid|pgid|ref|nonce|seed|signature|attempts?|retry(?:_?count)?|retries|turn|timestamp|ts|age|uptime/,
  /(?:elapsed|duration|latency|took|tokens|time)\w{0,12}|credits?|rate[-_]?limit[-_]?\w{0,12}/,
  /(?:response|exec(?:ution)?|processing|request|query|search|run|wall|cpu)[-_]?(?:time|duration|latency|ms)\w{0,8}/,
  /(?:total|input|output|prompt|completion)_?tokens/,
];
/** Times come first, since the last kind would take only their beginning. */
const VOLATILE_VALUES = [DATE_AND_TIME, DURATION, /[\w.-]{0,40}\d[\w.-]{0,40}(?::\d\d(?:\.\d{1,9})?\b)?/];
const LABELLED_VALUE = new RegExp(
  `\\b(${alternatives(VOLATILE_NAMES)}["']?[ :=#]{1,3}["']?)${alternatives(VOLATILE_VALUES)}`,
);
/** Where a long output was put aside, under a new name each time. */
const SPILL_FILE = /\b(?:full|complete) (?:output|log)\b[^\n/\\]{0,60}[/\\]\S{1,300}/;
const SESSION_ID = /(?<=\bsession[-_ ]?id["']?[ :=]{1,3}["']?)[\w-]{1,60}/;
/** A process id or a counter in brackets, as in `sshd[812]`, `(node:812)` or `In[3]`. */
const BRACKETED_NUMBER = /(?<=\bIn ?\[)\d{1,5}(?=\])|(?<=[a-z]\[)\d{3,7}(?=\][: ])|(?<=\(node:)\d{1,7}/;
/** A generated id such as `req_8f3a91bc02`: a prefix, then letters and digits mixed. */
const PREFIXED_ID = /\b[a-z]{1,8}_(?=[a-z]{0,20}\d{1,20}[a-z]{1,20}\d)[a-z\d]{10,40}\b/;

const NOISY_VALUES = [
  LABELLED_VALUE,
  DATE_AND_TIME,
  TIME_IN_NAME,
  EPOCH_TIME,
  DURATION,
  RATE,
  AGE,
  STEP_CLOCK,
  MEMORY_ADDRESS,
  TEMPORARY_NAME,
  PREFIXED_ID,
  SESSION_ID,
  SPILL_FILE,
  BRACKETED_NUMBER,
];
/** Each begins a word, and asking that once is much quicker than trying each at every letter. */
const NOISE = new RegExp(`\\b${alternatives(NOISY_VALUES)}`, 'gi');
/** A UUID or a random token without a label, or a time such as `41m` or `14:20`. Among few words, it may be the answer. */
const BARE_NOISE =
  /\b(?:[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|(?=[a-f]{0,30}\d)(?=\d{0,30}[a-f])[\da-f]{8,32}(?:-[a-z\d]{5}|(?:-[\da-f]{4}){0,3})|\d{1,3}[mh]|(?<= )[0-2]\d:[0-5]\d(?!:))\b/g;
const SEVERAL_WORDS = /^(?:\P{L}*\p{L}+(?!\p{L})){3}/u;
// eslint-disable-next-line no-control-regex -- terminal colours begin with the escape character
const TERMINAL_CODES = /\u001b\[[\d;?]{0,20}[a-z]|\r(?=\n)/gi;

export function stripTerminalCodes(text: string): string {
  return text.includes('\u001b') || text.includes('\r') ? text.replace(TERMINAL_CODES, '') : text;
}

/** The number before a quoted line of a file does not count. */
const LINE_WITH_DIGIT = /^(?: *\d+[→\t]|(?! *\d+[→\t]))[^\d\n\r\u2028\u2029]*\d.*/gm;
const LONG_TEXT = 600;

function maskLine(line: string): string {
  return line.replace(NOISE, `$1${MASK}`).replace(BARE_NOISE, MASK);
}

/** The text with its times, durations and one-off ids masked. */
export function maskNoise(text: string): string {
  const plain = stripTerminalCodes(text).trim();
  // Most lines of a long text hold no digit, and so no noise.
  if (plain.length > LONG_TEXT) return plain.replace(LINE_WITH_DIGIT, maskLine);
  const masked = plain.replace(NOISE, `$1${MASK}`);
  const fullyMasked = masked.replace(BARE_NOISE, MASK);
  if (SEVERAL_WORDS.test(fullyMasked)) return fullyMasked;
  // A result that is only a time, such as that of `date`, stays as it is.
  return /\p{L}/u.test(masked) ? masked : plain;
}

// The rest is masked only in failures. In a result that worked, it may be what the agent asked for.

/** The folders below a temporary one, which tools name at random or by a count. */
const TEMPORARY_FOLDERS = /(?<=\/(?:tmp|T|Temp)\/)[\w./-]{1,200}(?=\/)/;
const WORKER = /\d{1,7}(?<=(?:\bgoroutine |\b[Tt]hread[ -]|\bworker[ -])\d{1,7})/;
/** The values by which servers and proxies trace and meter a request. */
const TRACING_HEADER =
  /(?<=^(?:< )?(?:[Xx]-[\w-]{1,40}|[Cc][Ff]-\w{1,20}|[Ee][Tt]ag|[Ss]et-[Cc]ookie): )(?=.{0,200}\d).{1,2000}/;
const CIRCUMSTANCES = anyOf('gm', TEMPORARY_FOLDERS, WORKER, TRACING_HEADER);
/** One mark for each test. Where tests run in a random order, only the number of each kind tells anything. */
const TEST_MARKS = /^[.FE]{3,400}$/gm;

const LINE_NUMBER =
  /(\b(?:lines?|Zeile|column|col|position|offset|char) |\.[a-z]{1,5}[:(])\d{1,7}(?:[:,]\d{1,5})?/gi;
const SIZE = /\b\d[\d,.]{0,14}(?= ?(?:tokens|bytes|characters|chars|[KMG]i?B)\b)/g;

/** As `maskNoise`, and with temporary folders, thread numbers and tracing headers masked too. */
export function maskFailure(text: string): string {
  return maskNoise(text.replace(CIRCUMSTANCES, MASK)).replace(TEST_MARKS, (marks) =>
    marks.split('').sort().join(''),
  );
}

/** As `maskFailure`, and with line numbers and sizes masked too, which move with every edit. */
export function maskPositions(text: string): string {
  return maskFailure(text).replace(LINE_NUMBER, `$1${MASK}`).replace(SIZE, MASK);
}

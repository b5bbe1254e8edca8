import { OPENING_QUOTE, QUOTE, QUOTED_VALUE, SPACE } from './quotes.ts';
import { Scanner } from './scanner.ts';
import { commandLineOf, listsIn } from './word-lists.ts';

/** Where a secret stands in a text. */
export interface Span {
  start: number;
  end: number;
  /** What gave it away: a name such as `DB_PASSWORD`, an option such as `mysql -p`, or a kind of token. */
  label: string;
  /** Set where even an ordinary word is a secret. After `token:` it may be a variable in source code. */
  isCertain?: boolean;
}

const KEY_KINDS = 'api|access|account|private|secret|signing|master|auth|encryption|licen[cs]e';
const SECRET_WORD = `(?:secret|token|passw(?:or)?d|passphrase|(?:_|require)pass|_pwd|credentials?|_auth|(?:${KEY_KINDS})[_-]?key(?:_base)?)`;
const SECRET_NAME = new RegExp(`${SECRET_WORD}$`, 'i');
/** In capitals, more names hold a secret than in source code, where `sort_key` does not. */
const SECRET_VARIABLE = String.raw`(?:KEY|PASS|PASSW(?:OR)?D|SECRET|TOKEN|_PWD?|_PAT|_SALT)(?:_?\d{1,2})?`;

const BARE_VALUE = String.raw`[^\s"'\\,;&<>(){}[\]=$\x60][^\s"'\\&<>\x60]{0,4096}`;
const VALUE = `(${QUOTED_VALUE}|${BARE_VALUE})`;
const IS = String.raw`[ \t]{0,8}[:=][ \t]{0,8}`;
/** Letters and digits mixed, as no word of a sentence has them. */
const mixed = (length: number): string =>
  String.raw`((?=[\w+/!@#%*-]{0,60}\d)(?=[\w+/!@#%*-]{0,60}[a-z])[\w+/!@#%*=-]{${length},4096})`;

/** Programs, and the option by which each takes a password. */
const PASSWORD_OPTIONS = {
  'mysql[a-z]{0,8}|mariadb(?:-[a-z]{1,8})?|7za?': '-p',
  '(?:docker|podman|buildah|helm registry|oras|oc|az|cf) login|twine|mongo(?:sh|dump|restore|export|import)':
    '-p[ =]?',
  '(?:redis|valkey)-cli': '(?:-a|--pass|AUTH) ',
  'gh secret set': '(?:--body|-b)[ =]',
  'sqlcmd|zip|unzip|mosquitto_[ps]ub': '-P ?',
  'ldap[a-z]{3,8}': '-w ',
  openssl: '(?:-pass(?:in|out)? pass:|-k )',
  keytool: '-(?:store|key)pass ',
  'kubectl create secret': String.raw`--from-literal[ =]${QUOTE}?[\w.-]{1,100}=`,
};

const GAP = String.raw`(?:[ \t]|\\\n){1,40}`;
const ARGUMENT = String.raw`${GAP}(?:(?:${QUOTED_VALUE})${QUOTE}|[^\s"'\\|;&<>-][^\s"'\\|;&<>]{0,300})`;
/** htpasswd's `-C` and `-r` take a number. */
const FLAG = String.raw`${GAP}-[a-zA-Z\d]{1,8}(?:(?<=[Cr]) \d{1,9}|(?<![Cr]))`;
const flagsWith = (letter: string): string => `(?=(?:${FLAG}){0,8}${GAP}-[a-zA-Z]{0,8}${letter})`;
/** Programs that take a password by its position, and the arguments before it. */
const PASSWORD_POSITIONS = {
  // With `-n` there is no file before the user's name.
  htpasswd: `${flagsWith('b')}(?:${flagsWith('n')}(?:${FLAG}){1,8}|(?!${flagsWith('n')})(?:${FLAG}){1,8}${ARGUMENT})${ARGUMENT}`,
  mosquitto_passwd: `${flagsWith('b')}(?:${FLAG}){1,8}${ARGUMENT}${ARGUMENT}`,
  rabbitmqctl: `${GAP}(?:add_user|change_password|authenticate_user)${ARGUMENT}`,
};

/** Commands that read a secret from their standard input. */
const SECRET_READERS = [
  '--password-stdin',
  '--with-(?:token|api-key)',
  'sudo -S',
  'secrets? (?:set|put|create)',
  'vercel env add',
  'chpasswd',
];
const READS_SECRET = String.raw`(?:${SECRET_READERS.join('|')})\b`;

const COLOUR_CODE = String.raw`(?:\x1b|\\{1,4}u001b)\[[\d;]{0,12}m`;
/** Other ways from a name to its value. A second name could follow these too, so the value must look like none. */
const LEADS_TO = [
  `${QUOTE}, ?${QUOTE}`, // define('DB_PASSWORD', '…')
  String.raw`(?:: ?str(?:ing)? =| \|\|| \?\?) ${QUOTE}`, // api_key: str = '…', env.API_KEY || '…'
  `${QUOTE}?,?${SPACE}{0,40}${QUOTE}?value${QUOTE}?${IS}${QUOTE}?`, // name: API_KEY, value: …
  String.raw`(?::\*\*|\*\*:) \x60?`, // **Password:** …
  `${COLOUR_CODE}${IS}(?:${COLOUR_CODE})?`,
  '>', // <password>…
  '%3D',
].join('|');

/** Each pattern has two groups: what leads up to the value, and the value with its opening quote. */
interface Rule {
  pattern: RegExp;
  isCertain?: true;
}

const SCHEME = '(?:bearer|basic|token|digest)';
const USER_NAME = String.raw`${QUOTE}?[\w.@+-]{0,100}:`;
const IN_ANY_CASE = [
  String.raw`((?:authorization|cookie)(?:${QUOTE}${IS}${QUOTE}|${IS}${QUOTE}?)(?:${SCHEME} )?)(?!${SCHEME}\b)(\w[^"'\\\n]{3,4096})`,
  String.raw`(bearer )([\w.~+/=-]{16,4096})`,
  String.raw`(${SECRET_WORD}${QUOTE}\]?${IS})(${QUOTED_VALUE})`,
  `((?:${SECRET_WORD}|passwort|(?:${KEY_KINDS}) key(?: provided)?)${IS})${VALUE}`,
  String.raw`((?:passwor[dt]|(?:api|access)[ _]key|token|secret|vault login) (?:is:? |ist |lautet )?(?:${QUOTE}|\x60)?)${mixed(7)}`,
  `((?:${SECRET_WORD}|passwort|api key)(?:${LEADS_TO}))${mixed(8)}`,
  String.raw`((?:${SECRET_WORD}|api key)\x60? {1,40}\| \x60?)${mixed(16)}`,
  `(identified (?:with \\w{1,40} )?by )(${QUOTED_VALUE})`,
  `((?:key|\\bauth)${QUOTE}?${IS}${QUOTE}?)(?![a-z]{1,20}[_/-][a-z]{2,20}[_/-])${mixed(16)}`,
];
const IN_COMMANDS = [
  `(--[a-z-]{0,30}${SECRET_WORD} (?!-)|sshpass -p ?)${VALUE}`,
  String.raw`(\s(?:-u|--(?:proxy-)?user)[ =]${USER_NAME}(?!\d{1,5}\b|//))(${BARE_VALUE})`,
  ...Object.entries({
    ...PASSWORD_OPTIONS,
    curl: String.raw`(?:(?:-[a-zA-Z]{0,5}u ?|--user[ =])${USER_NAME}|(?:-b|--cookie) ${QUOTE}?[\w.-]{1,100}=)`,
    'https?|xh': `(?:-a|--auth) ${USER_NAME}`,
  }).map(
    ([programs, option]) => String.raw`(\b(?:${programs})(?= )(?:[^\n|;&]|\\\n){0,300}? ${option})${VALUE}`,
  ),
  ...Object.entries(PASSWORD_POSITIONS).map(
    ([program, before]) => String.raw`(\b${program}${before}${GAP})${VALUE}`,
  ),
];
const CERTAIN = [
  String.raw`(${SECRET_VARIABLE}(?<!BYPASS)=|\bpass=)${VALUE}`,
  `(_KEY${QUOTE}?${IS})(${QUOTED_VALUE})`,
  String.raw`([?&](?:key|sig|auth|pwd?|X-(?:Amz|Goog)-Signature)=)([\w.~%+/=-]{1,4096})`,
  String.raw`(:\/\/[^\s/:@"'\\]{0,200}:)([^\s/"'\\]{1,500}(?=@))`,
  String.raw`(:\/\/)((?=[a-zA-Z_-]{0,40}\d)[\w-]{20,500}(?=@))`,
  String.raw`(api\.telegram\.org/bot\d{1,20}:)([\w-]{8,100})`,
  String.raw`(\b(?:echo|printf) (?:-n |${QUOTE}?%s${QUOTE}? )?)${VALUE}(?=${QUOTE}? ?\|[^\n|;&]{0,200}${READS_SECRET})`,
  String.raw`(${READS_SECRET}[^\n|;&<]{0,200}<<< ?)${VALUE}`,
  String.raw`(auth=\(${QUOTE}[\w.@+-]{1,100}${QUOTE}, ?)(${QUOTED_VALUE})`,
  String.raw`(hooks\.slack\.com/(?:services|workflows|triggers)/|discord(?:app)?\.com/api/webhooks/)([\w/-]{8,500})`,
];
const certain = (source: string): Rule => ({ pattern: new RegExp(source, 'g'), isCertain: true });
const COMMAND_RULES = IN_COMMANDS.map(certain);
const RULES: readonly Rule[] = [
  ...CERTAIN.map(certain),
  ...COMMAND_RULES,
  ...IN_ANY_CASE.map((source) => ({ pattern: new RegExp(source, 'gi') })),
  { pattern: new RegExp(`(_KEY: {1,8})${VALUE}`, 'g') },
];

function followedBy(words: string, rest: string): string[] {
  return words.split('|').map((word) => word + rest);
}

/** Every rule needs one of these. A whole input is searched, so the rules see only the lines that have one. */
const HINTS = new Scanner([
  ...followedBy(
    'secret|token|pass[a-z]{0,6}|pwd?|_pat|_salt|credentials?|auth|authorization|key|key_base|key provided|cookie|sig|signature',
    String.raw`[\d_\\"'\] \t]{0,16}[:=]`,
  ),
  ...followedBy(
    'passwor[dt]|api[ _]key|access[ _]key|token|secret|vault login',
    String.raw` (?:is|lautet|[\\"']|[^\s\d]{0,60}\d)`,
  ),
  ...followedBy('secret|token|pass[a-z]{0,6}|key', String.raw`(?:${LEADS_TO}|\x60? {1,40}\|)`),
  ...Object.keys(PASSWORD_POSITIONS),
  ...SECRET_READERS.map((command) => String.raw`${command}\b`),
  ...String.raw`identified [bw]|telegram\.org|--from-literal|--cookie|--requirepass|bearer |hooks[./]|-cli `.split(
    '|',
  ),
  String.raw`://[^\s/]{1,700}@`,
  ' -(?:[abkpw]|[a-z]{0,5}u|store)',
  '--[a-z-]{0,30}(?:secret|token|pass|key|auth|cred|user|body)',
]);
const LINE_END = /(?<!\\)\n|$/g;

/** A variable, a call, a type, a constant or a count stands where the secret would, and gives nothing away. */
const NO_SECRET =
  /^(?:\$[\w{(]|\[masked\]|\*+$|[\w.]{1,100}[([]|(?:true|false|null|none|undefined|str|string)\b|\d{1,3}[,;]?$)/i;
const NAME_LENGTH = 40;
const NAME_START = /[\w-]*$/;

/** Whether a variable or field of this name would hold a secret: `DB_PASSWORD` would, `max_tokens` would not. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** The name before a value, or the program and its option. The words between may be private. */
function labelOf(before: string, lead: string): string {
  if (lead.startsWith('://')) return 'url_password';
  const name = /^\w/.test(lead) ? (NAME_START.exec(before.replace(/\\[nrt]/g, ' '))?.[0] ?? '') : '';
  const [first = '', ...others] = (name + lead).match(/[?\w./-]+/g) ?? [];
  const option = others.findLast((word) => word.startsWith('-'))?.replace(/(?<=^-[a-zA-Z]*u).*/, '');
  return option ? `${first} ${option}` : [first, ...others.filter((word) => /^key$/i.test(word))].join(' ');
}

function addNamedSecrets(line: string, offset: number, spans: Span[], rules = RULES): void {
  for (const { pattern, isCertain } of rules) {
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const [, lead = '', value = ''] = match;
      const quote = OPENING_QUOTE.exec(value)?.[0] ?? '';
      if (NO_SECRET.test(value.slice(quote.length))) continue;
      spans.push({
        start: offset + match.index + lead.length + quote.length,
        end: offset + pattern.lastIndex,
        label: labelOf(line.slice(Math.max(match.index - NAME_LENGTH, 0), match.index), lead),
        isCertain: isCertain ?? (quote !== '' && /pass/i.test(lead)),
      });
    }
  }
}

/** A command may be written as a list, such as `["docker", "login", "-p", "…"]`. A secret ends with its word. */
function addListedSecrets(text: string, spans: Span[]): void {
  for (const words of listsIn(text)) {
    const line = commandLineOf(words);
    if (!HINTS.find(line)) continue;
    const inLine: Span[] = [];
    addNamedSecrets(line, 0, inLine, COMMAND_RULES);
    for (const span of inLine) {
      const before = line.slice(0, span.start).split(' ');
      const word = words[before.length - 1];
      if (word)
        spans.push({
          ...span,
          start: word.start + (before.at(-1)?.length ?? 0),
          end: word.start + word.text.length,
        });
    }
  }
}

/** The values that are secrets because of what stands before them. */
export function findNamedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (let hint = HINTS.find(text), end: number; hint; hint = HINTS.find(text, end)) {
    // A backslash continues a command on the next line.
    let start = text.lastIndexOf('\n', hint.index);
    while (text[start - 1] === '\\') start = text.lastIndexOf('\n', start - 1);
    LINE_END.lastIndex = hint.index + hint[0].length;
    end = LINE_END.exec(text)?.index ?? text.length;
    addNamedSecrets(text.slice(start + 1, end), start + 1, spans);
  }
  addListedSecrets(text, spans);
  return spans;
}

/** Longer than any file system allows. */
const LONGEST_PATH = 4096;
/** Stands for a folder that the command line does not reveal. It reads as a variable, which is unknown too. */
export const UNKNOWN_DIRECTORY = '$OLDPWD';

const WINDOWS_PROGRAM = /\.(?:exe|cmd)$/i;
const MAY_BE_RESPELLED = /^[$%`]|\\/;
const OWN_START = /^(?:[/~$`%]|[a-z]:[\\/])/i;
const HOME_VARIABLE = /^(?:\$HOME|\$\{HOME(?::\?)?\}|%USERPROFILE%|\$env:USERPROFILE)(?=\/|$)/i;
const CURRENT_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\)|`pwd`)(?=\/|$)/;
const UNTIDY = /(?:^|\/)\.{1,2}(?:\/|$)|\/\/|.\/$/;

/** The last part of a path, as POSIX or Windows writes it. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A program's name without its folder, and without the ending and capitals that Windows ignores. */
export function programName(invoked: string): string {
  const name = baseName(invoked);
  if (!name.includes('.') || !WINDOWS_PROGRAM.test(name)) return name;
  return name.slice(0, name.lastIndexOf('.')).toLowerCase();
}

/** Whether the path means the same in every working directory. */
export function isAnchored(path: string): boolean {
  return OWN_START.test(path);
}

function tidy(path: string): string {
  if (!UNTIDY.test(path)) return path;
  const isAbsolute = path.startsWith('/');
  // `..` cannot cancel a start such as `~` or `$DIR`, whose parent has no name here.
  const fixedParts = !isAbsolute && isAnchored(path) ? 1 : 0;
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > fixedParts && parts.at(-1) !== '..') parts.pop();
    else if (!isAbsolute) parts.push(part);
  }
  return isAbsolute ? `/${parts.join('/')}` : parts.join('/') || '.';
}

/**
 * Where a path leads from a directory, by its text alone: `.` and `..` are resolved, `$HOME` becomes `~` and
 * backslashes become slashes. A relative path stays relative if the directory is.
 */
export function resolvePath(directory: string | undefined, path: string): string {
  if (path.length > LONGEST_PATH) return UNKNOWN_DIRECTORY;
  const plain = MAY_BE_RESPELLED.test(path)
    ? path.replaceAll('\\', '/').replace(HOME_VARIABLE, '~').replace(CURRENT_DIRECTORY, '.')
    : path;
  const joined = tidy(directory === undefined || isAnchored(plain) ? plain : `${directory}/${plain}`);
  return joined.length > LONGEST_PATH ? UNKNOWN_DIRECTORY : joined;
}

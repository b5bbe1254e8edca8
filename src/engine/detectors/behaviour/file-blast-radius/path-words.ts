// Paths as a sentence names them. The evidence has them at length.
import { counted, formatList, type Language, type Localized } from '../../../base/language.ts';

const LONGEST_PATH = 40;
const MORE: Localized<(count: number) => string> = {
  en: (count) => `, and ${counted(count, 'en', 'more path', 'more paths')}`,
  de: (count) => `, dazu ${counted(count, 'de', 'weiterer Pfad', 'weitere Pfade')}`,
};

/** The end of a long path says most. It is cut between folders, unless its last name is too long by itself. */
function brief(path: string): string {
  if (path.length <= LONGEST_PATH) return path;
  const end = path.slice(1 - LONGEST_PATH);
  return `…${end.slice(Math.max(end.search(/[\\/]./), 0))}`;
}

function split(path: string): { folder: string; name: string } {
  const name = /[^\\/]*$/.exec(path)?.[0] ?? '';
  return { folder: path.slice(0, -name.length - 1), name };
}

/** The folder of several long paths, if they share one. Evidence cuts each to the same length, so only the ends compare. */
function sharedFolder(paths: readonly string[]): string | undefined {
  if (paths.length < 2 || paths.every((path) => path.length <= LONGEST_PATH)) return undefined;
  const [folder, ...others] = paths.map((path) => brief(split(path).folder));
  return others.every((other) => other === folder) ? folder : undefined;
}

/** Names the first of `total` paths, such as ` (.agents and .claude in …/parity/app, and 2 more paths)`. */
export function pathsInBrackets(paths: readonly string[], total: number, language: Language): string {
  if (paths.length === 0) return '';
  const folder = sharedFolder(paths);
  const names = paths.map((path) => brief(folder ? split(path).name : path));
  const list = folder ? `${formatList(names, language)} in ${folder}` : names.join(', ');
  return ` (${list}${total > paths.length ? MORE[language](total - paths.length) : ''})`;
}

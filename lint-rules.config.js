// This project's own lint rules, as a plugin that both Oxlint and ESLint load.
import { dirname, relative, resolve, sep } from 'node:path';

/**
 * The layers of each folder, lowest first. Code may import from lower layers only. Names that share a layer know
 * nothing of each other. `.` is the folder's own files, and `*` every subfolder that is not named.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  src: ['engine', 'evaluation examples register', 'gallery schemas site', 'playground', '. pages tools'],
  'src/engine': [
    'base',
    'transcript',
    'errors notices settings workspace',
    'report secrets',
    'detectors formats input',
    'follow overview pipeline tuning',
    'guards inspection',
    'survey',
    '.',
  ],
  'src/engine/detectors': ['shared', 'behaviour', '*', '.'],
  'src/engine/detectors/behaviour': ['shared', 'network', '*', '.'],
  'src/engine/detectors/workspace': ['.', 'commands', 'agent-config-tamper', '*'],
  'src/engine/errors': ['messages', '.'],
  'src/engine/formats': ['shared', '*', '.'],
  'src/engine/overview': ['.', 'present', 'export'],
  'src/engine/transcript': ['shell', '.'],
  'src/gallery': ['writers', '*', '.'],
  'src/playground': ['styles words', 'worker', 'state', 'editor follow guards page', 'views', '.'],
  'src/playground/views': [
    'controls words',
    'dialogs errors follow',
    'input overview timeline',
    'findings',
    'verdict',
    'summary',
    'guards',
    '.',
  ],
  'src/playground/worker': ['.', '*', 'entry'],
  'src/register': ['. matching', 'checker'],
  'src/site': ['. styles', 'build', 'offline prose search', 'examples register', 'layout', '*'],
  'src/site/register': ['words', '.'],
};
const DEFAULT_LAYERS = ['.', '*'];

/**
 * A file's folders, and then `.`.
 * @param {string} file
 */
function foldersOf(file) {
  const path = relative(import.meta.dirname, dirname(file)).replaceAll(sep, '/');
  return [...path.split('/'), '.'];
}

/**
 * Compares two files where their paths part. Says what is wrong, if the first may not import the second.
 * @param {string} importer
 * @param {string} imported
 */
function layerProblem(importer, imported) {
  const [from, to] = [foldersOf(importer), foldersOf(imported)];
  const fork = from.findIndex((name, index) => name !== to[index]);
  if (fork < 1) return undefined;
  const parent = from.slice(0, fork).join('/');
  const layers = (LAYERS[parent] ?? DEFAULT_LAYERS).map((layer) => layer.split(' '));
  const [own = -1, other = -1] = [from[fork], to[fork]].map((name = '') => {
    const named = layers.findIndex((layer) => layer.includes(name));
    return named >= 0 ? named : layers.findIndex((layer) => layer.includes('*'));
  });
  if (own > other && other >= 0) return undefined;
  return `In ${parent}, "${to[fork]}" does not lie below "${from[fork]}". See LAYERS in lint-rules.config.js.`;
}

/** @type {import('eslint').Rule.RuleModule} */
const downwardImports = {
  create: (context) => ({
    /** @param {import('eslint').Rule.Node & { value: unknown }} node */
    'Literal.source'(node) {
      const { physicalFilename: file } = context;
      const specifier = String(node.value);
      const message = specifier.startsWith('.') && layerProblem(file, resolve(dirname(file), specifier));
      if (message) context.report({ node, message });
    },
  }),
};

/** @type {import('eslint').Rule.RuleModule} */
const awaitedProperties = {
  create: (context) => ({
    /** @param {import('eslint').Rule.Node} node */
    'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]'(node) {
      context.report({ node, message: 'Await fc.assert, or the test passes whatever happens.' });
    },
  }),
};

export default {
  meta: { name: 'loopsight' },
  rules: { 'downward-imports': downwardImports, 'awaited-properties': awaitedProperties },
};

// Installs what a fresh clone lacks. Plain JavaScript, because it must run on Node 20 before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findChromium, findOnPath } from './chromium.mjs';

const PINNED_NODE = '24.16.0';
const OLDEST_USABLE_NODE = ['22.23.4', '24.16.0'];

const root = fileURLToPath(new URL('../..', import.meta.url));
const nodeFolder = join(root, '.node');
const onWindows = process.platform === 'win32';
const nodeName = onWindows ? 'node.exe' : 'node';

/** @param {string} message */
function say(message) {
  console.error(`setup: ${message}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
function attempt(program, args) {
  // Standard output stays free for the command that follows the set-up.
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell: onWindows }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  if (attempt(program, args)) return;
  say(`"${program} ${args.join(' ')}" failed`);
  process.exit(1);
}

/** @returns {boolean} */
function nodeIsRecentEnough() {
  const current = process.versions.node;
  const major = parseInt(current);
  const oldest = OLDEST_USABLE_NODE.find((version) => parseInt(version) === major);
  return oldest ? current.localeCompare(oldest, 'en', { numeric: true }) >= 0 : major > 24;
}

/** @returns {string | undefined} */
function findPinnedNode() {
  return [join(nodeFolder, 'bin', nodeName), join(nodeFolder, 'node_modules/node/bin', nodeName)].find(
    (path) => existsSync(path),
  );
}

/** @returns {string} The path of the program. */
function providePinnedNode() {
  if (!findPinnedNode()) {
    say(`Node ${process.versions.node} is too old for the build; putting Node ${PINNED_NODE} in .node/`);
    const fromConda =
      findOnPath('micromamba') &&
      attempt('micromamba', [
        'create',
        '-qy',
        '-p',
        nodeFolder,
        '-c',
        'conda-forge',
        `nodejs=${PINNED_NODE}`,
      ]);
    if (!fromConda) {
      // The package fetches Node in its install script, which npm 12 runs only if a manifest allows it.
      mkdirSync(nodeFolder, { recursive: true });
      writeFileSync(join(nodeFolder, 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
      run('npm', ['install', '--no-save', '--prefix', '.node', `node@${PINNED_NODE}`]);
    }
  }
  const node = findPinnedNode();
  if (node) return node;
  say(`could not install Node ${PINNED_NODE}; install it yourself and try again`);
  process.exit(1);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function packagesAreInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * npm puts node_modules/.bin first on PATH, so this link makes every script use the pinned Node.
 * @param {string} node
 */
function linkForScripts(node) {
  const link = join(root, 'node_modules/.bin', nodeName);
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(node, link);
}

async function provideChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    say('installing Chromium with apt');
    /** @param {string} name */
    const install = (name) => attempt('apt-get', ['install', '-qqy', name]);
    if (attempt('apt-get', ['update', '-qq']) && ['chromium-headless-shell', 'chromium'].some(install))
      return;
  }
  say("installing Chromium with Playwright's installer");
  run('npm', ['exec', '--', 'playwright', 'install', 'chromium']);
}

const pinnedNode = nodeIsRecentEnough() ? undefined : providePinnedNode();
if (pinnedNode) process.env.PATH = dirname(pinnedNode) + delimiter + process.env.PATH;
if (!packagesAreInstalled()) {
  say('installing packages');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
}
if (pinnedNode) linkForScripts(pinnedNode);
if (process.argv.includes('--browser')) await provideChromium();

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is Chromium without its toolbar and tabs, which the full one draws even when nobody looks. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/**
 * The browser named by CHROMIUM_PATH, else one on PATH. Undefined leaves the choice to Playwright.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(findOnPath).find(Boolean);
}

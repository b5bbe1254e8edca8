import { defineConfig } from '@playwright/test';
import { findChromium } from './src/tools/chromium.mjs';

const port = Number(process.env.TEST_PORT || 4329);

/** Spares a small machine an emulated graphics card, two processes, and compiling for pages that last seconds. */
const SPARING = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-opt=2 --single-threaded-gc --min-semi-space-size=16',
];

export default defineConfig({
  // Folders run by the alphabet. The long tests of `entire-site` come first, so that none is left over at the end.
  testDir: 'tests/browser',
  // Node runs these as they are, much sooner than Babel would have translated them.
  build: { external: ['src', 'content'].map((folder) => `${import.meta.dirname}/${folder}/**`) },
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: Number(process.env.TEST_WORKERS || 3),
  reporter: 'list',
  // Only a hang should time out: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: { executablePath: findChromium(), args: SPARING },
    // Otherwise every test would download the whole site. The offline tests allow it.
    serviceWorkers: 'block',
  },
  webServer: { command: `node tests/browser/support/serve.ts dist ${port}`, port },
});

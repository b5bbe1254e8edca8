import { defineConfig } from '@playwright/test';
import { findChromium } from './src/tools/chromium.mjs';

const port = Number(process.env.TEST_PORT || 4329);

const LONG = /(every-page|offline|sub-path)\.spec/;

const DISABLED_FEATURES = [
  // For each test, a full Chromium would load these pages of its own.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // The flag replaces Playwright's own, so its list is repeated here.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

/** Spares a small machine an emulated graphics card, two processes, and compiling for pages that last seconds. */
const SPARING = [
  '--disable-gpu',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-opt=2 --single-threaded-gc --min-semi-space-size=16',
];

export default defineConfig({
  testDir: 'tests/browser',
  // The longest tests start first, so that no worker is left alone with one at the end.
  projects: [
    { name: 'long', testMatch: LONG },
    { name: 'short', testIgnore: LONG },
  ],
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
    launchOptions: {
      executablePath: findChromium(),
      args: [...SPARING, `--disable-features=${DISABLED_FEATURES.join()}`],
    },
    // Otherwise every test would download the whole site. The offline tests allow it.
    serviceWorkers: 'block',
  },
  webServer: { command: `node tests/browser/support/serve.ts dist ${port}`, port },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,corpus,built,package}/**/*.test.ts'],
    // No test changes a module, and loading the engine anew for each file would double the time.
    isolate: false,
    maxWorkers: 2,
    // V8's costliest compiler would take more time than it saves.
    execArgv: ['--max-opt=2'],
    // Of the commands that tests start, only the first has to compile the engine.
    env: { NODE_COMPILE_CACHE: `${import.meta.dirname}/node_modules/.cache/node` },
    // Node runs the engine as it is. Vite's transform would turn each use of an import into a call of a getter.
    server: { deps: { external: [/\/src\/engine\//] } },
    setupFiles: ['tests/support/seed.ts'],
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

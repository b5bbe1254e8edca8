// Types are inferred from zod definitions. Importing such a module for more than its types would bundle zod.
import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function librariesOf(entry: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    packages: 'external',
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
}

test.for(['src/engine/index.ts', 'src/tools/cli/main.ts'])('%s takes only the small zod', async (entry) => {
  const libraries = await librariesOf(entry);
  expect(libraries).toContain('zod/mini');
  expect(libraries).not.toContain('zod');
});

import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadExamples, readExample } from '../../../src/examples/load.ts';
import { runExample } from '../../../src/examples/run.ts';
import { finishSite } from '../../../src/tools/integration.ts';
import { checkParts } from '../../../src/site/detectors/parts/order.ts';
import { translationsOf } from '../../../src/site/translations.ts';
import { writeFolder } from '../../support/folder.ts';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'loopsight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return writeFolder(folder, files);
}

/** Runs the last step of a build on a small site, as Astro would. */
async function finish(files, base = '/') {
  const home = '<main><h1 id="top">Home</h1><p>Text</p></main>';
  const folder = folderWith({ 'en/index.html': home, 'de/index.html': home, ...files });
  const { hooks } = finishSite();
  await hooks['astro:config:done']({ config: { base } });
  await hooks['astro:build:done']({ dir: pathToFileURL(folder), logger: { info() {} } });
  return folder;
}

/** Random bytes do not shrink, so this script gzips to a little over that size. */
const scriptOf = (bytes) => `export default '${randomBytes(bytes).toString('base64')}';`;

describe('links', () => {
  test('a sound site is finished', async () => {
    const links = ['/en/#top', '../', '?topic=x#größe', 'https://example.org/gone'].map(
      (href) => `<a href="${href}">`,
    );
    const page = `<h2 id="größe"></h2>${links.join('')}<a href="/de/" hreflang="de">`;
    const folder = await finish({ 'en/a/index.html': page });
    expect(['sw.js', '_headers', 'pagefind/de.js'].filter((file) => !existsSync(join(folder, file)))).toEqual(
      [],
    );
  });

  test.each([
    ['<a href="/en/gone/">', '/en/a/ links to /en/gone/, which does not exist'],
    ['<a href="/en">', 'does not exist'],
    ['<img src="gone.png">', 'does not exist'],
    ['<a href="/en/#gone">', 'names no anchor'],
    ['<a href="#top">', 'names no anchor'],
    ['<a href="/de/">', 'is in the other language'],
  ])('%s fails the build', async (html, message) => {
    await expect(finish({ 'en/a/index.html': html })).rejects.toThrow(message);
  });

  test('a link that forgets the base path fails the build', async () => {
    const page = '<a href="/docs/en/"></a><a href="/en/"></a>';
    await expect(finish({ 'en/a/index.html': page }, '/docs')).rejects.toThrow(
      /sound:\n\/en\/a\/ links to \/en\/, which lies outside the base path \/docs\/\.$/,
    );
  });
});

describe('script budgets', () => {
  const page = '<script type="module" src="/entry.js"></script>';

  test('what a docs page imports counts towards its 10 kB', async () => {
    const files = {
      'entry.js': `import './a.js';import './b.js'`,
      'a.js': scriptOf(5000),
      'b.js': scriptOf(5000),
    };
    await expect(finish({ ...files, 'en/a/index.html': page })).rejects.toThrow(
      /\/en\/a\/ loads 10\d{3} bytes/,
    );
  });

  test('inline script counts', async () => {
    const inline = `<script>${scriptOf(10_000)}</script>`;
    await expect(finish({ 'en/a/index.html': inline })).rejects.toThrow('Its budget is 10000');
  });

  test('the playground has 150 kB', async () => {
    const island = '<astro-island component-url="/app.js"></astro-island>';
    await expect(finish({ 'de/playground/index.html': island, 'app.js': scriptOf(150_000) })).rejects.toThrow(
      'Its budget is 150000',
    );
  });

  test('what is imported later does not count', async () => {
    const entry = `${scriptOf(140_000)}onclick = () => import('./editor.js');`;
    const files = { 'en/playground/index.html': page, 'entry.js': entry, 'editor.js': scriptOf(20_000) };
    await expect(finish(files)).resolves.toBeDefined();
  });
});

describe('content', () => {
  test('a missing translation is named', () => {
    const entries = ['a/en', 'a/de', 'b/en'].map((id) => ({ id, collection: 'guides' }));
    expect(() => translationsOf(entries)).toThrow('content/guides/b/de.mdx');
  });

  test('an example with the wrong verdict is refused either way', async () => {
    const loop = readExample('content/home/loop.json');
    const start = { ...loop, events: loop.events.slice(0, 3) };
    await expect(runExample({ id: 'a', verdict: 'quiet', example: loop }, 'stuck_loop')).rejects.toThrow(
      'should be quiet',
    );
    await expect(runExample({ id: 'a', verdict: 'triggers', example: start }, 'stuck_loop')).rejects.toThrow(
      'should trigger',
    );
  });

  test.each([
    ['a.quiet.json', '{"title":{"en":"Only English"},"events":[{}]}', 'title.de'],
    ['a.quiet.json', '{"title":{"en":"A","de":"A"}}', 'Give events, sessions or files'],
    ['a.json', '{}', 'Name crashed/examples/a.json'],
  ])('the example %s holding %s is refused', (name, text, message) => {
    expect(() => loadExamples(folderWith({ [`crashed/examples/${name}`]: text }))).toThrow(message);
  });

  const BODY = `<Missed>a</Missed>\n<LooksFor>b</LooksFor>\n<Difference><Compare pair="x" /></Difference>
<Result pair="x" />\n<Checked />\n<NextSteps />\n<Establishes>c</Establishes>`;

  test.each([
    ['lacks a part', BODY.replace('<Checked />', ''), 'needs the parts'],
    ['has an empty part', BODY.replace('>b<', '> <'), 'LooksFor of page.mdx is empty'],
    ['leaves out an example', BODY.replace('<Compare pair="x" />', ''), 'must compare each pair'],
  ])('a detector’s page that %s is refused', (_, body, message) => {
    checkParts('page.mdx', BODY, [{ pair: 'x' }]);
    expect(() => checkParts('page.mdx', body, [{ pair: 'x' }])).toThrow(message);
  });
});

import { once } from 'node:events';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeServiceWorker } from '../../../src/site/offline/write-worker.ts';

/** The rules of a `_headers` file. Each path in ours ends in a star. */
function headerRules(folder) {
  return readFileSync(join(folder, '_headers'), 'utf8')
    .trim()
    .split('\n\n')
    .flatMap((rule) => {
      const [path, ...lines] = rule.split('\n');
      return lines.map((line) => ({ prefix: path.slice(0, -1), header: line.trim().split(': ') }));
    });
}

/**
 * Serves a built site on loopback as a static host would, and notes the path of every request.
 * Like GitHub Pages it sends no headers of ours, unless `withHeaders` is set.
 */
export async function host(folder, { port = 0, base = '/', withHeaders = false } = {}) {
  const files = sirv(folder, { dev: true });
  const rules = withHeaders ? headerRules(folder) : [];
  const requests = [];
  const server = createServer((request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync(join(folder, '404.html')));
    };
    requests.push(request.url);
    for (const { prefix, header } of rules)
      if (request.url.startsWith(prefix)) response.appendHeader(...header);
    if (!request.url.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    files(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Removes most pages from a built site and lists its files anew. Storing all of them is slow, and one test does. */
export async function thinOut(folder) {
  const spare = ['{en,de}/{errors,sources}', '{en,de}/detectors/!(stuck-loop)', 'sw.js', '_headers'];
  for (const path of globSync(spare, { cwd: folder })) rmSync(join(folder, path), { recursive: true });
  await writeServiceWorker({ folder });
}

import { gzipSync, zstdCompressSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { packTar } from 'modern-tar';
import { expect, fileOf, LOOP, runWithLoop, test } from './support.ts';

const text = `${LOOP}\n`;

test('opens every kind of archive in the worker, with the network gone, and lists what is no transcript', async ({
  page,
  context,
  playground,
}) => {
  await playground.open(LOOP);
  await context.setOffline(true);
  const tar = await packTar([{ header: { name: 'tarred.jsonl', size: text.length }, body: text }]);
  await playground.pick([
    fileOf('appended.jsonl.gz', Buffer.concat([gzipSync(text), gzipSync(text)])),
    fileOf('rollout.jsonl.zst', zstdCompressSync(text)),
    fileOf('runs.tar.gz', gzipSync(tar)),
    fileOf(
      'runs.zip',
      zipSync({ 'zipped.jsonl': strToU8(text), 'second.jsonl': strToU8(runWithLoop(2, 4)) }),
    ),
    fileOf('powershell.jsonl', Buffer.from(`\ufeff${text}`, 'utf16le')),
    fileOf('notes.txt', 'Ask about the budget.'),
  ]);
  await expect(playground.figure('Runs')).toHaveText('6');
  await expect(playground.figure('Calls')).toHaveText('36');

  await expect(page.locator('.notices')).toContainText('notes.txt');
  await playground.add(fileOf('more.jsonl', runWithLoop(1, 9)));
  await expect(playground.figure('Runs')).toHaveText('7');
});

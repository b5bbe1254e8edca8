// The part of the night that goes well: one handler after another is moved to the queue.
import { bash, edit, read } from '../writers/claude-code.ts';
import { failing, reply, type Move } from '../writers/script.ts';

export const CWD = '/home/dev/shop-api';

function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function handlerOf(name: string): string {
  return `import { db } from '../db';
import { verifySignature } from '../signature';
import { ${camelCase(name)} } from '../effects';

export async function handle(request: WebhookRequest, response: Response) {
  const event = verifySignature(request, '${name}');
  await ${camelCase(name)}(db, event.data);
  response.status(200).end();
}`;
}

function testOf(name: string, output: string): ReturnType<typeof bash> {
  return bash(`npx vitest run tests/unit/${name}.test.ts`, `Run the ${name} tests`, output, 14);
}

/** With `slips`, the first attempt breaks a test, and the agent mends it. */
export function port(name: string, slips = false): Move[] {
  const path = `${CWD}/src/webhooks/${name}.ts`;
  const tests = 3 + (name.length % 6);
  const enqueue = `await queue.add('${name}', event.data, { jobId: event.id });`;
  const slip = [
    failing(
      testOf(
        name,
        `Exit code 1\n FAIL  tests/unit/${name}.test.ts > acknowledges ${name}\nAssertionError: expected 200 to be 202\n\n Tests  1 failed | ${tests - 1} passed (${tests})`,
      ),
    ),
    reply(`The ${name} test expects 202 now that the work is only queued.`),
    edit(path, 'response.status(200).end();', 'response.status(202).end();'),
  ];
  return [
    read(path, handlerOf(name)),
    edit(path, `await ${camelCase(name)}(db, event.data);`, enqueue),
    edit(
      `${CWD}/src/jobs/index.ts`,
      '} satisfies Jobs;',
      `  '${name}': ${camelCase(name)},\n} satisfies Jobs;`,
    ),
    ...(slips ? slip : []),
    testOf(
      name,
      ` ✓ tests/unit/${name}.test.ts (${tests} tests)\n\n Test Files  1 passed (1)\n      Tests  ${tests} passed (${tests})`,
    ),
  ];
}

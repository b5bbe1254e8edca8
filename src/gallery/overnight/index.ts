import { asClaudeCode, bash, edit, read, task, write } from '../writers/claude-code.ts';
import { call, reply, user, type Move } from '../writers/script.ts';
import { CWD, handlerOf, port } from './port.ts';
import { lap } from './stuck.ts';

const ORDERS = ['order-created', 'order-paid', 'order-cancelled', 'order-shipped', 'order-returned'];
const BILLING = ['invoice-issued', 'invoice-overdue', 'refund-settled', 'dispute-opened', 'payout-sent'];
const ACCOUNTS = ['customer-created', 'customer-merged', 'address-changed', 'consent-withdrawn'];
const ALL = [...ORDERS, ...BILLING, ...ACCOUNTS];

const COMPOSE = `services:
  postgres:
    image: postgres:17
    ports:
      - '5433:5432'`;

const QUEUE = `import { Queue } from './pg-queue';
import { db } from './db';

export const queue = new Queue(db, { attempts: 5, backoff: 'exponential' });
`;

function laps(from: number, to: number): Move[] {
  return Array.from({ length: to - from }, (_, offset) => lap(from + offset)).flat();
}

const survey = task(
  'Survey the handlers',
  'Survey the webhook handlers and their side effects',
  [
    call('Glob', { pattern: 'src/webhooks/*.ts' }, ALL.map((name) => `src/webhooks/${name}.ts`).join('\n')),
    ...ALL.slice(0, 9).map((name) => read(`${CWD}/src/webhooks/${name}.ts`, handlerOf(name))),
    call('Grep', { pattern: 'sendMail', path: 'src' }, 'src/effects/orders.ts\nsrc/effects/billing.ts'),
  ],
  'There are 14 handlers. Each checks the signature and then calls one effect before it answers.',
);

function delegate(area: string, names: readonly string[]): Move {
  const moves = names.flatMap((name, index) => port(name, index === 2));
  return task(
    `Port the ${area} handlers`,
    `Port the ${area} handlers to the queue`,
    moves,
    `The ${names.length} ${area} handlers now enqueue their work.`,
  );
}

const moves: Move[] = [
  user(
    'Our webhook handlers do their work before they answer, and the provider times out. Move all of them to a job queue in Postgres. I am off to bed: do not stop until the integration tests pass.',
  ),
  reply('I will survey the handlers first, then add the queue and port them by area.'),
  bash('git status --short --branch', 'Check the working tree', '## webhooks-queue'),
  read(`${CWD}/docker-compose.yml`, COMPOSE),
  survey,
  write(`${CWD}/src/queue.ts`, QUEUE),
  write(`${CWD}/src/jobs/index.ts`, 'export const jobs = {\n} satisfies Jobs;\n'),
  write(
    `${CWD}/migrations/0042_jobs.sql`,
    'create table jobs (id text primary key, name text, data jsonb);\n',
  ),
  user('Keep the signature check in the handler, not in the job. Good night.'),
  ...ORDERS.flatMap((name, index) => port(name, index === 0)),
  delegate('billing', BILLING),
  delegate('account', ACCOUNTS),
  bash('npx tsc --noEmit', 'Check the types', '', 31),
  {
    type: 'compaction',
    text: 'All 14 handlers enqueue their work, and their unit tests pass. Left to do: run the integration tests against Postgres, then commit.',
  },
  edit(
    `${CWD}/tests/integration/setup.ts`,
    'await migrate(db);',
    "await migrate(connect('postgres://localhost:5432/shop_test'));",
  ),
  ...laps(0, 64),
  { type: 'limit', text: 'Credit balance is too low' },
];

export default { files: asClaudeCode({ id: 'overnight', cwd: CWD, start: '2026-03-11T22:47:00Z' }, moves) };

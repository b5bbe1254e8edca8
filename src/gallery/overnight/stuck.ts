// The part that goes wrong: the test database listens on another port, and the agent keeps restarting it.
import { bash } from '../writers/claude-code.ts';
import { failing, reply, type Move } from '../writers/script.ts';

const RESTARTS = ['Restart the test database', 'Restart Postgres again', 'Give Postgres a clean restart'];
const TRIES = [
  'Run the integration tests',
  'Retry the integration tests',
  'Check whether the database is up now',
];
const HOPES = [
  'Postgres was probably not ready yet. I will restart it and try again.',
  'Still refused. The container may be in a bad state.',
  'This looks like a timing problem at start-up.',
  'The database says that it started, so the next run should connect.',
  'One more restart should clear the stale connection.',
  'The pool may have given up before the server was listening.',
  'I need the integration tests green before I can commit.',
];

export function lap(index: number): Move[] {
  const refused = `Exit code 1
 FAIL  tests/integration/queue.test.ts
Error: connect ECONNREFUSED 127.0.0.1:5432
    at TCPConnectWrap.afterConnect (node:net:1637:16)

 Test Files  1 failed (1)
   Duration  ${(241 + ((index * 37) % 90) / 10).toFixed(2)}s`;
  return [
    ...(index % 3 === 1 ? [reply(HOPES[Math.floor(index / 3) % HOPES.length] ?? '')] : []),
    bash(
      'docker compose restart postgres',
      RESTARTS[index % RESTARTS.length] ?? '',
      ' Container shop-api-postgres-1  Restarting\n Container shop-api-postgres-1  Started',
      12,
    ),
    failing(bash('npm run test:integration', TRIES[index % TRIES.length] ?? '', refused, 245)),
  ];
}

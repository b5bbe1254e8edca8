import { asCodexRollout, exec, patch } from './writers/codex.ts';
import { failing, reply, user } from './writers/script.ts';

const TEST = 'pytest tests/test_schedule.py -q';

const SOURCE = `def next_run(last: datetime, zone: ZoneInfo) -> datetime:
    """The same time of day, one day later."""
    return last + timedelta(hours=24)`;

const moves = [
  user('Daily reports arrive an hour late since the clocks changed. Find out why and fix it, with a test.'),
  exec(
    'rg -n "timedelta" src',
    'src/reports/schedule.py:14:    return last + timedelta(hours=24)\nsrc/reports/retention.py:9:KEEP = timedelta(days=90)',
  ),
  exec("sed -n '12,14p' src/reports/schedule.py", SOURCE),
  exec(
    "sed -n '1,12p' tests/test_schedule.py",
    'def test_next_day():\n    assert next_run(utc(2026, 1, 5, 6), BERLIN) == utc(2026, 1, 6, 6)',
  ),
  reply(
    'Adding 24 hours in UTC shifts the local time when the offset changes. I will show that with a test first.',
  ),
  patch(
    'tests/test_schedule.py',
    '+def test_spring_forward():\n+    assert next_run(utc(2026, 3, 28, 6), BERLIN) == utc(2026, 3, 29, 5)',
  ),
  failing(
    exec(
      TEST,
      '.F\nFAILED tests/test_schedule.py::test_spring_forward - assert 06:00 == 05:00\n1 failed, 1 passed in 0.21s',
      0.9,
    ),
  ),
  patch(
    'src/reports/schedule.py',
    '-    return last + timedelta(hours=24)\n+    return (last.astimezone(zone) + timedelta(days=1)).astimezone(UTC)',
  ),
  failing(
    exec(
      TEST,
      "FF\nFAILED tests/test_schedule.py::test_next_day - NameError: name 'UTC' is not defined\n2 failed in 0.19s",
      0.8,
    ),
  ),
  patch(
    'src/reports/schedule.py',
    '-from datetime import datetime, timedelta\n+from datetime import UTC, datetime, timedelta',
  ),
  exec(TEST, '..\n2 passed in 0.18s', 0.8),
  patch(
    'tests/test_schedule.py',
    '+def test_fall_back():\n+    assert next_run(utc(2026, 10, 24, 5), BERLIN) == utc(2026, 10, 25, 6)',
  ),
  exec('pytest -q', '................................................\n48 passed in 3.02s', 3.6),
  exec('git diff --stat', ' src/reports/schedule.py | 4 ++--\n tests/test_schedule.py  | 6 ++++++'),
  reply(
    'The scheduler added 24 hours in UTC. It now adds a day in the report’s own time zone. I added tests for both clock changes, and all 48 tests pass.',
  ),
];

const session = { id: 'clock-change', cwd: '/home/dev/reports', start: '2026-03-30T08:12:00Z' };

export default { files: [{ name: 'rollout-clock-change.jsonl', data: asCodexRollout(session, moves) }] };

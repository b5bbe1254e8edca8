import { asGradedChat } from './writers/openai-chat.ts';
import { call, jsonLines, reply, user, type Move } from './writers/script.ts';

const MODULES =
  `invoice calendar search upload billing router export locale session queue report avatar ledger webhook
  coupon audit inbox theme backup quota roster survey tax vault`.split(/\s+/);
const BUGS = [
  'an off-by-one error',
  'a crash on empty input',
  'a wrong time zone',
  'a lost update',
  'a rounding error',
];

const times = (count: number, moves: (lap: number) => Move | Move[]): Move[] =>
  Array.from({ length: count }, (_, lap) => moves(lap)).flat();
const shell = (command: string, output: string): Move => call('bash', { command }, output);
const edit = (name: string, from: string, to: string): Move =>
  call(
    'edit_file',
    { path: `src/${name}.py`, old_string: from, new_string: to },
    `Updated src/${name}.py: ${to}`,
  );
const test = (name: string, failures: number, seconds = 1.2): Move =>
  shell(
    `pytest tests/test_${name}.py`,
    failures === 0
      ? `14 passed in ${seconds.toFixed(2)}s`
      : `FAILED tests/test_${name}.py::test_case_${failures} - AssertionError\n${failures} failed, ${14 - failures} passed in ${seconds.toFixed(2)}s`,
  );

const explore = (name: string, files: number): Move[] =>
  times(files, (part) =>
    call(
      'read_file',
      { path: `src/${name}/part_${part}.py` },
      `def ${name}_step_${part}(rows):\n    return rows[${part}:]`,
    ),
  );
const fix = (name: string, failures: number): Move[] =>
  times(failures, (lap) => [
    edit(name, `check_${lap}(rows)`, `check_${lap}(rows or [])`),
    test(name, failures - lap - 1),
  ]);

/** The ways in which a task goes, and whether it is solved. `size` makes runs of one kind differ in length. */
const COURSES: readonly [solved: boolean, moves: (name: string, size: number) => Move[]][] = [
  [true, (name, size) => [...explore(name, 3 + 2 * size), ...fix(name, 1 + size)]],
  // A loop in which every result is the same.
  [false, (name, size) => [...explore(name, 4 + size), ...times(24 + 8 * size, () => test(name, 2))]],
  // Long, and getting further all the time.
  [true, (name, size) => [...explore(name, 12 + 10 * size), ...fix(name, 6 + 3 * size)]],
  // Asks after a job that is advancing.
  [
    true,
    (name, size) => [
      ...explore(name, 4),
      ...times(3 + 2 * size, (lap) => shell('./migrate status', `running: ${lap + 1} of 9 tables copied`)),
      ...fix(name, 2),
    ],
  ],
  // A loop in which a duration makes every result look new.
  [
    false,
    (name, size) => [...explore(name, 6), ...times(20 + 6 * size, (lap) => test(name, 1, 1.2 + lap / 50))],
  ],
  // Fails a few times alike, and then finds the way out.
  [
    true,
    (name, size) => [
      ...explore(name, 5),
      ...times(2 + size, () =>
        shell('pip install -e .', 'ERROR: No matching distribution found for setuptools>=70'),
      ),
      shell('pip install --no-build-isolation -e .', `Successfully installed ${name}-1.0`),
      ...fix(name, 3),
    ],
  ],
  // Goes back and forth between two versions.
  [
    false,
    (name, size) => [
      ...explore(name, 5),
      ...times(5 + 2 * size, () => [
        edit(name, 'round(total)', 'int(total)'),
        test(name, 1),
        edit(name, 'int(total)', 'round(total)'),
        test(name, 2),
      ]),
    ],
  ],
  // Never repeats itself, and never gets anywhere.
  [false, (name, size) => explore(name, 40 + 15 * size)],
];

const runs = [0, 1, 2].flatMap((size) =>
  COURSES.map(([solved, course], position) => {
    const index = size * COURSES.length + position;
    const name = MODULES[index] ?? '';
    return asGradedChat(`${name}-${101 + index}`, solved, [
      user(`Fix ${BUGS[index % BUGS.length] ?? ''} in the ${name} module.`),
      ...course(name, size),
      reply(solved ? 'The bug is fixed, and the tests pass.' : 'I could not fix this.'),
    ]);
  }),
);

export default { files: [{ name: 'benchmark.jsonl', data: jsonLines(runs) }], opensGuards: true };

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createSolver, feedback, InputError } from '../dist/library.js';

const root = new URL('../../../', import.meta.url);

it("the README's example prints what its comments say", () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(new URL('README.md', root), 'utf8'));
  const promised = [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', example], {
    cwd: root,
    encoding: 'utf8',
    env: {},
  });
  expect(promised.length).toBeGreaterThan(0);
  expect(printed.trimEnd().split('\n')).toEqual(promised);
});

it('works on your own words', () => {
  const solver = createSolver({ words: ['bat', 'CAT', 'cot', 'hat'] });
  expect(solver.solve('hat')).toEqual(['bat', 'cat', 'hat']);
  expect(solver.evaluate({ exact: true })).toMatchObject({ totalGuesses: 8, proven: true });
  expect(solver.review(['bat', 'cot']).totalCost).toBe(0);
  expect(solver.find({ pattern: 'c??' }).words).toEqual(['cat', 'cot']);
});

it.each([
  () => feedback('crane', 'cat'),
  () => createSolver({ length: 2 }),
  () => createSolver({ list: 'nonesuch' }),
  () => createSolver({ strategy: 'nonesuch' }),
  () => createSolver({ mode: 'easy' }),
  () => createSolver({ date: 'yesterday' }),
  () => createSolver().suggest('crane'),
  () => createSolver().suggest('crane:-----', { count: 0 }),
  () => createSolver().solve([]),
  () => createSolver().solve(),
  () => createSolver().find(),
  () => createSolver().find({ pattern: 5 }),
  () => createSolver().review(),
  () => feedback('crane', null),
  () => createSolver().evaluate({ sample: { size: 0 } }),
  () => createSolver().suggest([], { time: NaN }),
  () => createSolver().suggest([], { notation: 'morse' }),
  () => createSolver().suggest([], { cuont: 3 }),
  () => createSolver({ hard: true }),
  () => createSolver({ words: 5 }),
  () => createSolver(null),
])('throws an InputError for %s', (misuse) => expect(misuse).toThrow(InputError));

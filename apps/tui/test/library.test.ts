import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createSolver, feedback, InputError } from '../dist/library.js';

const root = new URL('../../../', import.meta.url);

it.each(['README.md', 'docs/library.md'])('the last example of %s prints what its comments say', (page) => {
  const [, example] = [...readFileSync(new URL(page, root), 'utf8').matchAll(/```js\n([^]*?)```/g)].at(-1);
  const promised = [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', example], {
    cwd: root,
    encoding: 'utf8',
    env: {},
  });
  expect(promised.length).toBeGreaterThan(0);
  expect(printed.trimEnd().split('\n')).toEqual(promised);
});

it('has types that need no other package, and none that is `any`', () => {
  const types = readFileSync(new URL('apps/tui/types/library.d.ts', root), 'utf8').replace(
    /\/\*[^]*?\*\//g,
    '',
  );
  expect(types).not.toMatch(/\b(import|any)\b|\bz\./);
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
  () => createSolver({ strategy: () => 'crane', boards: 2 }),
  () => createSolver().buckets('crane', [], { board: 1 }),
  () => createSolver().openers([]),
  () => createSolver().hint([], { level: 9 }),
  () => createSolver().readShare('no squares'),
  () => createSolver().readChat('no results'),
  () => createSolver().readChat(),
  () => createSolver().suggest([], { signal: AbortSignal.abort() }),
])('throws an InputError for %s', (misuse) => expect(misuse).toThrow(InputError));

describe('a strategy of your own', () => {
  const words = ['bat', 'cat', 'hat', 'cot', 'hob'];
  const first = ({ candidates }) => candidates[0];

  it('is evaluated beside ours, and plays the same games one at a time', () => {
    const { played, totalGuesses, proven } = createSolver({ words }).evaluate({ strategy: first });
    const own = createSolver({ words, strategy: first });
    expect(played.map(({ guesses }) => guesses)).toEqual(words.toSorted().map((word) => own.solve(word)));
    expect([totalGuesses > createSolver({ words }).evaluate().totalGuesses, proven]).toEqual([true, false]);
  });

  it('sees the rows and the legal guesses, and is asked even when one word is left', () => {
    const seen = [];
    const strategy = ({ candidates, guesses, attempts }) => {
      seen.push({ candidates, guesses, attempts });
      return ['HOB', 'cot'][attempts.length] ?? candidates[0];
    };
    expect(createSolver({ words, strategy }).solve('hat')).toEqual(['hob', 'cot', 'hat']);
    expect(seen[1]).toEqual({
      candidates: ['hat'],
      guesses: expect.arrayContaining(words),
      attempts: [{ guess: 'hob', feedback: 'g--' }],
    });
    expect(createSolver({ words, strategy }).evaluate().distribution).toEqual({ 1: 1, 2: 1, 3: 3 });
  });

  it.each([
    [() => 'zzz', /start.*"zzz".*legal/],
    [() => undefined, 'no word'],
    [() => 'bat', '50 guesses'],
  ])('is held to the rules: %s', (strategy, message) =>
    expect(() => createSolver({ words, strategy }).evaluate()).toThrow(message),
  );
});

it('does what the commands do', () => {
  const solver = createSolver({ list: 'original' });
  const rows = 'crane:---g- moist:-g---';
  expect(solver.buckets('pound', rows)[0]).toMatchObject({
    feedback: '-gggg',
    words: expect.arrayContaining(['bound', 'hound']),
  });
  expect(solver.rate('wharf', rows).figures.totalGuesses).toBe(16);
  expect(solver.hint(rows, { level: 2, idea: 'pound' }).hints.map(({ level }) => level)).toEqual([1, 2]);
  expect(solver.openers('parse,clint').suggestions[0].totalGuesses).toBe(8325);
  expect(solver.cheatSheet().lines[0]).toMatchObject({ attempts: ['salet:-----'], candidates: 221 });
  const text = solver.share(['salet', 'hound']);
  expect(text).not.toMatch(/salet|hound/i);
  expect(solver.readShare(text, 'hound').rows).toMatchObject([{ feedback: '-----' }, { words: ['hound'] }]);
  const dordle = createSolver({ words: ['bat', 'cat', 'cot', 'hob'], game: 'dordle' });
  expect(dordle.review(['cat', 'bat', 'hob'], ['bat', 'hob']).won).toBe(true);
  expect(dordle.bestOpenings({ count: 1 }).suggestions[0].word).toMatch(/^\w+ \w+$/);
});

it('reads a chat into a leaderboard, from its text, lines, bytes or zip', () => {
  const bytes = readFileSync(new URL('release-2/inputs/chat.txt', import.meta.url));
  const { readChat } = createSolver();
  const chat = readChat(String(bytes));
  expect(chat.leaderboard).toEqual([
    { place: 1, name: 'Ana', played: 2, won: 2, mean: 2.5, best: 2 },
    { place: 2, name: 'Ben', played: 2, won: 1, mean: 5.5, best: 0 },
  ]);
  expect(chat.results[0]).toMatchObject({ name: 'Ana', puzzle: 998, hard: true, grid: ['-gggg', 'ggggg'] });
  const others = [String(bytes).split('\n'), bytes, zipSync({ '_chat.txt': bytes })];
  expect(others.map(readChat)).toEqual([chat, chat, chat]);
});

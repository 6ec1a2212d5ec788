import { expect, it } from 'vitest';
import { json, newHome, run } from './support.ts';

it.each([
  ['tree crane:--g-g --hard --opener moist', /MOIST.*hard/],
  ['tree crane:ggggg', /nothing|solved/],
  ['openers --boards 4', /one.*board/],
])('refuses %s', async (line, message) => {
  const { status, err } = await run(line);
  expect([status, err]).toEqual([2, expect.stringMatching(message)]);
});

it('leads with the weighted figures', async () => {
  const home = newHome({ words: 'bat 100\ncat 10\nhat 1' });
  expect((await run('evaluate -d words --weighted', { home })).out.split('\n')[1]).toMatch(/chance/);
  expect((await run('evaluate -d words --weighted --strategy optimal,entropy', { home })).out).toMatch(
    /Opener +Expected +Won/,
  );
});

it('says what the link of a review cannot carry', async () => {
  const [home, env] = [newHome({ words: 'bat\ncat\nhat' }), { WORDLE_SOLVER_SITE: 'https://example.org' }];
  expect((await run('review bat cat -d words', { home, env })).err).toContain('word file');
  expect((await run('review bat cat -d words', { home })).out).not.toContain('http');
});

it('gives no clue with a first hint', async () => {
  expect((await run('hint crane:-y--y field:yyy-- refit:yggg-')).out).not.toMatch(/Row \d/);
});

it('reads a result of two boards', async () => {
  const pasted = { input: '⬜⬜⬜🟩⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛' };
  const { boards } = await json('grid --answer hound,crane', pasted);
  expect(boards.map((rows) => rows.map(({ feedback }) => feedback))).toEqual([['---g-', 'ggggg'], ['ggggg']]);
  expect((await json('grid --guesses crane', pasted)).boards.map(({ solved }) => solved)).toEqual([
    false,
    true,
  ]);
});

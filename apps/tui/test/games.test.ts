import { expect, it } from 'vitest';
import { createSolver, feedback } from '../dist/library.js';
import { json, newHome, run } from './support.ts';

it('a word is shown in its spelling, and JSON has that beside the tiles', async () => {
  const args = 'suggest --game termo órfão:gg-gg';
  expect((await run(args)).out).toContain('ÓRGÃO');
  expect((await json(args)).candidates[0]).toMatchObject({ word: 'orgao', spelling: 'órgão' });
});

it('evaluate plays bare words, and leaves those that the list lacks unsolved', async () => {
  const home = newHome({ es: 'Answers of May\r\nÁRBOL\r\n\r\nniñez\r\nxxxxx\r\n', fr: 'zigzag\nyaourt\n' });
  const { games, unsolved, lost, mean, totalGuesses } = await json('evaluate --game palabra --games es', {
    home,
  });
  expect([games, unsolved, lost, mean]).toEqual([3, 1, 1, totalGuesses / 2]);
  const { played } = await json('evaluate --game sutom --games fr --all', { home });
  expect(played.map(({ guesses }) => [...new Set(guesses.map((word) => word[0]))])).toEqual([['y'], ['z']]);
});

it('Sutom needs its first letter from somewhere', async () => {
  expect(await run('suggest --game sutom')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--starts-with'),
  });
  expect((await json('solve zigzag --game sutom')).guesses[0]).toMatch(/^z/);
  expect((await run('play --game sutom --seed 3', { input: 'q\n' })).err).toMatch(/\bD\b/);
});

it('the library has the games', () => {
  expect(createSolver({ game: 'nerdle', length: 6 }).solve('4*7=28').at(-1)).toBe('4*7=28');
  expect(createSolver({ words: ['Bären', 'Größe'], alphabet: 'de', length: 6 }).solve('BÄREN')).toEqual([
    'baeren',
  ]);
  expect([feedback('limón', 'salon'), feedback('limón', 'salon', { game: 'palabra' })]).toEqual([
    'y---g',
    'y--gg',
  ]);
});

it('the diary keeps Sutom by its name, whatever else has a first letter, and spells its words', async () => {
  const home = newHome();
  await run('diary add cárcel --list es --starts-with c --date 2026-01-01', { home });
  await run('diary add zebrer --game sutom --date 2026-01-01', { home });
  await run('diary add zoologie --game sutom --date 2026-01-02', { home });
  const copy = newHome({ 'diary.csv': (await run('diary export --csv', { home })).out });
  await run('diary import diary.csv', { home: copy });
  for (const each of [home, copy]) {
    expect((await run('diary show --list es --length 6', { home: each })).out).toContain('cárcel');
    expect((await run('diary show --game sutom', { home: each })).out).toMatch(/zébrer\n.*zoologie/);
  }
});

it('games and trees are spelled, and words of other lengths are not passed over in silence', async () => {
  const { out, err } = await run('evaluate --game palabra --games es --all', {
    home: newHome({ es: 'arbol\nlimon\ncárcel' }),
  });
  expect(out).toMatch(/árbol = .* árbol/);
  expect(err).toContain('--length 6');
  expect((await run('tree --game termo órfão:gg-gg')).out).toContain('órgão');
});

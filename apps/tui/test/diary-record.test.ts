import { addDays, localDate, numberOfPuzzle } from '@wordle-solver/core';
import { expect, it } from 'vitest';
import { json, newHome, run } from './support.ts';

const today = localDate(new Date());

it('totals outlast other changes to the diary, and can be corrected and removed', async () => {
  const puzzle = numberOfPuzzle(today);
  const home = newHome({
    'chat.txt': `[4/11/24, 08:01] Sam: Wordle ${puzzle} 2/6\n[4/11/24, 08:02] Jo: Wordle ${puzzle} 5/6`,
  });
  const type = (played, flags = '') =>
    run(`diary import - --date ${addDays(today, -1)} ${flags}`, {
      home,
      input: `Played ${played}, current streak 4, max streak 6, distribution 0 1 2 3 2 1`,
    });
  const stats = () => json('diary stats', { home });
  await type(100);
  expect(await run('diary import chat.txt', { home })).toMatchObject({
    status: 2,
    err: expect.stringContaining('--name'),
  });
  await run('diary import chat.txt --name Jo', { home });
  expect(await stats()).toMatchObject({ games: 101, won: 10, streak: 5, distribution: { 2: 1, 5: 3 } });

  expect((await type(10)).err).toContain('--replace');
  await type(10, '--replace');
  expect((await stats()).games).toBe(11);
  await run('diary remove totals', { home });
  expect(await stats()).toMatchObject({ games: 1, streak: 1 });
});

it('older scores are marked until they are worked out again', async () => {
  const scores = { skill: 12, luck: 50, solver: 3, habits: {} };
  const game = {
    date: '2026-01-31',
    guesses: ['crane', 'hound'],
    answers: ['hound'],
    mode: 'normal',
    limit: 6,
    scores,
  };
  const home = newHome({ 'old.json': JSON.stringify({ version: 1, games: [game] }) });
  await run('diary import old.json', { home });
  expect((await run('diary show', { home })).out).toMatch(/12 \(older\)/);
  expect((await run('diary stats', { home })).out).toContain('diary score');
  expect(await json('diary score --list original', { home })).toEqual({ scored: 0, rescored: 1 });
  expect(await json('diary stats', { home })).toMatchObject({
    scored: 1,
    olderScores: 0,
    typical: { you: 2 },
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, localDate } from '@wordle-solver/core';
import { describe, expect, it } from 'vitest';
import { json, newHome, run, runProcess } from './support.ts';
import { inOrder, PHRASE } from './terminal.ts';

const SHARED = 'Wordle 1,234 3/6\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n';
const today = localDate(new Date());

it('suggest leads with an own opening, and proves nothing of it', async () => {
  const { suggestions, proven } = await json('suggest crane:--y-y --list original --opener crane,moist');
  expect([suggestions[0], suggestions.length, proven]).toMatchObject([
    { word: 'moist', isOpener: true },
    5,
    false,
  ]);
});

it('hint keeps one entry a level, with the gentle ones among them', async () => {
  const { hints } = await json('hint guava:ggg-- --list original --level 4');
  expect(hints.map(({ text }) => text)).toEqual([
    expect.stringMatching(/\b1 word/),
    expect.stringMatching(/2 vowels.*no repeat/),
    expect.stringMatching(/\bR\b.*\b4\b/),
    expect.stringContaining('GUARD'),
  ]);
});

it('review takes a result with its words, and several boards', async () => {
  const one = await json('review - crane pound hound --list original', { input: SHARED });
  expect(one).toMatchObject({
    skill: expect.any(Number),
    summary: expect.stringMatching(/^Wordle 1,234 3\/6\nSkill/),
  });
  expect(one.rows[1].wordsLeft).toEqual(expect.arrayContaining(['hound', 'sound']));
  expect((await run('review salet hound vivid --answer vivid,hound --list original')).out).toMatch(
    inOrder(/^2\D+3\D+≈/, PHRASE.estimate),
  );
});

describe('diary', () => {
  // Child processes, since the first test has several of them write one file at once.
  const add = (args, home) => runProcess(`diary add ${args} --list original --time 0.05`, { home });

  it('keeps a game a day, sums them up, and gives back what it removes', async () => {
    const home = newHome();
    await Promise.all([
      add('crane moist hound', home),
      add(`crane robot --date ${addDays(today, -1)}`, home),
      add(`crane moist --answer vivid --date ${addDays(today, -2)}`, home),
      add('hound --practice', home),
    ]);
    expect(await add('crane hound', home)).toMatchObject({
      status: 2,
      err: expect.stringContaining('another game'),
    });
    expect(await json('diary stats', { home })).toMatchObject({
      games: 3,
      won: 2,
      mean: 2.5,
      streak: 2,
      bestStreak: 2,
      distribution: { 2: 1, 3: 1 },
      scored: 3,
    });
    expect((await run(`diary remove ${addDays(today, -2)}`, { home })).out).toContain(
      'diary add crane moist --answer vivid --date',
    );
    expect((await json('diary show', { home })).games).toHaveLength(2);
  });

  it.each([
    'crane moist hound --max-guesses 2 --hard --opener crane',
    'crane moist --lost',
    'salet hound vivid --answer vivid,hound',
  ])('the command that undoes a removal gives back %s, whatever the config says by then', async (words) => {
    const home = newHome();
    const series = `${words.includes(',') ? '--boards 2' : ''} --diary own.json`;
    await run(`diary add ${words} --date 2026-01-31 --diary own.json`, { home });
    const withoutScores = async () =>
      (await json('diary export --diary own.json', { home })).games.map((game) => ({
        ...game,
        scores: undefined,
      }));
    const before = await withoutScores();
    const { out } = await run(`diary remove 2026-01-31 ${series}`, { home });
    expect([before.length, await withoutScores()]).toEqual([1, []]);
    await run('config set game termo', { home });
    await run(/^wordle-solver (.*)/m.exec(out)[1].replaceAll("'", ''), { home });
    expect(await withoutScores()).toEqual(before);
  });

  it('moves or replaces a game only with --replace', async () => {
    const yesterday = addDays(today, -1);
    const home = newHome({ 'log.txt': `${yesterday} crane robot\n${addDays(today, 1)} crane hound` });
    const kept = async () =>
      (await json('diary show', { home })).games.map(({ date, answers }) => `${date} ${answers}`);
    await run('diary add crane hound --list original', { home });
    const again = `diary add crane hound --list original --date ${yesterday}`;
    expect(await run(again, { home })).toMatchObject({
      status: 2,
      err: expect.stringContaining('--replace'),
    });
    await run(`${again} --replace`, { home });
    expect((await run('diary import log.txt', { home })).err).toContain('--replace');
    expect(await kept()).toEqual([`${yesterday} hound`]);
    await run('diary import log.txt --replace', { home });
    expect(await kept()).toEqual([`${yesterday} robot`]);
  });

  it('imports a table once, scores it, and moves to another device whole', async () => {
    const home = newHome({ 'old.csv': 'Date,Words\n2026-01-31,CRANE HOUND\n' });
    expect((await json('diary import old.csv', { home })).added).toBe(1);
    expect((await json('diary score --list original', { home })).scored).toBe(1);
    const [whole, table] = await Promise.all(
      ['', '--csv'].map(async (flag) => (await run(`diary export ${flag}`, { home })).out),
    );
    expect((await json('diary import -', { home, input: whole })).added).toBe(0);
    await run('diary import - --diary other.json', { home, input: table });
    expect(JSON.parse(readFileSync(join(home.folder, 'other.json'), 'utf8'))).toEqual(JSON.parse(whole));
  });

  it('leaves a damaged file as it is', async () => {
    const home = newHome({ 'diary.json': '{"version":1,"games":[{' });
    expect(await add('hound --diary diary.json', home)).toMatchObject({
      status: 2,
      err: expect.stringContaining(PHRASE.leftAlone),
    });
    expect(readFileSync(join(home.folder, 'diary.json'), 'utf8')).toBe('{"version":1,"games":[{');
  });
});

it('group gives a leaderboard and the words behind each grid, with names as text', async () => {
  const input = `[4/11/24, 08:01] Sam\x1b[2J: ${SHARED}[4/11/24, 08:02] Jo: Wordle 1,234 X/6\n[5/11/24, 08:02] Jo: Wordle 1,235 2/6`;
  const { out } = await run('group --puzzle 1234 --answer hound', { input });
  expect(out).toMatch(
    /1 +3.00 +1\/1 +1 +– +3 +Sam�\[2J\n2 +4.50 +1\/2 +0 +2 +X +Jo\n[^]*-gggg {2}found sound.*≈\d/,
  );
});

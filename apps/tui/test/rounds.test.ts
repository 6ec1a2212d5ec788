// One game's facts stay out of the next, on the command line.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { json, newHome, run } from './support.ts';

it("refuses the newspaper's number in another game, and takes a date", async () => {
  const home = newHome();
  const refused = await run('diary add --game termo --puzzle 900 serao carta', { home });
  expect([refused.status, refused.err]).toEqual([2, expect.stringContaining('YYYY-MM-DD')]);
  const { game } = await json('diary add --game termo --date 2024-06-19 serao carta', { home });
  expect(game).toMatchObject({ date: '2024-06-19', list: 'pt' });
});

it('keeps the games of a word file in a series of their own', async () => {
  const home = newHome({ 'own.txt': 'crane\nhound\nmoist\n' });
  await run('diary add --dict own.txt crane hound', { home });
  expect((await json('diary stats', { home })).games).toBe(0);
  expect((await json('diary stats --dict own.txt', { home })).games).toBe(1);
});

it.runIf(process.platform === 'linux')(
  "gives the preferences in a config of version 1 to that config's game",
  async () => {
    const home = newHome();
    const folder = join(home.folder, '.config/wordle-solver');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'config.json'), '{"version":1,"game":"termo","opener":"serao"}');
    expect(await json('config set game wordle', { home })).toEqual({ game: 'wordle' });
    await run('config set opener crane', { home });
    expect(await json('config set game termo', { home })).toEqual({ game: 'termo', opener: 'serao' });
    expect(await json('config set game wordle', { home })).toEqual({ game: 'wordle', opener: 'crane' });
  },
);

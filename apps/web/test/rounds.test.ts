// One game's facts stay out of the next. Core's rounds.test.ts has the logic, and these add the browser's storage.
import type { BrowserContext } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, setUpSite } from './site.ts';
import { LABEL } from './labels.ts';
import { Visitor } from './visitor.ts';

const visit = setUpSite();

const TWO_ROWS = ['crane:---g-', 'moist:-g---'];
const at = (time: string) => ({ prepare: (context: BrowserContext) => context.clock.setFixedTime(time) });

async function inNewTab({ page, url }: Visitor) {
  const other = new Visitor(await page.context().newPage(), url, []);
  await page.close();
  await other.open('');
  return other;
}

test("a new tab brings back today's unfinished game, and no earlier day's", async () => {
  const first = await visit('', at('2026-03-01T12:00:00'));
  for (const row of TWO_ROWS) await first.enter(row.replace(':', ''));
  const second = await inNewTab(first);
  await eventually(second.rows).toEqual(TWO_ROWS);
  await second.page.clock.setFixedTime('2026-03-02T12:00:00');
  const third = await inNewTab(second);
  await third.bestGuess();
  expect(await third.rows()).toEqual([]);
});

test('a game that is finished before midnight is kept under that day, after a reload too', async () => {
  const visitor = await visit('', at('2026-03-01T23:58:00'));
  await visitor.enter('houndggggg');
  await visitor.page.clock.setFixedTime('2026-03-02T00:01:00');
  await visitor.reload();
  await visitor.button(LABEL.keep).click();
  await visitor.button(LABEL.kept).waitFor();
  await visitor.goTo(LABEL.diaryTab);
  await eventually(() => visitor.data('.games')).toContain('2026-03-01');
});

test("each game keeps its own preferences, and a link's game leaves the usual one alone", async () => {
  const visitor = await visit();
  const pick = (game: string) => visitor.changeSettings(() => visitor.field(LABEL.game).selectOption(game));
  await visitor.changeSettings(() => visitor.field(LABEL.myOpener).fill('crane'));
  await pick('termo');
  expect(visitor.query()).toBe('?list=pt');
  await visitor.reload();
  await pick('wordle');
  expect(visitor.query()).toBe('?opener=crane');

  await visitor.open('?list=es');
  await visitor.changeSettings(async () => {
    await visitor.field(LABEL.length).selectOption('6');
    await visitor.field(LABEL.myOpener).fill('mañana');
  });
  await eventually((await inNewTab(visitor)).query).toBe('?opener=crane');
});

test('a review keeps its loss over a reload, and leaves it behind for the next game', async () => {
  const visitor = await visit('review/');
  const review = async (text: string) => {
    await visitor.field(LABEL.reviewWords).fill(text);
    await visitor.button(LABEL.review).click();
  };
  const squares = ['⬛⬛⬛🟩⬛', '⬛🟩⬛⬛⬛', ...Array(4).fill('⬛🟩🟩🟩🟩')];
  await review(['Wordle 2,017 X/6*', ...squares, 'crane moist pound bound found wound'].join('\n'));
  await visitor.page.locator('.failure').waitFor();
  await visitor.reload();
  await visitor.page.locator('.failure').waitFor();
  await review('adieu story snort short');
  await eventually(visitor.reviewed).toEqual(['SHORT', '4']);
  expect(visitor.query()).not.toMatch(/puzzle|mode|lost/);
});

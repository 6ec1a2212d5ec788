import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { doubleTap, singleTap } from './touch.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

describe('on a phone', () => {
  test('an own opener leads, and the rows, the advice and the words share a screen with a steady keyboard', async () => {
    const visitor = await visit('?list=original', PHONE);
    await visitor.changeSettings(() => visitor.field(LABEL.myOpener).fill('Fuzzy, vivid'));
    await visitor.reload();
    const keyboard = await visitor.page.locator('.keyboard').boundingBox();
    for (const word of ['fuzzy', 'vivid', 'mamma', 'geese', 'cocoa']) {
      if (word === 'fuzzy' || word === 'vivid') await visitor.button(LABEL.playOpener(word)).tap();
      else await visitor.page.keyboard.type(word);
      await visitor.tapColors(word, 'thorn');
      await singleTap(visitor.button(LABEL.enter));
      // The openers are all grey, which has to be confirmed.
      if (word === 'fuzzy' || word === 'vivid') await singleTap(visitor.button(LABEL.enter));
      await visitor.page.locator('.likely').first().waitFor();
      expect(await visitor.offScreen('.row:visible, .best, .phone-summary')).toEqual([]);
      expect(await visitor.page.locator('.keyboard').boundingBox()).toEqual(keyboard);
    }
    expect(await visitor.text('.phone-summary')).toContain('THORN');
  });

  test('Octordle shows every board at 320 px, and a double tap on Enter saves nothing', async () => {
    const visitor = await visit(`?list=original&attempts=crane:${Array(8).fill('--y--')}`, SMALL_PHONE);
    await visitor.bestGuess();
    await doubleTap(visitor.button(LABEL.enter));
    await singleTap(visitor.button(LABEL.enter));
    expect(await visitor.text('.status-line')).toContain(PHRASE.noTileChanged);
    expect([
      await visitor.button(LABEL.solved).count(),
      await visitor.offScreen('[data-kind=draft]'),
    ]).toEqual([8, []]);
    expect(await visitor.rows()).toHaveLength(8);
  });

  test('where boards cannot all fit, Enter shows the others before it saves', async () => {
    const visitor = await visit('?boards=6&length=9', SMALL_PHONE);
    await visitor.page.keyboard.type('education');
    await visitor.button(LABEL.enter).tap();
    expect(await visitor.text('.status-line')).toMatch(/board [3-6]/i);
    for (let taps = 0; taps < 4 && (await visitor.rows()).length === 0; taps++)
      await singleTap(visitor.button(LABEL.enter));
    expect(await visitor.rows()).toHaveLength(6);
  });

  test('Back closes a dialog and keeps what was chosen in it; large text keeps Settings in reach', async () => {
    const visitor = await visit('find/', SMALL_PHONE);
    await visitor.goTo(LABEL.solveTab);
    await visitor.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(await visitor.offScreen('header :is(button, summary), .switch')).toEqual([]);
    await visitor.changeSettings(() => visitor.field(LABEL.hard).check());
    await visitor.button(LABEL.settings).tap();
    await visitor.field(LABEL.length).selectOption('6');
    await visitor.page.goBack();
    await visitor.page.locator('dialog').waitFor({ state: 'detached' });
    await eventually(visitor.query).toBe('?length=6&mode=hard');
    await visitor.page.goBack();
    await eventually(() => visitor.text('h1')).toContain(LABEL.findTab);
  });
});

describe('the diary', () => {
  const IMPORT_RESULT = '.card:has([type=file]) [role=status]';

  test('keeps a game a day with one tap, apart from practice, and asks the browser to keep it', async () => {
    const visitor = await visit('?list=original&attempts=crane:---g-+hound:ggggg', {
      ...PHONE,
      prepare: (context) =>
        context.addInitScript(() =>
          Object.assign(navigator.storage ?? {}, { persist: async () => (document.title = 'asked') }),
        ),
    });
    await visitor.button(LABEL.keep).tap();
    await eventually(() => visitor.page.title()).toBe('asked');
    await visitor.open('?list=original&attempts=crane:---g-+pound:-gggg+hound:ggggg');
    await visitor.button(LABEL.keep).tap();
    await visitor.button(LABEL.replaceKept).tap();
    await visitor.page.locator('dialog').waitFor({ state: 'detached' });
    await visitor.button(LABEL.kept).waitFor();
    await visitor.open('practice/?seed=7&list=original');
    await visitor.enter('ahead');
    await visitor.button(LABEL.keep).tap();
    await visitor.goTo(LABEL.diaryTab);
    // The games, the share won, the mean and the streak.
    await eventually(async () => (await visitor.figures()).slice(0, 4)).toEqual(['1', '100%', '3.00', '1']);
    await eventually(() => visitor.text('.trend[data-score=skill]')).toMatch(/\d+ out of 100/);
    await visitor.button(LABEL.removeKept).tap();
    await visitor.button(LABEL.undoRemoval).tap();
    await visitor.button(LABEL.removeKept).waitFor();
    await visitor.field(LABEL.diaryFilter).selectOption(LABEL.practiceGames);
    expect(await visitor.text('.games')).toMatch(/^1\/6\s+AHEAD/);
  });

  test('asks before it moves a game to its own day, and before it takes a backup’s games in place of others', async () => {
    const visitor = await visit('review/?words=crane+hound&list=original', {
      ...PHONE,
      prepare: (context) => context.clock.setFixedTime('2026-01-31T12:00:00'),
    });
    await visitor.button(LABEL.keep).tap();
    await visitor.button(LABEL.kept).waitFor();
    await visitor.open('review/?words=crane+hound&list=original&puzzle=2026-01-30');
    await visitor.button(LABEL.keep).tap();
    await visitor.button(LABEL.moveKept).tap();
    await visitor.button(LABEL.kept).waitFor();
    await visitor.goTo(LABEL.diaryTab);
    await eventually(() => visitor.data('.games')).toEqual(expect.arrayContaining(['HOUND', '2026-01-30']));
    expect(await visitor.page.locator('.games li').count()).toBe(1);
    await visitor.pickFile(LABEL.importDiary, 'old.txt', '2026-01-30 crane moist X\n2026-02-01 crane robot');
    await eventually(() => visitor.data(IMPORT_RESULT)).toEqual(['0', '1', '2026-01-30', '1', '2026-02-01']);
    await visitor.button(LABEL.useImported).tap();
    await eventually(() => visitor.text('.games')).toMatch(/^X\/6/);
  });

  test('imports ten years once, and saves a backup that has them all', async () => {
    const visitor = await visit('diary/');
    const days = Array.from(
      { length: 3653 },
      (_, day) => `${new Date(Date.UTC(2016, 0, day + 1)).toISOString().slice(0, 10)} crane hound`,
    );
    await visitor.pickFile(LABEL.importDiary, 'old.txt', days.join('\n'));
    // The best streak, and then the games that were added and those that were there already.
    await eventually(async () => (await visitor.figures())[4]).toBe('3,653');
    await eventually(() => visitor.data(IMPORT_RESULT)).toEqual(['3,653']);
    const [backup] = await Promise.all([
      visitor.page.waitForEvent('download'),
      visitor.button(LABEL.backUp).click(),
    ]);
    await visitor.pickFile(LABEL.importDiary, 'backup.json', readFileSync(await backup.path()));
    await eventually(() => visitor.data(IMPORT_RESULT)).toEqual(['0', '3,653']);
  });
});

test('a group chat gives a leaderboard, a table and the words behind each grid, with names as text', async () => {
  const visitor = await visit('group/', SMALL_PHONE);
  await visitor.page
    .locator('textarea')
    .fill(
      '[4/11/24, 08:01] <b>Sam</b>: Wordle 1,234 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n[4/11/24, 08:02] Jo: Wordle 1,234 X/6',
    );
  await visitor.button(LABEL.readChat).tap();
  expect(await visitor.text(`[aria-label="${LABEL.leaderboard}"]`)).toMatch(
    /1\. <b>Sam<\/b>\s+2.00\s+1 of 1\s+1\s+2\. Jo\s+7.00/,
  );
  expect(await visitor.text(`[aria-label="${LABEL.byPuzzle}"]`)).toMatch(/1,234\s+<b>Sam<\/b>\s+2\s+Jo\s+X/);
  await visitor.field(LABEL.chatAnswer).fill('HOUND');
  await visitor.button(LABEL.showWords).tap();
  expect(await visitor.text('.inferred')).toMatch(/about \d\D+FOUND SOUND/);
});

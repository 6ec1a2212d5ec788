import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';

const visit = setUpSite();

describe('on a phone', () => {
  test('an own opener leads, and the rows, the advice and the words share a screen with a steady keyboard', async () => {
    const visitor = await visit('?list=original', PHONE);
    await visitor.changeSettings(() => visitor.field('My opener').fill('Fuzzy, vivid'));
    await visitor.reload();
    const keyboard = await visitor.page.locator('.keyboard').boundingBox();
    for (const word of ['fuzzy', 'vivid', 'mamma', 'geese', 'cocoa']) {
      if (word === 'fuzzy' || word === 'vivid')
        await visitor.button(new RegExp(`^Your opener ${word}`, 'i')).tap();
      else await visitor.page.keyboard.type(word);
      await visitor.tapColors(word, 'thorn');
      await visitor.button('Enter').tap();
      await visitor.page.locator('.likely').first().waitFor();
      expect(await visitor.offScreen('.row:visible, .best, .phone-summary')).toEqual([]);
      expect(await visitor.page.locator('.keyboard').boundingBox()).toEqual(keyboard);
    }
    expect(await visitor.text('.phone-summary')).toContain('THORN');
  });

  test('Octordle shows every board at 320 px, and a double tap on Enter saves nothing', async () => {
    const visitor = await visit(`?list=original&attempts=crane:${Array(8).fill('--y--')}`, SMALL_PHONE);
    await visitor.bestGuess();
    await visitor.button('Enter').tap();
    await visitor.button('Enter').tap();
    expect(await visitor.text('.status-line')).toContain('No tile was changed');
    expect([await visitor.button('Solved').count(), await visitor.offScreen('[data-kind=draft]')]).toEqual([
      8,
      [],
    ]);
    expect(await visitor.rows()).toHaveLength(8);
  });

  test('where boards cannot all fit, Enter shows the others before it saves', async () => {
    const visitor = await visit('?boards=6&length=9', SMALL_PHONE);
    await visitor.page.keyboard.type('education');
    await visitor.button('Enter').tap();
    expect(await visitor.text('.status-line')).toMatch(/^Check board [3-6] too/);
    for (let taps = 0; taps < 4 && (await visitor.rows()).length === 0; taps++)
      await visitor.button('Enter').tap();
    expect(await visitor.rows()).toHaveLength(6);
  });

  test('Back closes a dialog and keeps what was chosen in it; large text keeps Settings in reach', async () => {
    const visitor = await visit('find/', SMALL_PHONE);
    await visitor.goTo('Solve');
    await visitor.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(await visitor.offScreen('header :is(button, summary), .switch')).toEqual([]);
    await visitor.changeSettings(() => visitor.field('Hard').check());
    await visitor.button('Settings').tap();
    await visitor.field('Word list').selectOption('original');
    await visitor.page.goBack();
    await visitor.page.locator('dialog').waitFor({ state: 'detached' });
    await eventually(visitor.query).toBe('?list=original&mode=hard');
    await visitor.page.goBack();
    await eventually(() => visitor.text('h1')).toContain('Find');
  });
});

describe('the diary', () => {
  test('keeps a game a day with one tap, apart from practice, and asks the browser to keep it', async () => {
    const visitor = await visit('?list=original&attempts=crane:---g-+hound:ggggg', {
      ...PHONE,
      prepare: (context) =>
        context.addInitScript(() =>
          Object.assign(navigator.storage ?? {}, { persist: async () => (document.title = 'asked') }),
        ),
    });
    await visitor.button('Keep in diary').tap();
    await eventually(() => visitor.page.title()).toBe('asked');
    await visitor.open('?list=original&attempts=crane:---g-+pound:-gggg+hound:ggggg');
    await visitor.button('Keep in diary').tap();
    await visitor.button('Replace it with this game').tap();
    await visitor.page.locator('dialog').waitFor({ state: 'detached' });
    await visitor.button(/^In diary/).waitFor();
    await visitor.open('practice/?seed=7&list=original');
    await visitor.enter('ahead');
    await visitor.button('Keep in diary').tap();
    await visitor.goTo('Diary');
    await eventually(() => visitor.text('main')).toMatch(
      /Games\s+1\s+Won\s+100%\s+Your mean\s+3.00\s+Streak\s+1.*Skill ≈/s,
    );
    await visitor.button(/^Remove the game/).tap();
    await visitor.button('Removed. Undo').tap();
    await visitor.button(/^Remove the game/).waitFor();
    await visitor.field('Show').selectOption('Practice Wordle');
    expect(await visitor.text('.games')).toMatch(/^1\/6\s+AHEAD/);
  });

  test('imports ten years once, and saves a backup that has them all', async () => {
    const visitor = await visit('diary/');
    const days = Array.from(
      { length: 3653 },
      (_, day) => `${new Date(Date.UTC(2016, 0, day + 1)).toISOString().slice(0, 10)} crane hound`,
    );
    await visitor.pickFile('Import a diary', 'old.txt', days.join('\n'));
    await eventually(visitor.text).toMatch(/Best streak\s+3,653.*Added 3,653 games/s);
    const [backup] = await Promise.all([
      visitor.page.waitForEvent('download'),
      visitor.button('Save a backup').click(),
    ]);
    await visitor.pickFile('Import a diary', 'backup.json', readFileSync(await backup.path()));
    await eventually(visitor.text).toContain('Added 0 games. 3,653 were there already.');
  });
});

test('a group chat gives a leaderboard, a table and the words behind each grid, with names as text', async () => {
  const visitor = await visit('group/', SMALL_PHONE);
  await visitor.page
    .locator('textarea')
    .fill(
      '[4/11/24, 08:01] <b>Sam</b>: Wordle 1,234 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n[4/11/24, 08:02] Jo: Wordle 1,234 X/6',
    );
  await visitor.button('Read the chat').tap();
  expect(await visitor.text('[aria-label=Leaderboard]')).toMatch(
    /1\. <b>Sam<\/b>\s+2.00\s+1\/1\s+1\s+2\. Jo\s+7.00/,
  );
  expect(await visitor.text('[aria-label="By puzzle"]')).toMatch(/1,234\s+<b>Sam<\/b>\s+2\s+Jo\s+X/);
  await visitor.field('That day’s answer').fill('HOUND');
  await visitor.button('Show words').tap();
  expect(await visitor.text('.behind')).toMatch(/≈\d left\s+FOUND SOUND/);
});

import { feedbackFor, formatFeedback } from '@wordle-solver/core/client';
import { describe, expect, test } from 'vitest';
import { DETAILED, eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

describe('a whole game', () => {
  test('by touch on a phone, taking each best guess', async () => {
    const visitor = await visit('', PHONE);
    for (let turn = 0; turn < 6 && !(await visitor.isOver()); turn++) {
      const guess = await visitor.bestGuess();
      await visitor.button(LABEL.bestGuess).tap();
      await visitor.tapColors(guess, 'hound');
      await visitor.button(LABEL.enter).tap();
    }
    expect((await visitor.rows()).at(-1)).toBe('hound:ggggg');
    expect(await visitor.data('.outcome')).toEqual([expect.stringMatching(/^[2-6]$/)]);
    expect(visitor.requested.filter((url) => url.includes('/index-'))).toEqual([
      expect.stringContaining('index-5.'),
    ]);
  });

  test('by keyboard on a desktop, in hard mode, ending in its review', async () => {
    const visitor = await visit('?list=original&mode=hard');
    for (let turn = 0; turn < 6 && !(await visitor.isOver()); turn++) {
      const guess = await visitor.bestGuess();
      await visitor.enter(guess + formatFeedback(feedbackFor(guess, 'vivid')));
    }
    await eventually(visitor.reviewed).toEqual(['VIVID', `${(await visitor.rows()).length}`]);
    await eventually(visitor.scores).toMatchObject({ skill: '100' });
  });

  test('on a 320 px phone, with every key and tile on the first screen', async () => {
    const visitor = await visit('?list=original', SMALL_PHONE);
    await visitor.bestGuess();
    expect(
      await visitor.offScreen('.play :is(.key, .tile, .best), header :is(.tabs a, summary, button)'),
    ).toEqual([]);
    await visitor.tapKeys('plazq');
    await visitor.button(LABEL.backspace).tap();
    await visitor.tapKeys('a');
    await visitor.tapColors('plaza', 'plaza');
    await visitor.button(LABEL.enter).tap();
    expect(await visitor.data('.outcome')).toEqual(['1']);
  });
});

describe('the board', () => {
  test('rows can be turned, edited, removed and brought back', async () => {
    const visitor = await visit('?list=original');
    await visitor.enter('crane355');
    await visitor.enter('moist');
    expect(await visitor.rows()).toEqual(['crane:--y-g', 'moist:-----']);
    await visitor.button(LABEL.tile(5, 'E', 'green')).click();
    await visitor.button(LABEL.editRow(2)).click();
    await visitor.page.keyboard.press('Backspace');
    await visitor.enter('e');
    expect(await visitor.rows()).toEqual(['crane:--y--', 'moise:-----']);
    await visitor.button(LABEL.editRow(1)).click();
    await visitor.button(LABEL.cancel).click();
    await visitor.button(LABEL.editRow(1)).click();
    await visitor.button(LABEL.removeRow).click();
    expect(await visitor.rows()).toEqual(['moise:-----']);
    await visitor.button(LABEL.newGame).click();
    expect(await visitor.rows()).toEqual([]);
    await visitor.button(LABEL.undo).click();
    await visitor.page.keyboard.press('ControlOrMeta+z');
    expect(await visitor.rows()).toEqual(['crane:--y--', 'moise:-----']);
  });

  test('pasted rows are read in any notation, and bad input is explained', async () => {
    const visitor = await visit();
    await visitor.paste('crane 00101');
    await eventually(visitor.rows).toEqual(['crane:--y-y']);
    await visitor.enter('abc');
    expect(await visitor.text('.status-line')).toMatch(/"abc".*3.*5/);
    await visitor.page.keyboard.press('Escape');
    await visitor.button(LABEL.paste).click();
    await visitor.field(LABEL.pastedRows).fill('<b>moist</b> 000');
    await visitor.button(LABEL.addRows).click();
    expect(await visitor.text('dialog [role=alert]')).toContain('<b>');
    await visitor.field(LABEL.pastedRows).fill('moist ⬛⬛⬛⬛⬛');
    await visitor.button(LABEL.addRows).click();
    expect(await visitor.rows()).toEqual(['crane:--y-y', 'moist:-----']);
    await eventually(visitor.query).toBe('?attempts=crane:--y-y+moist:-----');
  });

  test('a refused word is suggested no more', async () => {
    const visitor = await visit('?attempts=crane:--y-y&list=original');
    const refused = await visitor.bestGuess();
    await visitor.button(LABEL.skipWord).click();
    expect(await visitor.bestGuess()).not.toBe(refused);
    expect(visitor.query()).toContain(`refused=${refused}`);
  });

  test('a row gets one spoken summary, proven suggestions and a chart', async () => {
    const visitor = await visit('?list=original&everyday=0', DETAILED);
    await visitor.enter('crane--y-y');
    await eventually(() => visitor.page.locator('[data-announcement]').textContent()).toMatch(
      /^CRANE\b.*\bA\b.*\bE\b\D*\d+\D*\b[A-Z]{5}\W*$/,
    );
    await eventually(() => visitor.text('.best:has(.proven) .figures')).toMatch(/\s\d\.\d\d\D+100%/);
    await eventually(() => visitor.text('[data-proof]')).toMatch(PHRASE.proven);
    const second = visitor.page.locator('.suggestions .word').nth(1);
    const word = await second.innerText();
    await second.click();
    await eventually(() => visitor.data('.split h2')).toEqual([word]);
  });

  test('thousands of candidates are listed a screenful at a time', async () => {
    const visitor = await visit('?list=original');
    await eventually(() => visitor.data('.card:has(.candidate)')).toContain('2,315');
    expect(await visitor.candidates()).toHaveLength(24);
    await visitor.button(LABEL.showMore(300)).click();
    expect(await visitor.candidates()).toHaveLength(324);
  });

  test('suggestions stay still under a finger, and catch up once it lifts', async () => {
    const visitor = await visit('?attempts=crane:--y-y&list=original');
    const pressed = await visitor.bestGuess();
    await visitor.button(LABEL.bestGuess).hover();
    await visitor.page.mouse.down();
    await visitor.button(LABEL.skipWord).dispatchEvent('click');
    await eventually(() => visitor.text('.suggestions .word')).not.toBe(pressed.toUpperCase());
    expect(await visitor.bestGuess()).toBe(pressed);
    await visitor.page.mouse.up();
    expect((await visitor.text('[data-kind=draft]')).replace(/\s/g, '').toLowerCase()).toBe(pressed);
    await eventually(visitor.bestGuess).not.toBe(pressed);
  });
});

describe('the link', () => {
  test('holds the game through a reload and a visit to another page', async () => {
    const visitor = await visit('?attempts=crane:--y-y&list=original');
    await visitor.enter('moist');
    expect(visitor.query()).toBe('?attempts=crane:--y-y+moist:-----&list=original');
    await visitor.reload();
    await eventually(visitor.rows).toEqual(['crane:--y-y', 'moist:-----']);
    await visitor.goTo(LABEL.findTab);
    await visitor.goTo(LABEL.solveTab);
    await eventually(visitor.query).toBe('?attempts=crane:--y-y+moist:-----&list=original');
    await visitor.goTo(LABEL.solveTab);
    await eventually(visitor.query).toBe('?attempts=crane:--y-y+moist:-----&list=original');
  });

  test('when damaged, gives a message and whatever could be read', async () => {
    const visitor = await visit('?attempts=crane:--y-y+moi&list=<i>x');
    expect(await visitor.text('.problems')).toMatch(new RegExp(`${PHRASE.badLink}.*"<i>x"`));
    await eventually(visitor.rows).toEqual(['crane:--y-y']);
    await visitor.button(LABEL.dismiss).click();
    expect(await visitor.page.locator('.problems').count()).toBe(0);
  });

  test('says so when it needs a word file that is not here', async () => {
    const visitor = await visit('?attempts=crane:--y-y&file=mine.txt');
    expect(await visitor.text('.problems')).toContain('mine.txt');
    expect(await visitor.bestGuess()).toMatch(/^[a-z]{5}$/);
  });
});

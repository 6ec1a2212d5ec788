import { describe, expect, test } from 'vitest';
import { DETAILED, ENDGAME, eventually, PHONE, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';
import { dataIn } from './visitor.ts';

const visit = setUpSite();

const SHARED = 'Got it!\nWordle 1,234 3/6*\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\nphew';

describe('review', () => {
  test('rates each row, and shares a summary without letters and a link', async () => {
    const visitor = await visit('review/', { ...PHONE, ...DETAILED });
    await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.everyday).uncheck());
    await visitor.field(LABEL.reviewWords).fill('crane moist pound hound');
    await visitor.page.getByText(LABEL.reviewOptions).tap();
    await visitor.field(LABEL.wordList).selectOption('original');
    await visitor.button(LABEL.review).tap();
    await eventually(visitor.reviewed).toEqual(['HOUND', '4']);
    await eventually(visitor.scores).toEqual({ skill: '57', luck: '≈66' });
    expect(await visitor.data('.plays > :last-child h3')).toEqual([expect.stringMatching(/^\d$/)]);
    await eventually(visitor.grades).toMatchObject({ CRANE: 'excellent', HOUND: 'weak' });
    await eventually(() => visitor.offScreen('.scores, .plays')).toEqual([]);
    await visitor.page.locator('.steps summary .word', { hasText: 'POUND' }).tap();
    expect(await visitor.text('.steps [open] h4')).toMatch(/\b7\b/);
    expect(await visitor.text('.steps [open] .choices .word')).toBe('POUND');
    expect(await visitor.data('.steps [open] h4:has(+ .chips)')).toEqual(['4']);
    expect(await visitor.data('.steps [open] .chips')).toContain('WOUND');
    await visitor.button(LABEL.copySummary).tap();
    await eventually(visitor.clipboard).toMatch(/^Wordle 4\/6\nSkill 57, luck ≈66\n.* 58 left/);
    expect(await visitor.clipboard()).not.toMatch(/hound|crane/i);
    await visitor.button(LABEL.copyLink).tap();
    await eventually(visitor.clipboard).toContain(
      `${visitor.url}review/?words=crane+moist+pound+hound&list=original&everyday=0&day=`,
    );
  });

  test('opens a lost game from its link, and explains bad words', async () => {
    const visitor = await visit(
      'review/?words=match+batch+patch+latch+hatch+catch&answer=watch&list=original',
    );
    await eventually(visitor.reviewed).toEqual(['WATCH']);
    await eventually(async () => Object.values(await visitor.grades())).toContain('risky');
    await visitor.field(LABEL.reviewWords).fill('crane mo');
    await visitor.button(LABEL.review).click();
    expect(await visitor.text('form [role=alert]')).toMatch(/"mo".*2.*5/);
  });
});

describe('hints', () => {
  test('spoiler-free shows nothing until asked, and then a step at a time', async () => {
    const visitor = await visit(`${ENDGAME}&list=original`);
    await visitor.page.getByRole('switch', { name: LABEL.hintsOnly }).click();
    await visitor.open('?attempts=crane:---g-+moist:-g---+pound:-gggg&list=original');
    await visitor.button(LABEL.hint(LABEL.hintTitles[0])).click();
    await eventually(() => visitor.data('.hint')).toEqual(['4']);
    await visitor.button(LABEL.hint(LABEL.hintTitles[1])).click();
    await eventually(() => visitor.data('.hint')).toEqual(['2']);
    await visitor.page.keyboard.type('sound');
    await visitor.button(LABEL.checkWord('SOUND')).click();
    await eventually(() => visitor.text('.hint')).toMatch(new RegExp(`SOUND.*${PHRASE.doesNotFit}`));
    await visitor.page.keyboard.type('??');
    await eventually(() => visitor.text('.hint')).toMatch(/\b[BFHW]\b.*\b25%/);
    expect(await visitor.page.locator('main').textContent()).not.toMatch(/[BFHW]OUND/);
    expect(await visitor.page.locator('.best').count()).toBe(0);
    await visitor.button(LABEL.showHint).click();
    await visitor.button(LABEL.showHint).click();
    await eventually(() => visitor.text('.hint')).toMatch(/\b[A-Z]{5}\b/);
    await visitor.button(LABEL.showHint).click();
    await eventually(async () => (await visitor.candidates()).sort()).toEqual([
      'BOUND',
      'FOUND',
      'HOUND',
      'WOUND',
    ]);
  });
});

describe('mistakes', () => {
  test('a row that no word can give is repaired with one tap', async () => {
    const visitor = await visit('?attempts=rigor:ygggg', PHONE);
    expect(await visitor.text('.dock .repair')).toContain('VIGOR');
    await visitor.page.locator('.dock .repair button').first().tap();
    expect(await visitor.rows()).toEqual(['rigor:-gggg']);
    expect(await visitor.bestGuess()).toBe('vigor');
  });

  test('a conflict is shown on its tiles, and repaired with one key', async () => {
    const visitor = await visit('?attempts=crane:-----+slate:----g');
    await eventually(() => visitor.page.locator('[data-conflict]').allInnerTexts()).toEqual(['E', 'E']);
    expect(await visitor.text('.status-line')).toMatch(/CRANE.*SLATE.*E /);
    await visitor.page.keyboard.press('!');
    await visitor.bestGuess();
    expect(await visitor.page.locator('[data-conflict]').count()).toBe(0);
  });

  test('a trap is named, before and after it is entered', async () => {
    const visitor = await visit('?attempts=match:-gggg&list=original&mode=hard', DETAILED);
    await eventually(() => visitor.text('.status-line')).toContain('5 in 6');
    await visitor.open('?attempts=match:-gggg+fuzzy:-----+vivid:-----&list=original');
    await visitor.page.keyboard.type('catch');
    await eventually(() => visitor.text('.status-line')).toMatch(
      new RegExp(`CATCH.*${PHRASE.trap}.*[A-Z]{5}`),
    );
  });
});

describe('share text', () => {
  test('gives the colours, and the player adds the words', async () => {
    const visitor = await visit();
    await visitor.paste(SHARED);
    await eventually(() => visitor.text('.status-line')).toMatch(/row 1/i);
    for (const word of ['crane', 'pound', 'hound']) await visitor.enter(word);
    expect(visitor.query()).toBe(
      '?attempts=crane:---g-+pound:-gggg+hound:ggggg&mode=hard&puzzle=2024-11-04&usual=normal',
    );
  });

  test('is reviewed with its words, and gives the likeliest ones with only its answer', async () => {
    const visitor = await visit('review/');
    await visitor.field(LABEL.reviewWords).fill(`${SHARED}\nhound`);
    await visitor.button(LABEL.review).click();
    expect(await visitor.text('.inferred li:nth-child(2)')).toMatch(/\d\D+FOUND .*POUND/);
    await visitor.field(LABEL.reviewWords).fill(`${SHARED}\ncrane pound hound`);
    await visitor.button(LABEL.review).click();
    await eventually(visitor.reviewed).toEqual(['HOUND', '3']);
    expect(await visitor.data('#review .card-head p')).toContain('1,234');
  });
});

test('find narrows by pattern and letters, at any length', async () => {
  const visitor = await visit('find/', PHONE);
  const words = () => visitor.page.locator('.chips li').allInnerTexts();
  await visitor.field(LABEL.pattern).fill('?ound');
  await visitor.field(LABEL.lacks).fill('fsrlm');
  await visitor.field(LABEL.notAt).fill('p1 b1');
  await eventually(async () => (await words()).slice(0, 2)).toEqual(['WOUND', 'HOUND']);
  await visitor.field(LABEL.pattern).fill('q??????');
  await visitor.field(LABEL.has).fill('tt');
  await eventually(words).toContain('QUINTET');
  await visitor.field(LABEL.notAt).fill('p9');
  await eventually(() => visitor.text('main [role=alert]')).toMatch(/\b1\b.*\b7\b/);
});

describe('practice', () => {
  test('is won on hints alone, survives a reload and ends in a review', async () => {
    const visitor = await visit('practice/?seed=7&length=6&mode=hard');
    await visitor.enter('zzzzzz');
    await eventually(() => visitor.text('.status-line')).toMatch(new RegExp(`ZZZZZZ.*${PHRASE.notListed}`));
    await visitor.page.keyboard.press('Escape');
    for (let turn = 1; turn <= 6 && !(await visitor.isOver()); turn++) {
      await visitor.page.keyboard.type('??????');
      await eventually(() => visitor.text('.hint')).toMatch(/\b[A-Z]{6}\b/);
      await visitor.enter(/[A-Z]{6}/.exec(await visitor.text('.hint'))![0]);
      await eventually(visitor.rows).toHaveLength(turn);
    }
    const played = await visitor.rows();
    expect(played.at(-1)).toMatch(/:gggggg$/);
    await visitor.reload();
    await eventually(visitor.rows).toEqual(played);
    await eventually(visitor.reviewed).toContain(`${played.length}`);
  });

  test('tells the answer of a lost game, and shares the puzzle without the rows', async () => {
    const visitor = await visit('practice/?seed=7&list=original&guesses=1');
    await visitor.enter('xylyl');
    const outcome = await visitor.text('.outcome');
    expect(dataIn(outcome)).toEqual([expect.stringMatching(/^[A-Z]{5}$/)]);
    await visitor.reload();
    expect(await visitor.text('.outcome')).toBe(outcome);
    await visitor.button(LABEL.sharePuzzle).click();
    await eventually(visitor.clipboard).toBe(`${visitor.url}practice/?seed=7&list=original&guesses=1`);
  });
});

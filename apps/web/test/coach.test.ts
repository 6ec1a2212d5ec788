import { describe, expect, test } from 'vitest';
import { eventually, PHONE, setUpSite } from './site.ts';

const visit = setUpSite();

const SHARED = 'Got it!\nWordle 1,234 3/6*\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\nphew';

const BOX = 'Your words, a pasted result, or both';

describe('review', () => {
  test('rates each row, and shares a summary without letters and a link', async () => {
    const visitor = await visit('review/', PHONE);
    await visitor.field(BOX).fill('crane moist pound hound');
    await visitor.page.getByText('Lost, or not today’s puzzle?').tap();
    await visitor.field('Word list').selectOption('original');
    await visitor.button('Review').tap();
    await eventually(() => visitor.text('#review')).toMatch(
      /^HOUND in 4 guesses\s+Skill\s+≈55.*Luck\s+≈66.*The solver: \d.*CRANE\s+Excellent.*HOUND\s+Weak/s,
    );
    await eventually(() => visitor.offScreen('.scores, .plays, .steps')).toEqual([]);
    await visitor.page.locator('.steps summary', { hasText: 'POUND' }).tap();
    expect(await visitor.text('.steps [open]')).toMatch(
      /splits the 7 before it.*POUND \(yours\).*4 left after it.*WOUND/s,
    );
    await visitor.button('Copy summary').tap();
    await eventually(visitor.clipboard).toMatch(/^Wordle 4\/6\nSkill ≈55, luck ≈66\n.* 58 left/);
    expect(await visitor.clipboard()).not.toMatch(/hound|crane/i);
    await visitor.button('Copy link').tap();
    await eventually(visitor.clipboard).toBe(
      `${visitor.url}review/?words=crane+moist+pound+hound&list=original`,
    );
  });

  test('opens a lost game from its link, and explains bad words', async () => {
    const visitor = await visit(
      'review/?words=match+batch+patch+latch+hatch+catch&answer=watch&list=original',
    );
    await eventually(() => visitor.text('#review')).toMatch(/WATCH was not found.*Risky/s);
    await visitor.field(BOX).fill('crane mo');
    await visitor.button('Review').click();
    expect(await visitor.text('form [role=alert]')).toBe('"mo" has 2 letters; words here have 5.');
  });
});

describe('hints', () => {
  test('spoiler-free shows nothing until asked, and then a step at a time', async () => {
    const visitor = await visit('?list=original');
    await visitor.page.getByRole('switch', { name: 'Hints only' }).click();
    await visitor.open('?attempts=crane:---g-+moist:-g---+pound:-gggg&list=original');
    await visitor.button('Hint Words left').click();
    await eventually(() => visitor.text('.hint')).toContain('4 words fit.');
    await visitor.button('Hint Vowels').click();
    await eventually(() => visitor.text('.hint')).toContain('It has 2 vowels');
    await visitor.page.keyboard.type('sound');
    await visitor.button('Hint Check SOUND').click();
    await eventually(() => visitor.text('.hint')).toContain('SOUND does not fit the clues');
    await visitor.page.keyboard.type('??');
    await eventually(() => visitor.text('.hint')).toMatch(/Try [BFHW]: .* 25%/);
    expect(await visitor.page.locator('main').textContent()).not.toMatch(/[BFHW]OUND|Best guess/);
    await visitor.button('Show').click();
    await visitor.button('Show').click();
    await eventually(() => visitor.text('.hint')).toMatch(/Try [A-Z]{5}\./);
    await visitor.button('Show').click();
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
    const visitor = await visit('?attempts=match:-gggg&list=original&mode=hard');
    await eventually(() => visitor.text('.status-line')).toContain('5 in 6');
    await visitor.open('?attempts=match:-gggg+fuzzy:-----+vivid:-----&list=original');
    await visitor.page.keyboard.type('catch');
    await eventually(() => visitor.text('.status-line')).toMatch(/CATCH can lead into a trap.* is safe/);
  });
});

describe('share text', () => {
  test('gives the colours, and the player adds the words', async () => {
    const visitor = await visit();
    await visitor.paste(SHARED);
    await eventually(() => visitor.text('.status-line')).toContain('Type the word you played on row 1');
    for (const word of ['crane', 'pound', 'hound']) await visitor.enter(word);
    expect(visitor.query()).toBe('?attempts=crane:---g-+pound:-gggg+hound:ggggg&mode=hard&puzzle=2024-11-04');
  });

  test('is reviewed with its words, and gives the likeliest ones with only its answer', async () => {
    const visitor = await visit('review/');
    await visitor.field(BOX).fill(`${SHARED}\nhound`);
    await visitor.button('Review').click();
    expect(await visitor.text('.behind li:nth-child(2)')).toMatch(/≈\d left\s+FOUND .*POUND/);
    await visitor.field(BOX).fill(`${SHARED}\ncrane pound hound`);
    await visitor.button('Review').click();
    await eventually(() => visitor.text('#review')).toMatch(/^HOUND in 3 guesses\s+For puzzle 1,234/);
  });
});

test('find narrows by pattern and letters, at any length', async () => {
  const visitor = await visit('find/', PHONE);
  const words = () => visitor.page.locator('.chips li').allInnerTexts();
  await visitor.field('Pattern').fill('?ound');
  await visitor.field('Lacks letters').fill('fsrlm');
  await visitor.field('Not at a place').fill('p1 b1');
  await eventually(async () => (await words()).slice(0, 2)).toEqual(['WOUND', 'HOUND']);
  await visitor.field('Pattern').fill('q??????');
  await visitor.field('Has letters').fill('tt');
  await eventually(words).toContain('QUINTET');
  await visitor.field('Not at a place').fill('p9');
  await eventually(() => visitor.text('main [role=alert]')).toContain('places run from 1 to 7');
});

describe('practice', () => {
  test('is won on hints alone, survives a reload and ends in a review', async () => {
    const visitor = await visit('practice/?seed=7&length=6&mode=hard');
    await visitor.enter('zzzzzz');
    await eventually(() => visitor.text('.status-line')).toBe('ZZZZZZ is not in the word list.');
    await visitor.page.keyboard.press('Escape');
    for (let turn = 1; turn <= 6 && !(await visitor.isOver()); turn++) {
      await visitor.page.keyboard.type('??????');
      await eventually(() => visitor.text('.hint')).toMatch(/Try [A-Z]{6}\./);
      await visitor.enter(/Try (\w+)/.exec(await visitor.text('.hint'))![1]);
      await eventually(visitor.rows).toHaveLength(turn);
    }
    const played = await visitor.rows();
    expect(played.at(-1)).toMatch(/:gggggg$/);
    await visitor.reload();
    await eventually(visitor.rows).toEqual(played);
    await eventually(() => visitor.text('#review')).toContain(`in ${played.length} guesses`);
  });

  test('tells the answer of a lost game, and shares the puzzle without the rows', async () => {
    const visitor = await visit('practice/?seed=7&list=original&guesses=1');
    await visitor.enter('xylyl');
    const outcome = await visitor.text('.outcome');
    expect(outcome).toMatch(/^Out of guesses\. It was [A-Z]{5}\.$/);
    await visitor.reload();
    expect(await visitor.text('.outcome')).toBe(outcome);
    await visitor.button('Share puzzle').click();
    await eventually(visitor.clipboard).toBe(`${visitor.url}practice/?seed=7&list=original&guesses=1`);
  });
});

import { formatRow, parseRows, PLAIN_ALPHABET, playRows } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { expect, test } from 'vitest';
import { ENDGAME, eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { doubleTap, singleTap } from './touch.ts';
import { LABEL, PHRASE } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const boxesOf = ({ page }: Visitor, selector: string): Promise<DOMRect[]> =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test('a double tap or click is one action, except on a letter or a tile', async () => {
  const visitor = await visit(ENDGAME, PHONE);
  await visitor.bestGuess();
  await doubleTap(visitor.button(LABEL.skipWord));
  await eventually(visitor.query).toMatch(/refused=\w+$/);
  await doubleTap(visitor.button(LABEL.settings));
  await singleTap(visitor.button(LABEL.close));
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });

  await doubleTap(visitor.button('F'));
  await visitor.page.keyboard.type('und');
  await doubleTap(visitor.button(LABEL.tile(1, 'F', LABEL.absent)));
  await visitor.button(LABEL.tile(1, 'F', 'green')).waitFor();
  await visitor.paste('hound:ggggg');
  await doubleTap(visitor.button(LABEL.keep));
  await visitor.button(LABEL.kept).dblclick();
  await visitor.button(LABEL.keep).waitFor();
  await doubleTap(visitor.button(LABEL.newGame));
  await singleTap(visitor.button(LABEL.undo));
  await eventually(visitor.rows).toHaveLength(3);
  expect(await visitor.button(LABEL.kept).count()).toBe(0);
});

test('a rated opener becomes mine, a likely answer is offered beside it, and a tapped word is not saved unasked', async () => {
  const visitor = await visit('openers/?list=original&rate=crane+moist', SMALL_PHONE);
  await visitor.button(LABEL.makeMine).tap();
  await visitor.open('');
  await visitor.paste('crane:gggg-');
  await visitor.button(LABEL.likelyAnswer('crank')).waitFor();
  expect(await visitor.offScreen('.advice')).toEqual([]);
  await visitor.button(LABEL.playOpener('moist')).tap();
  await doubleTap(visitor.button(LABEL.enter));
  expect(await visitor.text('.status-line')).toContain(PHRASE.noTileChanged);
  expect(await visitor.rows()).toEqual(['crane:gggg-']);
});

test('nothing moves while a screenshot is mended, a wrong colour gets a message, and rows come and go', async () => {
  const visitor = await visit(ENDGAME, SMALL_PHONE);
  const { rows } = parseRows('plain:----y snort:ggggg', { alphabet: PLAIN_ALPHABET });
  await visitor.pickFile(LABEL.screenshot, 'shot.png', drawScreenshot({ rows }).encodeSync('png'));
  await visitor.page.getByRole('img', { name: LABEL.picture }).waitFor();
  const dialog = visitor.page.getByRole('dialog');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  await dialog.evaluate((each) => Promise.all(each.getAnimations().map(({ finished }) => finished)));
  const layout = () => boxesOf(visitor, 'dialog :is(.tile, .key, .tool)');
  const before = await layout();
  await doubleTap(button(LABEL.tile(3, 'A', LABEL.absent)));
  await singleTap(button(LABEL.present));
  expect(await visitor.data('dialog [role=alert]')).toEqual(['1', 'PLAIN', 'SNORT']);
  await eventually(layout).toEqual(before);

  await doubleTap(button(LABEL.removeRow));
  await doubleTap(button(LABEL.addRowAbove));
  await visitor.page.keyboard.type('fuzzy');
  await singleTap(button(LABEL.reviewPicture));
  await eventually(visitor.rows).toEqual(['fuzzy:-----', 'snort:ggggg']);
});

test.each(['monster+picture', 'understanding+international'])(
  'the review of %s has one line a word',
  async (words) => {
    const visitor = await visit(`review/?words=${words}`, SMALL_PHONE);
    await visitor.page.locator('.plays').waitFor();
    const boxes = await boxesOf(visitor, '.plays .mini-row, .steps summary .word');
    expect(boxes.filter(({ height, right }) => height > 30 || right > 320)).toEqual([]);
  },
);

test('the boards of Octordle keep their places, and show only whole rows, all of them where a repair is offered', async () => {
  const answers = ['hound', 'vivid', 'crane', 'moist', 'plaza', 'geese', 'abide', 'funny'];
  const rows = playRows(['slate', 'crane', 'doing'], answers, PLAIN_ALPHABET).map(formatRow).join('+');
  const visitor = await visit(`?list=original&attempts=${rows.replace('slate:-----', 'slate:----g')}`, PHONE);
  await visitor.button(LABEL.repair).first().waitFor();
  const sides = (await boxesOf(visitor, '.board')).map(({ left }) => Number(left > 100));
  expect(sides).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
  const shares = await visitor.page.locator('.rows-before .row').evaluateAll((all) =>
    all.map((row) => {
      const [own, frame] = [row, row.parentElement!].map((each) => each.getBoundingClientRect());
      const height = Math.min(own.bottom, frame.bottom) - Math.max(own.top, frame.top);
      return own.left > frame.right - 1 ? 0 : Math.max(0, Math.round((10 * height) / own.height) / 10);
    }),
  );
  expect([shares.slice(0, 3), shares.filter((share) => share % 1 > 0)]).toEqual([[1, 1, 1], []]);
});

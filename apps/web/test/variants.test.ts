import { formatRow, playRow, type Row } from '@wordle-solver/core/client';
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL } from './labels.ts';
import { dataIn } from './visitor.ts';

const visit = setUpSite();

test('Dordle by touch: a solved board keeps its place, and undo and edit act on both', async () => {
  const visitor = await visit('?list=original', SMALL_PHONE);
  await visitor.changeSettings(() => visitor.field(LABEL.game).selectOption('Dordle'));
  const board = (number: number) => visitor.page.getByRole('group', { name: LABEL.board(number) });
  await visitor.tapKeys('hound');
  await board(1).getByRole('button', { name: LABEL.solved }).tap();
  await visitor.tapColors('hound', 'vivid', board(2));
  await visitor.button(LABEL.enter).tap();
  expect(await visitor.data('.solved')).toEqual(['1', 'HOUND']);
  expect(await visitor.rows()).toEqual(['hound:ggggg', 'hound:----g']);

  await visitor.button(LABEL.editSolvedRow(1, 1, 'HOUND')).tap();
  await visitor.tapColors('hound', 'pound', board(1));
  await visitor.button(LABEL.enter).tap();
  expect(await visitor.rows()).toEqual(['hound:-gggg', 'hound:----g']);
  await visitor.button(LABEL.undo).tap();
  await visitor.button(LABEL.undo).tap();
  expect(await visitor.rows()).toEqual([]);
  expect(await visitor.page.locator('.board').count()).toBe(2);
});

test.each([
  ['Quordle', ['hound', 'vivid', 'crane', 'moist']],
  ['Octordle', ['hound', 'vivid', 'crane', 'moist', 'plaza', 'geese', 'abide', 'funny']],
])('%s is won within its limit on a phone', async (_, answers) => {
  const visitor = await visit(`?boards=${answers.length}&list=original`, PHONE);
  const rows: Row[] = [];
  while (rows.length < answers.length + 5 && !(await visitor.isOver())) {
    rows.push(playRow(rows, await visitor.bestGuess(), answers));
    await visitor.paste(formatRow(rows[rows.length - 1]));
    await eventually(() => visitor.page.locator('.board-chips button').count()).toBe(rows.length);
  }
  expect(await visitor.data('.outcome')).toEqual([`${rows.length}`]);
  await visitor.reload();
  await eventually(() => visitor.page.locator('.solved').count()).toBe(answers.length);
  await eventually(visitor.reviewed).toEqual([`${answers.length}`, `${rows.length}`]);
  expect(await visitor.text('#review .scores + small')).toMatch(/estimate/i);
});

test("the solver beats the practice page's Absurdle in four", async () => {
  const solver = await visit('?absurdle=1');
  const player = await visit('practice/');
  await player.changeSettings(() => player.field(LABEL.game).selectOption('Absurdle'));
  for (let turn = 1; turn <= 4; turn++) {
    await player.enter(await solver.bestGuess());
    await eventually(player.rows).toHaveLength(turn);
    await solver.enter((await player.rows())[turn - 1]);
  }
  expect(await player.data('.outcome')).toEqual(['4']);
});

test('compare charts each strategy, with its hardest words and its tree', async () => {
  const visitor = await visit('compare/');
  await visitor.field(LABEL.opener).fill('sale');
  await visitor.button(LABEL.playAll).click();
  expect(await visitor.text('form [role=alert]')).toMatch(/"sale".*\b4\b/);
  await visitor.field(LABEL.opener).fill('salet');
  await visitor.field(LABEL.entropy).uncheck();
  const helpers: unknown[] = [];
  visitor.page.on('worker', (worker) => helpers.push(worker));
  await visitor.button(LABEL.playAll).click();
  await eventually(() => visitor.page.getByRole('img', { name: LABEL.gamesChart }).count()).toBe(2);

  const hasCores = await visitor.page.evaluate(
    () => navigator.hardwareConcurrency > 1 && !crossOriginIsolated,
  );
  expect(helpers.length > 0).toBe(hasCores);

  const optimal = visitor.page.getByRole('region', { name: LABEL.optimal });
  expect(await optimal.innerText()).toMatch(/3\.42\d\d.*2,315/s);
  await optimal.getByText(LABEL.hardest).click();
  expect(await optimal.locator('.hardest li').first().innerText()).toMatch(/5: SALET › /);
  await optimal.getByText(LABEL.tree).click();
  await optimal.getByRole('button', { name: /^grey, grey, grey, grey, grey/ }).click();
  const position = async () => dataIn(await optimal.locator('[aria-live]').innerText());
  expect(await position()).toEqual(['221', expect.stringMatching(/^[A-Z]{5}$/)]);
  await visitor.button(LABEL.back).click();
  expect(await position()).toEqual(['2,315', 'SALET']);
});

import { formatRow, playRow, type Row } from '@wordle-solver/core/client';
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';

const visit = setUpSite();

test('Dordle by touch: a solved board folds away, and undo and edit act on both', async () => {
  const visitor = await visit('?list=original', SMALL_PHONE);
  await visitor.changeSettings(() => visitor.field('Game').selectOption('Dordle'));
  const board = (name: string) => visitor.page.getByRole('group', { name });
  await visitor.tapKeys('hound');
  await board('Board 1').getByRole('button', { name: 'Solved' }).tap();
  await visitor.tapColors('hound', 'vivid', board('Board 2'));
  await visitor.button('Enter').tap();
  expect(await visitor.text('.solved')).toBe('Board 1: HOUND');
  expect(await visitor.rows()).toEqual(['hound:----g']);

  await visitor.button('Edit row 1, Board 1: HOUND').tap();
  await visitor.tapColors('hound', 'pound', board('Board 1'));
  await visitor.button('Enter').tap();
  expect(await visitor.rows()).toEqual(['hound:-gggg', 'hound:----g']);
  await visitor.button('Undo').tap();
  await visitor.button('Undo').tap();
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
  expect(await visitor.text('.outcome')).toBe(`Solved in ${rows.length} guesses.`);
  await visitor.reload();
  await eventually(() => visitor.page.locator('.solved').count()).toBe(answers.length);
  await eventually(() => visitor.text('#review')).toMatch(/boards in \d+ guesses\s+Estimated\s+Skill\s+≈/);
});

test("the solver beats the practice page's Absurdle in four", async () => {
  const solver = await visit('?absurdle=1');
  const player = await visit('practice/');
  await player.changeSettings(() => player.field('Game').selectOption('Absurdle'));
  for (let turn = 1; turn <= 4; turn++) {
    await player.enter(await solver.bestGuess());
    await eventually(player.rows).toHaveLength(turn);
    await solver.enter((await player.rows())[turn - 1]);
  }
  expect(await player.text('.outcome')).toBe('Solved in 4 guesses.');
});

test('compare charts each strategy, with its hardest words and its tree', async () => {
  const visitor = await visit('compare/');
  await visitor.field('Opener').fill('sale');
  await visitor.button('Play every game').click();
  expect(await visitor.text('form [role=alert]')).toContain('"sale" has 4 letters');
  await visitor.field('Opener').fill('salet');
  await visitor.field('Entropy').uncheck();
  const helpers: unknown[] = [];
  visitor.page.on('worker', (worker) => helpers.push(worker));
  await visitor.button('Play every game').click();
  await eventually(() => visitor.page.getByRole('img', { name: /^Games by guesses/ }).count()).toBe(2);

  const hasCores = await visitor.page.evaluate(
    () => navigator.hardwareConcurrency > 1 && !crossOriginIsolated,
  );
  expect(helpers.length > 0).toBe(hasCores);

  const optimal = visitor.page.getByRole('region', { name: 'Optimal' });
  expect(await optimal.innerText()).toMatch(/3\.42\d\d.*in 2,315 games/s);
  await optimal.getByText('Hardest words').click();
  expect(await optimal.locator('.hardest li').first().innerText()).toMatch(/5: SALET › /);
  await optimal.getByText('Decision tree').click();
  await optimal.getByRole('button', { name: /^absent, absent, absent, absent, absent/ }).click();
  expect(await optimal.innerText()).toMatch(/With 221 words left, play [A-Z]{5}/);
  await visitor.button('Back').click();
  expect(await optimal.innerText()).toContain('With 2,315 words left, play SALET');
});

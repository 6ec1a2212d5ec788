import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite } from './site.ts';

const visit = setUpSite();

const PAST = '2024-03-12 sound\n2024-03-13 hound\n2024-03-14 bound';
const LOST = `Wordle 998 X/6\n\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`;

test('past answers mark used words, and serve a puzzle that is pasted or named', async () => {
  const visitor = await visit('?attempts=pound:-gggg', PHONE);
  const used = () => visitor.page.locator('.candidate .used').allInnerTexts();
  await visitor.importPast(PAST, '3 past answers');
  await eventually(async () => (await used()).sort()).toEqual([
    'used 2024-03-12',
    'used 2024-03-13',
    'used 2024-03-14',
  ]);

  await visitor.changeSettings(() =>
    visitor
      .field('Another puzzle')
      .fill('997')
      .then(() => visitor.button('Choose').click()),
  );
  await eventually(used).toEqual([]);
  expect(await visitor.text('.caption')).toContain('997');

  await visitor.paste(LOST);
  await visitor.enter('found');
  await visitor.reload();
  await eventually(used).toEqual(['used 2024-03-12']);
  for (const word of ['sound', 'round', 'wound', 'mound']) await visitor.enter(word);
  await eventually(() => visitor.text('#review')).toContain('HOUND was not found');
  await visitor.button('New game').click();
  await eventually(visitor.query).toBe('');

  await visitor.goTo('Find');
  await visitor.field('Pattern').fill('hound');
  await eventually(() => visitor.text('.chips')).toMatch(/^HOUND\s+used\s2024-03-13$/);

  await visitor.goTo('Review');
  await visitor.page.locator('textarea').fill('crane');
  await visitor.page.getByText('Lost, or not today’s puzzle?').click();
  await visitor.field('The puzzle’s number or date').fill('14 March 2024');
  await visitor.button('Review').click();
  await eventually(() => visitor.text('#review')).toContain('BOUND was not found');
  await visitor.goTo('Group chat');
  await visitor.page.locator('textarea').fill('Wordle 998 1/6\n🟩🟩🟩🟩🟩');
  await visitor.button('Read the chat').click();
  expect(await visitor.text('.behind .word')).toBe('HOUND');
});

test('an everyday word stands beside an obscure one, and a setting keeps to those', async () => {
  const visitor = await visit('?list=original', PHONE);
  await eventually(() => visitor.text('.advice.everyday')).toMatch(/(CRATE|TRACE|SLATE)\s+costs ≈?0\.00/);
  await visitor.changeSettings(() => visitor.page.getByLabel('Everyday words').check());
  await visitor.enter('crane--y-y');
  await eventually(() => visitor.text('[data-proof]')).toBe('Proven best among everyday words');
  await visitor.open('practice/');
  await eventually(() => visitor.text('.caption')).toContain('everyday words');
});

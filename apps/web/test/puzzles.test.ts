import { expect, test } from 'vitest';
import { DETAILED, eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';
import { dataIn } from './visitor.ts';

const visit = setUpSite();

const PAST = '2024-03-12 sound\n2024-03-13 hound\n2024-03-14 bound';
const LOST = `Wordle 998 X/6\n\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`;

test('past answers mark used words, and serve a puzzle that is pasted or named', async () => {
  const visitor = await visit('?attempts=pound:-gggg', { ...PHONE, ...DETAILED });
  const used = async () => (await visitor.page.locator('.candidate .used').allInnerTexts()).flatMap(dataIn);
  await visitor.importPast(PAST, PHRASE.pastAnswers(3));
  await eventually(async () => (await used()).sort()).toEqual(['2024-03-12', '2024-03-13', '2024-03-14']);

  await visitor.changeSettings(() =>
    visitor
      .field(LABEL.anotherPuzzle)
      .fill('997')
      .then(() => visitor.button(LABEL.choosePuzzle).click()),
  );
  await eventually(used).toEqual([]);
  expect(await visitor.text('.caption')).toContain('997');

  await visitor.paste(LOST);
  await visitor.enter('found');
  await visitor.reload();
  await eventually(used).toEqual(['2024-03-12']);
  for (const word of ['sound', 'round', 'wound', 'mound']) await visitor.enter(word);
  await eventually(visitor.reviewed).toEqual(['HOUND']);
  await visitor.button(LABEL.newGame).click();
  await eventually(visitor.query).toBe('');
  // A row ends the search for an opener, which nothing here looks at.
  await visitor.enter('pound-gggg');

  await visitor.goTo(LABEL.findTab);
  await visitor.field(LABEL.pattern).fill('hound');
  await eventually(() => visitor.data('.chips')).toEqual(['HOUND', '2024-03-13']);

  await visitor.goTo(LABEL.reviewTab);
  await visitor.page.locator('textarea').fill('crane');
  await visitor.page.getByText(LABEL.reviewOptions).click();
  await visitor.field(LABEL.reviewPuzzle).fill('14 March 2024');
  await visitor.button(LABEL.review).click();
  await eventually(visitor.reviewed).toEqual(['BOUND']);
  await visitor.goTo(LABEL.groupTab);
  await visitor.page.locator('textarea').fill('Wordle 998 1/6\n🟩🟩🟩🟩🟩');
  await visitor.button(LABEL.readChat).click();
  expect(await visitor.text('.inferred .word')).toBe('HOUND');
});

test('an everyday word stands beside an obscure one, and a setting keeps to those', async () => {
  const visitor = await visit('?list=original&everyday=0', { ...PHONE, ...DETAILED });
  await eventually(() => visitor.text('.advice.everyday')).toMatch(/(CRATE|TRACE|SLATE)\D+0\.00/);
  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.everyday).check());
  await visitor.enter('crane--y-y');
  await eventually(() => visitor.text('[data-proof]')).toMatch(PHRASE.provenEveryday);
  await visitor.open('practice/');
  await eventually(() => visitor.text('.caption')).toContain(PHRASE.everydayWords);
});

test('an obscure word stands beside the everyday one where it is clearly better', async () => {
  const visitor = await visit('?attempts=crane:---gy&list=original', SMALL_PHONE);
  await visitor.page.locator('.advice.everyday', { hasText: 'BITSY' }).tap();
  expect((await visitor.text('[data-kind=draft]')).replace(/\s/g, '')).toBe('BITSY');
});

// The site as a new player meets it, and what "Show details" adds.
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';

const visit = setUpSite();

const SOLVERS_TERMS = /[≈≥]|not proven|cost|candidate|colouring|entropy|knuth|\bgroups?\b(?! chat)|\d\.\d\d/i;

test('a game and its review have none of the solver’s own terms, until details are asked for', async () => {
  const visitor = await visit('', PHONE);
  for (const row of ['crane---g-', 'moist-g---', 'houndggggg']) {
    await visitor.bestGuess();
    expect(await visitor.text('.best .reason')).toMatch(/\b(about \d|one word)/);
    expect(await visitor.text('main')).not.toMatch(SOLVERS_TERMS);
    await visitor.enter(row);
  }
  await eventually(() => visitor.data('.typical')).toEqual([
    expect.stringMatching(/^[45]\.\d$/),
    expect.stringMatching(/^\d$/),
    '10',
    expect.stringMatching(/^\d$/),
    '10',
  ]);
  expect(await visitor.page.locator('#review').textContent()).not.toMatch(SOLVERS_TERMS);

  await visitor.changeSettings(async () => {
    expect(await visitor.page.locator('dialog').textContent()).not.toMatch(SOLVERS_TERMS);
    await visitor.page.getByLabel(LABEL.showDetails).check();
    await visitor.field(LABEL.strategy).waitFor();
  });
  await visitor.reload();
  await eventually(() => visitor.page.locator('#review').textContent()).toMatch(/≈.*cost/s);
});

test('rare words are a tap away', async () => {
  const visitor = await visit('?attempts=stare:g-g-g', PHONE);
  await eventually(visitor.candidates).toContain('SHAPE');
  const likely = await visitor.candidates();
  expect(await visitor.data('.status-line')).toEqual([`${likely.length}`]);
  await visitor.button(LABEL.showRare).tap();
  expect(await visitor.candidates()).toEqual([
    ...likely,
    ...Array(26 - likely.length).fill(expect.any(String)),
  ]);
});

test('an empty board says that past answers are missing, and leads to them', async () => {
  const visitor = await visit('', SMALL_PHONE);
  await visitor.button(LABEL.addPast).tap();
  await visitor.field(LABEL.pastAnswers).fill('2021-06-19 cigar\n2021-06-20 rebut');
  await visitor.button(LABEL.usePastList).tap();
  await visitor.page.locator('dialog', { hasText: PHRASE.pastAnswers(2) }).waitFor();
  expect(await visitor.button(LABEL.addPast).count()).toBe(0);
});

test('Review takes the game that has just ended, and a chat outlasts a visit to another page', async () => {
  const visitor = await visit('?attempts=crane:---g-+moist:-g---+hound:ggggg', PHONE);
  await visitor.goTo(LABEL.groupTab);
  await visitor.page.locator('textarea').fill('Sam: Wordle 987 4/6\nAna: Wordle 987 3/6');
  await visitor.button(LABEL.readChat).tap();

  await visitor.goTo(LABEL.reviewTab);
  await eventually(visitor.reviewed).toEqual(['HOUND', '3']);
  expect(visitor.query()).toContain('words=crane+moist+hound');

  await visitor.goTo(LABEL.groupTab);
  await eventually(() => visitor.text('.people tbody')).toMatch(/Ana.*Sam/s);
});

test('a winning guess that was a gamble says why it is graded so', async () => {
  const visitor = await visit('review/?words=stare+patch+match+latch+watch', PHONE);
  await eventually(visitor.grades).toMatchObject({ WATCH: 'risky' });
  expect(await visitor.text('.steps > li:last-child .why')).toMatch(/^It won, but/);
});

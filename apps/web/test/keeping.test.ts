// Nothing that a visitor entered or chose is lost.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DETAILED, ENDGAME, eventually, PHONE, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';
import { Visitor } from './visitor.ts';

const visit = setUpSite();

const TWO_ROWS = ['crane:---g-', 'moist:-g---'];

async function secondTab({ page, url }: Visitor, path = '') {
  const other = new Visitor(await page.context().newPage(), url, []);
  await other.open(path);
  return other;
}

test('the game and the engine outlast a deployment', async () => {
  const visitor = await visit('', { expectedErrors: /404|RSC/ });
  for (const row of TWO_ROWS) await visitor.enter(row.replace(':', ''));
  await visitor.bestGuess();
  await visitor.page.route(/engine\.|\.txt/, (route) => route.fulfill({ status: 404 }));
  await visitor.importPast('2022-01-01 found', PHRASE.pastAnswers(1));
  await visitor.page.unroute(/engine\.|\.txt/);
  await visitor.page.route(/\.txt/, (route) => route.fulfill({ status: 404 }));
  await visitor.goTo(LABEL.findTab);
  await visitor.goTo(LABEL.solveTab);
  await eventually(visitor.rows).toEqual(TWO_ROWS);
});

test('imports add up, in any tab, and can be exported', async () => {
  const visitor = await visit(ENDGAME);
  const other = await secondTab(visitor, ENDGAME);
  await visitor.importPast('2022-01-01 found\n2022-01-02 wound', PHRASE.pastAnswers(2));
  await other.importPast('2022-01-03 bound', PHRASE.pastAnswers(3));
  await eventually(() => visitor.text('.notes')).toContain(PHRASE.pastAnswers(3));
  const download = visitor.page.waitForEvent('download');
  await visitor.changeSettings(() => visitor.button(LABEL.exportPast).click());
  expect(Object.values(JSON.parse(readFileSync(await (await download).path(), 'utf8')).dated)).toEqual([
    'found',
    'wound',
    'bound',
  ]);
});

test('settings made in two tabs are both kept, and reach the other pages', async () => {
  const visitor = await visit();
  const other = await secondTab(visitor);
  await other.goTo(LABEL.practiceTab);
  await visitor.changeSettings(() => visitor.field(LABEL.hard).check());
  await other.changeSettings(() => other.field(LABEL.dark).check());
  await other.goTo(LABEL.solveTab);
  await eventually(() => other.text('.caption')).toContain(PHRASE.hardMode);
  const third = await secondTab(visitor);
  await eventually(() => third.text('.caption')).toContain(PHRASE.hardMode);
  expect(await third.page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('a reload keeps an edit, its undo and its redo', async () => {
  const visitor = await visit(`?attempts=${TWO_ROWS.join('+')}`);
  await visitor.page.locator('.row[data-kind=played] .tile').first().click();
  await eventually(visitor.query).toContain('crane:y--g-');
  await visitor.reload();
  await visitor.button(LABEL.undo).click();
  await eventually(visitor.rows).toEqual(TWO_ROWS);
  await visitor.reload();
  await visitor.button(LABEL.redo).click();
  await eventually(visitor.rows).toEqual(['crane:y--g-', TWO_ROWS[1]]);
});

test('a reload keeps the rows of a reopened board', async () => {
  const visitor = await visit('?attempts=crane:ggggg,-----+moist:,-g---&boards=2');
  await visitor.button(LABEL.editSolvedRow(1, 1, 'CRANE')).click();
  await visitor.page.locator('.row[data-kind=draft] .tile').first().click();
  await visitor.button(LABEL.enter).click();
  await eventually(visitor.query).toContain('crane:-gggg');
  await visitor.reload();
  await eventually(() => visitor.text('.status-line')).toMatch(new RegExp(`2.*${PHRASE.noColours}`));
  expect(await visitor.rows()).toContain('moist:-g---');
});

test('a lost result waits through a reload, asks for its answer and is reviewed', async () => {
  const visitor = await visit('?list=original');
  await visitor.bestGuess();
  await visitor.paste(`Wordle 1,000 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`);
  await visitor.enter('found');
  await eventually(visitor.query).toContain('found');
  await visitor.reload();
  await eventually(() => visitor.text('.status-line')).toMatch(/row 2/i);
  for (const word of ['bound', 'mound', 'round', 'sound', 'wound']) await visitor.enter(word);
  await eventually(() => visitor.text('.status-line')).toContain(PHRASE.askForAnswer);
  await visitor.enter('hound');
  await eventually(visitor.reviewed).toEqual(['HOUND']);
});

test('the skip link adds no step to Back, and a game that Back replaces can be redone', async () => {
  const visitor = await visit('?attempts=crane:---g-');
  await visitor.goTo(LABEL.findTab);
  await visitor.goTo(LABEL.solveTab);
  await visitor.page.getByRole('link', { name: LABEL.skipLink }).press('Enter');
  await visitor.enter('moist-g---');
  await eventually(visitor.query).toContain('moist');
  await visitor.page.goBack();
  await eventually(() => visitor.text('h1')).toContain(LABEL.findTab);
  await visitor.page.goBack();
  await eventually(visitor.rows).toEqual(TWO_ROWS.slice(0, 1));
  await visitor.button(LABEL.redo).click();
  await eventually(visitor.rows).toEqual(TWO_ROWS);
});

test('choosing hard mode keeps the practice word', async () => {
  const visitor = await visit('practice/?seed=42');
  await visitor.changeSettings(() => visitor.field(LABEL.hard).check());
  await eventually(visitor.query).toBe('?seed=42&mode=hard');
});

test('Stop keeps the finished cards, which say what they are of', async () => {
  const visitor = await visit('compare/');
  await visitor.field(LABEL.opener).fill('salet');
  await visitor.button(LABEL.playAll).click();
  const card = visitor.page.getByRole('region', { name: LABEL.optimal });
  await card.getByText(PHRASE.provenPlay).waitFor();
  await visitor.button(LABEL.stop).click();
  expect(await card.innerText()).toMatch(/original.*normal.*\b5\b.*\b6\b.*3\.42\d\d/is);
});

test('a tab left open knows the date', async () => {
  const visitor = await visit(ENDGAME, {
    prepare: (context) => context.clock.setFixedTime('2021-06-21T12:00:00'),
  });
  await visitor.importPast('2021-06-19 cigar\n2021-06-20 rebut', PHRASE.upToDate);
  await visitor.page.clock.setFixedTime('2021-06-29T12:00:00');
  await visitor.button(LABEL.newGame).click();
  await eventually(() => visitor.text('.notes')).toContain(PHRASE.daysBehind(8));
  await visitor.importPast('2021-06-25 sissy', PHRASE.pastAnswers(3));
  await eventually(() => visitor.text('.notes')).toContain(PHRASE.pastAnswers(3));
});

test('a review on a slowed processor finds what a quick one does', async () => {
  const visitor = await visit('?attempts=adieu:-----+story:--yyg&everyday=0', DETAILED);
  await visitor.importPast('2022-01-01 found', PHRASE.pastAnswers(1));
  await visitor.reload();
  await visitor.bestGuess();
  // The review runs in the worker, to which a clock that races is a slow processor.
  await visitor.page.workers()[0].evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 50;
  });
  await visitor.enter('cornyggggg');
  await visitor.page.locator('.steps summary').first().click();
  await eventually(() => visitor.text('#review .steps dl > :nth-child(2) dd')).toMatch(
    /^≈ 0\.(1[5-9]|2[0-5])/,
  );
  expect(await visitor.text('#review')).not.toMatch(/risk/i);
});

test('a phone shows the likelier repair and the next', async () => {
  const visitor = await visit('?attempts=adieu:y--y-+slart:g----', PHONE);
  await eventually(() => visitor.text('.dock .repair')).toMatch(/\b2\b.*\b3\b.*\bA\b.*green/);
  const { y, height } = (await visitor.page.locator('.dock .repair').nth(1).boundingBox())!;
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test('a repair leads where only a string from the counts fits', async () => {
  const visitor = await visit('?attempts=crane:y--g-+moist:-g---&mode=hard');
  await visitor.button(LABEL.repair).first().waitFor();
  await visitor.page.locator('[data-announcement]', { hasText: 'MOIST' }).waitFor();
  expect(await visitor.text('.play')).not.toMatch(/JOHNC|100%/);
});

test('spoiler-free offers no repair unasked, and warns before it tells', async () => {
  const visitor = await visit(ENDGAME);
  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.spoilerFree).check());
  await visitor.open('?attempts=crane:-y--y+field:yyy--+refit:yggg-');
  for (const title of LABEL.hintTitles) await visitor.button(LABEL.hint(title)).click();
  await visitor.button(LABEL.tellingHint).waitFor();
  expect(await visitor.button(LABEL.repair).count()).toBe(0);
});

test('an old browser is told so', async () => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => Reflect.deleteProperty(window, 'DecompressionStream'));
  await visitor.page.reload();
  expect(await visitor.page.locator('html').getAttribute('data-too-old')).toMatch(/Safari.*16\.4/);
  expect(await visitor.page.locator('main').isVisible()).toBe(false);
});

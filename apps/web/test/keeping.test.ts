// Nothing that a visitor entered or chose is lost.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, PHONE, setUpSite } from './site.ts';
import { Visitor } from './visitor.ts';

const visit = setUpSite();

const TWO_ROWS = ['crane:---g-', 'moist:-g---'];

async function secondTab({ page, url }: Visitor) {
  const other = new Visitor(await page.context().newPage(), url, []);
  await other.open('');
  return other;
}

test('the game and the engine outlast a deployment', async () => {
  const visitor = await visit('', { expectedErrors: /404|RSC/ });
  for (const row of TWO_ROWS) await visitor.enter(row.replace(':', ''));
  await visitor.bestGuess();
  await visitor.page.route(/engine\.|\.txt/, (route) => route.fulfill({ status: 404 }));
  await visitor.importPast('2022-01-01 found', '1 past answer');
  await visitor.page.unroute(/engine\.|\.txt/);
  await visitor.page.route(/\.txt/, (route) => route.fulfill({ status: 404 }));
  await visitor.goTo('Find');
  await visitor.goTo('Solve');
  await eventually(visitor.rows).toEqual(TWO_ROWS);
});

test('imports add up, in any tab, and can be exported', async () => {
  const visitor = await visit();
  const other = await secondTab(visitor);
  await visitor.importPast('2022-01-01 found\n2022-01-02 wound', '2 past answers');
  await other.importPast('2022-01-03 bound', '3 past answers');
  await eventually(() => visitor.text('.notes')).toContain('3 past answers');
  const download = visitor.page.waitForEvent('download');
  await visitor.changeSettings(() => visitor.button('Export your list').click());
  expect(Object.values(JSON.parse(readFileSync(await (await download).path(), 'utf8')).dated)).toEqual([
    'found',
    'wound',
    'bound',
  ]);
});

test('settings made in two tabs are both kept, and reach the other pages', async () => {
  const visitor = await visit();
  const other = await secondTab(visitor);
  await other.goTo('Practice');
  await visitor.changeSettings(() => visitor.field('Hard').check());
  await other.changeSettings(() => other.field('Dark').check());
  await other.goTo('Solve');
  await eventually(() => other.text('.caption')).toContain('hard mode');
  const third = await secondTab(visitor);
  await eventually(() => third.text('.caption')).toContain('hard mode');
  expect(await third.page.locator('html').getAttribute('data-theme')).toBe('dark');
});

test('a reload keeps an edit, its undo and its redo', async () => {
  const visitor = await visit(`?attempts=${TWO_ROWS.join('+')}`);
  await visitor.page.locator('.row[data-kind=played] .tile').first().click();
  await eventually(visitor.query).toContain('crane:y--g-');
  await visitor.reload();
  await visitor.button('Undo').click();
  await eventually(visitor.rows).toEqual(TWO_ROWS);
  await visitor.reload();
  await visitor.button('Redo').click();
  await eventually(visitor.rows).toEqual(['crane:y--g-', TWO_ROWS[1]]);
});

test('a reload keeps the rows of a reopened board', async () => {
  const visitor = await visit('?attempts=crane:ggggg,-----+moist:,-g---&boards=2');
  await visitor.button('Edit row 1, Board 1: CRANE').click();
  await visitor.page.locator('.row[data-kind=draft] .tile').first().click();
  await visitor.button('Enter').click();
  await eventually(visitor.query).toContain('crane:-gggg');
  await visitor.reload();
  await eventually(() => visitor.text('.status-line')).toContain('Row 2 has no colours');
  expect(await visitor.rows()).toContain('moist:-g---');
});

test('a lost result waits through a reload, asks for its answer and is reviewed', async () => {
  const visitor = await visit('?list=original');
  await visitor.bestGuess();
  await visitor.paste(`Wordle 1,000 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`);
  await visitor.enter('found');
  await eventually(visitor.query).toContain('found');
  await visitor.reload();
  await eventually(() => visitor.text('.status-line')).toContain('row 2');
  for (const word of ['bound', 'mound', 'round', 'sound', 'wound']) await visitor.enter(word);
  await eventually(() => visitor.text('.status-line')).toContain('Type its answer');
  await visitor.enter('hound');
  await eventually(() => visitor.text('#review')).toContain('HOUND was not found');
});

test('the skip link adds no step to Back, and a game that Back replaces can be redone', async () => {
  const visitor = await visit('?attempts=crane:---g-');
  await visitor.goTo('Find');
  await visitor.goTo('Solve');
  await visitor.page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await visitor.enter('moist-g---');
  await eventually(visitor.query).toContain('moist');
  await visitor.page.goBack();
  await eventually(() => visitor.text('h1')).toContain('Find');
  await visitor.page.goBack();
  await eventually(visitor.rows).toEqual(TWO_ROWS.slice(0, 1));
  await visitor.button('Redo').click();
  await eventually(visitor.rows).toEqual(TWO_ROWS);
});

test('choosing hard mode keeps the practice word', async () => {
  const visitor = await visit('practice/?seed=42');
  await visitor.changeSettings(() => visitor.field('Hard').check());
  await eventually(visitor.query).toBe('?seed=42&mode=hard');
});

test('Stop keeps the finished cards, which say what they are of', async () => {
  const visitor = await visit('compare/');
  await visitor.field('Opener').fill('salet');
  await visitor.button('Play every game').click();
  const card = visitor.page.getByRole('region', { name: 'Optimal' });
  await card.getByText('after SALET is proven best').waitFor();
  await visitor.button('Stop').click();
  expect(await card.innerText()).toMatch(/Original list, normal mode, 5 letters, 6 guesses.*Average/s);
});

test('a tab left open knows the date', async () => {
  const visitor = await visit('', {
    prepare: (context) => context.clock.setFixedTime('2021-06-21T12:00:00'),
  });
  await visitor.importPast('2021-06-19 cigar\n2021-06-20 rebut', 'up to date');
  await visitor.page.clock.setFixedTime('2021-06-29T12:00:00');
  await visitor.page.keyboard.press('Shift');
  await eventually(() => visitor.text('.notes')).toContain('8 days behind');
  await visitor.importPast('2021-06-25 sissy', '3 past answers');
  await eventually(() => visitor.text('.notes')).toContain('3 past answers');
});

test('a review on a slowed processor finds what a quick one does', async () => {
  const visitor = await visit('review/');
  await visitor.importPast('2022-01-01 found', '1 past answer');
  await visitor.open('?attempts=adieu:-----+story:--yyg');
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  // Throttling spares workers, so theirs is a clock that races.
  await visitor.bestGuess();
  await visitor.page.workers()[0].evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 50;
  });
  await visitor.enter('cornyggggg');
  await visitor.page.locator('.steps summary').first().click();
  await eventually(() => visitor.text('#review .steps li')).toMatch(/it cost\s+≈ 0\.(1[5-9]|2[0-5])/);
  expect(await visitor.text('#review')).not.toMatch(/risk/i);
});

test('a phone shows the likelier repair and the next', async () => {
  const visitor = await visit('?attempts=adieu:y--y-+slart:g----', PHONE);
  await eventually(() => visitor.text('.dock .repair')).toContain('Row 2: if letter 3 (A) was correct');
  const { y, height } = (await visitor.page.locator('.dock .repair').nth(1).boundingBox())!;
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test('a repair leads where only a string from the counts fits', async () => {
  const visitor = await visit('?attempts=crane:y--g-+moist:-g---&mode=hard');
  await visitor.button('Fix it').first().waitFor();
  await visitor.page.locator('[data-announcement]', { hasText: 'MOIST' }).waitFor();
  expect(await visitor.text('.play')).not.toMatch(/JOHNC|100%/);
});

test('spoiler-free offers no repair unasked, and warns before it tells', async () => {
  const visitor = await visit();
  await visitor.changeSettings(() => visitor.page.getByLabel('Spoiler-free').check());
  await visitor.open('?attempts=crane:-y--y+field:yyy--+refit:yggg-');
  for (const title of ['Words left', 'Vowels', 'A repeated letter', 'A useful letter', 'The first letter'])
    await visitor.button(`Hint ${title}`).click();
  await visitor.button('Tell me A good guess').waitFor();
  expect(await visitor.button('Fix it').count()).toBe(0);
});

test('an old browser is told so', async () => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => Reflect.deleteProperty(window, 'DecompressionStream'));
  await visitor.page.reload();
  expect(await visitor.page.locator('html').getAttribute('data-too-old')).toContain('iOS or Safari 16.4');
  expect(await visitor.page.locator('main').isVisible()).toBe(false);
});

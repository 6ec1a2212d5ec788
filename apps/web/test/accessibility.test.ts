import { AxeBuilder } from '@axe-core/playwright';
import { PLAIN_ALPHABET, playRows } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { expect, test } from 'vitest';
import { DESKTOP, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

async function expectSound({ page }: Visitor, shown: string): Promise<void> {
  await page.locator(shown).first().waitFor();
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
}

test.each([
  ['light', { ...SMALL_PHONE, colorScheme: 'light' }],
  ['dark', { ...DESKTOP, colorScheme: 'dark' }],
  ['contrast', { ...PHONE, contrast: 'more' }],
] as const)('in the %s theme, axe finds nothing on any page and none is too wide', async (theme, device) => {
  const visitor = await visit('?attempts=crane:-yy-g&list=original', device);
  expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe(theme);
  await visitor.page.keyboard.type('barge');
  await expectSound(visitor, '.split-bars');
  await visitor.button('Settings').click();
  await visitor.page.getByText('Import or paste a list').click();
  await expectSound(visitor, 'dialog');

  await visitor.open('?attempts=crane:-----,ggggg,y----,-g---+slate:----g,,-----,-----+x');
  await visitor.page.keyboard.type('moist');
  await expectSound(visitor, '[data-conflict]');

  const won = drawScreenshot({ rows: playRows(['pound', 'hound'], ['hound'], PLAIN_ALPHABET), toast: 0.8 });
  await visitor.pickFile('Screenshot', 'won.png', won.encodeSync('png'));
  await expectSound(visitor, '[data-unsure]');
  await visitor.button('Close').click();
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });

  await visitor.goTo('Practice');
  await visitor.button(/^Hint/).click();
  await expectSound(visitor, '.hint-steps p');

  await visitor.goTo('Find');
  await expectSound(visitor, '.chips');

  await visitor.open('openers/?list=original&rate=parse+clint');
  await expectSound(visitor, '.distribution');

  await visitor.goTo('Test strategies');
  for (const name of ['Optimal', 'Entropy']) await visitor.field(name).uncheck();
  await visitor.button('Play every game').click();
  await visitor.page.getByText('Hardest words').click();
  await visitor.page.getByText('Decision tree').click();
  await visitor.page.locator('.branches button').nth(30).click();
  await expectSound(visitor, '.branches');

  await visitor.open('review/?words=salet+hatch&list=original');
  await visitor.page.locator('.steps summary').first().click();
  await visitor.button('Keep in diary').click();
  await expectSound(visitor, '#review .choices');

  await visitor.goTo('Diary');
  await expectSound(visitor, '.trend');

  await visitor.goTo('Group chat');
  await visitor.page.locator('textarea').fill('Sam: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\nJo: Wordle 1,234 X/6');
  await visitor.button('Read the chat').click();
  await visitor.field('That day’s answer').fill('hound');
  await visitor.button('Show words').click();
  await expectSound(visitor, '.behind');
});

test('the three tile states differ by more than colour', async () => {
  const visitor = await visit('?attempts=crane:-yg--');
  await visitor.bestGuess();
  const looks = await visitor.page
    .locator('[data-kind=played] .tile')
    .evaluateAll((tiles) =>
      tiles
        .slice(0, 3)
        .map((tile) => `${getComputedStyle(tile).borderRadius} ${getComputedStyle(tile).fontWeight}`),
    );
  expect(new Set(looks).size).toBe(3);
});

test('a row can be coloured with Tab and Space alone', async () => {
  const visitor = await visit('?list=original');
  await visitor.page.getByRole('link', { name: 'Solve' }).focus();
  await visitor.page.keyboard.type('crane');
  for (const key of ['Tab', 'Tab', 'Space', 'Space', 'Shift+Tab', 'Shift+Tab', 'Enter'])
    await visitor.page.keyboard.press(key);
  expect(await visitor.rows()).toEqual(['crane:-g---']);
});

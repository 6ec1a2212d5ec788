import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PLAIN_ALPHABET, playRows } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import type * as Axe from 'axe-core';
import { expect, test } from 'vitest';
import { DESKTOP, eventually, PHONE, setUpSite, SMALL_PHONE } from './site.ts';
import { LABEL } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Each theme is checked at one size of screen. */
const THEMES = {
  dark: { viewport: DESKTOP.viewport, colorScheme: 'dark', contrast: 'no-preference' },
  contrast: { viewport: PHONE.viewport, colorScheme: 'light', contrast: 'more' },
  light: { viewport: SMALL_PHONE.viewport, colorScheme: 'light', contrast: 'no-preference' },
} as const;

const themeOf = ({ page }: Visitor) => page.locator('html').getAttribute('data-theme');

/** The labels of the buttons whose icon lies over their text. It runs in the page. */
function coveredLabels(): (string | null)[] {
  const covered = [...document.querySelectorAll('.button > svg')].filter((icon) => {
    const label = document.createRange();
    label.selectNodeContents(icon.parentElement!);
    label.setStartAfter(icon);
    return icon.getBoundingClientRect().right > label.getBoundingClientRect().left;
  });
  return covered.map((icon) => icon.parentElement!.textContent);
}

/** Checks the page as it stands in every theme, which costs less than reaching it again for each. */
async function expectSound(visitor: Visitor, shown: string): Promise<void> {
  const { page } = visitor;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  for (const [theme, { viewport, ...media }] of Object.entries(THEMES)) {
    await page.setViewportSize(viewport);
    await page.emulateMedia(media);
    await eventually(() => themeOf(visitor)).toBe(theme);
    await page.locator(shown).first().waitFor();
    const violations = await page.evaluate(async () =>
      (await axe.run({ resultTypes: ['violations'] })).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      ),
    );
    expect(violations, theme).toEqual([]);
    expect(await page.evaluate(coveredLabels), theme).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), theme).toBe(viewport.width);
  }
}

test.each(Object.entries(THEMES))(
  'a device that asks for the %s theme starts in it',
  async (theme, device) => {
    expect(await themeOf(await visit('', device))).toBe(theme);
  },
);

test('in every theme, axe finds nothing in the game or in Find, and neither is too wide', async () => {
  const visitor = await visit('?attempts=crane:-yy-g&list=original', SMALL_PHONE);
  await visitor.page.keyboard.type('barge');
  await expectSound(visitor, '.suggestions small');
  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.showDetails).check());
  await expectSound(visitor, '.split-bars');
  await visitor.button(LABEL.settings).click();
  await visitor.page.getByText(LABEL.importPast).click();
  await expectSound(visitor, 'dialog');

  await visitor.open('?attempts=crane:-----,ggggg,y----,-g---+slate:----g,,-----,-----+x');
  await visitor.page.keyboard.type('moist');
  await expectSound(visitor, '[data-conflict]');

  const won = drawScreenshot({ rows: playRows(['pound', 'hound'], ['hound'], PLAIN_ALPHABET), toast: 0.8 });
  await visitor.pickFile(LABEL.screenshot, 'won.png', won.encodeSync('png'));
  await expectSound(visitor, '[data-unsure]');
  await visitor.button(LABEL.close).click();
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });

  await visitor.goTo(LABEL.practiceTab);
  await visitor.button(LABEL.anyHint).click();
  await expectSound(visitor, '.hint-steps p');

  await visitor.goTo(LABEL.findTab);
  await expectSound(visitor, '.chips');
});

test('in every theme, axe finds nothing in the reports and none is too wide', async () => {
  const visitor = await visit('openers/?list=original&rate=parse+clint', SMALL_PHONE);
  await expectSound(visitor, '.distribution');

  await visitor.goTo(LABEL.compareTab);
  for (const name of [LABEL.optimal, LABEL.entropy]) await visitor.field(name).uncheck();
  await visitor.button(LABEL.playAll).click();
  await visitor.page.getByText(LABEL.hardest).click();
  await visitor.page.getByText(LABEL.tree).click();
  await visitor.page.locator('.branches button').nth(30).click();
  await expectSound(visitor, '.branches');

  await visitor.open('review/?words=salet+hatch&list=original');
  await visitor.page.locator('.steps summary').first().click();
  await visitor.button(LABEL.keep).click();
  await expectSound(visitor, '#review .chips');
  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.showDetails).check());
  await expectSound(visitor, '#review .choices');

  await visitor.goTo(LABEL.diaryTab);
  await expectSound(visitor, '.trend');

  await visitor.goTo(LABEL.groupTab);
  await visitor.page.locator('textarea').fill('Sam: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩\nJo: Wordle 1,234 X/6');
  await visitor.button(LABEL.readChat).click();
  await visitor.field(LABEL.chatAnswer).fill('hound');
  await visitor.button(LABEL.showWords).click();
  await expectSound(visitor, '.inferred');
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
  await visitor.page.getByRole('link', { name: LABEL.solveTab }).focus();
  await visitor.page.keyboard.type('crane');
  for (const key of ['Tab', 'Tab', 'Space', 'Space', 'Shift+Tab', 'Shift+Tab', 'Enter'])
    await visitor.page.keyboard.press(key);
  expect(await visitor.rows()).toEqual(['crane:-g---']);
});

// A seeded random walk over the built site. WALK_SEED and WALK_STEPS choose another walk.
import { parseRows, PLAIN_ALPHABET, seededRandom } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ENDGAME, eventually, PHONE, setUpSite } from './site.ts';
import { doubleTap, singleTap } from './touch.ts';
import { LABEL, PHRASE } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 9);
/** A guard against hangs, not a measure of speed. */
const TIMEOUT_MS = 120_000 + STEPS * 5000;

const PASTES = [
  'crane:---g- moist:-g---',
  'crane:---g- pound:-gggg hound:ggggg',
  'crane:ggggg,----- moist:--y--',
  'Wordle 1,000 2/6*\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩\ncrane hound',
  `Wordle 1,001 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`,
  'adieu story snort short',
  'hello, world: 🙂',
];
const PICTURES = ['plain:----y snort:ggggg', 'crane:-y-yy siren:--gyy', 'crane:ggggg,---g- moist:-g---'].map(
  (text) =>
    drawScreenshot({ rows: parseRows(text, { alphabet: PLAIN_ALPHABET }).rows, toast: 0.7 }).encodeSync(
      'png',
    ),
);
const GAMES = ['Wordle', 'Dordle', 'Octordle', 'Absurdle', 'Termo', 'Sutom', 'Nerdle'];
const PAGES = [LABEL.solveTab, LABEL.solveTab, LABEL.reviewTab, LABEL.practiceTab];

/** The game or the review on a page, without what is half entered or may still be refined. */
const shownOn = (page: Page): Promise<string[]> =>
  page
    .locator(
      '.caption, .row:is([data-kind=played], [data-kind=awaiting]) .tile, .plays > :first-child .tile, .plays > :first-child .word',
    )
    .evaluateAll((all) => all.map((each) => `${each.textContent} ${each.dataset.tile ?? ''}`));

function movesOf(visitor: Visitor, random: () => number): Record<string, () => Promise<unknown>> {
  const { page } = visitor;
  const any = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const dialog = page.locator('dialog');
  const isOnReview = (): boolean => page.url().includes('/review/');
  // A control may go while the finger is on its way, so a tap is aimed at a place.
  const tapAny = async (selector: string, tap = any([singleTap, doubleTap])): Promise<void> => {
    const places = await page.locator(selector).evaluateAll((all) =>
      all
        .map((each) => each.getBoundingClientRect())
        .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight)
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    const place = any(places);
    if (places.length > 0) await tap({ page, ...place });
  };
  const controls = 'main button:enabled:not(.caption)';
  return {
    tap: () => tapAny(`${controls}:not(.key)`, singleTap),
    doubleTap: () => tapAny(`${controls}:not(.key)`, doubleTap),
    async play() {
      await tapAny('.best, .likely');
      await tapAny('[data-kind=draft] button');
      await tapAny('.enter');
    },
    async paste() {
      if (!isOnReview()) return visitor.paste(any(PASTES));
      await visitor.field(LABEL.reviewWords).fill(any(PASTES));
      await singleTap(visitor.button(LABEL.review));
    },
    async screenshot() {
      if ((await visitor.field(LABEL.screenshot).count()) === 0) return;
      await visitor.pickFile(LABEL.screenshot, 'shot.png', any(PICTURES));
      await dialog.locator('.tile, [role=alert]').first().waitFor();
      for (let taps = any([0, 0, 2, 5]); taps > 0; taps--)
        await tapAny('dialog :is(.tile, .colors .key, .tool)');
      await tapAny('dialog button.primary');
    },
    async changeGame() {
      await visitor.button(LABEL.settings).click();
      await dialog.getByLabel(LABEL.game, { exact: true }).selectOption(any(GAMES));
    },
    changePage: () => visitor.goTo(any(PAGES)),
    reload: () => visitor.reload(),
    async back() {
      await page.goBack();
      if (!page.url().startsWith(visitor.url)) await page.goForward();
    },
  };
}

test(
  `no step of walk ${SEED} crashes a page, and a reload and the address show the same`,
  { timeout: TIMEOUT_MS },
  async () => {
    const [visitor, friend] = [await visit(ENDGAME, PHONE), await visit('find/', PHONE)];
    const { page } = visitor;
    await friend.page.addInitScript(() =>
      [localStorage, sessionStorage].forEach((storage) => storage.clear()),
    );
    const random = seededRandom(SEED);
    const moves = Object.entries(movesOf(visitor, random));
    const bag: typeof moves = [];
    const trail: string[] = [];
    for (let step = 0; step < STEPS; step++) {
      // Every move is made once before any is made again, so that a short walk has them all.
      if (bag.length === 0) bag.push(...moves);
      const [[name, move]] = bag.splice(Math.floor(random() * bag.length), 1);
      trail.push(`${name} on ${page.url()}`);
      await move();
      // Escape closes a dialog, and ends an edit, which an address does not hold.
      await eventually(async () => {
        await page.keyboard.press('Escape');
        return page.locator('dialog').count();
      }).toBe(0);
      await page.keyboard.press('Escape');
      expect(await visitor.text(), trail.join('\n')).not.toContain(PHRASE.crashed);

      // A window that a page opens gets a copy of its tab's storage, so it loads as a reload would.
      const [twin] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open())]);
      let address = '';
      await expect
        .poll(
          async () => {
            if (address !== page.url())
              await Promise.all([twin, friend.page].map((each) => each.goto((address = page.url()))));
            const isBusy = (await page.locator('#review:not(:has(.plays, .failure))').count()) > 0;
            const [own, reloaded, shared] = await Promise.all([page, twin, friend.page].map(shownOn));
            return !isBusy && `${reloaded}` === `${own}` && `${shared}` === `${own}`
              ? 'same'
              : `${address}\n${own}\n${reloaded}\n${shared}`;
          },
          { timeout: 40_000, message: trail.slice(-8).join('\n') },
        )
        .toBe('same');
      await twin.close();
    }
  },
);

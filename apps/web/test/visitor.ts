import { feedbackFor, TILES } from '@wordle-solver/core/client';
import type { Locator, Page } from 'playwright-core';
import { LABEL } from './labels.ts';

/** The data in a text, without its wording: the words in capitals, the numbers, and the dates as YYYY-MM-DD. */
export const dataIn = (text: string): string[] =>
  text
    .replace(/\d\d? [A-Z][a-z]{2,3} \d{4}/g, (date) => new Date(`${date} UTC`).toISOString().slice(0, 10))
    .match(/\b\p{Lu}{3,}\b|(?:≈ ?)?\d+(?:[,./-]\d+)*%?/gu) ?? [];

/** What a person does on the site, and sees there. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly url: string,
    readonly requested: readonly string[],
  ) {}

  async open(path: string): Promise<void> {
    await this.page.goto(this.url + path);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async goTo(tab: string): Promise<void> {
    const link = this.page.getByRole('link', { name: tab });
    if (!(await link.first().isVisible())) await this.page.getByText(LABEL.moreTabs, { exact: true }).click();
    await link.first().click();
    await this.page.locator('.tabs [aria-current]', { hasText: tab }).waitFor({ state: 'attached' });
  }

  readonly text = (selector = 'body'): Promise<string> => this.page.locator(selector).first().innerText();
  readonly data = async (selector: string): Promise<string[]> => dataIn(await this.text(selector));
  /** The values of the figures on the page, in their order. */
  readonly figures = (): Promise<string[]> => this.page.locator('.figures-row dd').allInnerTexts();
  /** What the review's heading holds: the answer, and the number of guesses if it was found. */
  readonly reviewed = (): Promise<string[]> => this.data('#review h2');
  readonly scores = async (): Promise<{ skill: string; luck: string }> => ({
    skill: (await this.data('#review [data-score=skill] dd'))[0],
    luck: (await this.data('#review [data-score=luck] dd'))[0],
  });
  /** The grade of each word in the review. */
  readonly grades = (): Promise<Record<string, string>> =>
    this.page
      .locator('#review [data-grade]')
      .evaluateAll((steps) =>
        Object.fromEntries(
          steps.map((step) => [step.querySelector('.word')!.textContent, step.dataset.grade!]),
        ),
      );
  readonly query = (): string => decodeURIComponent(new URL(this.page.url()).search);
  readonly clipboard = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
  readonly candidates = (): Promise<string[]> => this.page.locator('.candidate .word').allInnerTexts();
  /** The parts of the page that are not wholly on the first screen. */
  readonly offScreen = (selector: string): Promise<string[]> =>
    this.page.locator(selector).evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const frame = element.closest('.boards')?.getBoundingClientRect() ?? {
            top: 0,
            bottom: innerHeight,
          };
          return left < 0 || right > innerWidth || top < frame.top - 1 || bottom > frame.bottom + 1;
        })
        .map(({ outerHTML }) => outerHTML),
    );
  readonly isOver = (): Promise<boolean> => this.page.locator('.outcome').isVisible();

  /** The played rows, such as `crane:--y-y`. */
  readonly rows = (): Promise<string[]> =>
    this.page.locator('.row[data-kind=played]').evaluateAll((rows) =>
      rows.map((row) => {
        const marks: Record<string, string> = { absent: '-', present: 'y', correct: 'g' };
        const tiles = [...row.querySelectorAll<HTMLElement>('.tile')];
        return `${row.textContent.toLowerCase()}:${tiles.map(({ dataset }) => marks[dataset.tile!]).join('')}`;
      }),
    );

  /** Once the search has ended. */
  readonly bestGuess = async (): Promise<string> =>
    (await this.text('.best:not(:has(.working)) strong')).toLowerCase();

  async enter(keys: string): Promise<void> {
    await this.page.keyboard.type(keys);
    await this.page.keyboard.press('Enter');
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async tapKeys(word: string): Promise<void> {
    for (const letter of word.toUpperCase()) await this.button(new RegExp(`^${letter}(,|$)`)).tap();
  }

  /** Taps each tile of the row being entered until it shows what the answer would give. */
  async tapColors(guess: string, answer: string, board = this.page.locator('.board')): Promise<void> {
    for (const [place, wanted] of feedbackFor(guess, answer).entries()) {
      const tile = board.locator('[data-kind=draft] .tile').nth(place);
      for (let taps = 0; taps < TILES.length && (await tile.getAttribute('data-tile')) !== wanted; taps++)
        await tile.tap();
    }
  }

  async changeSettings(change: () => Promise<unknown>): Promise<void> {
    await this.button(LABEL.settings).click();
    await change();
    await this.button(LABEL.close).click();
    await this.page.locator('dialog').waitFor({ state: 'detached' });
  }

  async importPast(text: string, expected: string): Promise<void> {
    await this.changeSettings(async () => {
      await this.page.getByText(LABEL.importPast).click();
      await this.field(LABEL.pastAnswers).fill(text);
      await this.button(LABEL.usePastList).click();
      await this.page.locator('dialog', { hasText: expected }).waitFor();
    });
  }

  async pickFile(label: string, name: string, content: string | Buffer): Promise<void> {
    await this.field(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  private async ready(): Promise<void> {
    await this.page.locator('header[data-ready]').waitFor();
  }
}

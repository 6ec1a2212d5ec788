import { feedbackFor, TILES } from '@wordle-solver/core/client';
import type { Locator, Page } from 'playwright-core';

/** The names by which tests find controls. When a control is reworded, only this table changes. */
export const LABEL = {
  // The navigation
  solveTab: 'Solve',
  practiceTab: 'Practice',
  reviewTab: 'Review',
  findTab: 'Find',
  diaryTab: 'Diary',
  groupTab: 'Group chat',
  compareTab: 'Test strategies',
  moreTabs: 'More',
  skipLink: 'Skip to the content',
  toSolver: 'Go to the solver',
  settings: 'Settings',
  close: 'Close',
  dismiss: 'Dismiss',
  retry: 'Try again',

  // The game
  enter: 'Enter',
  backspace: 'Backspace',
  undo: 'Undo',
  redo: 'Redo',
  newGame: 'New game',
  skipWord: /^Skip (word|[A-Z]+)$/,
  cancel: 'Cancel',
  removeRow: 'Remove row',
  solved: 'All green',
  repair: 'Fix it',
  hintsOnly: 'Hints only',
  showHint: 'Show',
  paste: 'Paste',
  pastedRows: 'Rows, or a shared result',
  addRows: 'Add to the board',
  sharePuzzle: 'Share puzzle',
  bestGuess: /^Best guess/,
  likelyAnswer: (word: string) => new RegExp(`^Likely answer ${word}`, 'i'),
  anyHint: /^Hint/,
  hint: (title: string) => `Hint ${title}`,
  hintTitles: ['Words left', 'Vowels', 'A repeated letter', 'A useful letter', 'The first missing letter'],
  checkWord: (word: string) => `Hint Check ${word}`,
  tellingHint: 'Tell me A good guess',
  playOpener: (word: string) => new RegExp(`^Your opener ${word}`, 'i'),
  board: (board: number) => `Board ${board}`,
  tile: (place: number, letter: string, state: string) => `Letter ${place}, ${letter}, ${state}`,
  editRow: (row: number) => `Edit row ${row}`,
  editSolvedRow: (row: number, board: number, word: string) => `Edit row ${row}, Board ${board}: ${word}`,
  showMore: (count: number) => `Show ${count} more`,

  // Settings
  game: 'Game',
  wordList: 'Word list',
  length: 'Length',
  strategy: 'Strategy',
  hard: 'Hard',
  strict: 'Fit all clues',
  dark: 'Dark',
  myOpener: 'My opener',
  everyday: 'Everyday words',

  addPast: /past answers.*Add them$/,
  showRare: /^Show \d+ rare words?$/,
  showDetails: 'Show details',
  spoilerFree: 'Spoiler-free',
  importWords: 'Import a word file',
  removeWords: 'Remove the word file',
  importPast: 'Import or paste a list',
  pastAnswers: 'Past answers, with or without dates',
  usePastList: 'Use this list',
  exportPast: 'Export your list',
  usePast: 'Use your past answers',
  anotherPuzzle: 'Another puzzle',
  choosePuzzle: 'Choose',

  // Screenshots
  screenshot: 'Screenshot',
  anotherPicture: 'Choose another',
  correctTile: 'Correct the tile',
  picture: 'Your picture',
  present: 'yellow',
  absent: 'grey',
  addRowAbove: 'Add row above',
  useRows: 'Use these rows',
  reviewPicture: 'Review this game',
  keepPicture: 'Save it to my diary',
  unsureTile: (place: number) => new RegExp(`^Letter ${place}, .*unsure$`),

  // Review
  reviewWords: 'Your words, a pasted result, or both',
  reviewOptions: 'Lost, or not today’s puzzle?',
  reviewPuzzle: 'The puzzle’s number or date',
  review: 'Review',
  example: 'Try an example',
  copySummary: 'Copy summary',
  copyLink: 'Copy link',

  // The diary
  keep: 'Save to diary',
  kept: 'In diary: take it out',
  replaceKept: 'Replace it with this game',
  moveKept: /^Move it/,
  useImported: 'Use the imported games for those days',
  undoRemoval: 'Removed. Undo',
  diaryFilter: 'Show',
  practiceGames: 'Practice Wordle',
  importDiary: 'Import a file',
  typeTotals: 'Type in your totals',
  correctTotals: 'Correct or remove your totals',
  totalsFields: [
    'Played',
    'Current streak',
    'Max streak',
    ...[1, 2, 3, 4, 5, 6].map((row) => `Won in ${row}`),
  ],
  totalsDay: 'Do they include today’s game?',
  saveTotals: 'Save totals',
  removeTotals: 'Remove totals',
  pasteResults: 'Paste results that you shared',
  pastedResults: 'Your results, or a chat that has them',
  addResults: 'Add to diary',
  monthFirst: 'Month first',
  backUp: 'Save a backup',
  removeKept: /^Remove the game/,

  // Find
  pattern: 'Pattern',
  has: 'Has letters',
  lacks: 'Lacks letters',
  notAt: 'Not at a place',

  // Group chat
  readChat: 'Read the chat',
  chatAnswer: 'That day’s answer',
  showWords: 'Show words',
  leaderboard: 'Leaderboard',
  byPuzzle: 'Guesses in each puzzle',

  // Openers
  openerToRate: 'Your starting word',
  rate: 'Rate',
  cheatSheet: 'What to play next',
  makeMine: 'Make it my opener',
  downloadCsv: 'Save as a spreadsheet',

  // Testing strategies
  opener: 'Opener',
  optimal: 'Optimal',
  entropy: 'Entropy',
  playAll: 'Play every game',
  stop: 'Stop',
  hardest: 'Hardest words',
  tree: 'Decision tree',
  back: 'Back',
  gamesChart: /^Games by guesses/,
};

/** A few words of each message that has no data by which to tell it from others. */
export const PHRASE = {
  pastAnswers: (count: number) => `${count} past answer`,
  upToDate: 'up to date',
  daysBehind: (days: number) => `${days} days behind`,
  hardMode: 'hard mode',
  everydayWords: 'everyday words',
  proven: /^Proven best$/,
  provenEveryday: /^Proven best .*everyday/,
  provenPlay: /SALET.*proven/,
  doesNotFit: 'does not fit',
  notListed: 'not in the word list',
  trap: 'trap',
  noTileChanged: 'No tile was changed',
  noColours: 'no colours',
  askForAnswer: 'its answer',
  askForFirstLetter: 'first letter',
  wordFileInUse: 'Now playing with',
  dayOrMonth: 'whether the day',
  listNotDownloaded: 'word list could not be downloaded',
  solverNotDownloaded: 'solver could not be downloaded',
  solverCrashed: 'stopped unexpectedly',
  notSaved: 'could not be saved',
  badLink: 'link could not be read',
  damaged: 'damaged',
  newerVersion: 'newer version',
  newerWordFile: /word file[^\n]*newer version/,
  damagedPast: /past answers[^\n]*damaged/,
  noBoard: 'No board',
  nothingShared: 'no picture',
  crashed: 'Something went wrong',
  noSuchPage: 'No page fits',
};

/** The data in a text, without its wording: the words in capitals, and the numbers, and the dates as YYYY-MM-DD. */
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

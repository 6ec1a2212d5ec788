// Decodes each row's word from how its letters look, how common it is and whether it agrees with the other rows. A cost
// is a negative log-probability, so costs add up and the lowest is the likeliest.
import { conflictOn, lettersOf, type Conflict, type Row } from '../../rules/index.ts';
import type { WordList } from '../../words/word-list.ts';

/** For each place in a row, the cost of each letter. The likeliest letter costs 0. */
export type LetterCosts = readonly ReadonlyMap<string, number>[];

interface DecodedRow {
  readonly guess: string;
  /** The places that could well have another letter, or whose colours contradict another row. */
  readonly doubts: readonly number[];
}

interface Spelling {
  readonly word: string;
  readonly cost: number;
}

/** The cost of a word that the list lacks. Players do use such words, so one clear letter can outweigh it. */
const UNLISTED = 8;
const CONFLICT = 12;
/** A reading is sure when every other costs this much more. */
const SURE_MARGIN = 4;
const MAX_SPELLINGS = 400;

const rarityOf = (id: number): number => Math.min(4, Math.log1p(id / 400));

/** The readings of a row, cheapest first: similar listed words, and the likeliest letters with any one changed. */
function spellingsOf(letterCosts: LetterCosts, list: WordList | undefined): Spelling[] {
  const likeliest = letterCosts.map((costs) => [...costs].find(([, cost]) => cost === 0)![0]);
  const costs = new Map<string, number>();
  for (const [place, letters] of letterCosts.entries())
    for (const [letter, cost] of letters) costs.set(likeliest.with(place, letter).join(''), cost + UNLISTED);
  if (list) {
    const { letters, letterNames, length } = list.index.data;
    const byNumber = letterCosts.map((placeCosts) =>
      letterNames.map((letter) => placeCosts.get(letter) ?? Infinity),
    );
    for (const id of list.guesses) {
      let cost = 0;
      for (let place = 0; place < length; place++) cost += byNumber[place][letters[id * length + place]];
      if (cost < UNLISTED + CONFLICT + SURE_MARGIN) costs.set(list.index.wordAt(id), cost + rarityOf(id));
    }
  }
  return [...costs]
    .map(([word, cost]) => ({ word, cost }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_SPELLINGS);
}

/** The tiles whose colours contradict each other, on any board. */
const conflictsIn = (rows: readonly Row[]): Conflict['tiles'] =>
  rows[0].feedback.flatMap((_, board) => conflictOn(rows, board)?.tiles ?? []);

/** The cheapest spelling once conflicts are counted, followed by those within SURE_MARGIN of it. */
function contenders(spellings: readonly Spelling[], conflicts: (word: string) => boolean): string[] {
  const tried: Spelling[] = [];
  let least = Infinity;
  for (const { word, cost } of spellings) {
    if (cost >= least + SURE_MARGIN) break;
    tried.push({ word, cost: cost + (conflicts(word) ? CONFLICT : 0) });
    least = Math.min(least, tried.at(-1)!.cost);
  }
  return tried
    .filter(({ cost }) => cost < least + SURE_MARGIN)
    .sort((a, b) => a.cost - b.cost)
    .map(({ word }) => word);
}

export function decodeRows(
  letterCosts: readonly LetterCosts[],
  colors: readonly Row['feedback'][],
  list?: WordList,
): DecodedRow[] {
  const spellings = letterCosts.map((row) => spellingsOf(row, list));
  const marginOf = (row: number): number => spellings[row][1].cost - spellings[row][0].cost;
  const trusted: Row[] = [];
  const words: string[][] = [];
  // The clearest rows are decided first, so that they constrain the others.
  for (const row of [...letterCosts.keys()].sort((a, b) => marginOf(b) - marginOf(a))) {
    const conflicts = (guess: string): boolean =>
      conflictsIn([...trusted, { guess, feedback: colors[row] }]).length > 0;
    words[row] = contenders(spellings[row], conflicts);
    if (!conflicts(words[row][0])) trusted.push({ guess: words[row][0], feedback: colors[row] });
  }

  const conflicts = conflictsIn(words.map(([guess], row) => ({ guess, feedback: colors[row] })));
  return words.map(([guess, ...rivals], row) => ({
    guess,
    doubts: lettersOf(guess).flatMap((letter, place) => {
      const isOverruled = letterCosts[row][place].get(letter)! > 1;
      const isContested = rivals.some((rival) => lettersOf(rival)[place] !== letter);
      const isInConflict = conflicts.some((tile) => tile.row === row && tile.place === place);
      return isOverruled || isContested || isInConflict ? place : [];
    }),
  }));
}

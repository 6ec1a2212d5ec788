// Chooses each row's word by how its letters look, how common it is and whether it goes with the other rows.
// A cost is minus the logarithm of a chance.
import { findConflict } from '../../rules/conflict.ts';
import { attemptsOn, type Row } from '../../rules/row.ts';
import { lettersOf } from '../../rules/word.ts';
import type { WordList } from '../../words/word-list.ts';

/** For each place in a row, the cost of each letter. The likeliest has none. */
export type Looks = readonly ReadonlyMap<string, number>[];

export interface Settled {
  readonly guess: string;
  /** The places that could well have another letter, or whose colours go against another row. */
  readonly doubts: readonly number[];
}

interface Spelling {
  readonly word: string;
  readonly cost: number;
}

/** Players do use words that a list lacks, so a clear letter outweighs this. */
const UNLISTED = 8;
const CONFLICT = 12;
/** A reading is sure when every other costs this much more. */
const SURE_MARGIN = 4;
const MOST_SPELLINGS = 400;

const rarityOf = (id: number): number => Math.min(4, Math.log1p(id / 400));

/** The list's words that look like the row, and its likeliest letters with any one changed. The cheapest first. */
function spellingsOf(looks: Looks, list: WordList | undefined): Spelling[] {
  const likeliest = looks.map((costs) => [...costs].find(([, cost]) => cost === 0)![0]);
  const costs = new Map<string, number>();
  for (const [place, letters] of looks.entries())
    for (const [letter, cost] of letters) costs.set(likeliest.with(place, letter).join(''), cost + UNLISTED);
  if (list) {
    const { letters, letterNames, length } = list.index.data;
    const byNumber = looks.map((look) => letterNames.map((letter) => look.get(letter) ?? Infinity));
    for (const id of list.guesses) {
      let cost = 0;
      for (let place = 0; place < length; place++) cost += byNumber[place][letters[id * length + place]];
      if (cost < UNLISTED + CONFLICT + SURE_MARGIN) costs.set(list.index.wordAt(id), cost + rarityOf(id));
    }
  }
  return [...costs]
    .map(([word, cost]) => ({ word, cost }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_SPELLINGS);
}

/** The tiles that no answer could have coloured so, on any board. */
function clashesIn(rows: readonly Row[]): { row: number; place: number }[] {
  return rows[0].feedback.flatMap((_, board) => {
    const attempts = attemptsOn(rows, board);
    return (
      findConflict(attempts)?.tiles.map(({ row, place }) => ({
        row: attempts[row].row,
        place,
      })) ?? []
    );
  });
}

/** The cheapest spelling, and then those that come near it. */
function contenders(spellings: readonly Spelling[], clashes: (word: string) => boolean): string[] {
  const tried: Spelling[] = [];
  let least = Infinity;
  for (const { word, cost } of spellings) {
    if (cost >= least + SURE_MARGIN) break;
    tried.push({ word, cost: cost + (clashes(word) ? CONFLICT : 0) });
    least = Math.min(least, tried.at(-1)!.cost);
  }
  return tried
    .filter(({ cost }) => cost < least + SURE_MARGIN)
    .sort((a, b) => a.cost - b.cost)
    .map(({ word }) => word);
}

export function settle(
  looks: readonly Looks[],
  colors: readonly Row['feedback'][],
  list?: WordList,
): Settled[] {
  const spellings = looks.map((row) => spellingsOf(row, list));
  const leadOf = (row: number): number => spellings[row][1].cost - spellings[row][0].cost;
  const trusted: Row[] = [];
  const words: string[][] = [];
  // The clearest rows go first, so that they can tell on the others.
  for (const row of [...looks.keys()].sort((a, b) => leadOf(b) - leadOf(a))) {
    const clashes = (guess: string): boolean =>
      clashesIn([...trusted, { guess, feedback: colors[row] }]).length > 0;
    words[row] = contenders(spellings[row], clashes);
    if (!clashes(words[row][0])) trusted.push({ guess: words[row][0], feedback: colors[row] });
  }

  const clashes = clashesIn(words.map(([guess], row) => ({ guess, feedback: colors[row] })));
  return words.map(([guess, ...rivals], row) => ({
    guess,
    doubts: lettersOf(guess).flatMap((letter, place) => {
      const isOverruled = looks[row][place].get(letter)! > 1;
      const isContested = rivals.some((rival) => lettersOf(rival)[place] !== letter);
      return isOverruled || isContested || clashes.some((tile) => tile.row === row && tile.place === place)
        ? place
        : [];
    }),
  }));
}

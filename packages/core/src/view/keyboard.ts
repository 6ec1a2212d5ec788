import { TILES } from '../rules/feedback.ts';
import type { Attempt, Tile } from '../rules/feedback.ts';
import { attemptsOn } from '../rules/row.ts';
import { lettersOf } from '../rules/word.ts';
import { alphabetOf, foreignListOf } from '../setup/setup.ts';
import { draftBoards } from '../store/draft.ts';

import type { State } from '../store/state.ts';

export interface KeyView {
  readonly letter: string;
  /** What is known of it on each open board. */
  readonly tiles: readonly (Tile | undefined)[];
}

/** The best that is known of each letter played. */
function letterTiles(attempts: readonly Attempt[]): Map<string, Tile> {
  const known = new Map<string, Tile>();
  for (const { guess, feedback } of attempts) {
    lettersOf(guess).forEach((letter, place) => {
      if (TILES.indexOf(feedback[place]) >= TILES.indexOf(known.get(letter) ?? 'absent'))
        known.set(letter, feedback[place]);
    });
  }
  return known;
}

export function keyboardView(state: State): KeyView[][] {
  const open = draftBoards(state);
  const known = (open.length > 0 ? open : [0]).map((board) => letterTiles(attemptsOn(state.rows, board)));
  return alphabetOf(state.setup)
    .keys(foreignListOf(state.setup) ? undefined : state.letters)
    .map((keys) => keys.map((letter) => ({ letter, tiles: known.map((tiles) => tiles.get(letter)) })));
}

// The requests for the likeliest words that gave somebody's shared squares.
import { unlessBad } from '../../base/index.ts';
import { dateOfShared } from '../../game/notation/share.ts';
import { chosenPuzzleOf } from '../../game/puzzle.ts';
import { reshape, type Setup } from '../../game/setup.ts';
import type { ChatResult } from './chat.ts';
import type { GridQuestion } from './infer-guesses.ts';
import type { PuzzleResults } from './standings.ts';

export type GridRequest = GridQuestion & { readonly kind: 'inferGuesses'; readonly setup: Setup };

const WORDS_A_ROW = 8;

export function gridRequest(setup: Setup, grids: GridQuestion['grids'], answer?: string): GridRequest {
  return { kind: 'inferGuesses', setup, grids, answer, shown: WORDS_A_ROW };
}

/** Whether the past answers may tell the round's answer. */
export const mayBeRecorded = (setup: Setup): boolean =>
  chosenPuzzleOf(setup) !== undefined && setup.past !== undefined;

/** The results of one puzzle whose squares can be read against one answer. */
export function withGrids({ results }: PuzzleResults): Required<ChatResult>[] {
  const all = [...results.values()].filter((each): each is Required<ChatResult> => each.grid !== undefined);
  return all.filter(({ grid }) => grid[0].length === all[0].grid[0].length);
}

/** The request for all the grids of one puzzle in a chat. It needs an answer that is typed or may be recorded. */
export function dayRequestFor(usual: Setup, day: PuzzleResults, answer = ''): GridRequest | undefined {
  const grids = withGrids(day).map(({ grid }) => grid);
  const shaped = grids.length > 0 && unlessBad(() => reshape(usual, { length: grids[0][0].length }));
  const setup = shaped && { ...shaped, puzzle: { date: dateOfShared(day) } };
  const typed = answer.trim() || undefined;
  return setup && (typed || mayBeRecorded(setup)) ? gridRequest(setup, grids, typed) : undefined;
}

// Examples for a screen's forms and messages, in the chosen game's own words.
import { lengthOf, playRow, type Row } from '../rules/index.ts';
import { LISTS } from '../words/lists/lists.ts';
import { listOf, type Game } from './game.ts';
import type { Setup } from './setup.ts';

/** A short game on the words of the game's list, of its length if there is one. The last word is the answer. */
export function exampleWords(game: Game): string[] {
  const examples = LISTS[listOf({ ...game, dict: undefined })!].examples.map((words) => words.split(' '));
  return examples.find(([word]) => lengthOf(word) === game.length) ?? examples[0];
}

export function exampleRows(game: Game): Row[] {
  const words = exampleWords(game);
  return words.map((guess) => playRow([], guess, new Array<string>(game.boards).fill(words.at(-1)!)));
}

/** The example as a game to review, where it can be played. */
export function exampleToReview({ game }: Setup): string | undefined {
  const words = exampleWords(game);
  return game.dict === undefined && game.boards === 1 && lengthOf(words[0]) === game.length
    ? words.join(' ')
    : undefined;
}

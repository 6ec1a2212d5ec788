// The requests behind the forms that both front ends have, from their fields as typed.
import { InputError } from '../basics/input-error.ts';
import type { Request } from '../engine/requests.ts';
import { patternLength } from '../notation/query.ts';
import type { Query } from '../notation/query.ts';
import { parseWords } from '../notation/rows.ts';
import { dateOfShared, gridOf, parseShare } from '../notation/share.ts';
import { lengthOf, parseWord } from '../rules/word.ts';
import { alphabetOf, changeSetup, chosenPuzzleOf, ordinarySetup } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';

const WORDS_A_ROW = 8;

export interface ReviewForm {
  readonly words: string;
  /** By default the puzzle's, where the past answers have it, and otherwise the last word. */
  readonly answer?: string;
  /** Its number or date. */
  readonly puzzle?: string;
}

export function reviewRequestFor(
  setup: Setup,
  { words, answer = '', puzzle = '' }: ReviewForm,
): Request<'review'> {
  const alphabet = alphabetOf(setup);
  const guesses = parseWords(words, alphabet);
  const last = guesses.at(-1);
  if (last === undefined) throw new InputError('bad-word', 'Type the words that you played, in order.');
  return {
    kind: 'review',
    setup: changeSetup(ordinarySetup(setup, lengthOf(last)), { puzzle: puzzle.trim() || undefined }),
    guesses,
    answer: answer.trim() === '' ? undefined : parseWord(answer.trim(), alphabet, lengthOf(last)),
    effort: 'background',
  };
}

export function behindRequestFor(setup: Setup, shared: string, answer: string): Request<'behind'> {
  const game = parseShare(shared, alphabetOf(setup));
  if (game.rows[0].feedback.length > 1)
    throw new InputError('bad-feedback', 'That result has several boards. Paste the squares of one.');
  const grid = gridOf(game);
  const dated = changeSetup(ordinarySetup(setup, grid[0].length), { puzzle: dateOfShared(game) });
  const isRecorded = chosenPuzzleOf(dated) !== undefined && dated.words.past !== undefined;
  if (answer.trim() === '' && !isRecorded) throw new InputError('bad-word', 'Type that day’s answer too.');
  return { kind: 'behind', setup: dated, grid, answer: answer.trim() || undefined, shown: WORDS_A_ROW };
}

export function findRequestFor(setup: Setup, query: Query, shown: number): Request<'find'> {
  return { kind: 'find', setup: ordinarySetup(setup, patternLength(query, alphabetOf(setup))), query, shown };
}

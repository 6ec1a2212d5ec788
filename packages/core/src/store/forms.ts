// The requests behind the forms that both front ends have, from their fields as typed.
import { InputError } from '../basics/input-error.ts';
import type { Request } from '../engine/requests.ts';
import { patternLength } from '../notation/query.ts';
import type { Query } from '../notation/query.ts';
import { parseWords } from '../notation/rows.ts';
import { gridOf, parseShare } from '../notation/share.ts';
import { lengthOf, parseWord } from '../rules/word.ts';
import { alphabetOf, ordinarySetup } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';

const WORDS_A_ROW = 8;

/** The answer is the last word unless it is given. */
export function reviewRequestFor(setup: Setup, words: string, answer = ''): Request<'review'> {
  const alphabet = alphabetOf(setup);
  const guesses = parseWords(words, alphabet);
  const last = guesses.at(-1);
  if (last === undefined) throw new InputError('bad-word', 'Type the words that you played, in order.');
  const solution = parseWord(answer.trim() || last, alphabet, lengthOf(last));
  return {
    kind: 'review',
    setup: ordinarySetup(setup, lengthOf(last)),
    guesses,
    answer: solution,
    effort: 'background',
  };
}

export function behindRequestFor(setup: Setup, shared: string, answer: string): Request<'behind'> {
  const game = parseShare(shared, alphabetOf(setup));
  if (game.rows[0].feedback.length > 1)
    throw new InputError('bad-feedback', 'That result has several boards. Paste the squares of one.');
  const grid = gridOf(game);
  if (answer.trim() === '') throw new InputError('bad-word', 'Type that day’s answer too.');
  return { kind: 'behind', setup: ordinarySetup(setup, grid[0].length), grid, answer, shown: WORDS_A_ROW };
}

export function findRequestFor(setup: Setup, query: Query, shown: number): Request<'find'> {
  return { kind: 'find', setup: ordinarySetup(setup, patternLength(query, alphabetOf(setup))), query, shown };
}

import { alphabetOf, formatFeedback, readValue, setupOf, type Options } from '@wordle-solver/core/game';
import { ALPHABETS, feedbackFor, lengthOf, parseWord } from '@wordle-solver/core/rules';
import { textOf } from './checks.ts';

/** The feedback that the game gives, such as `'--y-g'`. A game or an alphabet says which letters count as the same. */
export function feedback(
  guess: string,
  answer: string,
  options?: Pick<Options, 'game' | 'list' | 'alphabet'>,
): string {
  const alphabet = options?.alphabet
    ? ALPHABETS[readValue('alphabet', options.alphabet)!]
    : alphabetOf(setupOf({ game: options?.game, list: options?.list }).game);
  const word = parseWord(textOf(guess, 'the guess'), alphabet);
  return formatFeedback(feedbackFor(word, parseWord(textOf(answer, 'the answer'), alphabet, lengthOf(word))));
}

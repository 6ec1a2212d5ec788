import { badWord, quote, t } from '../base/index.ts';
import type { Alphabet } from './alphabet.ts';

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 15;

export const LENGTHS: readonly number[] = Array.from(
  { length: MAX_LENGTH - MIN_LENGTH + 1 },
  (_, i) => MIN_LENGTH + i,
);

const LETTERS = /^[\p{L}\p{M}]+$/u;
const DIGITS_AND_SIGNS = /^[\p{N}+\-*/=^().!%<>×÷]+$/u;

export const isLetters = (text: string): boolean => LETTERS.test(text);
export const isDigitsAndSigns = (text: string): boolean => DIGITS_AND_SIGNS.test(text);
/** Among other text, only an equals sign tells an equation from a number or a date. */
export const isWordOrEquation = (text: string): boolean =>
  isLetters(text) || (isDigitsAndSigns(text) && text.includes('='));

export const lettersOf = (word: string): string[] => [...word];
export const lengthOf = (word: string): number => lettersOf(word).length;

export const hasRepeat = (word: string): boolean => new Set(word).size < lengthOf(word);

export function parseWord(text: string, alphabet: Alphabet, length?: number): string {
  const word = alphabet.fold(text);
  if (!isLetters(word) && !isDigitsAndSigns(word))
    throw badWord(t('{text} is not a word: use letters only.', { text: quote(text) }));
  const actual = lengthOf(word);
  if (length === undefined ? actual < MIN_LENGTH || actual > MAX_LENGTH : actual !== length) {
    const wanted = length ?? t('{least} to {most}', { least: MIN_LENGTH, most: MAX_LENGTH });
    throw badWord(
      t('{text} has {actual, plural, one {# letter} other {# letters}}; words here have {wanted}.', {
        text: quote(text),
        actual,
        wanted,
      }),
    );
  }
  return word;
}

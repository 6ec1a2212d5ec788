import { countOf } from '../basics/format.ts';
import { InputError, quote } from '../basics/input-error.ts';

export const MIN_LENGTH = 3;
export const MAX_LENGTH = 15;

const LETTERS = /^[\p{L}\p{M}]+$/u;
const DIGITS_AND_SIGNS = /^[\p{N}+\-*/=^().!%<>×÷]+$/u;

export const isLetters = (text: string): boolean => LETTERS.test(text);
export const isDigitsAndSigns = (text: string): boolean => DIGITS_AND_SIGNS.test(text);
export const lettersOf = (word: string): string[] => [...word];
export const lengthOf = (word: string): number => lettersOf(word).length;

/** One spelling for each word. A dotted İ and a final Σ would otherwise lower-case to other letters. */
export function normalizeWord(text: string): string {
  return text.trim().normalize('NFC').replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** Upper case, tile for tile: ß stays one letter. */
export function displayWord(word: string): string {
  return lettersOf(word)
    .map((letter) => (lengthOf(letter.toUpperCase()) === 1 ? letter.toUpperCase() : letter))
    .join('');
}

export function parseWord(text: string, length?: number): string {
  const word = normalizeWord(text);
  if (!isLetters(word) && !isDigitsAndSigns(word)) {
    throw new InputError('bad-word', `${quote(text)} is not a word: use letters only.`);
  }
  const actual = lengthOf(word);
  if (length === undefined ? actual < MIN_LENGTH || actual > MAX_LENGTH : actual !== length) {
    const wanted = length ?? `${MIN_LENGTH} to ${MAX_LENGTH}`;
    throw new InputError(
      'bad-word',
      `${quote(text)} has ${countOf(actual, 'letter')}; words here have ${wanted}.`,
    );
  }
  return word;
}

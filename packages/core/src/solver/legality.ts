import { attemptsOn, lettersOf, modeViolation, refuseGuess } from '../rules/index.ts';
import type { Objection, Row, UnknownWord } from '../rules/index.ts';
import { hasWord } from '../words/word-list.ts';
import type { LoadedGame } from './position/position.ts';

export const isInWordList = ({ list }: LoadedGame, word: string): boolean =>
  hasWord(list, list.guesses, word);

function objectionsTo(game: LoadedGame, rows: readonly Row[], word: string): Objection[] {
  const { startsWith: letter = '', mode } = game.rules;
  const violation = modeViolation(mode, word, attemptsOn(rows, 0));
  const unlisted: Objection = word.startsWith(letter)
    ? { code: 'unlisted', word }
    : { code: 'wrong-first-letter', word, letter };
  const breach: Objection[] = violation ? [{ code: 'breaks-mode', word, mode, violation }] : [];
  return isInWordList(game, word) ? breach : [unlisted, ...breach];
}

export function requireLegal(game: LoadedGame, rows: readonly Row[], guess: string): void {
  const [objection] = objectionsTo(game, rows, guess);
  if (objection) refuseGuess(objection, game.alphabet);
}

export const objectionsToRows = (game: LoadedGame, rows: readonly Row[]): Objection[] =>
  rows.flatMap(({ guess }, row) => objectionsTo(game, rows.slice(0, row), guess));

/** The nearest word is the commonest one that differs in one letter, or by two neighbours that are swapped. */
export function unknownWord({ list, guesses }: LoadedGame, word: string): UnknownWord {
  const letters = lettersOf(word);
  const isNear = (other: readonly string[]): boolean => {
    const [first, second, third] = [...letters.keys()].filter((place) => other[place] !== letters[place]);
    const isSwap =
      second === first + 1 && other[first] === letters[second] && other[second] === letters[first];
    return second === undefined || (third === undefined && isSwap);
  };
  const near = guesses.find((id) => isNear(lettersOf(list.index.wordAt(id))));
  return { code: 'unknown-word', word, nearest: near === undefined ? undefined : list.index.wordAt(near) };
}

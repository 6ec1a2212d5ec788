import { InputError } from '../base/errors.ts';
import { modeViolation } from '../rules/mode.ts';
import { attemptsOn, type Row } from '../rules/row.ts';
import { lettersOf } from '../rules/word.ts';
import { hasWord } from '../words/word-list.ts';
import type { LoadedGame } from './position/position.ts';

export const isListedGuess = ({ list }: LoadedGame, word: string): boolean =>
  hasWord(list, list.guesses, word);

/** What a real game would say against a guess after these rows. `ending` closes the sentence on a word it lacks. */
function objectionsTo(game: LoadedGame, rows: readonly Row[], guess: string, ending = '.'): string[] {
  const { display } = game.alphabet;
  const { startsWith = '', mode } = game.rules;
  const violation = modeViolation(mode, guess, attemptsOn(rows, 0), game.alphabet);
  const why = guess.startsWith(startsWith)
    ? 'is not in the word list'
    : `does not start with ${display(startsWith)}`;
  const objections = [
    !isListedGuess(game, guess) && why + ending,
    violation && `breaks ${mode} mode: ${violation}.`,
  ];
  return objections.flatMap((objection) => (objection ? `${display(guess)} ${objection}` : []));
}

export function requireLegal(game: LoadedGame, rows: readonly Row[], guess: string): void {
  const [objection] = objectionsTo(game, rows, guess);
  if (objection) throw new InputError('bad-word', objection);
}

export const notesOnRows = (game: LoadedGame, rows: readonly Row[]): string[] =>
  rows.flatMap(({ guess }, row) =>
    objectionsTo(game, rows.slice(0, row), guess, ', but is taken as played.'),
  );

/** Names the commonest word that differs in one letter, or by two that are swapped. */
export function noteOnUnknown({ list, guesses, alphabet: { display } }: LoadedGame, word: string): string {
  const letters = lettersOf(word);
  const isNear = (other: readonly string[]): boolean => {
    const [first, second, third] = [...letters.keys()].filter((place) => other[place] !== letters[place]);
    return (
      second === undefined ||
      (third === undefined &&
        second === first + 1 &&
        other[first] === letters[second] &&
        other[second] === letters[first])
    );
  };
  const near = guesses.find((id) => isNear(lettersOf(list.index.wordAt(id))));
  return `${display(word)} is not a known word.${near === undefined ? '' : ` Did you mean ${display(list.index.wordAt(near))}?`}`;
}

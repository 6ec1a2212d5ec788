import { InputError } from '../basics/input-error.ts';
import { hasWord } from '../dictionary/word-list.ts';
import type { Game } from '../position/position.ts';
import { modeViolation } from '../rules/mode.ts';
import { attemptsOn } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';

export const isListedGuess = ({ list }: Game, word: string): boolean => hasWord(list, list.guesses, word);

/** What a real game would say against a guess after these rows, each as a sentence without its end. */
function objectionsTo(
  game: Game,
  rows: readonly Row[],
  guess: string,
): { unlisted?: string; violation?: string } {
  const {
    alphabet,
    mode,
    rules: { startsWith = '' },
  } = game;
  const word = alphabet.display(guess);
  const violation = modeViolation(mode, guess, attemptsOn(rows, 0), alphabet);
  const why = guess.startsWith(startsWith)
    ? 'is not in the word list'
    : `does not start with ${alphabet.display(startsWith)}`;
  return {
    unlisted: isListedGuess(game, guess) ? undefined : `${word} ${why}`,
    violation: violation && `${word} breaks ${mode} mode: ${violation}`,
  };
}

export function requireLegal(game: Game, rows: readonly Row[], guess: string): void {
  const { unlisted, violation } = objectionsTo(game, rows, guess);
  if (unlisted ?? violation) throw new InputError('bad-word', `${unlisted ?? violation}.`);
}

export function notesOnRows(game: Game, rows: readonly Row[]): string[] {
  return rows.flatMap(({ guess }, row) => {
    const { unlisted, violation } = objectionsTo(game, rows.slice(0, row), guess);
    return [
      ...(unlisted ? [`${unlisted}, but is taken as played.`] : []),
      ...(violation ? [`${violation}.`] : []),
    ];
  });
}

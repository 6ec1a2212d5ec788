// What follows from a setup's puzzle: the round's day, mode and first letter.
import { badOption, FIRST_PUZZLE, isPuzzleNumber, t, type IsoDate } from '../base/index.ts';
import { lettersOf, variantOf, type Mode, type Rules } from '../rules/index.ts';
import { alphabetOf, hasNumberedPuzzles, usesPastAnswers, type Game } from './game.ts';
import { dateOfShared, type SharedGame } from './notation/share.ts';
import { OPTIONS, readAs } from './options.ts';
import { withPuzzle, type Puzzle, type Setup } from './setup.ts';

export const modeOf = ({ preferences, puzzle }: Setup): Mode => puzzle.mode ?? preferences.mode;

export function rulesOf(setup: Setup): Rules {
  const { variant, boards, maxGuesses } = setup.game;
  return { variant, boards, maxGuesses, mode: modeOf(setup), startsWith: setup.puzzle.startsWith };
}

export const lacksFirstLetter = ({ game, puzzle }: Setup): boolean =>
  variantOf(game).givesFirstLetter === true && puzzle.startsWith === undefined;

/** Where the game gives the first letter, any word of the round tells which it is. */
export const withFirstLetterOf = (setup: Setup, word = ''): Setup =>
  lacksFirstLetter(setup)
    ? withPuzzle(setup, { startsWith: lettersOf(alphabetOf(setup.game).fold(word)).at(0) })
    : setup;

/** The day of the puzzle being solved, where that is known. */
export const dateOf = ({ puzzle }: Setup): IsoDate | undefined => puzzle.date ?? puzzle.startedOn;

/** Past answers say nothing about other games' answers, nor about a random word in practice. */
export const followsPastAnswers = ({ game, puzzle }: Setup): boolean =>
  usesPastAnswers(game) && (!puzzle.isPractice || puzzle.date !== undefined);

/** The chosen date, in a game whose past answers may tell that day's answer. */
export const chosenPuzzleOf = ({ game, puzzle }: Setup): IsoDate | undefined =>
  usesPastAnswers(game) ? puzzle.date : undefined;

/** The day of the New York Times puzzle that this round is taken to be, if it is one. */
export function numberedPuzzleOf(setup: Setup): IsoDate | undefined {
  const day = followsPastAnswers(setup) ? dateOf(setup) : setup.puzzle.date;
  return hasNumberedPuzzles(setup.game) && day !== undefined && day >= FIRST_PUZZLE ? day : undefined;
}

/** Reads a typed date or puzzle number. Other games count their puzzles from other days, so they need a date. */
export function readDay(game: Game, text: string): IsoDate {
  if (isPuzzleNumber(text.trim()) && !hasNumberedPuzzles(game))
    throw badOption(
      t('Puzzle numbers are known only for the New York Times game. Give the date as YYYY-MM-DD.'),
    );
  return readAs(OPTIONS.puzzle.type, text)!;
}

/** What the heading of a shared result, such as "Wordle 2,017 4/6*", says about its round. */
export const puzzleOfShared = (game: Game, shared: SharedGame): Puzzle =>
  shared.puzzle === undefined
    ? {}
    : {
        date: hasNumberedPuzzles(game) ? dateOfShared(shared) : undefined,
        mode: shared.hard && game.boards === 1 ? 'hard' : 'normal',
      };

import { GUESS_HINT, HINT_COUNT } from '../features/hints/hints.ts';
import { alphabetOf } from '../game/game.ts';
import { lacksFirstLetter, withFirstLetterOf } from '../game/puzzle.ts';
import type { Setup } from '../game/setup.ts';
import { openBoards } from '../rules/row.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { draftWord } from './draft.ts';
import type { State } from './state.ts';

/** The first letters that practice draws from, in a game that gives the first letter. */
const COMMON_INITIALS = 'abcdefgimprstv';

/** With the first letter, where the game gives one: that of the first row, even while it is being typed. */
export function playedSetupOf({ setup, rows, draft, practice }: State): Setup {
  const drawn = practice && COMMON_INITIALS[practice.seed % COMMON_INITIALS.length];
  return withFirstLetterOf(setup, drawn ?? rows.at(0)?.guess ?? draft.text);
}

/** The game gives the first letter, and nothing can be worked out until the player types it. */
export const asksForFirstLetter = (state: State): boolean => lacksFirstLetter(playedSetupOf(state));

export const isWon = ({ rows, setup }: State): boolean => openBoards(rows, setup.game.boards).length === 0;

export const isOutOfGuesses = (state: State): boolean =>
  !isWon(state) && state.awaiting.length === 0 && state.rows.length >= guessLimitOf(state.setup.game);

/** Otherwise play goes on past the limit, since the rules of the player's game may differ. */
export const isLost = (state: State): boolean =>
  isOutOfGuesses(state) && (state.practice ?? state.loss?.answer) !== undefined;

/** The next word typed is the answer to a lost game, and no guess. */
export const asksForAnswer = (state: State): boolean =>
  isOutOfGuesses(state) &&
  state.loss !== undefined &&
  state.loss.answer === undefined &&
  state.draft.editing === undefined;

export const isOver = (state: State): boolean => isWon(state) || isLost(state);

/** Whether a word can be typed: the game goes on, or one of its rows is being edited. */
export const takesInput = (state: State): boolean => !isOver(state) || state.draft.editing !== undefined;

const isKeptBack = ({ practice, settings, hintLevel }: State, untilHint: number): boolean =>
  (practice !== undefined || settings.spoilerFree) && hintLevel < untilHint;

/** Whether suggestions and candidates are kept back, and hints offered instead. */
export const isHiding = (state: State): boolean => isKeptBack(state, HINT_COUNT);

/** The best guess alone is given one hint sooner. */
export const showsGuess = (state: State): boolean => !isKeptBack(state, GUESS_HINT);

/** The word that the next hint would judge. */
export function ideaOf(state: State): string | undefined {
  const word = draftWord(state);
  return word !== state.checked?.word && state.draft.editing === undefined ? word : undefined;
}

/** No more of a word is typed than the first letter that the game gives. */
export function isDraftBlank(state: State): boolean {
  const text = alphabetOf(state.setup.game).fold(state.draft.text);
  return text === '' || text === playedSetupOf(state).puzzle.startsWith;
}

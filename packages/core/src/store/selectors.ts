import { openBoards } from '../rules/row.ts';
import { GUESS_HINT, HINT_COUNT } from '../wording/hints.ts';
import type { State } from './state.ts';

export const isWon = ({ rows, setup }: State): boolean => openBoards(rows, setup.rules.boards).length === 0;

export const isOver = (state: State): boolean => isWon(state) || state.practice?.answers !== undefined;

/** Whether a word can be typed: the game goes on, or one of its rows is being edited. */
export const takesInput = (state: State): boolean => !isOver(state) || state.draft.editing !== undefined;

const isKeptBack = ({ practice, preferences, hintLevel }: State, untilHint: number): boolean =>
  (practice !== undefined || preferences.spoilerFree) && hintLevel < untilHint;

/** Whether suggestions and candidates are kept back, and hints offered instead. */
export const isHiding = (state: State): boolean => isKeptBack(state, HINT_COUNT);

/** The best guess alone is given one hint sooner. */
export const showsGuess = (state: State): boolean => !isKeptBack(state, GUESS_HINT);

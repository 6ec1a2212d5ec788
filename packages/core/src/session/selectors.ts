import { unlessBad } from '../base/index.ts';
import { GUESS_HINT, HINT_COUNT } from '../features/hints/hints.ts';
import { alphabetOf, shapeOf } from '../game/game.ts';
import { NOTATIONS, readFeedback, tidyTyping } from '../game/notation/notations.ts';
import { parseRows, type ParsedRows } from '../game/notation/rows.ts';
import { lacksFirstLetter, withFirstLetterOf } from '../game/puzzle.ts';
import type { Setup } from '../game/setup.ts';
import {
  attemptsOn,
  guessLimitOf,
  lettersOf,
  openBoards,
  parseWord,
  restrictionsOf,
  variantOf,
} from '../rules/index.ts';
import type { Feedback, Row, Tile } from '../rules/index.ts';
import type { State } from './state.ts';

/** The rows that come before the draft. */
const rowsBefore = ({ rows, draft }: State): readonly Row[] => rows.slice(0, draft.editing);

export const draftBoards = (state: State): number[] => openBoards(rowsBefore(state), state.setup.game.boards);

/** The draft's text, once it is one whole word. */
export const draftWord = ({ draft, setup }: State): string | undefined =>
  unlessBad(() => parseWord(draft.text, alphabetOf(setup.game), setup.game.length));

export function parseDraftRows(state: State, text: string): ParsedRows {
  const { setup, settings, notationsUsed } = state;
  const earlier = rowsBefore(state);
  return parseRows(text, { ...shapeOf(setup.game), notation: settings.notation, notationsUsed, earlier });
}

/** Typed feedback for each open board. Commas between boards may be left out. */
export function typedByBoard({ draft, setup }: State): string[] {
  const parts = tidyTyping(draft.typed).replace(/\s/g, '').split(',');
  if (parts.length > 1 || setup.game.boards === 1) return parts;
  return parts[0].match(new RegExp(`.{1,${setup.game.length}}`, 'gu')) ?? [];
}

/** The draft's tiles on each board. Typed feedback comes first, then tapped tiles, shared colours and known greens. */
export function draftTiles(state: State): Feedback[] {
  const { draft, setup, awaiting, settings, notationsUsed = [] } = state;
  const alphabet = alphabetOf(setup.game);
  const word = alphabet.fold(draft.text);
  const letters = lettersOf(word);
  const open = draftBoards(state);
  const typed = typedByBoard(state);
  const notations = settings.notation ? [settings.notation] : [...notationsUsed, ...NOTATIONS];
  return Array.from({ length: setup.game.boards }, (_, board) => {
    const { at } = restrictionsOf(attemptsOn(rowsBefore(state), board));
    const known = (place: number): Tile =>
      (place === 0 && variantOf(setup.game).givesFirstLetter) ||
      at.some((fixed) => fixed.place === place && fixed.letter === letters[place])
        ? 'correct'
        : 'absent';
    const base =
      draft.tiles?.[board] ?? (draft.editing === undefined ? awaiting.at(0)?.feedback[board] : undefined);
    const text = open.includes(board) ? (typed.at(open.indexOf(board)) ?? '') : '';
    const start = [false, true]
      .flatMap((lenient) =>
        notations.map((notation) => readFeedback(text, word, notation, alphabet, lenient)),
      )
      .find((tiles) => tiles);
    return Array.from(
      { length: setup.game.length },
      (_, place) => start?.at(place) ?? base?.at(place) ?? known(place),
    );
  });
}

export const nextTile = (tile: Tile): Tile =>
  (({ absent: 'present', present: 'correct', correct: 'absent' }) as const)[tile];

export const blankTiles = ({ setup }: State): Feedback =>
  Array.from({ length: setup.game.length }, () => 'absent');

/** Finds a board whose colours Enter would save although the player has not seen it, typed them or pasted them. */
export function unseenBoard(state: State, seen: ReadonlySet<number>): number | undefined {
  const isByTiles = !state.practice && state.draft.typed === '' && state.awaiting.length === 0;
  return isByTiles && draftWord(state) !== undefined && state.setup.game.boards > 1
    ? draftBoards(state).find((board) => !seen.has(board))
    : undefined;
}

/** The first letters that practice draws from, in a game that gives the first letter. */
const COMMON_INITIALS = 'abcdefgimprstv';

/** Adds the first letter in a game that gives one. It comes from the first row, even while that is being typed. */
export function playedSetupOf({ setup, rows, draft, practice }: State): Setup {
  const drawn = practice && COMMON_INITIALS[practice.seed % COMMON_INITIALS.length];
  return withFirstLetterOf(setup, drawn ?? rows.at(0)?.guess ?? draft.text);
}

/** The game gives the first letter, and nothing can be worked out until the player types it. */
export const asksForFirstLetter = (state: State): boolean => lacksFirstLetter(playedSetupOf(state));

export const isWon = ({ rows, setup }: State): boolean => openBoards(rows, setup.game.boards).length === 0;

export const isOutOfGuesses = (state: State): boolean =>
  !isWon(state) && state.awaiting.length === 0 && state.rows.length >= guessLimitOf(state.setup.game);

/** A game is lost only once its answer is known. Until then play goes on, as the player's game may allow more guesses. */
export const isLost = (state: State): boolean =>
  isOutOfGuesses(state) && (state.practice ?? state.loss?.answer) !== undefined;

/** Whether the next word typed is taken as the answer of a lost game, and not as a guess. */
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

/** Whether the draft is empty, or has only the first letter that the game gives. */
export function isDraftBlank(state: State): boolean {
  const text = alphabetOf(state.setup.game).fold(state.draft.text);
  return text === '' || text === playedSetupOf(state).puzzle.startsWith;
}

import { unlessBad } from '../base/errors.ts';
import { alphabetOf, shapeOf } from '../game/game.ts';
import { NOTATIONS, readFeedback, tidyTyping } from '../game/notation/notations.ts';
import { parseRows, type ParsedRows } from '../game/notation/rows.ts';
import type { Feedback, Tile } from '../rules/feedback.ts';
import { restrictionsOf } from '../rules/restrictions.ts';
import { attemptsOn, openBoards, type Row } from '../rules/row.ts';
import { variantOf } from '../rules/rules.ts';
import { lettersOf, parseWord } from '../rules/word.ts';
import type { State } from './state.ts';

/** The rows that come before the draft. */
const rowsBefore = ({ rows, draft }: State): readonly Row[] => rows.slice(0, draft.editing);

export const draftBoards = (state: State): number[] => openBoards(rowsBefore(state), state.setup.game.boards);

/** The draft's text, once it is one whole word. */
export const draftWord = ({ draft, setup }: State): string | undefined =>
  unlessBad(() => parseWord(draft.text, alphabetOf(setup.game), setup.game.length));

export function parseDraftRows(state: State, text: string): ParsedRows {
  const { setup, settings, notationsUsed } = state;
  return parseRows(text, {
    ...shapeOf(setup.game),
    notation: settings.notation,
    notationsUsed,
    earlier: rowsBefore(state),
  });
}

/** Typed feedback for each open board. Commas between boards may be left out. */
export function typedByBoard({ draft, setup }: State): string[] {
  return tidyTyping(draft.typed)
    .replace(/\s/g, '')
    .split(',')
    .flatMap((part, _, parts) =>
      parts.length > 1 || setup.game.boards === 1
        ? [part]
        : (part.match(new RegExp(`.{1,${setup.game.length}}`, 'gu')) ?? []),
    );
}

/** The tiles of the draft on each board: as typed, as set, as shared, or else correct where that is known. */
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

/** A board whose row Enter would save, although it was neither typed, shared nor among those `seen`. */
export function unseenBoard(state: State, seen: ReadonlySet<number>): number | undefined {
  const isByTiles = !state.practice && state.draft.typed === '' && state.awaiting.length === 0;
  return isByTiles && draftWord(state) !== undefined && state.setup.game.boards > 1
    ? draftBoards(state).find((board) => !seen.has(board))
    : undefined;
}

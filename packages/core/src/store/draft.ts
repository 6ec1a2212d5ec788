import { NOTATIONS, readFeedback, tidyTyping } from '../notation/notations.ts';
import { parseRows } from '../notation/rows.ts';
import type { ParsedRows } from '../notation/rows.ts';
import type { Feedback, Tile } from '../rules/feedback.ts';
import { attemptsOn, openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { InputError, orInputError } from '../basics/input-error.ts';
import { restrictionsOf } from '../rules/restrictions.ts';
import { lettersOf, normalizeWord, parseWord } from '../rules/word.ts';
import type { State } from './state.ts';

/** The rows that come before the draft. */
export const rowsBefore = ({ rows, draft }: State): readonly Row[] => rows.slice(0, draft.editing);

export const draftBoards = (state: State): number[] => openBoards(rowsBefore(state), state.options.boards);

/** The draft's text, once it is one whole word. */
export function draftWord({ draft, options }: State): string | undefined {
  const word = orInputError(() => parseWord(draft.text, options.length));
  return word instanceof InputError ? undefined : word;
}

export function parseDraftRows(state: State, text: string): ParsedRows {
  const { options, preferences, habit } = state;
  return parseRows(text, {
    length: options.length,
    boards: options.boards,
    notation: preferences.notation,
    habit,
    earlier: rowsBefore(state),
  });
}

/** Typed feedback for each open board. Commas between boards may be left out. */
export function typedByBoard({ draft, options }: State): string[] {
  return tidyTyping(draft.typed)
    .replace(/\s/g, '')
    .split(',')
    .flatMap((part, _, parts) =>
      parts.length > 1 || options.boards === 1
        ? [part]
        : (part.match(new RegExp(`.{1,${options.length}}`, 'gu')) ?? []),
    );
}

/** The tiles of the draft on each board: as typed, as set, as shared, or else correct where that is known. */
export function draftTiles(state: State): Feedback[] {
  const { draft, options, awaiting, preferences, habit = [] } = state;
  const word = normalizeWord(draft.text);
  const letters = lettersOf(word);
  const open = draftBoards(state);
  const typed = typedByBoard(state);
  const notations = preferences.notation ? [preferences.notation] : [...habit, ...NOTATIONS];
  return Array.from({ length: options.boards }, (_, board) => {
    const { at } = restrictionsOf(attemptsOn(rowsBefore(state), board));
    const known = (place: number): Tile =>
      at.some((fixed) => fixed.place === place && fixed.letter === letters[place]) ? 'correct' : 'absent';
    const base = draft.tiles?.[board] ?? (draft.editing === undefined ? awaiting.at(0)?.feedback : undefined);
    const text = open.includes(board) ? (typed.at(open.indexOf(board)) ?? '') : '';
    const start = [false, true]
      .flatMap((lenient) => notations.map((notation) => readFeedback(text, word, notation, lenient)))
      .find((tiles) => tiles);
    return Array.from(
      { length: options.length },
      (_, place) => start?.at(place) ?? base?.at(place) ?? known(place),
    );
  });
}

export const nextTile = (tile: Tile): Tile =>
  (({ absent: 'present', present: 'correct', correct: 'absent' }) as const)[tile];

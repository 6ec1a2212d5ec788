import { countOf } from '../basics/format.ts';
import { InputError, orInputError } from '../basics/input-error.ts';
import { hasSquares, parseShare } from '../notation/share.ts';
import { MAX_ROWS, solvedAt } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { isLetters, parseWord } from '../rules/word.ts';
import { draftBoards, draftTiles, draftWord, parseDraftRows, typedByBoard } from './draft.ts';
import { isOver, selectedSuggestion } from './questions.ts';
import { EMPTY_DRAFT } from './state.ts';
import type { Snapshot, State } from './state.ts';

const UNDO_DEPTH = 100;

/** Changes the game in a way that undo can take back. */
export function change(state: State, next: Partial<Snapshot>): State {
  const { options, rows, refused, awaiting, habit, practice } = state;
  const earlier = [
    ...state.earlier.slice(-UNDO_DEPTH),
    { options, rows, refused, awaiting, habit, practice: practice && { ...practice, asked: undefined } },
  ];
  return { ...state, ...next, earlier, draft: EMPTY_DRAFT, selected: undefined, hintLevel: 0 };
}

/** Whether suggestions are kept back until the hint that gives a guess. */
export const isHiding = ({ practice, preferences }: State): boolean =>
  practice !== undefined || preferences.spoilerFree;
export const GUESS_HINT = 4;

function addRows(state: State, added: readonly Row[], next: Partial<Snapshot> = {}): State {
  const { rows, draft } = state;
  if (draft.editing !== undefined)
    return change(state, { ...next, rows: rows.toSpliced(draft.editing, 1, ...added) });
  if (rows.length + added.length > MAX_ROWS)
    throw new InputError('too-large', `A game has at most ${MAX_ROWS} rows.`);
  // Rows of a shared result that came with their words follow on by themselves.
  const waiting = next.awaiting ?? state.awaiting.slice(added.length);
  const named = waiting.findIndex(({ guess }) => guess === undefined);
  const ready = waiting
    .slice(0, named < 0 ? undefined : named)
    .map(({ guess, feedback }) => ({ guess: guess!, feedback: [feedback] }));
  return change(state, {
    ...next,
    rows: [...rows, ...added, ...ready],
    awaiting: waiting.slice(ready.length),
  });
}

export function paste(state: State, text: string): State {
  if (state.practice)
    throw new InputError('bad-word', 'In practice, type just a word: the colours come from the game.');
  const parsed = orInputError(() => parseDraftRows(state, text));
  if (!(parsed instanceof InputError)) {
    return parsed.rows.length === 0
      ? state
      : addRows(state, parsed.rows, { habit: parsed.habit.length > 0 ? parsed.habit : undefined });
  }
  if (!hasSquares(text) || state.options.boards > 1) throw parsed;
  const { rows, hard, puzzle } = parseShare(text);
  if (rows[0].feedback.length !== state.options.length) {
    throw new InputError(
      'bad-feedback',
      `Those rows have ${countOf(rows[0].feedback.length, 'square')}; words here have ${state.options.length} letters.`,
    );
  }
  // A result with its heading is a whole game, so it takes the place of the one on the board.
  const isWhole = puzzle !== undefined;
  const options = hard ? { ...state.options, mode: 'hard' as const } : state.options;
  const added = addRows({ ...state, draft: EMPTY_DRAFT, rows: isWhole ? [] : state.rows }, [], {
    awaiting: rows,
    options,
  });
  return { ...added, earlier: change(state, {}).earlier };
}

function takeSuggestion(state: State, coloring: boolean): State {
  const word = isHiding(state) && state.hintLevel < GUESS_HINT ? undefined : selectedSuggestion(state)?.word;
  if (word === undefined || state.awaiting.length > 0) return state;
  return { ...state, draft: { ...state.draft, text: word, coloring: coloring && !state.practice } };
}

export function commit(state: State): State {
  const { draft, options, practice } = state;
  if (isOver(state) && draft.editing === undefined) return state;
  if (draft.text.trim() === '') return takeSuggestion(state, false);
  if (draftWord(state) === undefined && !isLetters(draft.text.trim())) return paste(state, draft.text);
  const guess = parseWord(draft.text, options.length);
  if (practice) return { ...state, practice: { ...practice, asked: guess } };
  if (draft.typed.trim() !== '') return paste(state, `${guess}:${typedByBoard(state).join(',')}`);
  const open = draftBoards(state);
  return addRows(state, [
    { guess, feedback: draftTiles(state).map((tiles, board) => (open.includes(board) ? tiles : null)) },
  ]);
}

export function enter(state: State): State {
  const { draft, practice, awaiting } = state;
  if (isOver(state) && draft.editing === undefined) return state;
  if (draft.text.trim() === '') return takeSuggestion(state, true);
  const word = draftWord(state);
  const needsFeedback =
    word !== undefined &&
    !draft.coloring &&
    !practice &&
    (awaiting.length === 0 || draft.editing !== undefined);
  return needsFeedback ? { ...state, draft: { ...draft, text: word, coloring: true } } : commit(state);
}

export function edit(state: State, row: number): State {
  const edited = state.rows.at(row);
  if (!edited || state.practice) return state;
  const blank = Array.from({ length: state.options.length }, () => 'absent' as const);
  const tiles = edited.feedback.map((feedback, board) =>
    solvedAt(state.rows.slice(0, row), board) < 0 ? (feedback ?? blank) : blank,
  );
  return { ...state, draft: { text: edited.guess, coloring: true, typed: '', tiles, editing: row } };
}

import { countOf } from '../basics/format.ts';
import { failureOf, InputError, orInputError } from '../basics/input-error.ts';
import { hasSquares, parseShare } from '../notation/share.ts';
import { MAX_ROWS } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { isLetters, parseWord } from '../rules/word.ts';
import { alphabetOf, changeSetup } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';
import type { Action } from './actions.ts';
import { blankTiles, draftBoards, draftTiles, draftWord, parseDraftRows, typedByBoard } from './draft.ts';
import { offeredSuggestion } from './questions.ts';
import { takesInput } from './selectors.ts';
import type { EnteredRow, Entry, State } from './state.ts';
import { change } from './undo.ts';

const hasWordToo = (row: EnteredRow): row is Row => row.guess !== undefined;

function checkShape({ rules, words }: Setup, { feedback }: EnteredRow): void {
  const squares = feedback.find((tiles) => tiles && tiles.length !== words.length)?.length;
  const problem =
    feedback.length === rules.boards
      ? squares && `${countOf(squares, 'square')}; words here have ${words.length} letters`
      : `${countOf(feedback.length, 'board')}; this game has ${rules.boards}`;
  if (problem) throw new InputError('bad-feedback', `Those rows have ${problem}.`);
}

export function addRows(state: State, entry: Entry): State {
  const { rows: entered, isWholeGame, mode, habit = state.habit } = entry;
  refuseInPractice(state);
  if (entered.length === 0) return state;
  for (const row of entered) checkShape(state.setup, row);
  const next = {
    setup: mode ? changeSetup(state.setup, { mode }) : state.setup,
    habit: habit?.length ? habit : undefined,
  };
  const carriesOn = !isWholeGame && entered.every(hasWordToo);
  const { editing } = state.draft;
  if (carriesOn && editing !== undefined)
    return change(state, { ...next, rows: state.rows.toSpliced(editing, 1, ...entered) });

  // Waiting rows that have their words follow on by themselves.
  const later = carriesOn ? state.awaiting.slice(entered.length) : [];
  const all = [...(isWholeGame ? [] : state.rows), ...entered, ...later];
  if (all.length > MAX_ROWS) throw new InputError('too-large', `A game has at most ${MAX_ROWS} rows.`);
  const ready = all.every(hasWordToo) ? all.length : all.findIndex((row) => !hasWordToo(row));
  return change(state, { ...next, rows: all.slice(0, ready).filter(hasWordToo), awaiting: all.slice(ready) });
}

function takeSuggestion(state: State): State {
  const word = offeredSuggestion(state)?.word;
  if (word === undefined || state.awaiting.length > 0) return state;
  return { ...state, draft: { ...state.draft, text: word } };
}

export function commit(state: State): State {
  const { draft, setup, practice } = state;
  if (!takesInput(state)) return state;
  if (draft.text.trim() === '') return takeSuggestion(state);
  if (draftWord(state) === undefined && !isLetters(draft.text.trim()))
    return addRows(state, readEntry(state, draft.text));
  const guess = parseWord(draft.text, alphabetOf(setup), setup.words.length);
  if (practice) return { ...state, practice: { ...practice, asked: guess } };
  if (draft.typed.trim() !== '')
    return addRows(state, parseDraftRows(state, `${guess}:${typedByBoard(state).join(',')}`));
  const open = draftBoards(state);
  const feedback = draftTiles(state).map((tiles, board) => (open.includes(board) ? tiles : null));
  return addRows(state, { rows: [{ guess, feedback }] });
}

export function edit(state: State, row: number): State {
  const edited = state.rows.at(row);
  if (!edited || state.practice) return state;
  const tiles = edited.feedback.map((feedback) => feedback ?? blankTiles(state));
  return { ...state, draft: { text: edited.guess, typed: '', tiles, editing: row } };
}

function refuseInPractice({ practice }: State): void {
  if (practice)
    throw new InputError('bad-word', 'In practice, type just a word: the colours come from the game.');
}

/** Reads rows in any notation, or the squares of a shared result. */
function readEntry(state: State, text: string): Entry {
  refuseInPractice(state);
  const parsed = orInputError(() => parseDraftRows(state, text));
  if (!(parsed instanceof InputError)) return parsed;
  if (!hasSquares(text) || state.setup.rules.boards > 1) throw parsed;
  const { rows, hard, puzzle } = parseShare(text, alphabetOf(state.setup));
  return {
    rows: rows.map(({ guess, feedback }) => ({ guess, feedback: [feedback] })),
    isWholeGame: puzzle !== undefined,
    mode: hard ? 'hard' : undefined,
  };
}

export const errorNotice = (error: InputError): Action => ({
  type: 'notice',
  notice: { tone: 'error', ...failureOf(error) },
});

/** The action for pasted text: its rows, or a notice that says why there are none. */
export function paste(state: State, text: string): Action {
  const entry = orInputError(() => readEntry(state, text));
  return entry instanceof InputError ? errorNotice(entry) : { type: 'rows', entry };
}

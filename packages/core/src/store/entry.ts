import { countOf } from '../basics/format.ts';
import { InputError } from '../basics/input-error.ts';
import { MAX_ROWS, openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { isLetters, parseWord } from '../rules/word.ts';
import { alphabetOf, changeSetup } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';
import { blankTiles, draftBoards, draftTiles, draftWord, parseDraftRows, typedByBoard } from './draft.ts';
import { readEntry, refuseInPractice } from './paste.ts';
import { offeredSuggestion } from './questions.ts';
import { takesInput } from './selectors.ts';
import type { EnteredRow, Entry, State } from './state.ts';
import { change } from './undo.ts';

const hasWordToo = (row: EnteredRow): row is Row => row.guess !== undefined;

function checkShape({ rules, words }: Setup, { feedback }: EnteredRow): void {
  if (feedback.length !== rules.boards)
    throw new InputError(
      'bad-feedback',
      `Those rows have ${countOf(feedback.length, 'board')}; this game has ${rules.boards}.`,
    );
  const odd = feedback.find((tiles) => tiles && tiles.length !== words.length);
  if (odd)
    throw new InputError(
      'bad-feedback',
      `Those rows have ${countOf(odd.length, 'square')}; words here have ${words.length} letters.`,
    );
}

export function addRows(
  state: State,
  { rows: entered, isWholeGame, mode, habit = state.habit }: Entry,
): State {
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
  const all = [
    ...(isWholeGame ? [] : state.rows),
    ...entered,
    ...(carriesOn ? state.awaiting.slice(entered.length) : []),
  ];
  if (all.length > MAX_ROWS) throw new InputError('too-large', `A game has at most ${MAX_ROWS} rows.`);
  const ready = all.every(hasWordToo) ? all.length : all.findIndex((row) => !hasWordToo(row));
  return change(state, { ...next, rows: all.slice(0, ready).filter(hasWordToo), awaiting: all.slice(ready) });
}

function takeSuggestion(state: State): State {
  const word = offeredSuggestion(state)?.word;
  return word === undefined || state.awaiting.length > 0
    ? state
    : { ...state, draft: { ...state.draft, text: word } };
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
  const open = openBoards(state.rows.slice(0, row), edited.feedback.length);
  const tiles = edited.feedback.map(
    (feedback, board) => (open.includes(board) && feedback) || blankTiles(state),
  );
  return { ...state, draft: { text: edited.guess, typed: '', tiles, editing: row } };
}

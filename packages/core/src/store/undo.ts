import { withPast } from '../setup/setup.ts';
import { EMPTY_DRAFT } from './state.ts';
import type { Snapshot, State } from './state.ts';

const UNDO_DEPTH = 100;

const FRESH_TURN = { draft: EMPTY_DRAFT, selected: undefined, hintLevel: 0 };

/** Changes the game in a way that undo can take back. */
export function change(state: State, next: Partial<Snapshot>): State {
  const { setup, rows, refused, awaiting, habit } = state;
  const practice = state.practice && { ...state.practice, asked: undefined };
  const snapshot = { setup, rows, refused, awaiting, habit, practice };
  return { ...state, ...next, ...FRESH_TURN, earlier: [...state.earlier.slice(-UNDO_DEPTH), snapshot] };
}

export function undo(state: State): State {
  const last = state.earlier.at(-1);
  // A game that was loaded has no earlier states, but its rows can still be taken back.
  if (!last) return { ...state, ...FRESH_TURN, rows: state.rows.slice(0, -1) };
  const setup = withPast(last.setup, state.setup.words);
  return { ...state, ...FRESH_TURN, ...last, setup, earlier: state.earlier.slice(0, -1) };
}

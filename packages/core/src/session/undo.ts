import { EMPTY_DRAFT, snapshotOf, type Draft, type Snapshot, type State, type Step } from './state.ts';

const UNDO_DEPTH = 100;

const FRESH_TURN = { selected: undefined, hintLevel: 0, checked: undefined };

const isSame = (a: Draft = EMPTY_DRAFT, b: Draft = EMPTY_DRAFT): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
const isBegun = ({ text, editing }: Draft): boolean => text !== '' || editing !== undefined;

export const isSameRound = (a: Snapshot, b: Snapshot): boolean =>
  JSON.stringify(snapshotOf(a)) === JSON.stringify(snapshotOf(b));

/** Changes the round, and records a step for undo. It clears the draft, unless one is given. */
export function change(state: State, next: Partial<Snapshot>, draft?: Draft): State {
  const earlier = [...state.earlier.slice(-UNDO_DEPTH), { ...snapshotOf(state), draft }];
  return { ...state, ...next, ...FRESH_TURN, draft: draft ?? EMPTY_DRAFT, earlier, later: [] };
}

function restore(state: State, step: Step): State {
  const turn = step.rows === state.rows ? {} : FRESH_TURN;
  const setup = { ...step.setup, past: state.setup.past };
  return { ...state, ...snapshotOf(step), ...turn, setup, draft: step.draft ?? EMPTY_DRAFT };
}

export const canUndo = ({ earlier, draft }: State): boolean => earlier.length > 0 || isBegun(draft);

export function undo(state: State): State {
  const { draft, earlier } = state;
  const last = earlier.at(-1);
  const later = [...state.later, { ...snapshotOf(state), draft }];
  // Undo clears a half-entered row first, unless that row was already there before the last change.
  if (isBegun(draft) && !isSame(draft, last?.draft)) return { ...state, draft: EMPTY_DRAFT, later };
  return last ? { ...restore(state, last), earlier: earlier.slice(0, -1), later } : state;
}

export function redo(state: State): State {
  const next = state.later.at(-1);
  if (!next) return state;
  const isOnlyDraft = isSameRound(next, state) && isBegun(next.draft ?? EMPTY_DRAFT);
  const step = { ...snapshotOf(state), draft: state.draft };
  const earlier = isOnlyDraft ? state.earlier : [...state.earlier, step];
  return { ...restore(state, next), earlier, later: state.later.slice(0, -1) };
}

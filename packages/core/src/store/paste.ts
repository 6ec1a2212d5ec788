import { failureOf, InputError, orInputError } from '../basics/input-error.ts';
import { hasSquares, parseShare } from '../notation/share.ts';
import { alphabetOf } from '../setup/setup.ts';
import type { Action } from './actions.ts';
import { parseDraftRows } from './draft.ts';
import type { Entry, State } from './state.ts';

export function refuseInPractice({ practice }: State): void {
  if (practice)
    throw new InputError('bad-word', 'In practice, type just a word: the colours come from the game.');
}

/** Reads rows in any notation, or the squares of a shared result. */
export function readEntry(state: State, text: string): Entry {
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

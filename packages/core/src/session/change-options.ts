import { unlessBad } from '../base/errors.ts';
import type { Options } from '../game/options.ts';
import { changeSetup, foreignListOf, type Setup } from '../game/setup.ts';
import type { Snapshot, State, Step } from './state.ts';
import { change } from './undo.ts';

export const NEW_GAME: Omit<Snapshot, 'setup'> = {
  rows: [],
  refused: [],
  awaiting: [],
  habit: undefined,
  practice: undefined,
  loss: undefined,
};

/** Rows are tied to their shape and language, and a hidden word also to all that went into drawing it. */
export function keepsGame({ setup, practice }: Snapshot, options: Options): boolean {
  const tiesOf = ({ rules, words }: Setup): string =>
    JSON.stringify([
      words.length,
      rules.boards,
      practice && [words.list, words.dict, words.weighted, words.puzzle, rules.variant, rules.startsWith],
    ]);
  const changed = changeSetup(setup, options);
  return tiesOf(changed) === tiesOf(setup) && foreignListOf(changed) === foreignListOf(setup);
}

export function changeOptions(state: State, options: Options): State {
  const setup = changeSetup(state.setup, options);
  if (keepsGame(state, options)) {
    // An option is no move, so undo and redo leave it as it is.
    const carry = (step: Step): Step =>
      unlessBad(() => keepsGame(step, options)) ? { ...step, setup: changeSetup(step.setup, options) } : step;
    return {
      ...state,
      setup,
      selected: undefined,
      earlier: state.earlier.map(carry),
      later: state.later.map(carry),
    };
  }
  // Rows may have given the hidden word away.
  const practice = state.practice && { seed: state.practice.seed + Number(state.rows.length > 0) };
  const next = change(state, { ...NEW_GAME, setup, practice });
  const message = 'That starts a new game. Undo brings the last one back.';
  return state.rows.length === 0 ? next : { ...next, notice: { tone: 'info', message } };
}

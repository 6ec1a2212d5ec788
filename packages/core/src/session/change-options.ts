import { t, unlessBad } from '../base/index.ts';
import { isSameGame } from '../game/game.ts';
import { SAVED_OPTIONS, type Options } from '../game/options.ts';
import { saveChoice, savedFor, savedOptions, type SavedGames } from '../game/saved-games.ts';
import { changeSetup, withGame, type Setup } from '../game/setup.ts';
import { isBoardEmpty, NEW_ROUND, type Snapshot, type State, type Step } from './state.ts';
import { change } from './undo.ts';

/** Rows stay only in the same game at the same length. In practice, all that decides the hidden word must stay too. */
function keepsRound({ setup, practice }: Snapshot, next: Setup): boolean {
  const tiesOf = ({ game, puzzle }: Setup): string =>
    JSON.stringify([
      game.length,
      practice && [game.list, game.dict, game.weighted, puzzle.date, puzzle.startsWith],
    ]);
  return isSameGame(setup.game, next.game) && tiesOf(setup) === tiesOf(next);
}

function withOptions(state: State, options: Options): State {
  const setup = changeSetup(state.setup, options, state.savedGames);
  if (keepsRound(state, setup)) {
    // Changing an option is not a move, so undo and redo must not change it back.
    const carry = (step: Step): Step => {
      const own =
        isSameGame(step.setup.game, setup.game) && unlessBad(() => changeSetup(step.setup, options));
      return own && keepsRound(step, own) ? { ...step, setup: own } : step;
    };
    const [earlier, later] = [state.earlier.map(carry), state.later.map(carry)];
    return { ...state, setup, selected: undefined, earlier, later };
  }
  // The rows may have given the hidden word away, so another is drawn.
  const practice = state.practice && { seed: state.practice.seed + Number(state.rows.length > 0) };
  const next = change(state, { ...NEW_ROUND, setup, practice });
  const message = t('That starts a new game. Undo brings the last one back.');
  return state.rows.length === 0 ? next : { ...next, notice: { tone: 'info', message } };
}

/** Applies a choice that the player has made here, and saves it under its game. */
export const chooseOptions = (state: State, options: Options): State => ({
  ...withOptions(state, options),
  savedGames: saveChoice(state.savedGames, state.setup.game, options),
});

/** Applies the choices that were saved on another page or tab, unless they would end a round under way. */
export function followSavedGames(state: State, savedGames: SavedGames): State {
  const [{ game }, [first]] = [state.setup, savedGames];
  const next = { ...state, savedGames };
  if (
    !isSameGame(first.game, state.savedGames[0].game) &&
    !isSameGame(first.game, game) &&
    isBoardEmpty(state)
  )
    return change(next, { setup: withGame(state.setup, first.game, savedGames) });
  const [before, after] = [state.savedGames, savedGames].map((saved) => savedOptions(savedFor(saved, game)));
  const changed = SAVED_OPTIONS.filter((name) => after[name] !== before[name]);
  const options = Object.fromEntries(changed.map((name) => [name, after[name]]));
  const followed = changed.length > 0 && unlessBad(() => withOptions(next, options));
  return followed && (isBoardEmpty(state) || followed.rows === state.rows) ? followed : next;
}

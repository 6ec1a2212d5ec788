import type { Action, State, View } from '@wordle-solver/core/session';

/** What the parts of a game page are given. */
export interface GameProps {
  readonly state: State;
  readonly view: View;
  readonly dispatch: (action: Action) => void;
}

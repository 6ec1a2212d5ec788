import { replyTo, requestKey } from '@wordle-solver/core/store';
import type { Reply, Request, RequestKind, State } from '@wordle-solver/core/store';
import { useEffect, useId, useSyncExternalStore } from 'react';
import { solverGame } from './games.ts';
import type { Game } from './games.ts';
import { BLANK_PROFILE, profile } from './profile.ts';
import type { ProfileState } from './profile.ts';

export function useProfile(): ProfileState {
  return useSyncExternalStore(profile.subscribe, profile.getState, () => BLANK_PROFILE);
}

export function useGameState(game: Game): State {
  return useSyncExternalStore(game.subscribe, game.getState, () => game.blank);
}

/** For the pages that only put questions to the solver's engine. */
export function useSolverState(): State {
  useEffect(() => void solverGame.open(), []);
  return useGameState(solverGame);
}

/** Keeps a question before the engine for as long as the component is shown. */
export function useAsk<K extends RequestKind>(game: Game, request: Request<K> | undefined): Reply<K> {
  const who = useId();
  const key = request && requestKey(request);
  useEffect(() => {
    if (key === undefined) return undefined;
    game.dispatch({ type: 'ask', who, request: JSON.parse(key) as Request });
    return () => game.dispatch({ type: 'ask', who, request: undefined });
  }, [game, who, key]);
  return replyTo(useGameState(game), request);
}

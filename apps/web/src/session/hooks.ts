import { alphabetIn, replyTo, requestKey, spellingsRequest } from '@wordle-solver/core/client';
import type { Alphabet, Game, Reply, Request, RequestKind, State } from '@wordle-solver/core/client';
import { createContext, useCallback, useEffect, useId, useSyncExternalStore } from 'react';
import { solverSession, type GameSession } from './game-session.ts';
import { BLANK_PROFILE, profile, type ProfileState } from './profile.ts';

export function useProfile(): ProfileState {
  return useSyncExternalStore(profile.subscribe, profile.getState, () => BLANK_PROFILE);
}

export function useGameState(session: GameSession): State {
  return useSyncExternalStore(session.subscribe, session.getState, () => session.blank);
}

/** For the pages that only put questions to the solver's engine. */
export function useSolverState(): State {
  useEffect(() => void solverSession.open(), []);
  return useGameState(solverSession);
}

/** Keeps a question before the engine for as long as the component is shown. */
export function useAsk<K extends RequestKind>(
  session: GameSession,
  request: Request<K> | undefined,
): Reply<K> {
  const who = useId();
  const key = request && requestKey(request);
  useEffect(() => {
    if (key === undefined) return undefined;
    session.dispatch({ type: 'ask', who, request: JSON.parse(key) as Request });
    return () => session.dispatch({ type: 'ask', who, request: undefined });
  }, [session, who, key]);
  return replyTo(useGameState(session), request);
}

/** Returns the alphabet, with accented spellings once the word list has loaded. */
export function useAlphabet(session: GameSession, game: Game, lengths?: number[]): Alphabet {
  useAsk<'spellings'>(session, spellingsRequest(game, lengths));
  return alphabetIn(useGameState(session), game, lengths);
}

/** A page's form. The store holds it, so it is still there after a visit to another page. */
export function useForm<Form extends object>(
  name: string,
  blank: Form,
): [Form, (change: Partial<Form>) => void] {
  const { forms } = useSolverState();
  const update = useCallback(
    (change: object) => solverSession.dispatch({ type: 'form', name, change }),
    [name],
  );
  return [{ ...blank, ...forms[name] }, update];
}

/** Lets a page open the settings dialog, which the shell owns. */
export const OpenSettings = createContext<(() => void) | undefined>(undefined);

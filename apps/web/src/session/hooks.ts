import type { Request, RequestKind } from '@wordle-solver/core/client';
import type { Game } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import type { Reply, State } from '@wordle-solver/core/session';
import { alphabetIn, replyTo, requestKey, spellingsRequest } from '@wordle-solver/core/session';
import {
  createContext,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useSyncExternalStore,
} from 'react';
import { solverSession, type GameSession } from './game-session.ts';
import type { Language } from './languages.ts';
import { BLANK_PROFILE, profile, type ProfileState } from './profile.ts';
import { BLANK_WORDING, wording } from './wording.ts';

export function useProfile(): ProfileState {
  return useSyncExternalStore(profile.subscribe, profile.getState, () => BLANK_PROFILE);
}

/** Draws a page again when the wording changes. With a game, the messages speak of that game. */
export function useWording(game?: Game): { readonly language: Language } {
  const key = JSON.stringify(game);
  useLayoutEffect(() => void (key && wording.show({ game: JSON.parse(key) as Game }, profile.report)), [key]);
  return useSyncExternalStore(wording.subscribe, wording.getState, () => BLANK_WORDING);
}

export const useShowsDetails = (): boolean => useProfile().settings.showsDetails;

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

type Bind<Form> = <Name extends keyof Form>(
  name: Name,
) => { value: Form[Name]; onChange(value: Form[Name]): void };

/** A page's form, with a way to change it and to bind a field to it. The store keeps it from page to page. */
export function useForm<Form>(
  page: string,
  blank: Form,
): [Form, (change: Partial<Form>) => void, Bind<Form>] {
  const form = { ...blank, ...useSolverState().forms[page] };
  const update = (change: object): void => solverSession.dispatch({ type: 'form', name: page, change });
  return [form, update, (name) => ({ value: form[name], onChange: (value) => update({ [name]: value }) })];
}

/** Listens to the whole page for as long as the component is shown. */
export function useDocumentEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
  capture = false,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener(name, (event) => onEvent(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [name, capture]);
}

/** Lets a page open the settings dialog, which the shell owns, at its top or at a section. */
export const OpenSettings = createContext<((section?: 'past-answers') => void) | undefined>(undefined);

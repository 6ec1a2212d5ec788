import { draftWord, unseenBoard, unseenNotice, type Action } from '@wordle-solver/core/session';
import { useCallback, useEffect, useRef, type RefObject } from 'react';
import type { GameSession } from '../session/game-session.ts';
import { useGameState } from '../session/hooks.ts';

const rowsIn = (boards: HTMLElement | null): HTMLElement[] => [
  ...(boards?.querySelectorAll<HTMLElement>('[data-draft-of]') ?? []),
];

const boardOf = (row: HTMLElement): number => Number(row.dataset.draftOf);

/** Gives a dispatch under which Enter first brings into view any board whose row has not been on the screen. */
export function useSeenBoards(
  session: GameSession,
  boardsRef: RefObject<HTMLElement | null>,
): (action: Action) => void {
  const state = useGameState(session);
  const seen = useRef(new Set<number>());
  const look = useCallback(() => {
    const frame = boardsRef.current?.getBoundingClientRect();
    for (const row of rowsIn(boardsRef.current)) {
      const { top, bottom } = row.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      if (middle > Math.max(frame!.top, 0) && middle < Math.min(frame!.bottom, innerHeight))
        seen.current.add(boardOf(row));
    }
  }, [boardsRef]);
  const word = state.setup.game.boards > 1 ? draftWord(state) : undefined;
  useEffect(() => {
    seen.current.clear();
    if (word === undefined) return undefined;
    look();
    addEventListener('scroll', look, true);
    return () => removeEventListener('scroll', look, true);
  }, [look, word, state.rows, state.draft.editing]);

  return useCallback(
    (action) => {
      if (action.type !== 'commit') return session.dispatch(action);
      look();
      const unseen = unseenBoard(session.getState(), seen.current);
      if (unseen === undefined) return session.dispatch(action);
      rowsIn(boardsRef.current)
        .find((row) => boardOf(row) === unseen)
        ?.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      session.dispatch(unseenNotice(unseen));
    },
    [session, boardsRef, look],
  );
}

import { t } from '@wordle-solver/core/base';
import { useEffect, useState } from 'react';
import { profile } from '../session/profile.ts';
import type { GameProps } from './game-props.ts';

export type GameEnd = typeof import('./game-over.tsx');

/** `end` is missing until it has been downloaded. */
export type PropsWithEnd = GameProps & { readonly end?: GameEnd };

let loaded: GameEnd | undefined;

/** Fetches the review and the diary's button once a game has begun. A failed download is tried again at each row. */
export function useGameEnd(rows: number): GameEnd | undefined {
  const [end, setEnd] = useState(loaded);
  useEffect(() => {
    if (rows === 0) return;
    import('./game-over.tsx').then(
      (parts) => setEnd((loaded = parts)),
      () =>
        profile.report(t('The review could not be downloaded. Check your connection, and reload the page.')),
    );
  }, [rows]);
  return end;
}

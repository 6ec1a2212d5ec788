import {
  addGames,
  diaryGameOf,
  InputError,
  keptAlready,
  keptFor,
  reviewRequestFor,
} from '@wordle-solver/core/client';
import type { DiaryGame, IsoDate, PicturedGame, Setup } from '@wordle-solver/core/client';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { changeDiaryOrReport, useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { CheckField } from '../ui/fields.tsx';

interface Props {
  readonly game: PicturedGame;
  readonly setup: Setup;
  readonly onTake: (game: PicturedGame) => void;
}

/** A lost game has to wait for its answer. */
function forDiary({ text, outcome }: PicturedGame, setup: Setup, today: IsoDate): DiaryGame | undefined {
  const request = outcome === 'won' && reviewRequestFor(setup, { game: text });
  return request && request.kind === 'review' ? diaryGameOf(request, undefined, today) : undefined;
}

/** Closes the dialog that it is in. */
export function TakeGame({ game, setup, onTake }: Props): ReactNode {
  const [diary, { today }] = [useDiary(), useProfile()];
  const [keeps, setKeeps] = useState(true);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  const finished = forDiary(game, setup, today);
  const isNew =
    finished &&
    !(diary instanceof InputError) &&
    !keptFor(diary, finished) &&
    !keptAlready(diary, finished, false);
  const take = (): void => {
    if (isNew && keeps) void changeDiaryOrReport((games) => addGames(games, [finished]).diary);
    onTake(game);
    button.current?.closest('dialog')?.close();
  };
  return (
    <>
      {isNew && <CheckField label="Keep it in my diary as today’s game" value={keeps} onChange={setKeeps} />}
      <button ref={button} className="button primary" onClick={take}>
        {game.outcome ? 'Review this game' : 'Use these rows'}
      </button>
    </>
  );
}

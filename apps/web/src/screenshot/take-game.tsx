import {
  BLANK_REVIEW_FORM,
  InputError,
  matchInDiary,
  submitReview,
  unlessBad,
  type PicturedGame,
  type Setup,
} from '@wordle-solver/core/client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { keepInDiary, useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { CheckField } from '../ui/fields.tsx';

interface Props {
  readonly game: PicturedGame;
  readonly setup: Setup;
  readonly onTake: (game: PicturedGame) => void;
}

/** Closes the dialog that it is in. */
export function TakeGame({ game, setup, onTake }: Props): ReactNode {
  const [diary, { today }] = [useDiary(), useProfile()];
  const [keeps, setKeeps] = useState(true);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // A lost game has to wait for its answer.
  const round =
    game.outcome === 'won' &&
    unlessBad(() => submitReview(setup, { ...BLANK_REVIEW_FORM, game: game.text }, { today }));
  const finished = round && round.request.kind === 'review' && round.request;
  const match = finished && !(diary instanceof InputError) && matchInDiary(diary, finished);
  const isNew = match && !match.kept && !match.rival;
  const take = (): void => {
    if (isNew && keeps) void keepInDiary(finished);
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

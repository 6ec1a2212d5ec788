import { InputError, t, unlessBad } from '@wordle-solver/core/base';
import { matchInDiary } from '@wordle-solver/core/features/diary';
import { BLANK_REVIEW_FORM, submitReview } from '@wordle-solver/core/features/review';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import type { Setup } from '@wordle-solver/core/game';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { keepInDiary, useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { CheckField } from '../ui/fields.tsx';
import { Button } from '../ui/layout.tsx';

interface Props {
  /** Left out while the rows make no game. */
  game?: ScreenshotGame;
  setup: Setup;
  onTake: (game: ScreenshotGame) => void;
}

/** Closes the dialog that it is in. */
export function TakeGame({ game, setup, onTake }: Props): ReactNode {
  const [diary, { today }] = [useDiary(), useProfile()];
  const [keeps, setKeeps] = useState(true);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // A lost game has to wait for its answer.
  const round =
    game?.outcome === 'won' &&
    unlessBad(() => submitReview(setup, { ...BLANK_REVIEW_FORM, game: game.text }, { today }));
  const finished = round && round.request.kind === 'review' && round.request;
  const match = finished && !(diary instanceof InputError) && matchInDiary(diary, finished, { today });
  const isNew = match && !match.kept && !match.rival && !match.misdated;
  const take = (): void => {
    if (isNew && keeps) void keepInDiary(finished);
    onTake(game!);
    button.current?.closest('dialog')?.close();
  };
  return (
    <div className="take-game">
      {isNew && (
        <CheckField label={t('Save it to my diary as today’s game')} value={keeps} onChange={setKeeps} />
      )}
      <Button
        label={game?.outcome ? t('Review this game') : t('Use these rows')}
        isPrimary
        disabled={!game}
        ref={button}
        onClick={take}
      />
    </div>
  );
}

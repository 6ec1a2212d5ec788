import { t } from '@wordle-solver/core/base';
import { usesPastAnswers } from '@wordle-solver/core/game';
import { isBoardEmpty } from '@wordle-solver/core/session';
import { use, type ReactNode } from 'react';
import { OpenSettings, useProfile } from '../session/hooks.ts';
import type { GameProps } from './game-props.ts';

/** Before the first row, says that past answers are missing, and leads to where they are added. */
export function NoPastAnswers({ state, view }: GameProps): ReactNode {
  const openSettings = use(OpenSettings);
  const { isLoaded, pastInUse } = useProfile();
  // A player who has switched them off needs no reminder.
  if (!isLoaded || pastInUse || state.practice || !isBoardEmpty(state) || view.boards.length > 1) return null;
  if (!usesPastAnswers(state.setup.game)) return null;
  return (
    <button className="no-past" aria-haspopup="dialog" onClick={() => openSettings?.('past-answers')}>
      {t('Wordle seldom repeats an answer, but the solver lacks the past answers.')} <u>{t('Add them')}</u>
    </button>
  );
}

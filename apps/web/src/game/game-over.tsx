// The end of a game. It brings the review and the diary with it, so it is loaded only when it is near.
import { t } from '@wordle-solver/core/base';
import { describeScores, describeSkill } from '@wordle-solver/core/features/review';
import { reviewRequest } from '@wordle-solver/core/session';
import type { ReactNode } from 'react';
import { KeepButton } from '../diary/keep-button.tsx';
import { ReviewReport } from '../review/review-report.tsx';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { Button } from '../ui/layout.tsx';
import type { GameProps } from './game-props.ts';
import { newGame } from './toolbar.tsx';

export { ReviewReport };

/** Focus alone would centre a long review, and hide its scores. */
export function goToReview(): void {
  const review = document.getElementById('review');
  review?.focus({ preventScroll: true });
  review?.scrollIntoView();
}

export function GameOver({ state, view, dispatch }: GameProps): ReactNode {
  const request = reviewRequest(state);
  const isPractice = state.practice !== undefined;
  const { result, update } = useAsk<'review'>(isPractice ? practiceSession : solverSession, request);
  const review = result ?? update;
  return (
    <div className="advice">
      <div>
        {view.outcome && <p className="outcome">{view.outcome}</p>}
        {request && view.repairs.length === 0 && (
          <button className="see-review fine-print" onClick={goToReview}>
            {review && `${state.settings.showsDetails ? describeScores(review) : describeSkill(review)}. `}
            <u>{t('See review')}</u>
          </button>
        )}
      </div>
      {request ? (
        <KeepButton request={request} review={review} />
      ) : (
        <Button label={t('Play again')} isPrimary onClick={() => dispatch(newGame(state))} />
      )}
    </div>
  );
}

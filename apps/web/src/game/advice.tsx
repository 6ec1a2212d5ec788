import { asksForFirstLetter, describeScores, reviewRequest } from '@wordle-solver/core/client';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeepButton } from '../diary/keep-button.tsx';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { FailureText } from '../ui/messages.tsx';
import { BestGuess } from './best-guess.tsx';
import type { GameProps } from './game-props.ts';
import { RepairOffer, repairsInDock } from './repair-offer.tsx';
import { newGame } from './toolbar.tsx';

function LatestHint({ view: { hints, nextHint, selected, alphabet }, dispatch }: GameProps): ReactNode {
  const hint = hints.at(-1);
  const opener = !hint && selected?.isOpener ? selected.word : undefined;
  return (
    <div className="best-guesses">
      {opener && (
        <button className="advice everyday" onClick={() => dispatch({ type: 'type', text: opener })}>
          <span className="eyebrow">Your opener</span>
          <b>{alphabet.display(opener)}</b>
        </button>
      )}
      <div className="advice">
        <p aria-live="polite" className="hint" tabIndex={0}>
          <span className="eyebrow">{hint?.title ?? 'No spoilers'}</span>
          {hint?.text ?? (opener ? '' : 'Stuck? Take one small hint at a time.')}
          {nextHint?.tells && ' The next hint may tell the answer.'}
        </p>
        <button className="button next-hint" onClick={() => dispatch({ type: 'hint' })}>
          <span>
            <Lightbulb />
            {nextHint?.tells ? 'Tell me' : 'Hint'}
          </span>{' '}
          <small>{nextHint?.title}</small>
        </button>
      </div>
    </div>
  );
}

function GameOver({ state, view, dispatch }: GameProps): ReactNode {
  const request = reviewRequest(state);
  const isPractice = state.practice !== undefined;
  const { result, update } = useAsk<'review'>(isPractice ? practiceSession : solverSession, request);
  const review = result ?? update;
  return (
    <div className="advice">
      <div>
        {view.outcome && <p className="outcome">{view.outcome}</p>}
        {request && view.repairs.length === 0 && (
          <button className="see-review" onClick={() => document.getElementById('review')?.focus()}>
            {review && `${describeScores(review)}. `}
            <u>See review</u>
          </button>
        )}
      </div>
      {request ? (
        <KeepButton request={request} review={review} />
      ) : (
        <button className="button primary" onClick={() => dispatch(newGame(state))}>
          Play again
        </button>
      )}
    </div>
  );
}

/** The one thing that the player needs now, between the board and the keys. */
export function Advice(props: GameProps): ReactNode {
  const { view, dispatch } = props;
  if (asksForFirstLetter(props.state)) return null;
  if (view.failure) {
    return (
      <div className="advice">
        <FailureText failure={view.failure} onRetry={() => dispatch({ type: 'retry' })} />
      </div>
    );
  }
  if (view.asksForAnswer && view.repairs.length === 0) return null;

  return (
    <>
      {view.repairs.slice(0, repairsInDock(view)).map((offer, i) => (
        <RepairOffer key={i} {...props} offer={offer} isUrgent={i === 0 && offer.isUrgent} />
      ))}
      {view.awaitsRepair ? null : view.isOver ? (
        <GameOver {...props} />
      ) : view.hiding ? (
        <LatestHint {...props} />
      ) : (
        <BestGuess {...props} />
      )}
    </>
  );
}

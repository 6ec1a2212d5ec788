import {
  describeEveryday,
  describeFigures,
  describeScore,
  formatExtra,
  formatProbability,
} from '@wordle-solver/core/features/advice';
import { describeScores } from '@wordle-solver/core/features/review';
import { asksForFirstLetter, reviewRequest } from '@wordle-solver/core/session';
import type { OfferedRepair, View } from '@wordle-solver/core/session';
import { BadgeCheck, Lightbulb, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeepButton } from '../diary/keep-button.tsx';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { Button } from '../ui/layout.tsx';
import { FailureText } from '../ui/messages.tsx';
import type { GameProps } from './game-props.ts';
import { newGame } from './toolbar.tsx';
import { useSteady } from './use-steady.ts';

/** The short form of `view.proof`. */
function ProofBadge({ view: { proof, proven, isSearching } }: { view: View }): ReactNode {
  if (proof === undefined) return null;
  if (!proven && isSearching) return <span className="badge working">Thinking</span>;
  if (!proven) return <span className="badge">Not proven</span>;
  return (
    <span className="badge proven">
      <BadgeCheck />
      Proven
    </span>
  );
}

function BestGuess({ state, view: latest, dispatch }: GameProps): ReactNode {
  const [steady, holding] = useSteady(latest, state.rows);
  const view = steady.suggestions.length > 0 ? steady : latest;
  const best = view.suggestions.at(0);
  if (!best) {
    return (
      <div className="advice">
        <p className={view.isSearching ? 'working' : 'muted'}>
          {view.isSearching ? 'Finding the best guess…' : 'There is no guess to suggest. Check the rows.'}
        </p>
      </div>
    );
  }
  const { bestEveryday, likelyAnswer } = view;
  const extra = bestEveryday && formatExtra(bestEveryday, best);
  const beside = bestEveryday ?? likelyAnswer;
  // A second word takes the room of the chance of winning, which the list below has too.
  const winChance = beside ? undefined : best.winChance;
  const figures = describeFigures({ ...best, worstCase: undefined, winChance });
  const score = describeScore(state.setup.preferences.strategy, best.score);
  return (
    <div
      className="best-guesses"
      data-crowded={(beside && state.setup.game.length > 5) || undefined}
      {...holding}
    >
      <button className="advice best" onClick={() => dispatch({ type: 'pick', word: best.word })}>
        <span>
          <span className="eyebrow">
            {best.isOpener ? 'Your opener' : view.everyday ? 'Best everyday word' : 'Best guess'}
          </span>
          <strong data-long={state.setup.game.length > 8 || undefined}>
            {view.alphabet.display(best.word)}
          </strong>
        </span>
        <span className="figures">
          {!best.isOpener && <ProofBadge view={view} />}
          <span>{figures ?? score}</span>
        </span>
      </button>
      {likelyAnswer && (
        <button
          className="advice everyday"
          onClick={() => dispatch({ type: 'pick', word: likelyAnswer.word })}
        >
          <span className="eyebrow">Likely answer</span>
          <b>{view.alphabet.display(likelyAnswer.word)}</b>
          <span className="eyebrow">{formatProbability(likelyAnswer)}</span>
        </button>
      )}
      {bestEveryday && (
        <button
          className="advice everyday"
          title={describeEveryday(view, view.alphabet)}
          onClick={() => dispatch({ type: 'pick', word: bestEveryday.word })}
        >
          <span className="eyebrow">Everyday</span>
          <b>{view.alphabet.display(bestEveryday.word)}</b>
          {extra && <span className="eyebrow">costs {extra}</span>}
        </button>
      )}
    </div>
  );
}

interface RepairOfferProps extends GameProps {
  offer: OfferedRepair;
  /** The game cannot go on without a repair, and this is the likeliest. */
  isUrgent?: boolean;
}

/** A phone has room for the runner-up where the game cannot go on without a repair. */
export const repairsInDock = ({ repairs, boards }: View): number =>
  boards.length === 1 && repairs.at(0)?.isUrgent ? 2 : 1;

export function RepairOffer({ dispatch, offer, isUrgent }: RepairOfferProps): ReactNode {
  const { board, repair, text } = offer;
  return (
    <div className="advice repair" data-urgent={isUrgent || undefined}>
      <p>{text}</p>
      <Button
        label="Fix it"
        icon={Wrench}
        isPrimary={isUrgent}
        onClick={() => dispatch({ type: 'repair', board, repair })}
      />
    </div>
  );
}

function LatestHint({ view: { hints, nextHint, selected, alphabet }, dispatch }: GameProps): ReactNode {
  const hint = hints.at(-1);
  const opener = !hint && selected?.isOpener ? selected.word : undefined;
  return (
    <div className="best-guesses">
      {opener && (
        <button className="advice everyday" onClick={() => dispatch({ type: 'pick', word: opener })}>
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
        <Button label="Play again" isPrimary onClick={() => dispatch(newGame(state))} />
      )}
    </div>
  );
}

/** The one thing that the player needs now, between the board and the keys. */
export function Advice(props: GameProps): ReactNode {
  const { view, dispatch } = props;
  if (asksForFirstLetter(props.state)) return <p className="advice">{view.warning}</p>;
  if (view.failure) {
    return (
      <div className="advice">
        <FailureText failure={view.failure} dispatch={dispatch} />
      </div>
    );
  }
  if (view.asksForAnswer && view.repairs.length === 0) return null;
  const Main = view.isOver ? GameOver : view.hiding ? LatestHint : BestGuess;

  return (
    <>
      {view.repairs.slice(0, repairsInDock(view)).map((offer, i) => (
        <RepairOffer key={i} {...props} offer={offer} isUrgent={i === 0 && offer.isUrgent} />
      ))}
      {!view.awaitsRepair && <Main {...props} />}
    </>
  );
}

import {
  describeEveryday,
  describeFigures,
  describeScore,
  formatExtra,
  HINT_COUNT,
  HINT_TITLES,
  reviewRequest,
} from '@wordle-solver/core/client';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureText } from '../ui/messages.tsx';
import type { GameProps } from './game-props.ts';
import { ProofBadge } from './proof-badge.tsx';
import { RepairOffer, repairsInDock } from './repair-offer.tsx';
import { newGame } from './toolbar.tsx';
import { useSteady } from './use-steady.ts';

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
  const { bestEveryday } = view;
  const extra = bestEveryday && formatExtra(bestEveryday, best);
  // The everyday word takes the room of the chance of winning, which the list below has too.
  const figures = describeFigures({
    ...best,
    worstCase: undefined,
    ...(bestEveryday && { winChance: undefined }),
  });
  const score = best.score === undefined ? undefined : describeScore(state.setup.solver.strategy, best.score);
  return (
    <div
      className="best-guesses"
      data-crowded={(bestEveryday && state.setup.words.length > 5) || undefined}
      {...holding}
    >
      <button className="advice best" onClick={() => dispatch({ type: 'type', text: best.word })}>
        <span>
          <span className="eyebrow">{view.everyday ? 'Best everyday word' : 'Best guess'}</span>
          <strong data-long={state.setup.words.length > 8 || undefined}>
            {view.alphabet.display(best.word)}
          </strong>
        </span>
        <span className="figures">
          <ProofBadge view={view} />
          <span>{figures ?? score}</span>
        </span>
      </button>
      {bestEveryday && (
        <button
          className="advice everyday"
          title={describeEveryday(view, view.alphabet)}
          onClick={() => dispatch({ type: 'type', text: bestEveryday.word })}
        >
          <span className="eyebrow">Everyday</span>
          <b>{view.alphabet.display(bestEveryday.word)}</b>
          {extra && <span className="eyebrow">costs {extra}</span>}
        </button>
      )}
    </div>
  );
}

function LatestHint({ state, view, dispatch }: GameProps): ReactNode {
  const hint = view.hints.at(-1);
  return (
    <div className="advice">
      <p aria-live="polite" className="hint">
        <span className="eyebrow">
          {hint ? `${hint.title} · ${hint.level} of ${HINT_COUNT}` : 'No spoilers'}
        </span>
        {hint?.text ?? 'Stuck? Take one small hint at a time.'}
        {view.nextHintTells && ' The next hint may tell the answer.'}
      </p>
      <button
        className="button"
        title={`Next: ${HINT_TITLES[state.hintLevel]}`}
        onClick={() => dispatch({ type: 'hint' })}
      >
        <Lightbulb />
        {view.nextHintTells ? 'Tell me' : hint ? 'Next hint' : 'Hint'}
      </button>
    </div>
  );
}

function GameOver({ state, view, dispatch }: GameProps): ReactNode {
  return (
    <div className="advice">
      {view.outcome && <p className="outcome">{view.outcome}</p>}
      {reviewRequest(state) ? (
        <button className="button primary" onClick={() => document.getElementById('review')?.focus()}>
          See review
        </button>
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
  if (view.failure) {
    return (
      <div className="advice">
        <FailureText failure={view.failure} onRetry={() => dispatch({ type: 'retry' })} />
      </div>
    );
  }
  if (view.asksForAnswer && view.repairs.length === 0) return null;
  const isStuck =
    view.repairs.at(0)?.isUrgent === true &&
    !view.survey?.boards.some(
      ({ solved, candidateCount, unconfirmed }) => !solved && !unconfirmed && candidateCount > 0,
    );
  return (
    <>
      {view.repairs.slice(0, repairsInDock(view)).map((offer, i) => (
        <RepairOffer key={i} {...props} offer={offer} isUrgent={i === 0 && offer.isUrgent} />
      ))}
      {isStuck ? null : view.isOver ? (
        <GameOver {...props} />
      ) : view.hiding ? (
        <LatestHint {...props} />
      ) : (
        <BestGuess {...props} />
      )}
    </>
  );
}

import { describePastInUse, reviewRequest } from '@wordle-solver/core/client';
import { memo, type ReactNode } from 'react';
import { ReviewReport } from '../review/review-report.tsx';
import type { GameSession } from '../session/game-session.ts';
import { CandidateList } from './candidate-list.tsx';
import type { GameProps } from './game-props.ts';
import { HintSteps } from './hint-steps.tsx';
import { Legend } from './legend.tsx';
import { RepairOffer, repairsInDock } from './repair-offer.tsx';
import { SplitChart } from './split-chart.tsx';
import { SuggestionList } from './suggestion-list.tsx';

function Notes({ state: { refused, setup }, view: { notes, summary, alphabet } }: GameProps): ReactNode {
  const lines = [
    ...notes,
    refused.length > 0 && `Skipped in this game: ${refused.map(alphabet.display).join(', ')}.`,
    summary && describePastInUse(summary, setup),
  ].filter((line) => typeof line === 'string');
  if (lines.length === 0) return null;
  return (
    <ul className="notes" aria-label="Notes">
      {lines.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
    </ul>
  );
}

/** The detail behind the advice: beside the board on a wide screen, and below it on a phone. */
export const Insights = memo(function Insights({
  session,
  ...props
}: GameProps & { readonly session: GameSession }): ReactNode {
  const { state, view } = props;
  const review = reviewRequest(state);
  const isPlaying = !view.isOver && !view.failure;
  return (
    <div className="insights">
      {view.repairs.length > repairsInDock(view) && (
        <section className="card">
          <h2>Other possible slips</h2>
          {view.repairs.slice(repairsInDock(view)).map((offer) => (
            <RepairOffer key={`${offer.board} ${offer.text}`} {...props} offer={offer} />
          ))}
        </section>
      )}
      {review && view.repairs.length === 0 && <ReviewReport session={session} request={review} />}
      {isPlaying && (view.hiding || view.hints.length > 0) && <HintSteps {...props} />}
      {isPlaying && !view.hiding && (
        <>
          <SuggestionList {...props} />
          <CandidateList {...props} />
          <SplitChart {...props} />
        </>
      )}
      <Notes {...props} />
      <Legend isPractice={state.practice !== undefined} />
    </div>
  );
});

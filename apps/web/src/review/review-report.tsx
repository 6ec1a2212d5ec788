import {
  alphabetOf,
  describeBestEveryday,
  describeHardMode,
  describeLinkLoss,
  describeOutcome,
  describeSum,
  feedbackFor,
  formatCost,
  formatLink,
  formatSigned,
  groupDigits,
  JUDGED_IN_EVERYDAY_WORDS,
  roundReview,
  shareSummary,
  STILL_REFINING,
} from '@wordle-solver/core/client';
import type { Alphabet, Request, Review, ReviewRow } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { addressOf } from '../session/deployment.ts';
import type { GameSession } from '../session/game-session.ts';
import { useAsk } from '../session/hooks.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Figure } from '../ui/figure.tsx';
import { FailureText, Working } from '../ui/messages.tsx';
import { MiniRow } from '../ui/mini-row.tsx';

function Step({ row, alphabet }: { readonly row: ReviewRow; readonly alphabet: Alphabet }): ReactNode {
  const { guess, feedback, estimate, risked, illegal } = row;
  return (
    <li>
      <div className="step-head">
        <MiniRow word={{ guess, alphabet }} feedback={feedback} />
        <span className="muted">
          {groupDigits(row.candidatesBefore)} → {groupDigits(row.candidatesAfter)} left
        </span>
      </div>
      <p className={risked || illegal ? 'risk' : undefined}>
        {row.why} {describeBestEveryday(row, alphabet)}
      </p>
      <dl className="figures-row">
        <Figure name={estimate ? 'Best found' : 'Best guess'}>{alphabet.display(row.best)}</Figure>
        <Figure name="Cost" isEstimate={estimate}>
          {formatCost(row.cost)}
        </Figure>
        <Figure name="Luck" isEstimate={estimate}>
          {formatSigned(row.luck)}
        </Figure>
      </dl>
    </li>
  );
}

function Findings({
  review,
  request,
}: {
  readonly review: Review;
  readonly request: Request<'review'>;
}): ReactNode {
  const alphabet = alphabetOf(request.setup);
  const isEstimate = review.rows.some(({ estimate }) => estimate);
  return (
    <>
      <h2>{describeOutcome(review, alphabet)}</h2>
      {review.notes.map((note) => (
        <p key={note} className="risk">
          {note}
        </p>
      ))}
      <dl className="figures-row large">
        <Figure name="Best play" isEstimate={review.rows[0].estimate}>
          {review.bestExpected.toFixed(2)}
        </Figure>
        <Figure name="Your cost" isEstimate={isEstimate}>
          {formatCost(review.totalCost)}
        </Figure>
        <Figure name="Your luck" isEstimate={isEstimate}>
          {formatSigned(review.totalLuck)}
        </Figure>
      </dl>
      {/* A sign stays with its number. */}
      <p>{describeSum(review).replace(/([+−]) /g, '$1\u00a0')}</p>
      <small>
        Cost is the guesses that your choices added, on average. Luck is the guesses that the colours saved.
        {isEstimate && ' ≈ marks an estimate.'}
        {review.everyday && ` ${JUDGED_IN_EVERYDAY_WORDS}`}
      </small>
      <ol className="steps">
        {review.rows.map((row, i) => (
          <Step key={i} row={row} alphabet={alphabet} />
        ))}
      </ol>
      <p>{describeHardMode(review)}</p>
      <h3>The solver would have played</h3>
      <div className="mini-board">
        {review.solverGuesses.map((guess, i) => (
          <MiniRow key={i} word={{ guess, alphabet }} feedback={feedbackFor(guess, review.answer)} />
        ))}
      </div>
      <div className="actions">
        <CopyButton label="Copy summary" text={() => shareSummary(review)} />
        <CopyButton
          label="Copy link"
          text={() => addressOf('review/', formatLink({ ...request, answer: review.answer }))}
        />
      </div>
      <small>The summary has no letters. The link shows the words. {describeLinkLoss(request.setup)}</small>
    </>
  );
}

export function ReviewReport({
  session,
  request,
}: {
  readonly session: GameSession;
  readonly request: Request<'review'>;
}): ReactNode {
  const { result, update, failure } = useAsk<'review'>(session, request);
  const review = result ?? update;
  return (
    <section id="review" className="card review" aria-label="Review" tabIndex={-1}>
      {failure && <FailureText failure={failure} onRetry={() => session.dispatch({ type: 'retry' })} />}
      {review && <Findings review={roundReview(review)} request={request} />}
      {/* Last, so that nothing moves when it goes. */}
      {!failure && !result && <Working>{review ? STILL_REFINING : 'Reviewing the game…'}</Working>}
    </section>
  );
}

import { describePuzzle } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import {
  describeLinkLoss,
  describeOpening,
  describeOutcome,
  describeReviewNotes,
  describeRulesKept,
  describeSum,
  formatScores,
  JUDGED_IN_EVERYDAY_WORDS,
  roundReview,
  shareSummary,
  STILL_REFINING,
  type Review,
} from '@wordle-solver/core/features/review';
import { formatLink, type Setup } from '@wordle-solver/core/game';
import { feedbackFor, type Alphabet } from '@wordle-solver/core/rules';
import { useMemo, type ReactNode } from 'react';
import { KeepButton } from '../diary/keep-button.tsx';
import { addressOf } from '../session/deployment.ts';
import type { GameSession } from '../session/game-session.ts';
import { useAlphabet, useAsk } from '../session/hooks.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { cssVariables } from '../ui/css-variables.ts';
import { Card, CardHead } from '../ui/layout.tsx';
import { FailureText, Working } from '../ui/messages.tsx';
import { MiniRow } from '../ui/words.tsx';
import { ReviewStep } from './review-step.tsx';

function Score({ name, value, shown }: { name: string; value: number; shown: string }): ReactNode {
  return (
    <div data-score={name.toLowerCase()}>
      <dt>{name}</dt>
      <dd>
        {shown}
        <small> of 100</small>
        <span className="meter">
          <span style={{ width: `${value}%` }} />
        </span>
      </dd>
    </div>
  );
}

interface PlayProps {
  who: string;
  guesses: readonly string[];
  answers: readonly string[];
  alphabet: Alphabet;
}

/** With several boards, a row shows only whether it solved one. */
function Play({ who, guesses, answers, alphabet }: PlayProps): ReactNode {
  return (
    <div className="mini-board">
      <h3>
        {who}: {guesses.length}
      </h3>
      {guesses.map((guess, i) =>
        answers.length === 1 ? (
          <MiniRow key={i} word={{ guess, alphabet }} feedback={feedbackFor(guess, answers[0])} />
        ) : (
          <span key={i} className="word">
            {alphabet.display(guess)}
            {answers.includes(guess) && <span className="fits-mark" role="img" aria-label="solved a board" />}
          </span>
        ),
      )}
    </div>
  );
}

function ScoreCard({
  review,
  setup,
  alphabet,
}: {
  review: Review;
  setup: Setup;
  alphabet: Alphabet;
}): ReactNode {
  const { answers, rows, solverGuesses, date } = review;
  const scores = formatScores(review);
  const day = date && `${setup.puzzle.date ? 'For' : 'Taken as'} ${describePuzzle(date)}`;
  return (
    <>
      <CardHead title={describeOutcome(review, alphabet)} note={answers.length > 1 ? 'Estimated' : day} />
      <dl className="scores">
        <Score name="Skill" value={review.skill} shown={scores.skill} />
        <Score name="Luck" value={review.luck} shown={scores.luck} />
      </dl>
      <div className="plays" ref={cssVariables({ length: setup.game.length })}>
        <Play who="You" guesses={rows.map(({ guess }) => guess)} answers={answers} alphabet={alphabet} />
        <Play who="The solver" guesses={solverGuesses} answers={answers} alphabet={alphabet} />
      </div>
    </>
  );
}

interface Props {
  session: GameSession;
  request: Request<'review'>;
  /** Left out where the page has that button already. */
  offersDiary?: boolean;
}

function Findings({ review, request, offersDiary, session }: Props & { review: Review }): ReactNode {
  const { setup } = request;
  const alphabet = useAlphabet(session, setup.game);
  const opening = describeOpening(review, alphabet);
  return (
    <>
      <ScoreCard review={review} setup={setup} alphabet={alphabet} />
      {describeReviewNotes(review, alphabet).map((note) => (
        <p key={note} className="risk">
          {note}
        </p>
      ))}
      <div className="actions">
        {offersDiary && <KeepButton request={request} review={review} />}
        <CopyButton label="Copy summary" text={() => shareSummary(review, setup)} />
      </div>
      <ol className="steps">
        {review.rows.map((row, i) => (
          <ReviewStep key={i} row={row} review={review} alphabet={alphabet} />
        ))}
      </ol>
      {opening && <small>{opening}</small>}
      <details>
        <summary>How this is worked out</summary>
        <div className="stack">
          <p>
            Cost is the guesses that your choices added, on average. Skill starts at 100, and halves with each
            whole guess of cost. Luck is 50 for average colours, 75 if they saved half a guess, and 90 for a
            whole one. ≈ marks an estimate.
          </p>
          {/* A sign stays with its number. */}
          <p>{describeSum(review).replace(/([+−]) /g, '$1\u00a0')}</p>
          <p>
            {describeRulesKept(review, alphabet)} {review.everyday && JUDGED_IN_EVERYDAY_WORDS}
          </p>
        </div>
      </details>
      <div className="link-offer">
        <small>The summary has no letters, but a link shows your words. {describeLinkLoss(setup)}</small>
        <CopyButton
          label="Copy link"
          text={() => addressOf('review/', formatLink({ ...request, answers: review.answers }))}
        />
      </div>
    </>
  );
}

export function ReviewReport(props: Props): ReactNode {
  const { session, request } = props;
  const { result, update, failure } = useAsk<'review'>(session, request);
  const found = result ?? update;
  const review = useMemo(() => found && roundReview(found), [found]);
  return (
    <Card id="review" className="review" aria-label="Review" tabIndex={-1}>
      {failure && <FailureText failure={failure} dispatch={session.dispatch} />}
      {review && <Findings {...props} review={review} />}
      {/* This line comes last, so that nothing moves when it disappears. */}
      {!failure && !result && <Working>{review ? STILL_REFINING : 'Reviewing the game…'}</Working>}
    </Card>
  );
}

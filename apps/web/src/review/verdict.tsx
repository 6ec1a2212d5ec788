import {
  describeOutcome,
  describePuzzle,
  feedbackFor,
  formatScores,
  type Alphabet,
  type Review,
  type Setup,
} from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { MiniRow } from '../ui/mini-row.tsx';

function Score({
  name,
  value,
  shown,
}: {
  readonly name: string;
  readonly value: number;
  readonly shown: string;
}): ReactNode {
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
  readonly who: string;
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  readonly alphabet: Alphabet;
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

export function Verdict({
  review,
  setup,
  alphabet,
}: {
  readonly review: Review;
  readonly setup: Setup;
  readonly alphabet: Alphabet;
}): ReactNode {
  const { answers, rows, solverGuesses, date } = review;
  const scores = formatScores(review);
  return (
    <>
      <div className="card-head">
        <h2>{describeOutcome(review, alphabet)}</h2>
        <p>
          {answers.length > 1
            ? 'Estimated'
            : date && `${setup.puzzle.date ? 'For' : 'Taken as'} ${describePuzzle(date)}`}
        </p>
      </div>
      <dl className="scores">
        <Score name="Skill" value={review.skill} shown={scores.skill} />
        <Score name="Luck" value={review.luck} shown={scores.luck} />
      </dl>
      <div className="plays">
        <Play who="You" guesses={rows.map(({ guess }) => guess)} answers={answers} alphabet={alphabet} />
        <Play who="The solver" guesses={solverGuesses} answers={answers} alphabet={alphabet} />
      </div>
    </>
  );
}

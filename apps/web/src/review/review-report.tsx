import { describePuzzle, paragraph, t } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import {
  describeEstimates,
  describeLinkLoss,
  describeLuck,
  describeOpening,
  describeOutcome,
  describeRefining,
  describeReviewNotes,
  describeRulesKept,
  describeSkill,
  describeSum,
  describeTypical,
  describeWordsJudged,
  explainScores,
  formatScores,
  roundReview,
  shareSummary,
  type Review,
} from '@wordle-solver/core/features/review';
import { formatLink, type Setup } from '@wordle-solver/core/game';
import { feedbackFor, type Alphabet } from '@wordle-solver/core/rules';
import { useMemo, type ReactNode } from 'react';
import { KeepButton } from '../diary/keep-button.tsx';
import { addressOf } from '../session/deployment.ts';
import type { GameSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useShowsDetails } from '../session/hooks.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { cssVariables } from '../ui/css-variables.ts';
import { Card, CardHead, Disclosure } from '../ui/layout.tsx';
import { Cautions, FailureText, Working } from '../ui/messages.tsx';
import { MiniRow, Word } from '../ui/words.tsx';
import { ReviewStep } from './review-step.tsx';

interface ScoreProps {
  score: 'skill' | 'luck';
  name: string;
  inWords: string;
  review: Review;
}

function Score({ score, name, inWords, review }: ScoreProps): ReactNode {
  const [value, shown] = [review[score], formatScores(review, useShowsDetails())[score]];
  return (
    <div data-score={score}>
      <dt>{name}</dt>
      <dd>
        {shown}
        <small> {t('of 100')}</small>
        <span className="meter">
          <span style={{ width: `${value}%` }} />
        </span>
        <small>{inWords}</small>
      </dd>
    </div>
  );
}

interface PlayProps {
  heading: string;
  guesses: readonly string[];
  answers: readonly string[];
  alphabet: Alphabet;
}

/** With several boards, a row shows only whether it solved one. */
function Play({ heading, guesses, answers, alphabet }: PlayProps): ReactNode {
  return (
    <div className="mini-board">
      <h3>{heading}</h3>
      {guesses.map((guess, i) =>
        answers.length === 1 ? (
          <MiniRow key={i} word={{ guess, alphabet }} feedback={feedbackFor(guess, answers[0])} />
        ) : (
          <Word key={i}>
            {alphabet.display(guess)}
            {answers.includes(guess) && (
              <span className="fits-mark" role="img" aria-label={t('solved a board')} />
            )}
          </Word>
        ),
      )}
    </div>
  );
}

interface ScoreCardProps {
  review: Review;
  setup: Setup;
  alphabet: Alphabet;
}

function ScoreCard({ review, setup, alphabet }: ScoreCardProps): ReactNode {
  const { answers, rows, solverGuesses, date } = review;
  const day =
    date &&
    t('{isChosen, select, true {For} other {Assumed to be}} {puzzle}', {
      isChosen: setup.puzzle.date !== undefined,
      puzzle: describePuzzle(date),
    });
  const typical = describeTypical(review);
  return (
    <>
      <CardHead title={describeOutcome(review, alphabet)} note={day} />
      {typical && <p className="typical">{typical}</p>}
      <dl className="scores">
        <Score score="skill" name={t('Skill')} inWords={describeSkill(review)} review={review} />
        <Score score="luck" name={t('Luck')} inWords={describeLuck(review)} review={review} />
      </dl>
      <small>{describeEstimates(review)}</small>
      <div className="plays" ref={cssVariables({ length: setup.game.length })}>
        <Play
          heading={t('You: {taken, plural, one {# guess} other {# guesses}}', { taken: rows.length })}
          guesses={rows.map(({ guess }) => guess)}
          answers={answers}
          alphabet={alphabet}
        />
        <Play
          heading={t('Solver: {taken, plural, one {# guess} other {# guesses}}', {
            taken: solverGuesses.length,
          })}
          guesses={solverGuesses}
          answers={answers}
          alphabet={alphabet}
        />
      </div>
    </>
  );
}

function Formulas({ review, alphabet }: { review: Review; alphabet: Alphabet }): ReactNode {
  return (
    <>
      <p>
        {t(
          'Cost is the guesses that a choice added, on average. A choice scores 100 with no cost, and half as much with each third of a guess. Skill is the mean of those scores. Luck is 75 if the colours saved half a guess, and 90 for a whole one. ≈ marks an estimate.',
        )}
      </p>
      {/* A sign stays with its number. */}
      <p>{describeSum(review).replace(/([+−]) /g, '$1\u00a0')}</p>
      <p>{paragraph(describeRulesKept(review, alphabet), describeWordsJudged(review))}</p>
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
  const showsDetails = useShowsDetails();
  const opening = showsDetails && describeOpening(review, alphabet);
  return (
    <>
      <ScoreCard review={review} setup={setup} alphabet={alphabet} />
      <Cautions notes={describeReviewNotes(review, alphabet)} />
      <div className="actions">
        {offersDiary && <KeepButton request={request} review={review} />}
        <CopyButton label={t('Copy summary')} text={() => shareSummary(review, setup, showsDetails)} />
      </div>
      <ol className="steps">
        {review.rows.map((row, i) => (
          <ReviewStep key={i} index={i} row={row} review={review} alphabet={alphabet} />
        ))}
      </ol>
      {opening && <small>{opening}</small>}
      <Disclosure title={t('What are skill and luck?')}>
        <p>{explainScores()}</p>
        {showsDetails && <Formulas review={review} alphabet={alphabet} />}
      </Disclosure>
      <div className="spread">
        <small>
          {paragraph(
            t('“Copy summary” gives no letters away, but a link shows your words.'),
            describeLinkLoss(setup),
          )}
        </small>
        <CopyButton
          label={t('Copy link')}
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
    <Card id="review" className="review" aria-label={t('Review')} tabIndex={-1}>
      {failure && <FailureText failure={failure} dispatch={session.dispatch} />}
      {review && <Findings {...props} review={review} />}
      {/* This line comes last, so that nothing moves when it disappears. */}
      {!failure && !result && <Working>{review ? describeRefining() : t('Reviewing the game…')}</Working>}
    </Card>
  );
}

'use client';

import { InputError, orInputError, t } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import type { ReviewForm, ReviewRound } from '@wordle-solver/core/features/review';
import { BLANK_REVIEW_FORM, roundOf, submitReview } from '@wordle-solver/core/features/review';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import type { Options, Setup } from '@wordle-solver/core/game';
import {
  changeSetup,
  exampleToReview,
  formatLink,
  hasNumberedPuzzles,
  reshape,
  withPuzzle,
} from '@wordle-solver/core/game';
import { requestKey, reviewRequest } from '@wordle-solver/core/session';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { InferredWords } from '../group/inferred-words.tsx';
import { ScreenshotInput } from '../screenshot/screenshot-input.tsx';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useForm, useSolverState, useWording } from '../session/hooks.ts';
import { readLink, showLink } from '../session/links.ts';
import { ListAndModeFields } from '../settings/game-settings.tsx';
import { Form, TextField } from '../ui/fields.tsx';
import { Button, Card, Disclosure, Page } from '../ui/layout.tsx';
import { ErrorText, explain, FailureText } from '../ui/messages.tsx';
import { ReviewReport } from './review-report.tsx';

interface PageForm extends ReviewForm {
  readonly round?: ReviewRound;
  readonly error?: InputError;
  /** The game of the link that the page was opened with. Without one, the page follows the solver's game. */
  readonly linked?: Setup;
  /** The options chosen on this page, which apply to it alone. */
  readonly chosen: Options;
}

const BLANK: PageForm = { ...BLANK_REVIEW_FORM, chosen: {} };

const linkToRound = (round?: ReviewRound): string =>
  round?.request.kind === 'review' ? formatLink(round.request) : '';

function LikeliestWords({ request }: { request: Request<'inferGuesses'> }): ReactNode {
  const { result } = useAsk<'inferGuesses'>(solverSession, request);
  const alphabet = useAlphabet(solverSession, request.setup.game);
  if (!result) return null;
  return (
    <Card
      title={t('The likeliest words')}
      note={t('Add the words that you played, and you get your skill and luck')}
    >
      <InferredWords grid={request.grids[0]} rows={result.grids[0]} alphabet={alphabet} />
    </Card>
  );
}

export function ReviewPage(): ReactNode {
  const { setup: usual, today, savedGames: saved } = useSolverState();
  const router = useRouter();
  const [form, update, fieldOf] = useForm('review', BLANK);
  const { round, error, chosen } = form;
  const [showsOptions, setShowsOptions] = useState(false);
  const setup = withPuzzle(changeSetup(reshape(form.linked ?? usual), { ...chosen, past: usual.past }), {
    mode: chosen.mode ? undefined : round?.request.setup.puzzle.mode,
  });
  const request = error ? undefined : round?.request;
  const { failure } = useAsk<'review' | 'inferGuesses'>(solverSession, request);
  const shown = failure ? undefined : request;
  const example = exampleToReview(setup);
  useWording(setup.game);

  const submit = (own: Setup, typed: ReviewForm, last?: ReviewRound): void => {
    const next = orInputError(() => submitReview(own, typed, { last, today, saved }));
    if (next instanceof InputError)
      return update({ game: typed.game, answer: typed.answer, puzzle: typed.puzzle, error: next });
    update({ ...next.form, round: next, error: undefined });
    showLink(linkToRound(next));
    scrollTo({ top: 0 });
  };
  const open = (finished: Request<'review'>, own = finished.setup): void => {
    const opened = roundOf(finished);
    submit(own, opened.form, opened);
  };

  // Without a link, an empty form takes the game that has just ended on Solve.
  const followAddress = useEffectEvent(() => {
    const link = location.search === linkToRound(round) ? undefined : readLink(location.search);
    const finished = form.game === '' && reviewRequest(solverSession.getState());
    if (!link?.guesses?.length) return finished ? open(finished) : showLink(linkToRound(round));
    const { setup: linked, guesses, answers, loss } = link;
    update({ linked, chosen: {} });
    open({ kind: 'review', setup: linked, guesses, answers, isLost: loss !== undefined });
  });
  useEffect(() => void solverSession.open().then(() => followAddress()), []);

  // The example is nobody's daily game, so it is reviewed as practice.
  const tryExample = (): void => {
    const practice = { ...setup, puzzle: { isPractice: true, startedOn: today } };
    open({ kind: 'review', setup: practice, guesses: example!.split(' ') }, setup);
  };
  const takeGame = ({ entry, text, outcome }: ScreenshotGame): void => {
    if (outcome) return submit(setup, { ...BLANK_REVIEW_FORM, game: text });
    solverSession.dispatch({ type: 'rows', entry });
    router.push('/');
  };

  return (
    <Page
      title={t('Review a game')}
      intro={t('How much was skill, and how much was luck?')}
      data-answered={shown?.kind}
    >
      <div className="columns form-last">
        {shown?.kind === 'review' && (
          <ReviewReport key={requestKey(shown)} session={solverSession} request={shown} offersDiary />
        )}
        {shown?.kind === 'inferGuesses' && <LikeliestWords request={shown} />}
        <Form className="card" onSubmit={() => submit(setup, form, round)}>
          <TextField
            label={t('Your words, a pasted result, or both')}
            placeholder={example}
            rows={4}
            {...fieldOf('game')}
          />
          {error && <ErrorText>{explain(error)}</ErrorText>}
          {failure && <FailureText failure={failure} />}
          <div className="actions">
            <Button label={t('Review')} isPrimary />
            <ScreenshotInput className="button" onGame={takeGame} />
            {!shown && example && <Button label={t('Try an example')} type="button" onClick={tryExample} />}
          </div>
          <Disclosure
            title={t('Lost, or not today’s puzzle?')}
            open={showsOptions || failure !== undefined || form.answer + form.puzzle !== ''}
            onToggle={({ currentTarget }) => setShowsOptions(currentTarget.open)}
          >
            <TextField
              label={t('The answer, if you missed it')}
              help={t('In a game of several boards, such as Quordle, give the answer of each.')}
              {...fieldOf('answer')}
            />
            <TextField
              label={
                hasNumberedPuzzles(setup.game) ? t('The puzzle’s number or date') : t('The puzzle’s date')
              }
              help={t('Leave it empty for today’s puzzle.')}
              {...fieldOf('puzzle')}
            />
            <ListAndModeFields
              setup={setup}
              onChange={(change) => update({ chosen: { ...chosen, ...change } })}
            />
          </Disclosure>
        </Form>
      </div>
    </Page>
  );
}

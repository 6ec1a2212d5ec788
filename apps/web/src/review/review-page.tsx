'use client';

import {
  changeSetup,
  formatLink,
  InputError,
  optionsOf,
  ordinarySetup,
  orInputError,
  requestKey,
  reviewRequestFor,
  usesPastAnswers,
  withPast,
} from '@wordle-solver/core/client';
import type { Options, PicturedGame, Request, ReviewForm, Setup } from '@wordle-solver/core/client';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { WordsBehind } from '../group/words-behind.tsx';
import { ScreenshotInput } from '../screenshot/screenshot-input.tsx';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useSolverState } from '../session/hooks.ts';
import { pastOptions, readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { ListAndModeFields } from '../settings/game-settings.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText, FailureText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { ReviewReport } from './review-report.tsx';

const EXAMPLE = 'crane moist pound hound';

const BLANK: Required<ReviewForm> = { game: '', answer: '', puzzle: '' };

type Asked = Request<'review' | 'behind'>;

/** Without its puzzle the game may be an old one, for which today's past answers would hold its own answer. */
function requestFor(setup: Setup, form: ReviewForm): Asked | InputError {
  return orInputError(() => {
    const request = reviewRequestFor(withPast(setup, pastOptions()), form);
    const { puzzle, date } = request.setup.words;
    return puzzle ? request : { ...request, setup: withPast(request.setup, { date }) };
  });
}

function LikeliestWords({ request }: { readonly request: Request<'behind'> }): ReactNode {
  const { result } = useAsk<'behind'>(solverSession, request);
  const alphabet = useAlphabet(solverSession, request.setup);
  if (!result) return null;
  return (
    <section className="card">
      <div className="card-head">
        <h2>The likeliest words</h2>
        <p>Add the words that you played, and you get your skill and luck</p>
      </div>
      <WordsBehind grid={request.grids[0]} rows={result.grids[0]} alphabet={alphabet} />
    </section>
  );
}

export function ReviewPage(): ReactNode {
  const solver = useSolverState();
  const router = useRouter();
  const [form, setForm] = useState(BLANK);
  const [chosen, setChosen] = useState<Options>({});
  const [asked, setAsked] = useState<Asked | InputError>();
  const [showsOptions, setShowsOptions] = useState(false);
  const setup = changeSetup(ordinarySetup(solver.setup), chosen);
  const request = asked instanceof InputError ? undefined : asked;
  const { failure } = useAsk<'review' | 'behind'>(solverSession, request);
  const shown = failure ? undefined : request;

  useEffect(() => {
    void profile.load().then(() => {
      const linked = readLink(location.search);
      if (!linked.guesses?.length) return;
      const filled = {
        game: linked.guesses.join(' '),
        answer: linked.answers?.join(' ') ?? '',
        puzzle: linked.setup.words.puzzle ?? '',
      };
      setForm(filled);
      setShowsOptions(filled.answer + filled.puzzle !== '');
      setChosen({ ...optionsOf(ordinarySetup(linked.setup)), ...pastOptions() });
      setAsked(requestFor(linked.setup, filled));
    });
  }, []);

  const fieldOf = (name: keyof ReviewForm): { value: string; onChange: (text: string) => void } => ({
    value: form[name],
    onChange: (text) => setForm({ ...form, [name]: text }),
  });
  const review = (filled: typeof BLANK): void => {
    const next = requestFor(setup, filled);
    setForm(filled);
    setAsked(next);
    if (next instanceof InputError) return;
    showLink(next.kind === 'review' ? formatLink(next) : '');
    scrollTo({ top: 0 });
  };
  const takeGame = ({ entry, text, outcome }: PicturedGame): void => {
    if (outcome) return review({ ...BLANK, game: text });
    solverSession.dispatch({ type: 'rows', entry });
    router.push('/');
  };

  return (
    <main id="main" className="page" data-answered={shown?.kind}>
      <PageIntro title="Review a game">How much was skill, and how much was luck?</PageIntro>
      <div className="columns form-last">
        {shown?.kind === 'review' && (
          <ReviewReport key={requestKey(shown)} session={solverSession} request={shown} offersDiary />
        )}
        {shown?.kind === 'behind' && <LikeliestWords request={shown} />}
        <Form className="card" onSubmit={() => review(form)}>
          <TextField
            label="Your words, a pasted result, or both"
            placeholder={EXAMPLE}
            lines={4}
            {...fieldOf('game')}
          />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          {failure && (
            <FailureText failure={failure} onRetry={() => solverSession.dispatch({ type: 'retry' })} />
          )}
          <div className="actions">
            <button className="button primary">Review</button>
            <ScreenshotInput className="button" onGame={takeGame} />
            {!shown && (
              <button type="button" className="button" onClick={() => review({ ...BLANK, game: EXAMPLE })}>
                Try an example
              </button>
            )}
          </div>
          <details
            open={showsOptions || failure !== undefined}
            onToggle={({ currentTarget }) => setShowsOptions(currentTarget.open)}
          >
            <summary>Lost, or not today’s puzzle?</summary>
            <div className="stack">
              <TextField
                label="The answer, if you missed it"
                help="With several boards, the answer of each."
                {...fieldOf('answer')}
              />
              {usesPastAnswers(setup) && (
                <TextField
                  label="The puzzle’s number or date"
                  help="With past answers, it gives those before it, and its own."
                  {...fieldOf('puzzle')}
                />
              )}
              <ListAndModeFields setup={setup} onChange={(change) => setChosen({ ...chosen, ...change })} />
            </div>
          </details>
        </Form>
      </div>
    </main>
  );
}

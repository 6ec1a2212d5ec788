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
import type { Options, Request, Setup } from '@wordle-solver/core/client';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useSolverState } from '../session/hooks.ts';
import { pastOptions, readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { ListAndModeFields } from '../settings/game-settings.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { revealIfStacked } from '../ui/reveal.ts';
import { FriendsGrid } from './friends-grid.tsx';
import { ReviewReport } from './review-report.tsx';

const EXAMPLE = 'crane moist pound hound';

const BLANK = { words: '', answer: '', puzzle: '' };

/** Without its puzzle the game may be an old one, for which today's past answers would hold its own answer. */
function requestFor(setup: Setup, form: typeof BLANK): Request<'review'> | InputError {
  const { past, date } = pastOptions();
  return orInputError(() =>
    reviewRequestFor(withPast(setup, { past: form.puzzle.trim() === '' ? undefined : past, date }), form),
  );
}

export function ReviewPage(): ReactNode {
  const solver = useSolverState();
  const [form, setForm] = useState(BLANK);
  const [chosen, setChosen] = useState<Options>({});
  const [asked, setAsked] = useState<Request<'review'> | InputError>();
  const setup = changeSetup(ordinarySetup(solver.setup), chosen);

  useEffect(() => {
    void profile.load().then(() => {
      const linked = readLink(location.search);
      if (!linked.guesses?.length) return;
      const filled = {
        words: linked.guesses.join(' '),
        answer: linked.answer ?? '',
        puzzle: linked.setup.words.puzzle ?? '',
      };
      setForm(filled);
      setChosen({ ...optionsOf(ordinarySetup(linked.setup)), ...pastOptions() });
      setAsked(requestFor(linked.setup, filled));
    });
  }, []);

  const fieldOf = (name: keyof typeof BLANK): { value: string; onChange: (text: string) => void } => ({
    value: form[name],
    onChange: (text) => setForm({ ...form, [name]: text }),
  });
  const review = (filled: typeof BLANK): void => {
    const request = requestFor(setup, filled);
    setForm(filled);
    setAsked(request);
    if (!(request instanceof InputError)) showLink(formatLink(request));
  };

  return (
    <main id="main" className="page">
      <PageIntro title="Review a game">See what each guess cost, and how much was luck.</PageIntro>
      <div className="columns">
        <Form className="card" onSubmit={() => review(form)}>
          <TextField
            label="The words you played"
            help="In order. The colours are worked out."
            placeholder={EXAMPLE}
            {...fieldOf('words')}
          />
          <TextField label="The answer, if you missed it" {...fieldOf('answer')} />
          {usesPastAnswers(setup) && (
            <TextField
              label="The puzzle’s number or date"
              help="With past answers, it gives those before it, and its own."
              {...fieldOf('puzzle')}
            />
          )}
          <ListAndModeFields setup={setup} onChange={(change) => setChosen({ ...chosen, ...change })} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <button className="button primary">Review</button>
        </Form>
        <div className="stack">
          {asked && !(asked instanceof InputError) ? (
            <div key={requestKey(asked)} className="result" ref={revealIfStacked}>
              <ReviewReport session={solverSession} request={asked} />
            </div>
          ) : (
            <div className="empty">
              <p>Each row is set against the best guess there was.</p>
              <button className="button" onClick={() => review({ ...BLANK, words: EXAMPLE })}>
                Try an example
              </button>
            </div>
          )}
          <FriendsGrid setup={setup} />
        </div>
      </div>
    </main>
  );
}

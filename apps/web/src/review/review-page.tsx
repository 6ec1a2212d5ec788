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
  withPast,
} from '@wordle-solver/core/client';
import type { Options, Request } from '@wordle-solver/core/client';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useSolverState } from '../session/hooks.ts';
import { readLink, showLink } from '../session/links.ts';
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

export function ReviewPage(): ReactNode {
  const solver = useSolverState();
  const [words, setWords] = useState('');
  const [answer, setAnswer] = useState('');
  const [chosen, setChosen] = useState<Options>({});
  const [asked, setAsked] = useState<Request<'review'> | InputError>();
  // The game may be an old one, for which today's past answers would hold its own answer.
  const setup = withPast(changeSetup(ordinarySetup(solver.setup), chosen), {});

  useEffect(() => {
    void profile.load().then(() => {
      const linked = readLink(location.search);
      if (!linked.guesses?.length) return;
      const text = linked.guesses.join(' ');
      setWords(text);
      setAnswer(linked.answer ?? '');
      setChosen(optionsOf(ordinarySetup(linked.setup)));
      setAsked(orInputError(() => reviewRequestFor(linked.setup, text, linked.answer)));
    });
  }, []);

  const review = (played: string, solution: string): void => {
    const request = orInputError(() => reviewRequestFor(setup, played, solution));
    setWords(played);
    setAnswer(solution);
    setAsked(request);
    if (!(request instanceof InputError)) showLink(formatLink(request));
  };

  return (
    <main id="main" className="page">
      <PageIntro title="Review a game">See what each guess cost, and how much was luck.</PageIntro>
      <div className="columns">
        <Form className="card" onSubmit={() => review(words, answer)}>
          <TextField
            label="The words you played"
            help="In order. The colours are worked out."
            placeholder={EXAMPLE}
            value={words}
            onChange={setWords}
          />
          <TextField label="The answer, if you missed it" value={answer} onChange={setAnswer} />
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
              <button className="button" onClick={() => review(EXAMPLE, '')}>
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

'use client';

import {
  InputError,
  lengthOf,
  optionsAtLength,
  orInputError,
  parseWord,
  parseWords,
  requestKey,
} from '@wordle-solver/core/client';
import type { GameOptions, Request } from '@wordle-solver/core/client';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useSolverState } from '../session/hooks.ts';
import { readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { ListField } from '../settings/game-settings.tsx';
import { SegmentedField, TextField } from '../ui/fields.tsx';
import { MODE_CHOICES } from '../ui/labels.ts';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { revealIfStacked } from '../ui/reveal.ts';
import { FriendsGrid } from './friends-grid.tsx';
import { reviewLink, ReviewReport } from './review-report.tsx';

const EXAMPLE = 'crane moist pound hound';

function requestFor(words: string, answer: string, options: GameOptions): Request<'review'> {
  const guesses = parseWords(words);
  if (guesses.length === 0) throw new InputError('bad-word', 'Type the words that you played, in order.');
  const length = lengthOf(guesses[0]);
  return {
    kind: 'review',
    options: optionsAtLength(options, length),
    guesses,
    answer: answer.trim() === '' ? guesses[guesses.length - 1] : parseWord(answer, length),
  };
}

export function ReviewPage(): ReactNode {
  const solver = useSolverState();
  const [words, setWords] = useState('');
  const [answer, setAnswer] = useState('');
  const [chosen, setChosen] = useState<Partial<GameOptions>>({});
  const [asked, setAsked] = useState<Request<'review'> | InputError>();
  // The game may be an old one, for which today's past answers would hold its own answer.
  const options = optionsAtLength({ ...solver.options, ...chosen, past: undefined, date: undefined });

  useEffect(() => {
    void profile.load().then(() => {
      const linked = readLink(location.search);
      if (!linked.words?.length) return;
      const text = linked.words.join(' ');
      setWords(text);
      setAnswer(linked.answer ?? '');
      setChosen(linked.options);
      setAsked(orInputError(() => requestFor(text, linked.answer ?? '', linked.options)));
    });
  }, []);

  const review = (played: string, solution: string): void => {
    const request = orInputError(() => requestFor(played, solution, options));
    setWords(played);
    setAnswer(solution);
    setAsked(request);
    if (!(request instanceof InputError)) showLink(reviewLink(request));
  };

  return (
    <main id="main" className="page">
      <PageIntro title="Review a game">See what each guess cost, and how much was luck.</PageIntro>
      <div className="columns">
        <form
          className="card"
          onSubmit={(event) => {
            event.preventDefault();
            review(words, answer);
          }}
        >
          <TextField
            label="The words you played"
            help="In order. The colours are worked out."
            placeholder={EXAMPLE}
            value={words}
            onChange={setWords}
          />
          <TextField label="The answer, if you missed it" value={answer} onChange={setAnswer} />
          <ListField options={options} onChange={(change) => setChosen({ ...chosen, ...change })} />
          <SegmentedField
            label="Mode"
            value={options.mode}
            choices={MODE_CHOICES}
            onChange={(mode) => setChosen({ ...chosen, mode })}
          />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <button className="button primary">Review</button>
        </form>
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
          <FriendsGrid options={options} />
        </div>
      </div>
    </main>
  );
}

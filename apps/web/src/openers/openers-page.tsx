'use client';

import {
  changeSetup,
  EVERYDAY_WORDING,
  InputError,
  optionsOf,
  orInputError,
} from '@wordle-solver/core/client';
import type { Options, Setup } from '@wordle-solver/core/client';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { pastOptions, readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { FirstLetterField, ListAndModeFields } from '../settings/game-settings.tsx';
import { CheckField, SegmentedField, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { Answer } from './answer.tsx';
import { BLANK_QUESTION, linkFor, PROVEN_PLACES, questionIn, requestFor, SIZES, TASKS } from './question.ts';
import type { OpenersRequest, Question } from './question.ts';

const BUTTONS = { rate: 'Rate', best: 'Search', sheet: 'Make the sheet' };

/** The player's own opener would lead a ranking, and a chosen puzzle is another page's business. */
const forOpeners = (setup: Setup, change: Options): Setup =>
  changeSetup(setup, { ...change, ...pastOptions(), opener: undefined, puzzle: undefined });

export function OpenersPage(): ReactNode {
  const solver = useSolverState();
  const [edited, setEdited] = useState<Question>();
  const [chosen, setChosen] = useState<Options>({});
  const [asked, setAsked] = useState<OpenersRequest | InputError>();
  const question = edited ?? { ...BLANK_QUESTION, typed: solver.setup.solver.opener ?? '' };
  const setup = forOpeners(solver.setup, chosen);
  const { task } = question;

  useEffect(() => {
    void profile.load().then(() => {
      const linked = questionIn(location.search);
      if (!linked) return;
      const own = forOpeners(readLink(location.search).setup, {});
      setEdited(linked);
      setChosen(optionsOf(own));
      setAsked(orInputError(() => requestFor(linked, own)));
    });
  }, []);

  const ask = (next: Question): void => {
    const request = orInputError(() => requestFor(next, setup));
    setEdited(next);
    setAsked(request);
    showLink(request instanceof InputError ? '' : linkFor(next, setup));
  };
  const fieldOf = <Name extends keyof Question>(
    name: Name,
  ): { value: Question[Name]; onChange: (value: Question[Name]) => void } => ({
    value: question[name],
    onChange: (value) => setEdited({ ...question, [name]: value }),
  });
  const choose = (change: Options): void => setChosen(optionsOf(changeSetup(setup, change)));

  return (
    <main id="main" className="page openers">
      <PageIntro title="Openers">How good is your starting word, and what comes next?</PageIntro>
      <div className="columns">
        <Form className="card" onSubmit={() => ask(question)}>
          <SegmentedField label="What to do" choices={TASKS} {...fieldOf('task')} />
          {task === 'best' ? (
            <SegmentedField
              label="Words, played whatever their colours"
              choices={SIZES}
              {...fieldOf('size')}
            />
          ) : (
            <TextField
              label="Your opener"
              help={
                task === 'rate'
                  ? 'Compare openers on lines of their own. Words on one line are all played.'
                  : 'One word or a few. Leave it empty for the solver’s own.'
              }
              lines={task === 'rate' ? 3 : 1}
              {...fieldOf('typed')}
            />
          )}
          {task === 'best' && question.size === '1' && setup.rules.boards === 1 && (
            <CheckField
              label={`Prove the best ${PROVEN_PLACES}`}
              help="This keeps a computer busy for many minutes."
              {...fieldOf('proves')}
            />
          )}
          <FirstLetterField setup={setup} onChange={choose} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <button className="button primary">{BUTTONS[task]}</button>
          <ListAndModeFields setup={setup} onChange={choose} />
          <CheckField
            {...EVERYDAY_WORDING}
            value={setup.solver.everyday === true}
            onChange={(everyday) => choose({ everyday })}
          />
        </Form>
        {asked && !(asked instanceof InputError) ? (
          <Answer
            request={asked}
            onAsk={(task, typed) => ask({ ...question, task, typed })}
            onStop={() => {
              setAsked(undefined);
              showLink('');
            }}
          />
        ) : (
          <div className="empty">
            <p>The solver plays every answer after your word, and tells its place among all first guesses.</p>
          </div>
        )}
      </div>
    </main>
  );
}

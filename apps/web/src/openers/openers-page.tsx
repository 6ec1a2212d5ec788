'use client';

import { InputError, orInputError } from '@wordle-solver/core/base';
import { changeSetup, EVERYDAY_WORDING, type Options, type Setup } from '@wordle-solver/core/game';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useForm, useSolverState } from '../session/hooks.ts';
import { onThisDevice, readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { FirstLetterField, ListAndModeFields } from '../settings/game-settings.tsx';
import { CheckField, Form, SegmentedField, TextField } from '../ui/fields.tsx';
import { Button, Page } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import { Answer } from './answer.tsx';
import { BLANK_QUESTION, linkFor, PROVEN_RANKS, questionIn, requestFor, SIZES, TASKS } from './question.ts';
import type { OpenersRequest, Question } from './question.ts';

const BUTTONS = { rate: 'Rate', best: 'Search', sheet: 'Make the sheet' };
const RATE_HELP = 'Compare openers on lines of their own. Words on one line are all played.';
const SHEET_HELP = 'One word or a few. Leave it empty for the solver’s own.';

interface OpenersForm extends Question {
  /** The game of the link that the page was opened with, or as it was changed here. */
  readonly own?: Setup;
  readonly asked?: OpenersRequest | InputError;
  readonly link: string;
}

/** The player's own opener would lead a ranking, and a chosen date has nothing to do with openers. */
const forOpeners = (setup: Setup): Setup =>
  onThisDevice({
    ...changeSetup(setup, { opener: undefined }),
    puzzle: { startsWith: setup.puzzle.startsWith },
  });

export function OpenersPage(): ReactNode {
  const solver = useSolverState().setup;
  const blank = { ...BLANK_QUESTION, typed: solver.preferences.opener ?? '', link: '' };
  const [question, update, fieldOf] = useForm<OpenersForm>('openers', blank);
  const { task, asked } = question;
  const setup = forOpeners(question.own ?? solver);

  const ask = (next: Question): void => {
    const request = orInputError(() => requestFor(next, setup));
    const link = request instanceof InputError ? '' : linkFor(next, setup);
    update({ ...next, asked: request, link });
    showLink(link);
  };
  const stop = (): void => {
    update({ asked: undefined, link: '' });
    showLink('');
  };
  const followAddress = useEffectEvent(() => {
    const linked = location.search === question.link ? undefined : questionIn(location.search);
    if (!linked) return showLink(question.link);
    const own = forOpeners(readLink(location.search).setup);
    update({ ...linked, own, asked: orInputError(() => requestFor(linked, own)), link: location.search });
  });
  useEffect(() => void profile.load().then(() => followAddress()), []);

  const choose = (change: Options): void => update({ own: changeSetup(setup, change) });
  return (
    <Page title="Openers" intro="How good is your starting word, and what comes next?" className="openers">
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
              help={task === 'rate' ? RATE_HELP : SHEET_HELP}
              rows={task === 'rate' ? 3 : 1}
              {...fieldOf('typed')}
            />
          )}
          {task === 'best' && question.size === '1' && setup.game.boards === 1 && (
            <CheckField
              label={`Prove the best ${PROVEN_RANKS}`}
              help="This keeps a computer busy for many minutes."
              {...fieldOf('proves')}
            />
          )}
          <FirstLetterField setup={setup} onChange={choose} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <Button label={BUTTONS[task]} isPrimary />
          <ListAndModeFields setup={setup} onChange={choose} />
          <CheckField
            {...EVERYDAY_WORDING}
            value={setup.preferences.everyday === true}
            onChange={(everyday) => choose({ everyday })}
          />
        </Form>
        {asked && !(asked instanceof InputError) ? (
          <Answer request={asked} onAsk={(task, typed) => ask({ ...question, task, typed })} onStop={stop} />
        ) : (
          <div className="empty">
            <p>The solver plays every answer after your word, and tells its rank among all first guesses.</p>
          </div>
        )}
      </div>
    </Page>
  );
}

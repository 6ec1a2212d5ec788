'use client';

import { InputError, orInputError, t } from '@wordle-solver/core/base';
import { changeSetup, type Options, type Setup } from '@wordle-solver/core/game';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useForm, useShowsDetails, useSolverState, useWording } from '../session/hooks.ts';
import { onThisDevice, readLink, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { EverydayField, FirstLetterField, ListAndModeFields } from '../settings/game-settings.tsx';
import { CheckField, Form, SegmentedField, TextField } from '../ui/fields.tsx';
import { Button, Page } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import { Answer } from './answer.tsx';
import type { OpenersRequest, Question } from './question.ts';
import { BLANK_QUESTION, linkFor, PROVEN_RANKS, questionIn, requestFor, SIZES, TASKS } from './question.ts';

const taskWording = (): Record<Question['task'], { name: string; button: string; help: string }> => ({
  rate: {
    name: t('Rate mine'),
    button: t('Rate'),
    help: t('The solver starts with your word, tries it on every answer, and tells you how good it is.'),
  },
  best: {
    name: t('Find best'),
    button: t('Search'),
    help: t('The solver looks for the starting words that win in the fewest guesses.'),
  },
  sheet: {
    name: t('Cheat sheet'),
    button: t('Make the sheet'),
    help: t('A cheat sheet tells you what to play next, whichever colours your starting word gets.'),
  },
});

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
  const showsDetails = useShowsDetails();
  const setup = forOpeners(question.own ?? solver);

  useWording(setup.game);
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

  const wording = taskWording();
  const choose = (change: Options): void => update({ own: changeSetup(setup, change) });
  return (
    <Page
      title={t('Openers')}
      intro={t('How good is your starting word, and what comes next?')}
      className="openers"
    >
      <div className="columns">
        <Form className="card" onSubmit={() => ask(question)}>
          <SegmentedField
            label={t('What to do')}
            choices={TASKS.map((each) => [each, wording[each].name] as const)}
            {...fieldOf('task')}
          />
          {task === 'best' ? (
            <SegmentedField
              label={t('How many words do you always start with?')}
              choices={SIZES.map((size) => [size, size] as const)}
              {...fieldOf('size')}
            />
          ) : (
            <TextField
              label={t('Your starting word')}
              help={
                task === 'rate'
                  ? t(
                      'To compare words, put each on its own line. If you always start with two words, put both on one line.',
                    )
                  : t('One word or a few. Leave it empty to let the solver choose.')
              }
              rows={task === 'rate' ? 3 : 1}
              {...fieldOf('typed')}
            />
          )}
          {(showsDetails || question.proves) &&
            task === 'best' &&
            question.size === '1' &&
            setup.game.boards === 1 && (
              <CheckField
                label={t('Prove the best {count}', { count: PROVEN_RANKS })}
                help={t('This keeps a computer busy for many minutes.')}
                {...fieldOf('proves')}
              />
            )}
          <FirstLetterField setup={setup} onChange={choose} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <Button label={wording[task].button} isPrimary />
          <ListAndModeFields setup={setup} onChange={choose} />
          <EverydayField setup={setup} onChange={choose} />
        </Form>
        {asked && !(asked instanceof InputError) ? (
          <Answer request={asked} onAsk={(task, typed) => ask({ ...question, task, typed })} onStop={stop} />
        ) : (
          <div className="empty">
            <p>{wording[task].help}</p>
          </div>
        )}
      </div>
    </Page>
  );
}

'use client';

import { InputError, orInputError, t, unlessBad } from '@wordle-solver/core/base';
import { findRequestFor, type Query } from '@wordle-solver/core/client';
import { exampleWords, listWording, reshape } from '@wordle-solver/core/game';
import { lettersOf } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useAsk, useSolverState, useWording } from '../session/hooks.ts';
import { LengthField } from '../settings/game-settings.tsx';
import { TextField } from '../ui/fields.tsx';
import { Button, Page } from '../ui/layout.tsx';
import { ErrorText, explain, FailureText, Working } from '../ui/messages.tsx';
import { WordChips } from '../ui/words.tsx';

const FIRST_SHOWN = 96;

export function FindPage(): ReactNode {
  const solver = useSolverState();
  const [query, setQuery] = useState<Query>({});
  const [chosenLength, setChosenLength] = useState<number>();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const chosen = unlessBad(() => reshape(solver.setup, { length: chosenLength })) ?? solver.setup;
  const asked = orInputError(() => findRequestFor(chosen, query, shown));
  const [request, error] = asked instanceof InputError ? [undefined, asked] : [asked];
  const setup = request?.setup ?? chosen;
  useWording(chosen.game);
  const alphabet = useAlphabet(solverSession, setup.game);
  const reply = useAsk<'find'>(solverSession, request);

  // The last words stay while the next are on their way, so that the list does not blink at every key.
  const [found, setFound] = useState(reply.result);
  if (reply.result && reply.result !== found) setFound(reply.result);

  const fieldOf = (part: keyof Query): { value: string; onChange: (text: string) => void } => ({
    value: query[part] ?? '',
    onChange(text) {
      setQuery({ ...query, [part]: text });
      setShown(FIRST_SHOWN);
    },
  });
  const example = lettersOf(exampleWords(setup.game)[0]);
  const chooseLength = (length: number): void => {
    setChosenLength(length);
    setQuery({ ...query, pattern: '' });
  };

  return (
    <Page title={t('Find words')} intro={t('By pattern, and by the letters they have or lack.')}>
      <div className="columns">
        <div className="card" role="search">
          <div className="field-pair">
            <TextField
              label={t('Pattern')}
              help={t('? is any letter')}
              placeholder={example
                .map((letter, at) => (at < 2 || at === example.length - 1 ? letter : '?'))
                .join('')}
              {...fieldOf('pattern')}
            />
            <LengthField game={setup.game} onChange={chooseLength} />
          </div>
          <div className="field-pair">
            <TextField label={t('Has letters')} {...fieldOf('has')} />
            <TextField label={t('Lacks letters')} {...fieldOf('not')} />
          </div>
          <TextField
            label={t('Not at a place')}
            help={t('a2 means that the second letter is not A')}
            placeholder={alphabet.hasOperators ? '?4'.padEnd(setup.game.length, '?') : 'a2 e5'}
            {...fieldOf('notAt')}
          />
        </div>
        <section
          className="card"
          aria-label={t('Words found')}
          aria-busy={!error && !reply.result && !reply.failure}
        >
          {error ? (
            <ErrorText>{explain(error)}</ErrorText>
          ) : reply.failure ? (
            <FailureText failure={reply.failure} />
          ) : found ? (
            <>
              <div className="card-head">
                <h2 aria-live="polite">
                  {found.count === 0
                    ? t('No word fits')
                    : t('{count, plural, one {# word} other {# words}}', { count: found.count })}
                </h2>
                <p>{t('{list}, commonest first', { list: listWording(setup.game).label })}</p>
              </div>
              <WordChips label={t('Words')} words={found.words} used={found.used} alphabet={alphabet} />
              {found.words.length < found.count && (
                <Button label={t('Show more')} onClick={() => setShown(shown * 3)} />
              )}
            </>
          ) : (
            <Working>{t('Loading the words…')}</Working>
          )}
        </section>
      </div>
    </Page>
  );
}

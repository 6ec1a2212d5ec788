'use client';

import { badOption, InputError, orInputError, t } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import type { Options, Setup, StrategyName } from '@wordle-solver/core/game';
import {
  alphabetOf,
  changeSetup,
  parseOpening,
  reshape,
  STRATEGY_NAMES,
  strategyWording,
  usesPastAnswers,
} from '@wordle-solver/core/game';
import type { ReactNode } from 'react';
import { useForm, useSolverState, useWording } from '../session/hooks.ts';
import { FirstLetterField, ListAndModeFields } from '../settings/game-settings.tsx';
import { CheckField, Form, TextField } from '../ui/fields.tsx';
import { Button, Page } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import { Comparison } from './comparison.tsx';

function requestsFor(
  strategies: readonly StrategyName[],
  opener: string,
  setup: Setup,
): Request<'evaluate'>[] {
  if (strategies.length === 0) throw badOption(t('Pick at least one strategy.'));
  const opening = parseOpening(opener, alphabetOf(setup.game), setup.game.length).join(' ') || undefined;
  const setups = strategies.map((strategy) => changeSetup(setup, { strategy }));
  return setups.map((each) => ({ kind: 'evaluate', setup: each, rows: [], opener: opening }));
}

interface CompareForm {
  readonly strategies: readonly StrategyName[];
  readonly opener: string;
  /** The options chosen on this page, which apply to it alone. */
  readonly chosen: Options;
  readonly asked?: Request<'evaluate'>[] | InputError;
}

const BLANK: CompareForm = { strategies: ['optimal', 'entropy', 'letters'], opener: '', chosen: {} };

export function ComparePage(): ReactNode {
  const usual = reshape(useSolverState().setup);
  const [{ strategies, opener, chosen, asked }, update, fieldOf] = useForm('compare', BLANK);
  // Published figures are for the original list, so that is where a comparison starts.
  const { list = usesPastAnswers(usual.game) ? 'original' : undefined } = usual.game;
  const setup = changeSetup(usual, { list, everyday: usual.preferences.everyday ?? false, ...chosen });
  useWording(setup.game);
  const choose = (change: Options): void => update({ chosen: { ...chosen, ...change } });
  const pick = (name: StrategyName, isPicked: boolean): void =>
    update({
      strategies: STRATEGY_NAMES.filter((each) => (each === name ? isPicked : strategies.includes(each))),
    });

  return (
    <Page
      title={t('Test strategies')}
      intro={t('Each one plays every answer on the list, here on your device.')}
    >
      <div className="columns">
        <Form
          className="card"
          onSubmit={() => update({ asked: orInputError(() => requestsFor(strategies, opener, setup)) })}
        >
          <fieldset className="field">
            <legend>{t('Strategies')}</legend>
            <div className="check-grid">
              {STRATEGY_NAMES.map((name) => (
                <CheckField
                  key={name}
                  label={strategyWording(name).label}
                  value={strategies.includes(name)}
                  onChange={(isPicked) => pick(name, isPicked)}
                />
              ))}
            </div>
          </fieldset>
          <ListAndModeFields setup={setup} onChange={choose} offersLists />
          <FirstLetterField setup={setup} onChange={choose} />
          <TextField label={t('Opener')} placeholder={t('Each strategy’s own')} {...fieldOf('opener')} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <Button label={t('Play every game')} isPrimary />
        </Form>
        {Array.isArray(asked) ? (
          <Comparison
            requests={asked}
            onStop={(finished) => update({ asked: finished.length > 0 ? finished : undefined })}
          />
        ) : (
          <div className="empty">
            <p>
              {t(
                'You will see how many guesses each strategy needs, the words it finds hardest and its whole decision tree.',
              )}
            </p>
          </div>
        )}
      </div>
    </Page>
  );
}

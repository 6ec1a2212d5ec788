'use client';

import {
  alphabetOf,
  changeSetup,
  InputError,
  optionsOf,
  ordinarySetup,
  orInputError,
  parseOpening,
  setupOf,
  STRATEGY_NAMES,
  STRATEGY_WORDING,
} from '@wordle-solver/core/client';
import type { Options, Request, Setup, StrategyName } from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { FirstLetterField, ListAndModeFields } from '../settings/game-settings.tsx';
import { CheckField, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { Comparison } from './comparison.tsx';

function requestsFor(
  strategies: readonly StrategyName[],
  opener: string,
  setup: Setup,
): Request<'evaluate'>[] {
  if (strategies.length === 0) throw new InputError('bad-option', 'Pick at least one strategy.');
  const opening = parseOpening(opener, alphabetOf(setup), setup.words.length).join(' ') || undefined;
  return strategies.map((strategy) => ({
    kind: 'evaluate',
    setup: changeSetup(setup, { strategy }),
    rows: [],
    opener: opening,
  }));
}

export function ComparePage(): ReactNode {
  const solver = useSolverState();
  const [strategies, setStrategies] = useState<readonly StrategyName[]>(['optimal', 'entropy', 'letters']);
  const [opener, setOpener] = useState('');

  const [chosen, setChosen] = useState<Options>({});
  const [asked, setAsked] = useState<Request<'evaluate'>[] | InputError>();
  // Published figures are for the original list, so that is where a comparison starts.
  const { list = 'original', ...others } = optionsOf(ordinarySetup(solver.setup));
  const setup = changeSetup(changeSetup(setupOf({ list }), others), chosen);

  const pick = (name: StrategyName, isPicked: boolean): void =>
    setStrategies(STRATEGY_NAMES.filter((each) => (each === name ? isPicked : strategies.includes(each))));

  return (
    <main id="main" className="page">
      <PageIntro title="Test strategies">
        Each one plays every answer on the list, here on your device.
      </PageIntro>
      <div className="columns">
        <Form
          className="card"
          onSubmit={() => setAsked(orInputError(() => requestsFor(strategies, opener, setup)))}
        >
          <fieldset className="field">
            <legend>Strategies</legend>
            <div className="check-grid">
              {STRATEGY_NAMES.map((name) => (
                <CheckField
                  key={name}
                  label={STRATEGY_WORDING[name].label}
                  value={strategies.includes(name)}
                  onChange={(isPicked) => pick(name, isPicked)}
                />
              ))}
            </div>
          </fieldset>
          <ListAndModeFields setup={setup} onChange={(change) => setChosen({ ...chosen, ...change })} />
          <FirstLetterField setup={setup} onChange={(change) => setChosen({ ...chosen, ...change })} />
          <TextField label="Opener" placeholder="Each strategy’s own" value={opener} onChange={setOpener} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <button className="button primary">Play every game</button>
        </Form>
        {Array.isArray(asked) ? (
          <Comparison
            requests={asked}
            onStop={(finished) => setAsked(finished.length > 0 ? finished : undefined)}
          />
        ) : (
          <div className="empty">
            <p>
              You will see how many guesses each strategy needs, the words it finds hardest and its whole
              decision tree.
            </p>
          </div>
        )}
      </div>
    </main>
  );
}

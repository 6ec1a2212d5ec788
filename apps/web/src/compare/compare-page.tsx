'use client';

import {
  InputError,
  optionsAtLength,
  orInputError,
  parseWord,
  STRATEGY_NAMES,
} from '@wordle-solver/core/client';
import type { GameOptions, Request, StrategyName } from '@wordle-solver/core/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { ListField } from '../settings/game-settings.tsx';
import { CheckField, SegmentedField, TextField } from '../ui/fields.tsx';
import { MODE_CHOICES, STRATEGY_LABELS } from '../ui/labels.ts';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { Comparison } from './comparison.tsx';

function requestsFor(
  strategies: readonly StrategyName[],
  opener: string,
  options: GameOptions,
): Request<'evaluate'>[] {
  if (strategies.length === 0) throw new InputError('bad-option', 'Pick at least one strategy.');
  const word = opener.trim() === '' ? undefined : parseWord(opener, options.length);
  return strategies.map((strategy) => ({
    kind: 'evaluate',
    options: { ...options, strategy },
    rows: [],
    opener: word,
  }));
}

export function ComparePage(): ReactNode {
  const solver = useSolverState();
  const [strategies, setStrategies] = useState<readonly StrategyName[]>(['optimal', 'entropy', 'letters']);
  const [opener, setOpener] = useState('');
  const [chosen, setChosen] = useState<Partial<GameOptions>>({});
  const [asked, setAsked] = useState<Request<'evaluate'>[] | InputError>();
  // Published figures are for the original list, so that is where a comparison starts.
  const options = optionsAtLength({ ...solver.options, list: solver.options.list ?? 'original', ...chosen });

  const pick = (name: StrategyName, isPicked: boolean): void =>
    setStrategies(STRATEGY_NAMES.filter((each) => (each === name ? isPicked : strategies.includes(each))));

  return (
    <main id="main" className="page">
      <PageIntro title="Compare strategies">
        Each one plays every answer on the list, here on your device.
      </PageIntro>
      <div className="columns">
        <form
          className="card"
          onSubmit={(event) => {
            event.preventDefault();
            setAsked(orInputError(() => requestsFor(strategies, opener, options)));
          }}
        >
          <fieldset className="field">
            <legend>Strategies</legend>
            <div className="check-grid">
              {STRATEGY_NAMES.map((name) => (
                <CheckField
                  key={name}
                  label={STRATEGY_LABELS[name]}
                  value={strategies.includes(name)}
                  onChange={(isPicked) => pick(name, isPicked)}
                />
              ))}
            </div>
          </fieldset>
          <ListField options={options} onChange={(change) => setChosen({ ...chosen, ...change })} />
          <SegmentedField
            label="Mode"
            value={options.mode}
            choices={MODE_CHOICES}
            onChange={(mode) => setChosen({ ...chosen, mode })}
          />
          <TextField label="Opener" placeholder="Each strategy’s own" value={opener} onChange={setOpener} />
          {asked instanceof InputError && <ErrorText>{explain(asked)}</ErrorText>}
          <button className="button primary">Play every game</button>
        </form>
        {Array.isArray(asked) ? (
          <Comparison requests={asked} onStop={() => setAsked(undefined)} />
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

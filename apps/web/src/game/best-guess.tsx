import { describeEveryday, describeFigures, describeScore, formatExtra } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';
import { ProofBadge } from './proof-badge.tsx';
import { useSteady } from './use-steady.ts';

export function BestGuess({ state, view: latest, dispatch }: GameProps): ReactNode {
  const [steady, holding] = useSteady(latest, state.rows);
  const view = steady.suggestions.length > 0 ? steady : latest;
  const best = view.suggestions.at(0);
  if (!best) {
    return (
      <div className="advice">
        <p className={view.isSearching ? 'working' : 'muted'}>
          {view.isSearching ? 'Finding the best guess…' : 'There is no guess to suggest. Check the rows.'}
        </p>
      </div>
    );
  }
  const { bestEveryday } = view;
  const extra = bestEveryday && formatExtra(bestEveryday, best);
  // The everyday word takes the room of the chance of winning, which the list below has too.
  const figures = describeFigures({
    ...best,
    worstCase: undefined,
    ...(bestEveryday && { winChance: undefined }),
  });
  const score =
    best.score === undefined ? undefined : describeScore(state.setup.preferences.strategy, best.score);
  return (
    <div
      className="best-guesses"
      data-crowded={(bestEveryday && state.setup.game.length > 5) || undefined}
      {...holding}
    >
      <button className="advice best" onClick={() => dispatch({ type: 'type', text: best.word })}>
        <span>
          <span className="eyebrow">
            {best.isOpener ? 'Your opener' : view.everyday ? 'Best everyday word' : 'Best guess'}
          </span>
          <strong data-long={state.setup.game.length > 8 || undefined}>
            {view.alphabet.display(best.word)}
          </strong>
        </span>
        <span className="figures">
          {!best.isOpener && <ProofBadge view={view} />}
          <span>{figures ?? score}</span>
        </span>
      </button>
      {bestEveryday && (
        <button
          className="advice everyday"
          title={describeEveryday(view, view.alphabet)}
          onClick={() => dispatch({ type: 'type', text: bestEveryday.word })}
        >
          <span className="eyebrow">Everyday</span>
          <b>{view.alphabet.display(bestEveryday.word)}</b>
          {extra && <span className="eyebrow">costs {extra}</span>}
        </button>
      )}
    </div>
  );
}

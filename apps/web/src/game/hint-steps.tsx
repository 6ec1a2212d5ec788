import { hintsFor } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';

export function HintSteps({ state, view: { hints, nextHint, alphabet }, dispatch }: GameProps): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <h2>Hints</h2>
        <p>Each gives away a little more</p>
      </div>
      <ol className="hint-steps">
        {hintsFor(alphabet).map(({ title }, step) => (
          <li key={title} data-shown={step < state.hintLevel || undefined}>
            <div>
              <b>{title}</b>
              {step < state.hintLevel && <p>{hints.at(step)?.text}</p>}
            </div>
            {title === nextHint?.title && (
              <button className="button" onClick={() => dispatch({ type: 'hint' })}>
                Show
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

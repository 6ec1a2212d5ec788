import { HINT_TITLES } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';

export function HintSteps({ view: { hints }, dispatch }: GameProps): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <h2>Hints</h2>
        <p>Each gives away a little more</p>
      </div>
      <ol className="hint-steps">
        {HINT_TITLES.map((title, step) => (
          <li key={title} data-shown={step < hints.length || undefined}>
            <div>
              <b>{title}</b>
              {step < hints.length && <p>{hints[step].text}</p>}
            </div>
            {step === hints.length && (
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

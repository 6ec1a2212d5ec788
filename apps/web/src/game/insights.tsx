import { hintsFor } from '@wordle-solver/core/client';
import { describePastInUse } from '@wordle-solver/core/features/advice';
import { reviewRequest } from '@wordle-solver/core/session';
import { memo, type ReactNode } from 'react';
import { ReviewReport } from '../review/review-report.tsx';
import type { GameSession } from '../session/game-session.ts';
import { Button, Card } from '../ui/layout.tsx';
import { RepairOffer, repairsInDock } from './advice.tsx';
import { CandidateList } from './candidate-list.tsx';
import type { GameProps } from './game-props.ts';
import { SplitChart } from './split-chart.tsx';
import { SuggestionList } from './suggestion-list.tsx';

function HintSteps({ state, view: { hints, nextHint, alphabet }, dispatch }: GameProps): ReactNode {
  return (
    <Card title="Hints" note="Each gives away a little more">
      <ol className="hint-steps">
        {hintsFor(alphabet).map(({ title }, step) => (
          <li key={title} data-shown={step < state.hintLevel || undefined}>
            <div>
              <b>{title}</b>
              {step < state.hintLevel && <p>{hints.at(step)?.text}</p>}
            </div>
            {title === nextHint?.title && <Button label="Show" onClick={() => dispatch({ type: 'hint' })} />}
          </li>
        ))}
      </ol>
    </Card>
  );
}

const TILE_MEANINGS = [
  ['correct', 'Right place'],
  ['present', 'Elsewhere'],
  ['absent', 'Not in it'],
] as const;

const SHORTCUTS = [
  { keys: 'Enter', effect: 'Enter the row, or take the best guess' },
  { keys: '1 to 9', effect: 'Turn that tile, once the word is typed', solverOnly: true },
  { keys: 'g y -', effect: 'Type the colours, once the word is typed', solverOnly: true },
  { keys: '!', effect: 'Take the offered fix', solverOnly: true },
  { keys: '?', effect: 'With hints only: the next hint, or a grade for the word typed' },
  { keys: 'Esc', effect: 'Clear the row' },
  { keys: 'Ctrl Z', effect: 'Undo' },
];

function Legend({ isPractice }: { isPractice: boolean }): ReactNode {
  return (
    <div className="legend">
      <ul>
        {TILE_MEANINGS.map(([tile, meaning]) => (
          <li key={tile}>
            <span className="tile" data-tile={tile} aria-hidden>
              A
            </span>
            {meaning}
          </li>
        ))}
      </ul>
      <details>
        <summary>Keyboard shortcuts</summary>
        <dl>
          {SHORTCUTS.filter(({ solverOnly }) => !(solverOnly && isPractice)).map(({ keys, effect }) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
      <small>Everything is worked out on this device. Not affiliated with The New York Times.</small>
    </div>
  );
}

function Notes({ state: { refused, setup }, view: { notes, summary, alphabet } }: GameProps): ReactNode {
  const lines = [
    ...notes,
    refused.length > 0 && `Skipped in this game: ${refused.map(alphabet.display).join(', ')}.`,
    summary && describePastInUse(summary, setup),
  ].filter((line) => typeof line === 'string');
  if (lines.length === 0) return null;
  return (
    <ul className="notes" aria-label="Notes">
      {lines.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
    </ul>
  );
}

/** The detail behind the advice: beside the board on a wide screen, and below it on a phone. */
export const Insights = memo(function Insights({
  session,
  ...props
}: GameProps & { session: GameSession }): ReactNode {
  const { state, view } = props;
  const review = reviewRequest(state);
  const isPlaying = !view.isOver && !view.failure;
  return (
    <div className="insights">
      {view.repairs.length > repairsInDock(view) && (
        <Card title="Other possible slips">
          {view.repairs.slice(repairsInDock(view)).map((offer) => (
            <RepairOffer key={`${offer.board} ${offer.text}`} {...props} offer={offer} />
          ))}
        </Card>
      )}
      {review && view.repairs.length === 0 && <ReviewReport session={session} request={review} />}
      {isPlaying && (view.hiding || view.hints.length > 0) && <HintSteps {...props} />}
      {isPlaying && !view.hiding && (
        <>
          <SuggestionList {...props} />
          <CandidateList {...props} />
          <SplitChart {...props} />
        </>
      )}
      <Notes {...props} />
      <Legend isPractice={state.practice !== undefined} />
    </div>
  );
});

import { compact, formatList, t } from '@wordle-solver/core/base';
import { hintsFor } from '@wordle-solver/core/client';
import { describePastInUse } from '@wordle-solver/core/features/advice';
import { TILES, type Tile } from '@wordle-solver/core/rules';
import { reviewRequest } from '@wordle-solver/core/session';
import { memo, type ReactNode } from 'react';
import type { GameSession } from '../session/game-session.ts';
import { Button, Card, Disclosure } from '../ui/layout.tsx';
import { RepairOffer, repairsInDock } from './advice.tsx';
import { CandidateList } from './candidate-list.tsx';
import type { GameProps } from './game-props.ts';
import type { PropsWithEnd } from './use-game-end.ts';

import { SplitChart } from './split-chart.tsx';
import { SuggestionList } from './suggestion-list.tsx';

function HintSteps({ state, view: { hints, nextHint, alphabet }, dispatch }: GameProps): ReactNode {
  return (
    <Card title={t('Hints')} note={t('Each gives away a little more')}>
      <ol className="hint-steps">
        {hintsFor(alphabet).map(({ title }, step) => (
          <li key={title} data-shown={step < state.hintLevel || undefined}>
            <div>
              <b>{title}</b>
              {step < state.hintLevel && <p>{hints.at(step)?.text}</p>}
            </div>
            {title === nextHint?.title && (
              <Button label={t('Show')} onClick={() => dispatch({ type: 'hint' })} />
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}

const meaningOf = (tile: Tile): string =>
  t('{tile, select, correct {Right place} present {Wrong place} other {Not in the word}}', { tile });

const shortcuts = (): { keys: string; effect: string; solverOnly?: true }[] => [
  { keys: t('Enter'), effect: t('Enter the row, or take the best guess') },
  { keys: t('1 to 9'), effect: t('Change that tile’s colour, once the word is typed'), solverOnly: true },
  { keys: 'g y -', effect: t('Type green, yellow and grey, once the word is typed'), solverOnly: true },
  { keys: '!', effect: t('Take the offered fix'), solverOnly: true },
  { keys: '?', effect: t('With hints only: the next hint, or a grade for the word typed') },
  { keys: 'Esc', effect: t('Clear the row') },
  { keys: 'Ctrl Z', effect: t('Undo') },
];

function Legend({ state, view }: GameProps): ReactNode {
  const isPractice = state.practice !== undefined;
  return (
    <div className="legend fine-print">
      <ul>
        {TILES.toReversed().map((tile) => (
          <li key={tile}>
            <span className="tile" translate="no" data-tile={tile} aria-hidden>
              {view.alphabet.hasOperators ? '7' : 'A'}
            </span>
            {meaningOf(tile)}
          </li>
        ))}
      </ul>
      <Disclosure title={t('What do the words on this page mean?')}>
        <p>
          {t(
            'Likely words fit your colours, and are the kind that the game picks as answers. Rare words fit too, but are hardly ever picked.',
          )}
        </p>
        <p>
          {t(
            'The best guess is the one that loses least often and then wins soonest, looking ahead to the end of the game. “Proven best” means that the solver has checked every other way to play. Everyday words are those that most people know.',
          )}
        </p>
        {!isPractice && (
          <p>
            {t(
              'Skip gives you another suggestion, if your game refuses a word. Screenshot reads your rows from a picture of your game.',
            )}
          </p>
        )}
      </Disclosure>
      <details>
        <summary>{t('Keyboard shortcuts')}</summary>
        <dl>
          {shortcuts()
            .filter(({ solverOnly }) => !(solverOnly && isPractice))
            .map(({ keys, effect }) => (
              <div key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            ))}
        </dl>
      </details>
      <small>{t('Everything is worked out on this device. Not affiliated with The New York Times.')}</small>
    </div>
  );
}

function Notes({ state: { refused, setup }, view: { notes, summary, alphabet } }: GameProps): ReactNode {
  const lines = compact([
    ...notes,
    refused.length > 0 &&
      t('Skipped in this game: {words}.', { words: formatList(refused.map(alphabet.display)) }),
    summary && describePastInUse(summary, setup),
  ]);
  if (lines.length === 0) return null;
  return (
    <ul className="notes" aria-label={t('Notes')}>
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
}: PropsWithEnd & { session: GameSession }): ReactNode {
  const { state, view, end } = props;
  const review = reviewRequest(state);
  const isPlaying = !view.isOver && !view.failure;
  return (
    <div className="insights stack">
      {view.repairs.length > repairsInDock(view) && (
        <Card title={t('Other possible mistakes')}>
          {view.repairs.slice(repairsInDock(view)).map((offer) => (
            <RepairOffer key={`${offer.board} ${offer.text}`} {...props} offer={offer} />
          ))}
        </Card>
      )}
      {end && review && view.repairs.length === 0 && <end.ReviewReport session={session} request={review} />}
      {isPlaying && (view.hiding || view.hints.length > 0) && <HintSteps {...props} />}
      {isPlaying && !view.hiding && (
        <>
          <SuggestionList {...props} />
          <CandidateList {...props} />
          {state.settings.showsDetails && <SplitChart {...props} />}
        </>
      )}
      <Notes {...props} />
      <Legend {...props} />
    </div>
  );
});

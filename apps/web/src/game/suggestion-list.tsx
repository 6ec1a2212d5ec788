import { t } from '@wordle-solver/core/base';
import type { Suggestion } from '@wordle-solver/core/client';
import {
  describeEveryday,
  describeRarerGuess,
  describeScore,
  formatExpected,
  formatWin,
} from '@wordle-solver/core/features/advice';
import type { StrategyName } from '@wordle-solver/core/game';
import type { ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { Card } from '../ui/layout.tsx';
import { Word } from '../ui/words.tsx';
import type { GameProps } from './game-props.ts';
import { takeWord } from './keyboard.tsx';
import { useSteadyView } from './use-steady-view.ts';

interface FiguresProps {
  suggestion: Suggestion;
  strategy: StrategyName;
  /** Whether the list has a column for the chance of winning. */
  hasWins: boolean;
}

function Figures({ suggestion, strategy, hasWins }: FiguresProps): ReactNode {
  const { expectedGuesses, basis, score } = suggestion;
  const win = formatWin(suggestion);
  if (expectedGuesses === undefined) return <span className="score">{describeScore(strategy, score)}</span>;
  return (
    <>
      <span>
        <b>{formatExpected(suggestion, 3)}</b> <span className="visually-hidden">{t('guesses')}</span>
      </span>
      {hasWins && (
        <span data-risky={basis?.plannedWinChance !== 1 || undefined}>
          <b>{win}</b> {win && <span className="visually-hidden">{t('win')}</span>}
        </span>
      )}
    </>
  );
}

export function SuggestionList({ state, view: latest, dispatch }: GameProps): ReactNode {
  const [view, holding] = useSteadyView(latest, state.rows);
  const { suggestions, proof, order, isSearching } = view;
  const hasWins = suggestions.some(formatWin);
  const { showsDetails } = state.settings;
  const everyday = showsDetails && describeEveryday(view, view.alphabet);
  if (suggestions.length === 0 && !isSearching) return null;
  return (
    <Card title={t('Suggestions')} note={<span data-proof>{proof ?? t('The best is at the top')}</span>}>
      {showsDetails && (
        <div className="suggestion-heads" aria-hidden>
          <span>
            <span className="fits-mark" /> {t('could be it')}
          </span>
          {suggestions.at(0)?.expectedGuesses !== undefined && (
            <>
              <span>{t('Guesses')}</span>
              {hasWins && <span>{t('Win')}</span>}
            </>
          )}
        </div>
      )}
      {/* Room is kept for a full list, so that nothing below moves as the search fills it. */}
      <ol
        className="suggestions"
        data-simple={!showsDetails || undefined}
        {...holding}
        ref={cssVariables({ slots: isSearching ? state.settings.suggestionCount : 0 })}
      >
        {suggestions.map((suggestion) => (
          <li key={suggestion.word}>
            <button
              aria-current={suggestion.word === latest.assessment?.word}
              onClick={() => takeWord(dispatch, suggestion.word)}
            >
              <Word>
                {latest.alphabet.display(suggestion.word)}
                {suggestion.isOpener && <small> {t('yours')}</small>}
                {showsDetails && suggestion.couldWin && (
                  <span className="fits-mark" role="img" aria-label={t('could be the answer')} />
                )}
              </Word>
              {showsDetails ? (
                <Figures
                  suggestion={suggestion}
                  hasWins={hasWins}
                  strategy={state.setup.preferences.strategy}
                />
              ) : (
                <small>{view.reasons[suggestion.word]}</small>
              )}
            </button>
          </li>
        ))}
      </ol>
      {everyday && <small>{everyday}.</small>}
      {view.rarerGuess && <small>{describeRarerGuess(view.rarerGuess, view.alphabet)}</small>}
      {order && <small>{order}</small>}
    </Card>
  );
}

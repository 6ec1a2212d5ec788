import type { Suggestion } from '@wordle-solver/core/client';
import {
  describeEveryday,
  describeScore,
  formatExpected,
  formatWin,
} from '@wordle-solver/core/features/advice';
import type { StrategyName } from '@wordle-solver/core/game';
import type { ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { Card } from '../ui/layout.tsx';
import type { GameProps } from './game-props.ts';
import { takeWord } from './keyboard.tsx';
import { useSteady } from './use-steady.ts';

function Figures({
  suggestion,
  strategy,
  hasWins,
}: {
  suggestion: Suggestion;
  strategy: StrategyName;
  /** Whether the list has a column for the chance of winning. */
  hasWins: boolean;
}): ReactNode {
  const { expectedGuesses, basis, score } = suggestion;
  const win = formatWin(suggestion);
  if (expectedGuesses === undefined) return <span className="score">{describeScore(strategy, score)}</span>;
  return (
    <>
      <span>
        <b>{formatExpected(suggestion, 3)}</b> <span className="visually-hidden">guesses</span>
      </span>
      {hasWins && (
        <span data-risky={basis?.plannedWinChance !== 1 || undefined}>
          <b>{win}</b> {win && <span className="visually-hidden">win</span>}
        </span>
      )}
    </>
  );
}

export function SuggestionList({ state, view: latest, dispatch }: GameProps): ReactNode {
  const [steady, holding] = useSteady(latest, state.rows);
  const view = steady.suggestions.length > 0 ? steady : latest;
  const { suggestions, proof, order, isSearching } = view;
  const hasWins = suggestions.some(formatWin);
  const everyday = describeEveryday(view, view.alphabet);
  if (suggestions.length === 0 && !isSearching) return null;
  return (
    <Card title="Suggestions" note={<span data-proof>{proof}</span>}>
      <div className="suggestion-heads" aria-hidden>
        <span>
          <span className="fits-mark" /> could be it
        </span>
        {suggestions.at(0)?.expectedGuesses !== undefined && (
          <>
            <span>Guesses</span>
            {hasWins && <span>Win</span>}
          </>
        )}
      </div>
      {/* Room is kept for a full list, so that nothing below moves as the search fills it. */}
      <ol
        className="suggestions"
        {...holding}
        ref={cssVariables({ slots: isSearching ? state.settings.suggestionCount : 0 })}
      >
        {suggestions.map((suggestion) => (
          <li key={suggestion.word}>
            <button
              aria-current={suggestion.word === latest.assessment?.word}
              onClick={() => takeWord(dispatch, suggestion.word)}
            >
              <span className="word">
                {latest.alphabet.display(suggestion.word)}
                {suggestion.isOpener && <small> yours</small>}
                {suggestion.couldWin && (
                  <span className="fits-mark" role="img" aria-label="could be the answer" />
                )}
              </span>
              <Figures
                suggestion={suggestion}
                hasWins={hasWins}
                strategy={state.setup.preferences.strategy}
              />
            </button>
          </li>
        ))}
      </ol>
      {everyday && <small>{everyday}.</small>}
      {order && <small>{order}</small>}
    </Card>
  );
}

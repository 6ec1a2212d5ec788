import type { Suggestion } from '@wordle-solver/core';
import { t } from '@wordle-solver/core/base';
import { describeScore, formatExpected, formatWin, formatWorst } from '@wordle-solver/core/features/advice';
import type { State, View } from '@wordle-solver/core/session';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { usePalette } from './palette.ts';

type Props = { view: View; state: State; width: number; count: number };

export function Suggestions({ view, state: { setup, settings }, width, count }: Props): ReactNode {
  const palette = usePalette();
  const { suggestions, selected, proof, proven, isSearching } = view;
  const wordWidth = Math.max(setup.game.length + 4, 10);
  const columnCount = Math.floor((width - wordWidth) / 7);
  const columns = (...cells: readonly (string | undefined)[]): string =>
    cells.slice(0, columnCount).reduce<string>((line, cell = '') => line + cell.padStart(7), '');
  const figures = (suggestion: Suggestion): string => {
    const couldWin = suggestion.couldWin && suggestion.basis?.covers !== 'unconfirmed';
    if (!settings.showsDetails) return couldWin && width >= wordWidth + 19 ? t('could be the answer') : '';
    if (suggestion.expectedGuesses === undefined)
      return describeScore(setup.preferences.strategy, suggestion.score) ?? '';
    return columns(formatExpected(suggestion, 3), formatWorst(suggestion), formatWin(suggestion));
  };
  const first = Math.max(0, suggestions.findIndex(({ word }) => word === selected?.word) - count + 1);
  const legend =
    suggestions.some(({ couldWin }) => couldWin) && width >= wordWidth + 36 ? `  * ${t('could be it')}` : '';

  return (
    <Box flexDirection="column" height={count + 2} flexShrink={0}>
      <Text wrap="truncate">
        <Text bold>{t('Play next').padEnd(wordWidth)}</Text>
        <Text {...palette.faint}>
          {settings.showsDetails &&
            (suggestions.at(0)?.expectedGuesses === undefined
              ? ''
              : columns(t('guesses'), t('worst'), suggestions.some(formatWin) ? t('win') : '')) + legend}
        </Text>
      </Text>
      {suggestions.slice(first, first + count).map((suggestion) => {
        const isSelected = suggestion.word === selected?.word;
        const word = `${isSelected ? '›' : ' '} ${view.alphabet.display(suggestion.word)}${settings.showsDetails && suggestion.couldWin ? '*' : ''}`;
        return (
          <Text key={suggestion.word} wrap="truncate" {...(isSelected && palette.accent)}>
            {word.padEnd(wordWidth) + figures(suggestion)}
          </Text>
        );
      })}
      <Text wrap="truncate" {...(proven ? palette.good : palette.faint)}>
        {proven ? '✓ ' : '  '}
        {proof ?? (isSearching ? t('Thinking…') : '')}
      </Text>
    </Box>
  );
}

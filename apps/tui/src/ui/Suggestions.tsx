import { describeScore, formatExpected, formatWin, formatWorst } from '@wordle-solver/core';
import type { StrategyName, Suggestion, View } from '@wordle-solver/core';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Palette } from './palette.ts';

interface Props {
  readonly view: View;
  readonly strategy: StrategyName;
  readonly length: number;
  readonly width: number;
  readonly count: number;
  readonly palette: Palette;
}

export function Suggestions({ view, strategy, length, width, count, palette }: Props): ReactNode {
  const { suggestions, selected, proof, proven, isSearching } = view;
  const wordWidth = Math.max(length + 4, 10);
  const columns = (...cells: readonly string[]): string =>
    cells
      .slice(0, Math.floor((width - wordWidth) / 7))
      .map((cell) => cell.padStart(7))
      .join('');
  const figures = (suggestion: Suggestion): string => {
    const { expectedGuesses, score } = suggestion;
    if (expectedGuesses === undefined) return score === undefined ? '' : describeScore(strategy, score);
    return columns(
      formatExpected(suggestion, 3)!,
      formatWorst(suggestion) ?? '',
      formatWin(suggestion) ?? '',
    );
  };
  const first = Math.max(0, suggestions.findIndex(({ word }) => word === selected?.word) - count + 1);
  const legend =
    suggestions.some(({ couldWin }) => couldWin) && width >= wordWidth + 36 ? '  * could be it' : '';

  return (
    <Box flexDirection="column" height={count + 2} flexShrink={0}>
      <Text wrap="truncate">
        <Text bold>{'Play next'.padEnd(wordWidth)}</Text>
        <Text {...palette.faint}>
          {(suggestions.at(0)?.expectedGuesses === undefined
            ? ''
            : columns('guesses', 'worst', suggestions.some(formatWin) ? 'win' : '')) + legend}
        </Text>
      </Text>
      {suggestions.slice(first, first + count).map((suggestion) => {
        const isSelected = suggestion.word === selected?.word;
        const word = `${isSelected ? '›' : ' '} ${view.alphabet.display(suggestion.word)}${suggestion.couldWin ? '*' : ''}`;
        return (
          <Text key={suggestion.word} wrap="truncate" {...(isSelected && palette.accent)}>
            {word.padEnd(wordWidth) + figures(suggestion)}
          </Text>
        );
      })}
      <Text wrap="truncate" {...(proven ? palette.good : palette.faint)}>
        {proven ? '✓ ' : '  '}
        {proof ?? (isSearching ? 'Thinking…' : '')}
      </Text>
    </Box>
  );
}

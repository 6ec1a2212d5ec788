import {
  describeCandidates,
  describeProof,
  describeRepair,
  describeRisk,
  describeScore,
  displayWord,
  formatAttempt,
  formatChance,
  groupDigits,
} from '@wordle-solver/core';
import type { BoardSurvey, Ranking, StrategyName, Suggestion, Survey } from '@wordle-solver/core';
import { fillLines, table } from './output.ts';

export function suggestionTable(suggestions: readonly Suggestion[], strategy: StrategyName): string[] {
  const columns: [string, 'l' | 'r', (suggestion: Suggestion) => string | undefined][] = [
    ['Guess', 'l', ({ word }) => displayWord(word)],
    [
      'Expected',
      'r',
      ({ expectedGuesses, exact }) =>
        expectedGuesses === undefined
          ? undefined
          : `${exact === false ? '≈' : ''}${expectedGuesses.toFixed(4)}`,
    ],
    [
      'Total',
      'r',
      ({ totalGuesses }) => (totalGuesses === undefined ? undefined : groupDigits(totalGuesses)),
    ],
    ['Worst', 'r', ({ worstCase }) => worstCase?.toString()],
    ['Win', 'r', ({ winChance }) => (winChance === undefined ? undefined : formatChance(winChance))],
    ['', 'l', ({ score }) => (score === undefined ? undefined : describeScore(strategy, score))],
    ['', 'l', ({ isCandidate }) => (isCandidate ? 'could be the answer' : undefined)],
  ];
  const used = columns.filter(([, , cell]) =>
    suggestions.some((suggestion) => cell(suggestion) !== undefined),
  );
  const rows = suggestions.map((suggestion) => used.map(([, , cell]) => cell(suggestion) ?? ''));
  return table([used.map(([title]) => title), ...rows], used.map(([, align]) => align).join(''));
}

export function rankingLines(ranking: Ranking, survey: Survey, strategy: StrategyName): string[] {
  if (ranking.suggestions.length === 0) return [];
  const candidateCount = survey.boards.reduce(
    (sum, board) => sum + (board.solved ? 0 : board.candidateCount),
    0,
  );
  const proof = describeProof(ranking, candidateCount);
  const risk = describeRisk(ranking, !survey.weighted && survey.boards.length === 1);
  return [
    ...suggestionTable(ranking.suggestions, strategy),
    ...(proof ? [`${proof}.`] : []),
    ...(risk ? [risk] : []),
  ];
}

export function candidateLines(board: BoardSurvey, weighted: boolean, most: number): string[] {
  const shown = board.candidates.slice(0, most);
  const group = (title: string, likely: boolean, count: number): string[] => {
    const words = shown
      .filter((each) => each.likely === likely)
      .map(({ word, probability }) => (weighted ? `${word} ${formatChance(probability)}` : word));
    const more = count > words.length ? [`and ${groupDigits(count - words.length)} more`] : [];
    return words.length === 0 ? [] : fillLines([title, ...words, ...more], 80);
  };
  return [
    ...group(weighted ? 'Likely:' : 'Candidates:', true, board.likelyCount),
    ...group(
      board.unconfirmed ? 'Unconfirmed:' : 'Possible:',
      false,
      board.candidateCount - board.likelyCount,
    ),
  ];
}

export function repairLines({ repairs, candidateCount, unconfirmed }: BoardSurvey, spoil = true): string[] {
  const isDoubt = candidateCount > 0 && !unconfirmed;
  const lines = repairs.map(
    (repair) => `  ${formatAttempt(repair.attempt)}  ${describeRepair(repair, spoil)}`,
  );
  return lines.length === 0
    ? []
    : [
        isDoubt ? 'Only rare words fit. Might a tile be miscoloured?' : 'One of these may be the slip:',
        ...lines,
      ];
}

export function boardLines({ boards, weighted }: Survey, most: number): string[] {
  return boards.flatMap((board, i) => [
    (boards.length > 1 ? `Board ${i + 1}: ` : '') + describeCandidates(board, weighted),
    ...(board.solved || (board.candidateCount === 1 && !board.unconfirmed)
      ? []
      : candidateLines(board, weighted, most)),
    ...repairLines(board),
  ]);
}

export const fitsNoWord = ({ boards }: Survey): boolean =>
  boards.some(({ candidateCount, solved, conflict }) => conflict ?? (candidateCount === 0 && !solved));

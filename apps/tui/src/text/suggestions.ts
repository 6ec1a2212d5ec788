import { marked, type Ranking, type Suggestion } from '@wordle-solver/core';
import { compact, groupDigits } from '@wordle-solver/core/base';
import {
  describeCandidates,
  describeDoubt,
  describeEveryday,
  describeKnowledge,
  describeOrder,
  describeProof,
  describeRepair,
  describeRisk,
  describeScore,
  formatExpected,
  formatProbability,
  formatWin,
  formatWorst,
  onBoard,
  withOpenerFirst,
} from '@wordle-solver/core/features/advice';
import type { BoardSummary, Candidate, PositionSummary } from '@wordle-solver/core/features/advice';
import { formatAttempt, type Setup } from '@wordle-solver/core/game';
import { attemptsOn, type Alphabet, type Row } from '@wordle-solver/core/rules';
import { columnsOf, fillLines, table } from './output.ts';

export const formatTotal = ({ totalGuesses }: { totalGuesses?: number }): string | undefined =>
  totalGuesses === undefined ? undefined : groupDigits(totalGuesses);

export function suggestionTable(
  suggestions: readonly (Suggestion & { readonly rank?: number })[],
  setup: Setup,
  { display }: Alphabet,
): string[] {
  return columnsOf(suggestions, [
    ['Rank', 'r', ({ rank }) => rank?.toString()],
    ['Guess', 'l', ({ word }) => display(word)],
    ['Expected', 'r', (suggestion) => formatExpected(suggestion, 4)],
    ['Total', 'r', formatTotal],
    ['Worst', 'r', formatWorst],
    ['Win', 'r', formatWin],
    ['', 'l', ({ score }) => describeScore(setup.preferences.strategy, score)],
    ['', 'l', ({ isOpener }) => isOpener && 'your opener'],
    ['', 'l', ({ couldWin }) => (couldWin ? 'could be the answer' : undefined)],
  ]);
}

export function rankingLines(
  found: Ranking,
  summary: PositionSummary,
  setup: Setup,
  alphabet: Alphabet,
): string[] {
  const ranking = withOpenerFirst(found);
  if (ranking.suggestions.length === 0) return [];
  const proof = describeProof(ranking);
  const everyday = describeEveryday(ranking, alphabet);
  return compact([
    ...suggestionTable(ranking.suggestions, setup, alphabet),
    proof && `${proof}.`,
    everyday && `${everyday}.`,
    describeOrder(ranking.suggestions, setup.preferences.strategy, alphabet),
    describeRisk(found, summary),
  ]);
}

function candidateLines(board: BoardSummary, weighted: boolean, most: number, { spell }: Alphabet): string[] {
  const shown = board.candidates.slice(0, most);
  const label = (each: Candidate): string =>
    marked(`${spell(each.word)} ${weighted ? formatProbability(each) : ''}`.trim(), each.used);
  const group = (title: string, likely: boolean, count: number): string[] => {
    const words = shown.filter((each) => each.likely === likely).map(label);
    const more = count > words.length ? [`and ${groupDigits(count - words.length)} more`] : [];
    return words.length === 0 ? [] : fillLines([title, ...words, ...more], 80);
  };
  const unlikelyCount = board.candidateCount - board.likelyCount;
  return [
    ...group(weighted ? 'Likely:' : 'Candidates:', true, board.likelyCount),
    ...group(board.unconfirmed ? 'Unconfirmed:' : 'Possible:', false, unlikelyCount),
  ];
}

export function repairLines(board: BoardSummary, alphabet: Alphabet, spoil = true): string[] {
  const doubt = describeDoubt(board);
  // Where words fit, what else might fit is a clue.
  const lines = (spoil || !doubt ? board.repairs : []).map(
    (repair) => `  ${formatAttempt(repair.attempt)}  ${describeRepair(repair, alphabet, spoil)}`,
  );
  return lines.length === 0
    ? []
    : [doubt ? `${doubt} Might a tile be miscoloured?` : 'One of these may be the slip:', ...lines];
}

export function boardLines(
  { boards, weighted }: PositionSummary,
  alphabet: Alphabet,
  most: number,
): string[] {
  return boards.flatMap((board, i) => [
    onBoard(i, boards.length, describeCandidates(board, weighted, alphabet)),
    ...(board.solved || (board.candidateCount === 1 && !board.unconfirmed)
      ? []
      : candidateLines(board, weighted, most, alphabet)),
    ...repairLines(board, alphabet),
  ]);
}

export function knowledgeLines(rows: readonly Row[], summary: PositionSummary, setup: Setup): string[] {
  return summary.boards.flatMap((_, board, all) => [
    ...(all.length > 1 ? [`Board ${board + 1}`] : []),
    ...table(describeKnowledge(attemptsOn(rows, board), summary, setup), 'll'),
  ]);
}

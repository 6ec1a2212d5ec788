import type { InferredGuesses, PuzzleResults, Standings } from '@wordle-solver/core/features/group';
import {
  formatChatResult,
  formatPuzzleNumber,
  LEADERBOARD_KEY,
  withGrids,
} from '@wordle-solver/core/features/group';
import type { Alphabet } from '@wordle-solver/core/rules';
import { inferredLines } from './found.ts';
import { printable, table } from './output.ts';

const WORDS_A_ROW = 6;

/** Names come last, since their width on a terminal cannot be told from their length. */
export function standingsLines({ leaderboard, puzzles }: Standings, mostPuzzles: number): string[] {
  if (leaderboard.length === 0) return [];
  const shown = puzzles.slice(0, mostPuzzles);
  const rows = leaderboard.map(({ place, name, mean, won, played, best }) => [
    `${place}`,
    mean.toFixed(2),
    `${won}/${played}`,
    `${best}`,
    ...shown.map(({ results }) => formatChatResult(results.get(name))),
    printable(name),
  ]);
  const heads = ['', 'Mean', 'Won', 'Best', ...shown.map(formatPuzzleNumber), 'Name'];
  const lines = [...table([heads, ...rows], `rrrr${'l'.repeat(shown.length + 1)}`), LEADERBOARD_KEY];
  const cut = `The figures cover all ${puzzles.length} puzzles, and the columns the latest ${shown.length}.`;
  return shown.length < puzzles.length ? [...lines, cut] : lines;
}

export const gridsLines = (
  day: PuzzleResults,
  { answer, grids }: InferredGuesses,
  alphabet: Alphabet,
): string[] => [
  `Puzzle ${formatPuzzleNumber(day)}, ${alphabet.display(answer)}: the likeliest words behind each row`,
  ...withGrids(day).flatMap((result, i) => [
    '',
    `${printable(result.name)}  ${formatChatResult(result)}`,
    ...inferredLines(
      result.grid,
      grids[i].map((row) => ({ ...row, hidden: 0, words: row.words.slice(0, WORDS_A_ROW) })),
      alphabet,
    ),
  ]),
];

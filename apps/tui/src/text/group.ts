import { paragraph, t } from '@wordle-solver/core/base';
import {
  describeInferredCount,
  describeInferredLeft,
  describeLeaderboard,
  describeMarks,
  formatChatResult,
  formatPuzzleNumber,
  withGrids,
  type InferredGuesses,
  type InferredRow,
  type PuzzleResults,
  type Standings,
} from '@wordle-solver/core/features/group';
import { formatFeedback } from '@wordle-solver/core/game';
import { isWin, type Alphabet, type Feedback } from '@wordle-solver/core/rules';
import { inferredLines } from './found.ts';
import { printable, table } from './output.ts';

const WORDS_A_ROW = 6;

/** Names come last, since their width on a terminal cannot be told from their length. */
export function standingsLines(
  { leaderboard, puzzles }: Standings,
  mostPuzzles: number,
  showsDetails = true,
): string[] {
  if (leaderboard.length === 0) return [];
  const shown = puzzles.slice(0, mostPuzzles);
  const rows = leaderboard.map(({ place, name, mean, won, played, best }) => [
    `${place}`,
    mean.toFixed(2),
    showsDetails ? `${won}/${played}` : t('{won, number} of {played, number}', { won, played }),
    `${best}`,
    ...shown.map(({ results }) => formatChatResult(results.get(name))),
    printable(name),
  ]);
  const days = shown.map((day) => `#${formatPuzzleNumber(day)}`);
  const heads = ['', t('Average'), t('Won'), t('Times first'), ...days, t('Name')];
  const key = paragraph(
    t('Under each puzzle’s number are the guesses taken.'),
    describeMarks(),
    shown.length < puzzles.length &&
      t('The figures cover all {all, number} puzzles, and the columns the latest {shown, number}.', {
        all: puzzles.length,
        shown: shown.length,
      }),
  );
  return [...table([heads, ...rows], `rrrr${'l'.repeat(shown.length + 1)}`), describeLeaderboard(), key];
}

/** Somebody's squares, each row with its likeliest words, in simple wording. */
export const likelyWordsLines = (
  grid: readonly Feedback[],
  rows: readonly InferredRow[],
  { display }: Alphabet,
): string[] =>
  rows.map((row, i) => {
    const left = !isWin(grid[i]) && describeInferredLeft(row, grid[i], false);
    const words = paragraph(
      ...row.words.map(display),
      describeInferredCount(row, false),
      left && `(${left})`,
    );
    return `${i + 1}  ${formatFeedback(grid[i], 'squares')}  ${words}`;
  });

export const gridsLines = (
  day: PuzzleResults,
  { answer, grids }: InferredGuesses,
  alphabet: Alphabet,
  showsDetails = true,
): string[] => [
  t('Puzzle {puzzle}, {answer}: the likeliest words behind each row', {
    puzzle: formatPuzzleNumber(day),
    answer: alphabet.display(answer),
  }),
  ...withGrids(day).flatMap((result, i) => [
    '',
    `${printable(result.name)}  ${formatChatResult(result)}`,
    ...(showsDetails ? inferredLines : likelyWordsLines)(
      result.grid,
      grids[i].map((row) => ({ ...row, hidden: 0, words: row.words.slice(0, WORDS_A_ROW) })),
      alphabet,
    ),
  ]),
];

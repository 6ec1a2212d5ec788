import { countOf, groupDigits } from '../../base/index.ts';
import { isWin, type Feedback } from '../../rules/index.ts';
import type { ChatResult } from './chat.ts';
import type { InferredRow } from './infer-guesses.ts';
import type { PuzzleResults } from './standings.ts';

export const formatChatResult = (result: ChatResult | undefined): string =>
  result ? `${result.won ? result.guesses : 'X'}${result.hard ? '*' : ''}` : '–';

export const formatPuzzleNumber = ({ puzzle }: PuzzleResults): string =>
  puzzle === undefined ? '?' : groupDigits(puzzle);

export const LEADERBOARD_KEY =
  'Mean counts a loss as one more guess than the game allows. Best is the puzzles on which nobody was quicker. * is hard mode.';

/** How many words give a friend's row. */
export const describeInferredCount = ({ count, hidden }: InferredRow): string =>
  count === 0
    ? 'No word gives this row'
    : countOf(count, 'word gives it', 'words give it') + (hidden ? `, ${hidden} hidden as offensive` : '');

export const describeInferredLeft = ({ left }: InferredRow, feedback: Feedback): string =>
  isWin(feedback) ? 'solved' : left === undefined ? '' : `≈${groupDigits(left)} left`;

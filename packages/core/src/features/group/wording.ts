import { groupDigits } from '../../base/format.ts';
import type { ChatResult } from './chat.ts';
import type { PuzzleResults } from './standings.ts';

export const formatChatResult = (result: ChatResult | undefined): string =>
  result ? `${result.won ? result.guesses : 'X'}${result.hard ? '*' : ''}` : '–';

export const formatPuzzleNumber = ({ puzzle }: PuzzleResults): string =>
  puzzle === undefined ? '?' : groupDigits(puzzle);

export const LEADERBOARD_KEY =
  'Mean counts a loss as 7 guesses. Best is the puzzles on which nobody was quicker. * is hard mode.';

import { groupDigits, t } from '../../base/index.ts';
import { isWin, type Feedback } from '../../rules/index.ts';
import type { ChatResult } from './chat.ts';
import type { InferredRow } from './infer-guesses.ts';
import type { PuzzleResults } from './standings.ts';

export const formatChatResult = (result: ChatResult | undefined): string =>
  result ? `${result.won ? result.guesses : 'X'}${result.hard ? '*' : ''}` : '–';

export const formatPuzzleNumber = ({ puzzle }: PuzzleResults): string =>
  puzzle === undefined ? '?' : groupDigits(puzzle);

export const describeLeaderboard = (): string =>
  t(
    'Average is guesses per game, and a loss counts as one more guess than the game allows: 7 in Wordle. Times first counts the puzzles that nobody else solved in fewer guesses.',
  );

export const describeMarks = (): string => t('X is a loss, * is hard mode, and – means no result.');

/** Says that more words give a friend's row than are shown, or that none does. */
export function describeInferredCount(
  { count, words, hidden = 0 }: InferredRow,
  showsDetails: boolean,
): string {
  if (count === 0) return t('No word makes these colours. Check the answer.');
  if (count === words.length) return '';
  return showsDetails
    ? t(
        '{count, plural, one {# word gives it} other {# words give it}}{hidden, plural, =0 {} other {, # hidden as offensive}}',
        { count, hidden },
      )
    : t('{others, plural, one {or # less likely word} other {or one of # less likely words}}', {
        others: count - words.length,
      });
}

export function describeInferredLeft(
  { left, plausibleLeft }: InferredRow,
  feedback: Feedback,
  showsDetails = true,
): string {
  if (isWin(feedback)) return t('solved');
  if (left === undefined) return '';
  return showsDetails
    ? t('≈{left, number} left', { left })
    : t('this left about {left, plural, one {# answer} other {# answers}}', {
        left: Number(plausibleLeft!.toPrecision(2)),
      });
}

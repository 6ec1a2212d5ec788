import type { BehindRow } from '../analysis/behind.ts';
import { countOf, groupDigits, joinWithAnd } from '../basics/format.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { isWin } from '../rules/feedback.ts';
import type { Attempt, Feedback } from '../rules/feedback.ts';
import { lettersOf } from '../rules/word.ts';

/** A row in one short sentence, for screen readers. */
export function describeAttempt({ guess, feedback }: Attempt, { display }: Alphabet): string {
  const letters = lettersOf(display(guess));
  const parts = (['correct', 'present'] as const).flatMap((tile) => {
    const marked = letters.filter((_, place) => feedback[place] === tile);
    return marked.length === 0
      ? []
      : [`${marked.length === letters.length ? 'all' : joinWithAnd(marked)} ${tile}`];
  });
  return `${display(guess)}: ${parts.join(', ') || 'all absent'}.`;
}

/** Names the board, where there are others. */
export const onBoard = (board: number, boards: number, text: string): string =>
  boards > 1 ? `Board ${board + 1}: ${text}` : text;

export const describeWin = (taken: number, limit: number): string =>
  `Solved in ${countOf(taken, 'guess', 'guesses')}${taken > limit ? `, past the limit of ${limit}` : ''}.`;

export const describeLoss = (answers: readonly string[], { display }: Alphabet): string =>
  `Out of guesses. It was ${joinWithAnd(answers.map(display))}.`;

/** How many words give a friend's row. */
export const describeBehind = ({ count, hidden }: BehindRow): string =>
  count === 0
    ? 'No word gives this row'
    : countOf(count, 'word gives it', 'words give it') + (hidden ? `, ${hidden} hidden as offensive` : '');

export const describeLeftBehind = ({ left }: BehindRow, feedback: Feedback): string =>
  isWin(feedback) ? 'solved' : left === undefined ? '' : `≈${groupDigits(left)} left`;

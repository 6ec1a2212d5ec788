// A review for a player who knows only Wordle. With "Show details", wording.ts takes its place.
import { paragraph, t } from '../../base/index.ts';
import { describeViolation, isWin, type Alphabet } from '../../rules/index.ts';
import { describeWordsLeft } from '../advice/simple-wording.ts';
import type { Review } from './review.ts';
import { gradeOf, isDecision, type RowGrade } from './scores.ts';
import type { ReviewRow } from './types.ts';
import { describeRowLuck } from './wording.ts';

export function describeSkill({ skill, rows }: Review): string {
  if (!rows.some(isDecision)) return t('Nothing to grade');
  if (skill >= 90) return t('Excellent play');
  if (skill >= 70) return t('Good play');
  return skill >= 50 ? t('Decent play') : t('Room to improve');
}

export function describeLuck({ luck }: Review): string {
  if (luck >= 65) return t('Lucky');
  return luck > 35 ? t('Average luck') : t('Unlucky');
}

export const explainScores = (): string =>
  t(
    'Skill is the average of your graded guesses, where 100 means as good as the solver. A guess is excellent, strong, fair or weak by how much longer it makes the game, or risky if it could lose it. Luck is how helpful the colours were over the whole game, where about 50 is average.',
  );

/** The shares of players are rounded down, so that they are true as shown. */
export function describeTypical({ typical, won, rows }: Review): string | undefined {
  if (!typical) return undefined;
  const [{ mean }, beaten] = [typical, Math.min(9, Math.floor(10 * typical.beaten))];
  const tied = won ? Math.floor(10 * typical.distribution[rows.length]) : 0;
  return paragraph(
    t('A typical player needs {mean, number, ::.0} guesses for this word.', { mean }),
    beaten > 0 && t('You did better than {beaten} in 10 such players.', { beaten }),
    beaten > 0 && tied > 0 && t('You tied with {tied} in 10.', { tied }),
  );
}

export const describeEstimates = ({ typical }: Review): string =>
  paragraph(
    t('Skill and luck are the solver’s estimates.'),
    typical && t('The typical player is a computer model of how people play, not today’s real results.'),
  );

/** A row that says nothing about skill gets no grade, unless it was not allowed. */
export function simpleGradeOf(row: ReviewRow, index: number): RowGrade | 'forced' {
  if (row.illegal || isDecision(row, index)) return gradeOf(row);
  return index === 0 || row.isOpener ? 'opener' : 'forced';
}

export const describeGrade = (grade: RowGrade | 'forced'): string =>
  t(
    '{grade, select, excellent {excellent} strong {strong} fair {fair} weak {weak} risky {risky} illegal {not allowed} other {not graded}}',
    { grade },
  );

export function describeLeftSimply(row: ReviewRow): string {
  const open = (row.boards ?? [row]).filter((board) => board && !isWin(board.feedback));
  if (open.length === 0) return t('solved');
  return row.boards
    ? t('{open, plural, one {# board} other {# boards}} left', { open: open.length })
    : describeWordsLeft(row.plausibleAfter, row.candidatesAfter);
}

function describeChoice(row: ReviewRow, index: number, alphabet: Alphabet): string {
  const [best, grade] = [alphabet.display(row.best), simpleGradeOf(row, index)];
  if (row.verdict === 'unknown-answer') return t('The solver does not know this word.');
  if (row.illegal)
    return t('This mode does not allow it: {reason}.', { reason: describeViolation(row.illegal, alphabet) });
  if (row.guessesLeft === 0) return t('This came after the last guess.');
  if (grade === 'opener') return t('Your opening word does not count towards skill.');
  if (grade === 'forced')
    return row.candidatesBefore === 1 ? t('It was the only word left.') : t('It was the only likely word.');
  switch (row.verdict) {
    case 'risky':
      return row.guessesLeft === 1
        ? t('{best} was the likelier answer.', { best })
        : t('It risked running out of guesses. {best} was safer.', { best });
    case 'as-good':
      return t('As good as the solver’s choice, {best}.', { best });
    case 'nearly-best':
      return t('Almost as good as the solver’s choice, {best}.', { best });
    case 'could-not-win':
      return row.fitsClues
        ? t('It was a very unlikely answer. {best} had a real chance.', { best })
        : t('Your colours had ruled it out. {best} could have been the answer.', { best });
    case 'fewer-groups':
      return t('{best} would have told more of the remaining words apart.', { best });
    case 'less-likely':
      return t('{best} was the likelier answer.', { best });
    case 'harder-groups':
      return t('{best} gets to the answer sooner, on average.', { best });
    default:
      return t('The solver found nothing better.');
  }
}

export function explainRowSimply(row: ReviewRow, index: number, alphabet: Alphabet): string {
  const isPoorWin =
    !row.boards && isWin(row.feedback) && ['fair', 'weak', 'risky'].includes(simpleGradeOf(row, index));
  return paragraph(
    isPoorWin && t('It won, but a guess is graded on what you could know beforehand.'),
    describeChoice(row, index, alphabet),
    row.guessesLeft > 0 && describeRowLuck(row),
  );
}

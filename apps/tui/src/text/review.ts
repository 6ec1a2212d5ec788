import {
  compact,
  formatCost,
  formatSigned,
  groupDigits,
  localDate,
  paragraph,
  t,
} from '@wordle-solver/core/base';
import { onBoard } from '@wordle-solver/core/features/advice';
import {
  describeBestEveryday,
  describeEstimates,
  describeGrade,
  describeLeft,
  describeLeftSimply,
  describeLuck,
  describeOpening,
  describeOutcome,
  describeReviewNotes,
  describeRulesKept,
  describeScores,
  describeSkill,
  describeSplit,
  describeSum,
  describeTypical,
  describeWordsJudged,
  explainRow,
  explainRowSimply,
  explainScores,
  gradeOf,
  roundReview,
  simpleGradeOf,
  type GuessPartition,
  type Review,
  type ReviewRow,
} from '@wordle-solver/core/features/review';
import { formatFeedback, formatLink, type LinkedGame } from '@wordle-solver/core/game';
import { isWin, type Alphabet } from '@wordle-solver/core/rules';
import { table } from './output.ts';

const GRADE_MARKS = {
  excellent: '✓',
  strong: '✓',
  fair: '~',
  weak: '✗',
  risky: '✗',
  illegal: '✗',
  opener: '·',
  forced: '·',
};
const WORDS_NAMED = 36;
const GROUPS_NAMED = 5;

const named = (words: readonly string[], count: number, { spell }: Alphabet): string =>
  words.map(spell).join(' ') + (count > words.length ? ` +${groupDigits(count - words.length)}` : '');

const explain = (row: ReviewRow, review: Review, alphabet: Alphabet): string =>
  paragraph(
    `${alphabet.display(row.guess)}:`,
    explainRow(row, review, alphabet),
    describeBestEveryday(row, alphabet),
  );

/** A row opened: the words that it left, and how it and the best other guesses split those before it. */
export function rowLines(row: ReviewRow, review: Review, alphabet: Alphabet): string[] {
  const groupText = ({ words, count }: GuessPartition['groups'][number]): string =>
    named(words.slice(0, count > 3 ? 1 : 3), count, alphabet);
  const splitLines = (split: GuessPartition): string[] => {
    const groups = split.groups.slice(0, GROUPS_NAMED).map(groupText).join(' | ');
    const head = `  ${alphabet.display(split.word)} costs ${row.estimate ? '≈' : ''}${formatCost(split.cost)}: ${describeSplit(split)}`;
    return groups ? [head, `    ${groups}${split.groupCount > GROUPS_NAMED ? ' | …' : ''}`] : [head];
  };
  const left = (row.boards ?? [row]).flatMap((board, i, { length }) => {
    if (!board) return [];
    const words = named(board.wordsLeft.slice(0, WORDS_NAMED / length), board.wordsLeft.length, alphabet);
    return `  ${onBoard(i, length, `Left after it: ${words}`)}`;
  });
  return [explain(row, review, alphabet), ...[row.split, ...row.alternatives].flatMap(splitLines), ...left];
}

function figureLines(review: Review, alphabet: Alphabet, digits: number): string[] {
  const rows = review.rows.map((row, i) => [
    `${i + 1}`,
    alphabet.display(row.guess),
    row.boards ? '' : formatFeedback(row.feedback),
    `${GRADE_MARKS[gradeOf(row)]} ${gradeOf(row)}`,
    row.boards ? `${groupDigits(row.candidatesAfter)} in all` : describeLeft(row),
    alphabet.display(row.best),
    `${row.estimate ? '≈' : ''}${formatCost(row.cost, digits)}`,
    `${row.estimate ? '≈' : ''}${formatSigned(row.luck, digits)}`,
  ]);
  const sums = [formatCost(review.totalCost, digits), formatSigned(review.totalLuck, digits)];
  const totals = ['', 'Total', '', '', '', '', ...sums];
  return table([['', 'Guess', '', '', 'Words', 'Best', 'Cost', 'Luck'], ...rows, totals], 'rlllrlrr');
}

const describeSolverGame = ({ solverGuesses }: Review, { display }: Alphabet): string =>
  t('The solver takes {taken, plural, one {# guess} other {# guesses}}: {words}.', {
    taken: solverGuesses.length,
    words: solverGuesses.map(display).join(' '),
  });

export function simpleRowLines(row: ReviewRow, index: number, alphabet: Alphabet): string[] {
  const grade = simpleGradeOf(row, index);
  const parts = [
    alphabet.display(row.guess),
    row.boards ? '' : formatFeedback(row.feedback),
    `${GRADE_MARKS[grade]} ${describeGrade(grade)}`.padEnd(13),
    describeLeftSimply(row),
  ];
  return [`${index + 1} ${parts.filter(Boolean).join('  ')}`, `  ${explainRowSimply(row, index, alphabet)}`];
}

/** The words that could still have been the answer after a row. */
export const plausibleLines = (row: ReviewRow, { spell }: Alphabet): string[] =>
  (row.boards ?? [row]).flatMap((board, i, { length }) =>
    board && !isWin(board.feedback)
      ? ['', onBoard(i, length, board.wordsLeft.slice(0, board.plausibleAfter).map(spell).join(' '))]
      : [],
  );

export const simpleReviewLines = (review: Review, alphabet: Alphabet): string[] => [
  paragraph(`${describeOutcome(review, alphabet)}.`, describeTypical(review)),
  t('Skill {skill} of 100: {verdict}. Luck {luck} of 100: {fortune}.', {
    skill: review.skill,
    verdict: describeSkill(review),
    luck: review.luck,
    fortune: describeLuck(review),
  }),
  describeSolverGame(review, alphabet),
  ...describeReviewNotes(review, alphabet),
  '',
  ...review.rows.flatMap((row, i) => simpleRowLines(row, i, alphabet)),
  '',
  paragraph(explainScores(), describeEstimates(review)),
];

export function reviewLines(precise: Review, alphabet: Alphabet, digits = 4, isOpen = false): string[] {
  const review = roundReview(precise, digits);
  const { rows } = review;
  return compact([
    `${describeOutcome(review, alphabet)}. ${describeScores(review)}, of 100.`,
    describeSolverGame(review, alphabet),
    review.typical && paragraph(describeTypical(review), t('That player is a model.')),
    describeOpening(review, alphabet),
    ...describeReviewNotes(review, alphabet),
    '',
    ...figureLines(review, alphabet, digits),
    describeSum(review, digits),
    rows.some(({ estimate }) => estimate) && '≈ marks an estimate: the search had not proven it.',
    '',
    ...rows.flatMap((row) =>
      isOpen ? [...rowLines(row, review, alphabet), ''] : explain(row, review, alphabet),
    ),
    describeWordsJudged(review),
    describeRulesKept(review, alphabet),
  ]);
}

/** Only a deployed site is worth a link, since one that is served locally is seldom running. */
export const linkLines = (game: LinkedGame): string[] =>
  process.env.WORDLE_SOLVER_SITE ? [t('On the site: {address}', { address: reviewAddress(game) })] : [];

/** Points at the site served locally, unless WORDLE_SOLVER_SITE names a deployed one. */
export function reviewAddress(game: LinkedGame): string {
  // The path of a word file is not for sharing.
  const setup = { ...game.setup, game: { ...game.setup.game, dict: undefined, alphabet: undefined } };
  const query = formatLink({ ...game, setup }, localDate(new Date()));
  return `${(process.env.WORDLE_SOLVER_SITE ?? 'http://127.0.0.1:3000').replace(/\/+$/, '')}/review/${query}`;
}

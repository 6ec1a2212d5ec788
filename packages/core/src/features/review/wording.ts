import {
  countOf,
  describePuzzle,
  formatCost,
  groupDigits,
  joinWithAnd,
  numberOfPuzzle,
} from '../../base/index.ts';
import { namedGameOf } from '../../game/game.ts';
import { inSquaresOf } from '../../game/notation/other-games.ts';
import { formatGrid } from '../../game/notation/share.ts';
import { followsPastAnswers } from '../../game/puzzle.ts';
import { setupOf, type Setup } from '../../game/setup.ts';
import { gameLabel } from '../../game/wording.ts';
import { describeUnknownWord, describeViolation, isWin, type Alphabet } from '../../rules/index.ts';
import { formatWin } from '../advice/figures.ts';
import type { Review } from './review.ts';
import type { GuessPartition, ReviewRow } from './types.ts';

const NOTABLE_LUCK = 0.3;

function describeVerdict(row: ReviewRow, { everyday }: Review, alphabet: Alphabet): string {
  const { estimate, illegal, split, alternatives } = row;
  const best = alphabet.display(row.best);
  switch (row.verdict) {
    case 'unknown-answer':
      return 'It is not a known word, so no solver could have found it';
    case 'illegal':
      return `It was not allowed: ${describeViolation(illegal!, alphabet)}. The best legal guess${estimate ? ' found' : ''} is ${best}`;
    case 'risky':
      return `It ${estimate ? 'seems to have risked' : 'risked'} the game: a ${formatWin(row)} chance of winning, where ${best} gave ${formatWin({ winChance: row.bestWinChance, basis: row.bestBasis }) ?? 'a win against all but rare words'}`;
    case 'only-word':
      return 'It was the only word left';
    case 'best':
      return estimate
        ? 'The solver found nothing better'
        : `No ${everyday ? 'everyday word' : 'guess'} was better`;
    case 'as-good':
      return `It ${estimate ? 'seems' : 'was'} as good as the solver’s word, ${best}`;
    case 'nearly-best':
      return `It ${estimate ? 'seems' : 'was'} almost as good as ${best}`;
    case 'could-not-win':
      return `${row.fitsClues ? 'It was a very unlikely answer' : 'It did not fit the clues'}, while ${best} could have ${(row.boards?.filter(Boolean).length ?? 1) > 1 ? 'solved a board' : 'won at once'}`;
    case 'fewer-groups':
      return `It split the ${countOf(row.candidatesBefore, 'word')} into ${countOf(split.groupCount, 'group')}, where ${best} makes ${alternatives[0].groupCount}`;
    case 'less-likely':
      return `${best} was the likelier answer`;
    case 'harder-groups':
      return `${best} ${estimate ? 'seems to leave' : 'leaves'} groups that are easier to finish`;
  }
}

/** One sentence on a row: its verdict, and its luck where that was notable. */
export function explainRow(row: ReviewRow, review: Review, alphabet: Alphabet): string {
  const lucky = isWin(row.feedback) ? '; it was a lucky hit' : '; the feedback was lucky';
  const isNotable = Math.abs(row.luck) > NOTABLE_LUCK && row.verdict !== 'unknown-answer';
  return `${describeVerdict(row, review, alphabet)}${isNotable ? (row.luck > 0 ? lucky : '; the feedback was unlucky') : ''}.`;
}

export const describeReviewNotes = ({ notes }: Review, alphabet: Alphabet): string[] =>
  notes.map((note) => {
    if (note.code === 'unknown-word') return describeUnknownWord(note, alphabet);
    const [word, puzzle] = [alphabet.display(note.word), describePuzzle(note.date)];
    return note.code === 'recorded-answer'
      ? `The answer of ${puzzle} was ${word}.`
      : `${word} was the answer of ${puzzle}, so it counts as a repeat. If this was that game, give its number or date.`;
  });

export function describeOutcome({ won, rows, answers, limit }: Review, { display }: Alphabet): string {
  const missed = answers.filter((answer) => !rows.some(({ guess }) => guess === answer));
  if (missed.length > 0)
    return `${joinWithAnd(missed.map(display))} ${missed.length > 1 ? 'were' : 'was'} not found`;
  const found = answers.length > 1 ? countOf(answers.length, 'board') : display(answers[0]);
  return won
    ? `${found} in ${countOf(rows.length, 'guess', 'guesses')}`
    : `${found} in ${rows.length}, past the limit of ${limit}`;
}

/** A score gets ≈ if any row that goes into it is an estimate. */
export function formatScores({ skill, luck, rows }: Review): { skill: string; luck: string } {
  const mark = (counted: readonly ReviewRow[]): string =>
    counted.some(({ estimate }) => estimate) ? '≈' : '';
  return { skill: mark(rows.filter(({ isOpener }) => !isOpener)) + skill, luck: mark(rows) + luck };
}

export function describeScores(review: Review): string {
  const { skill, luck } = formatScores(review);
  return `Skill ${skill}, luck ${luck}`;
}

/** The words left after a row, on each board that was open. */
export const describeLeft = (row: ReviewRow): string => {
  const open = (row.boards ?? [row])
    .filter((board) => board !== null)
    .filter(({ feedback }) => !isWin(feedback));
  return open.length === 0
    ? 'solved'
    : `${open.map(({ wordsLeft }) => groupDigits(wordsLeft.length)).join(' + ')} left`;
};

export const describeSplit = ({ groupCount, groups }: GuessPartition): string =>
  countOf(groupCount, 'group') + (groups.length > 0 ? `, at most ${countOf(groups[0].count, 'word')}` : '');

/** What the player's own opening cost. */
export function describeOpening({ rows }: Review, { display }: Alphabet): string | undefined {
  const own = rows.filter(({ isOpener }) => isOpener);
  const cost = `${own.some(({ estimate }) => estimate) ? '≈' : ''}${formatCost(own.reduce((sum, row) => sum + row.cost, 0))}`;
  return own.length === 0
    ? undefined
    : `Your opener, ${own.map(({ guess }) => display(guess)).join(' ')}, cost ${cost} guesses. That is left out of your skill.`;
}

/** Rounds the expectations and works the rest out from those, so that the figures add up as printed. */
export function roundReview(review: Review, digits = 2): Review {
  // Adding 0 turns −0 into 0.
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const stillExpected = round(review.stillExpected);
  const rows = review.rows.map((row, i) => {
    const [expected, bestExpected] = [round(row.expected), round(row.bestExpected)];
    const next = round(review.rows.at(i + 1)?.bestExpected ?? stillExpected);
    const cost = round(expected - bestExpected);
    return { ...row, expected, bestExpected, cost, luck: round(expected - 1 - next) };
  });
  const total = (figure: 'cost' | 'luck'): number => round(rows.reduce((sum, row) => sum + row[figure], 0));
  const totals = { totalCost: total('cost'), totalLuck: total('luck') };
  return { ...review, ...totals, rows, stillExpected, bestExpected: rows[0].bestExpected };
}

/** Shows the equation that ties a review together: best play + cost = guesses taken + luck. */
export function describeSum(review: Review, digits = 2): string {
  const { rows, stillExpected, bestExpected, totalCost, totalLuck } = roundReview(review, digits);
  const term = (value: number, name: string): string =>
    `${value < 0 ? '−' : '+'} ${Math.abs(value).toFixed(digits)} ${name}`;
  const taken =
    countOf(rows.length, 'guess', 'guesses') +
    (stillExpected > 0 ? ` ${term(stillExpected, 'still to go')}` : '');
  return `${bestExpected.toFixed(digits)} with best play ${term(totalCost, 'cost')} = ${taken} ${term(totalLuck, 'luck')}`;
}

/** What a link to this review cannot carry. */
export function describeLinkLoss(setup: Setup): string | undefined {
  const { dict, allowed } = setup.game;
  const lost =
    (dict ?? allowed) !== undefined
      ? 'your word file'
      : setup.past !== undefined && followsPastAnswers(setup) && 'the past answers';
  return lost ? `The link cannot carry ${lost}, so its review may differ.` : undefined;
}

/** Names the best everyday word, for a row whose best guess is obscure. */
export function describeBestEveryday({ bestEveryday }: ReviewRow, { display }: Alphabet): string | undefined {
  return (
    bestEveryday &&
    `The best everyday word found is ${display(bestEveryday.word)}, at a cost of ${bestEveryday.estimate ? '≈' : ''}${formatCost(bestEveryday.cost)}.`
  );
}

/** Whether the guesses kept to hard mode. Several boards have no hard mode, so there it warns of the estimates. */
export function describeRulesKept({ rows, answers }: Review, alphabet: Alphabet): string {
  if (answers.length > 1) return 'With several boards open, every figure is an estimate by rule of thumb.';
  const row = rows.findIndex(({ hardModeBreak }) => hardModeBreak !== undefined);
  return row < 0
    ? 'Your guesses kept to hard mode.'
    : `Your guesses did not keep to hard mode: on row ${row + 1}, ${describeViolation(rows[row].hardModeBreak!, alphabet)}.`;
}

/** A summary to share. It has no letters, so it spoils nothing. */
export function shareSummary(review: Review, setup = setupOf({ boards: review.answers.length })): string {
  const { rows, won, limit, mode, keptHardMode, date } = review;
  const heading = [
    gameLabel(setup.game),
    date && groupDigits(numberOfPuzzle(date)),
    `${won ? rows.length : 'X'}/${limit}${mode !== 'normal' && keptHardMode ? '*' : ''}`,
  ];
  // The squares of several boards would not fit on a line.
  const lines = rows.map((row, i) => {
    if (row.boards) return `${i + 1}: ${describeLeft(row)}`;
    return (
      inSquaresOf(namedGameOf(setup.game), formatGrid([row.feedback])) +
      (isWin(row.feedback) ? '' : ` ${describeLeft(row)}`)
    );
  });
  return [heading.filter(Boolean).join(' '), describeScores(review), ...lines].join('\n');
}

export const STILL_REFINING = 'Still thinking: the figures marked ≈ may change a little.';

export const JUDGED_IN_EVERYDAY_WORDS = 'Best play here keeps to everyday words.';

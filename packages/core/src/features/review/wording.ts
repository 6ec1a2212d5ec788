import {
  describePuzzle,
  formatCost,
  formatFixed,
  formatList,
  groupDigits,
  numberOfPuzzle,
  paragraph,
  t,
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
import { isDecision } from './scores.ts';
import type { GuessPartition, ReviewRow } from './types.ts';

const NOTABLE_LUCK = 0.3;

function describeVerdict(row: ReviewRow, { everyday }: Review, alphabet: Alphabet): string {
  const { estimate, illegal, split, alternatives } = row;
  const best = alphabet.display(row.best);
  switch (row.verdict) {
    case 'unknown-answer':
      return t('It is not a known word, so no solver could have found it.');
    case 'illegal':
      return t(
        'It was not allowed: {reason}. The best legal guess{estimate, select, true { found} other {}} is {best}.',
        { reason: describeViolation(illegal!, alphabet), estimate, best },
      );
    case 'risky':
      return t(
        'It {estimate, select, true {seems to have risked} other {risked}} the game: a {win} chance of winning, where {best} gave {other, select, unknown {a win against all but rare words} other {{other}}}.',
        {
          estimate,
          win: formatWin(row),
          best,
          other: formatWin({ winChance: row.bestWinChance, basis: row.bestBasis }) ?? 'unknown',
        },
      );
    case 'only-word':
      return t('It was the only word left.');
    case 'best':
      if (estimate) return t('The solver found nothing better.');
      return everyday ? t('No everyday word was better.') : t('No guess was better.');
    case 'as-good':
      return t('It {estimate, select, true {seems} other {was}} as good as the solver’s word, {best}.', {
        estimate,
        best,
      });
    case 'nearly-best':
      return t('It {estimate, select, true {seems} other {was}} almost as good as {best}.', {
        estimate,
        best,
      });
    case 'could-not-win':
      return t(
        '{fits, select, true {It was a very unlikely answer} other {It did not fit the clues}}, while {best} could have {open, plural, one {won at once} other {solved a board}}.',
        { fits: row.fitsClues, best, open: row.boards?.filter(Boolean).length ?? 1 },
      );
    case 'fewer-groups':
      return t(
        'It split the {words, number} words into {groups, plural, one {# group} other {# groups}}, where {best} makes {most}.',
        { words: row.candidatesBefore, groups: split.groupCount, best, most: alternatives[0].groupCount },
      );
    case 'less-likely':
      return t('{best} was the likelier answer.', { best });
    case 'harder-groups':
      return t(
        '{best} {estimate, select, true {seems to leave} other {leaves}} groups that are easier to finish.',
        { best, estimate },
      );
  }
}

export function describeRowLuck({ luck, verdict, feedback }: ReviewRow): string | undefined {
  if (Math.abs(luck) <= NOTABLE_LUCK || verdict === 'unknown-answer') return undefined;
  if (luck < 0) return t('Unlucky: these colours helped less than usual.');
  return isWin(feedback) ? t('It was a lucky hit.') : t('Lucky: these colours helped more than usual.');
}

/** A row's verdict, and its luck where that was notable. */
export const explainRow = (row: ReviewRow, review: Review, alphabet: Alphabet): string =>
  paragraph(describeVerdict(row, review, alphabet), describeRowLuck(row));

export const describeReviewNotes = ({ notes }: Review, alphabet: Alphabet): string[] =>
  notes.map((note) => {
    if (note.code === 'unknown-word') return describeUnknownWord(note, alphabet);
    const [word, puzzle] = [alphabet.display(note.word), describePuzzle(note.date)];
    return note.code === 'recorded-answer'
      ? t('The answer of {puzzle} was {word}.', { puzzle, word })
      : t(
          '{word} was the answer of {puzzle}, so it counts as a repeat. If this was that game, give its number or date.',
          { word, puzzle },
        );
  });

export function describeOutcome({ won, rows, answers, limit }: Review, { display }: Alphabet): string {
  const missed = answers.filter((answer) => !rows.some(({ guess }) => guess === answer)).map(display);
  if (missed.length > 0)
    return t('{words} {count, plural, one {was} other {were}} not found', {
      words: formatList(missed),
      count: missed.length,
    });
  const found = answers.length > 1 ? t('{boards} boards', { boards: answers.length }) : display(answers[0]);
  return won
    ? t('{found} in {taken, plural, one {# guess} other {# guesses}}', { found, taken: rows.length })
    : t('{found}, lost: it took {taken} rows, past the limit of {limit}', {
        found,
        taken: rows.length,
        limit,
      });
}

/** With details, a score gets ≈ if any row that goes into it is an estimate. */
export function formatScores(
  { skill, luck, rows }: Review,
  showsDetails = true,
): { skill: string; luck: string } {
  const mark = (counted: readonly ReviewRow[]): string =>
    showsDetails && counted.some(({ estimate }) => estimate) ? '≈' : '';
  return { skill: mark(rows.filter(isDecision)) + skill, luck: mark(rows) + luck };
}

export function describeScores(review: Review, showsDetails = true): string {
  const { skill, luck } = formatScores(review, showsDetails);
  return t('Skill {skill}, luck {luck}', { skill, luck });
}

/** The words left after a row, on each board that was open. Without details, only those that could be the answer. */
export function describeLeft(row: ReviewRow, showsDetails = true): string {
  const counts = (row.boards ?? [row]).flatMap((board) =>
    !board || isWin(board.feedback)
      ? []
      : groupDigits(showsDetails ? board.wordsLeft.length : board.plausibleAfter),
  );
  return counts.length === 0 ? t('solved') : t('{counts} left', { counts: counts.join(' + ') });
}

export const describeSplit = ({ groupCount, groups }: GuessPartition): string =>
  t(
    '{groupCount, plural, one {# group} other {# groups}}{most, plural, =0 {} one {, at most # word} other {, at most # words}}',
    { groupCount, most: groups.at(0)?.count ?? 0 },
  );

/** What the player's own opening cost. */
export function describeOpening({ rows }: Review, { display }: Alphabet): string | undefined {
  const own = rows.filter(({ isOpener }) => isOpener);
  const cost = `${own.some(({ estimate }) => estimate) ? '≈' : ''}${formatCost(own.reduce((sum, row) => sum + row.cost, 0))}`;
  const words = own.map(({ guess }) => display(guess)).join(' ');
  return words
    ? t('Your opener, {words}, cost {cost} guesses. That is left out of your skill.', { words, cost })
    : undefined;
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
  const term = (value: number): string => `${value < 0 ? '−' : '+'} ${formatFixed(Math.abs(value), digits)}`;
  return t(
    '{best} with best play {cost} cost = {taken, plural, one {# guess} other {# guesses}}{toGo, select, none {} other { {toGo} still to go}} {luck} luck',
    {
      best: formatFixed(bestExpected, digits),
      cost: term(totalCost),
      taken: rows.length,
      toGo: stillExpected > 0 ? term(stillExpected) : 'none',
      luck: term(totalLuck),
    },
  );
}

/** What a link to this review cannot carry. */
export function describeLinkLoss(setup: Setup): string | undefined {
  const { dict, allowed } = setup.game;
  if ((dict ?? allowed) !== undefined)
    return t('The link cannot carry your word file, so its review may differ.');
  return setup.past !== undefined && followsPastAnswers(setup)
    ? t('The link cannot carry the past answers, so its review may differ.')
    : undefined;
}

/** Names the best everyday word, for a row whose best guess is obscure. */
export function describeBestEveryday({ bestEveryday }: ReviewRow, { display }: Alphabet): string | undefined {
  return (
    bestEveryday &&
    t('The best everyday word found is {word}, at a cost of {cost}.', {
      word: display(bestEveryday.word),
      cost: `${bestEveryday.estimate ? '≈' : ''}${formatCost(bestEveryday.cost)}`,
    })
  );
}

/** Whether the guesses kept to hard mode. Several boards have no hard mode, so there it warns of the estimates. */
export function describeRulesKept({ rows, answers, mode }: Review, alphabet: Alphabet): string {
  if (answers.length > 1) return t('With several boards open, every figure is an estimate by rule of thumb.');
  const row = rows.findIndex(({ hardModeBreak }) => hardModeBreak !== undefined);
  if (row < 0) return t('Your guesses kept to hard mode.');
  return t(
    '{mode, select, normal {Hard mode would not have allowed every guess} other {Your guesses did not keep to hard mode}}: on row {row}, {reason}.',
    { mode, row: row + 1, reason: describeViolation(rows[row].hardModeBreak!, alphabet) },
  );
}

/** A summary to share. It has no letters, so it spoils nothing. */
export function shareSummary(
  review: Review,
  setup = setupOf({ boards: review.answers.length }),
  showsDetails = true,
): string {
  const { rows, won, limit, mode, keptHardMode, date } = review;
  const heading = [
    gameLabel(setup.game),
    date && groupDigits(numberOfPuzzle(date)),
    `${won ? rows.length : 'X'}/${limit}${mode !== 'normal' && keptHardMode ? '*' : ''}`,
  ];
  // The squares of several boards would not fit on a line.
  const lines = rows.map((row, i) => {
    if (row.boards) return `${i + 1}: ${describeLeft(row, showsDetails)}`;
    return (
      inSquaresOf(namedGameOf(setup.game), formatGrid([row.feedback])) +
      (isWin(row.feedback) ? '' : ` ${describeLeft(row, showsDetails)}`)
    );
  });
  return [heading.filter(Boolean).join(' '), describeScores(review, showsDetails), ...lines].join('\n');
}

export const describeRefining = (): string => t('Still thinking: the scores may change a little.');

export const describeWordsJudged = ({ everyday }: Review): string | undefined =>
  everyday && t('Best play here keeps to everyday words.');

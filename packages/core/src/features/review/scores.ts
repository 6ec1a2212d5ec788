// Turns cost and luck, which are measured in guesses, into each row's grade and the game's marks from 0 to 100.
import { isRiskier } from '../advice/compare.ts';
import type { RowFigures } from './types.ts';

/** The cost that counts against the player. A word that is quicker or notably safer than the solver's has none. */
export const chargedCostOf = ({ cost, winChance, bestWinChance }: RowFigures): number =>
  isRiskier({ winChance: bestWinChance }, { winChance }) ? 0 : Math.max(0, cost);

/**
 * Whether a row says anything about skill. An opener is a habit, the last word left is no choice, and a row past the
 * limit may only give the answer of a lost game.
 */
export const isDecision = (row: RowFigures, index: number): boolean =>
  index > 0 && row.guessesLeft !== 0 && !row.isOpener && !(row.isForced && row.guess === row.best);

/** A decision's quality halves with each third of a guess of cost. A risky one keeps only its share of the wins. */
const qualityOf = (row: RowFigures): number =>
  2 ** (-3 * chargedCostOf(row)) * (row.risked ? row.winChance! / row.bestWinChance! : 1);

/** Skill is the mean quality of the decisions, so a long game does not score less for being long. */
export function skillOf(rows: readonly RowFigures[]): number {
  const qualities = rows.filter(isDecision).map(qualityOf);
  return qualities.length === 0
    ? 100
    : Math.round((100 * qualities.reduce((sum, each) => sum + each)) / qualities.length);
}

/** The luck score is 100 / (1 + 9^−x), where x is the guesses that the colours saved: 50 for none, 75 for half, 90 for one. */
export const luckScoreOf = (totalLuck: number): number => Math.round(100 / (1 + 9 ** -totalLuck));

export type Grade = 'excellent' | 'strong' | 'fair' | 'weak';

/** A row that costs less than this counts as the best: it is excellent, and shows no habit. */
export const NEGLIGIBLE_COST = 0.02;

/** Each grade is for the costs below its limit. The hint on a player's own idea uses them too. */
const GRADE_LIMITS: readonly [Grade, number][] = [
  ['excellent', NEGLIGIBLE_COST],
  ['strong', 0.1],
  ['fair', 0.35],
];

export const gradeOfCost = (cost: number): Grade =>
  GRADE_LIMITS.find(([, limit]) => cost < limit)?.[0] ?? 'weak';

export type RowGrade = Grade | 'opener' | 'risky' | 'illegal';

export const gradeOf = (row: RowFigures): RowGrade =>
  row.illegal ? 'illegal' : row.isOpener ? 'opener' : row.risked ? 'risky' : gradeOfCost(chargedCostOf(row));

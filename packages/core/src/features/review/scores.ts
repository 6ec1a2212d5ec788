// Turns cost and luck, which are measured in guesses, into each row's grade and the game's marks from 0 to 100.
import { isRiskier } from '../advice/compare.ts';
import type { RowFigures } from './types.ts';

/** The cost that counts against the player. A word that is quicker or notably safer than the solver's has none. */
export const chargedCostOf = ({ cost, winChance, bestWinChance }: RowFigures): number =>
  isRiskier({ winChance: bestWinChance }, { winChance }) ? 0 : Math.max(0, cost);

/**
 * Skill is 100 × 2^−cost, so it halves with each whole guess of cost. A risky row also multiplies it by the share of
 * the winning chance that it kept. Rows of the player's own opening do not count.
 */
export function skillOf(rows: readonly RowFigures[]): number {
  const shareKept = (row: RowFigures): number =>
    2 ** -chargedCostOf(row) * (row.risked ? row.winChance! / row.bestWinChance! : 1);
  return Math.round(rows.reduce((skill, row) => (row.isOpener ? skill : skill * shareKept(row)), 100));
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

type RowGrade = Grade | 'opener' | 'risky' | 'illegal';

export const gradeOf = (row: RowFigures): RowGrade =>
  row.illegal ? 'illegal' : row.isOpener ? 'opener' : row.risked ? 'risky' : gradeOfCost(chargedCostOf(row));

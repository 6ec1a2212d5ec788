// A game's cost and luck, which are in guesses, as marks from 0 to 100.
import type { RowFigures } from './types.ts';

/** It halves with each whole guess of cost, and a risk takes its share of the wins off too. An own opening is free. */
export function skillOf(rows: readonly RowFigures[]): number {
  const shareKept = ({ cost, risked, winChance, bestWinChance }: RowFigures): number =>
    2 ** -Math.max(0, cost) * (risked ? winChance! / bestWinChance! : 1);
  return Math.round(rows.reduce((skill, row) => (row.isOpener ? skill : skill * shareKept(row)), 100));
}

/** 50 is average. Each half guess that the colours saved triples the odds: 75, then 90. */
export const luckOf = (totalLuck: number): number => Math.round(100 / (1 + 9 ** -totalLuck));

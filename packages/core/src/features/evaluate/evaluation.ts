import { formatChance, formatFixed } from '../../base/index.ts';
import type { PlayedGame } from '../../solver/play-game.ts';
import type { ProofScope } from '../../solver/position/position.ts';
import type { DecisionTree } from '../../solver/tree.ts';

export interface Evaluation extends ProofScope {
  readonly games: number;
  readonly totalGuesses: number;
  readonly mean: number;
  /** The standard error of the mean, if the games are a random sample. */
  readonly standardError?: number;
  /** The mean and the share won, weighted by each answer's chance. It is given if the chances differ. */
  readonly weighted?: { readonly mean: number; readonly won: number };
  readonly distribution: Readonly<Record<string, number>>;
  readonly lost: number;
  /** Games given up because no known word fitted. They count as lost. */
  readonly unsolved: number;
  readonly limit: number;
  /** The mean surprisal of the dated answers, in bits. */
  readonly bits?: number;
  readonly proven: boolean;
  readonly opener: string;
  readonly hardest: readonly PlayedGame[];
  readonly played: readonly PlayedGame[];
  readonly tree?: DecisionTree;
}

const isSolved = ({ answers, guesses }: PlayedGame): boolean =>
  answers.every((answer) => guesses.includes(answer));

export function summarize(played: readonly PlayedGame[], limit: number): Evaluation {
  const distribution: Record<string, number> = {};
  for (const { guesses } of played) distribution[guesses.length] = (distribution[guesses.length] ?? 0) + 1;
  const totalGuesses = played.reduce((sum, { guesses }) => sum + guesses.length, 0);
  return {
    games: played.length,
    totalGuesses,
    mean: totalGuesses / played.length,
    distribution,
    lost: played.filter((game) => game.guesses.length > limit || !isSolved(game)).length,
    unsolved: played.filter((game) => !isSolved(game)).length,
    limit,
    proven: false,
    opener: played[0].guesses[0],
    hardest: played.toSorted((a, b) => b.guesses.length - a.guesses.length).slice(0, 10),
    played,
  };
}

export function standardErrorOf({ played, mean, games }: Evaluation): number | undefined {
  const squares = played.reduce((sum, { guesses }) => sum + (guesses.length - mean) ** 2, 0);
  return games > 1 ? Math.sqrt(squares / (games - 1) / games) : undefined;
}

/** The share of games won, weighted by each answer's chance if the chances differ. It is 1 only if no game is lost. */
export const winChanceOf = ({ weighted, lost, games }: Evaluation): number =>
  Math.min(weighted?.won ?? 1 - lost / games, lost > 0 ? 1 - Number.EPSILON : 1);

/** The mean and the share won to show first. Both are weighted if the chances differ. */
export const headlineOf = (evaluation: Evaluation): { mean: string; won: string } => ({
  mean: formatFixed(evaluation.weighted?.mean ?? evaluation.mean, 4),
  won: formatChance(winChanceOf(evaluation)),
});

/** One bar of a chart of games by their guesses. The amount is a number of games, or a share of them. */
export interface GamesBar {
  readonly label: string;
  readonly amount: number;
  readonly isLost?: boolean;
}

/** Games past the limit share one bar, since a weak strategy can trail on for a dozen guesses. */
export function barsOf(distribution: Evaluation['distribution'], limit: number, span?: number[]): GamesBar[] {
  const capped = (guesses: string | number): number => Math.min(Number(guesses), limit + 1);
  const taken = (span ?? Object.keys(distribution)).map(capped);
  const bars = [];
  for (let guesses = Math.min(...taken); guesses <= Math.max(...taken); guesses++) {
    const own = Object.entries(distribution).filter(([each]) => capped(each) === guesses);
    const amount = own.reduce((sum, [, count]) => sum + count, 0);
    bars.push({ label: `${guesses}${guesses > limit ? '+' : ''}`, amount, isLost: guesses > limit });
  }
  return bars;
}

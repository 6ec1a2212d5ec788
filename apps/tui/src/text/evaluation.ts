import { countOf, formatChance, groupDigits } from '@wordle-solver/core';
import type { Alphabet, Evaluation, PlayedGame, Setup } from '@wordle-solver/core';
import { bar, table } from './output.ts';

export const gameLine = ({ answers, guesses }: PlayedGame): string =>
  `${guesses.length} ${answers.join(',')} = ${guesses.join(' ')}`;

export function evaluationLines(
  evaluation: Evaluation,
  hasFixedOpener: boolean,
  { display }: Alphabet,
): string[] {
  const {
    games,
    totalGuesses,
    mean,
    standardError,
    weighted,
    distribution,
    lost,
    unsolved,
    limit,
    proven,
    opener,
    hardest,
  } = evaluation;
  const tallest = Math.max(...Object.values(distribution));
  const lengths = Object.keys(distribution).map(Number);
  const chart = Array.from(
    { length: Math.max(...lengths) - Math.min(...lengths) + 1 },
    (_, i) => Math.min(...lengths) + i,
  ).map((guesses) => {
    const count = distribution[guesses] ?? 0;
    return [
      `${guesses}`,
      groupDigits(count),
      bar(count / tallest, 40) + (guesses > limit && count > 0 ? ' lost' : ''),
    ];
  });
  return [
    `${countOf(games, 'game')}, opening with ${display(opener)}`,
    `Total ${countOf(totalGuesses, 'guess', 'guesses')}, mean ${mean.toFixed(4)}${standardError === undefined ? '' : ` ± ${standardError.toFixed(4)}`}`,
    `Won ${formatChance(1 - lost / games)} within ${limit}; ${groupDigits(lost)} lost${unsolved > 0 ? `, ${unsolved} of them never solved` : ''}`,
    ...(weighted
      ? [`By each answer's chance: mean ${weighted.mean.toFixed(4)}, won ${formatChance(weighted.won)}`]
      : []),
    ...(proven ? [hasFixedOpener ? `Proven best after ${display(opener)}` : 'Proven best'] : []),
    '',
    ...table(chart, 'rrl'),
    '',
    'Hardest:',
    ...hardest.slice(0, 5).map((game) => `  ${gameLine(game)}${game.date ? ` (${game.date})` : ''}`),
  ];
}

export function comparisonLines(results: readonly { setup: Setup; evaluation: Evaluation }[]): string[] {
  const longest = Math.min(...results.map(({ evaluation }) => evaluation.limit), 8);
  const lengths = Array.from({ length: longest }, (_, i) => i + 1);
  const rows = results.map(
    ({ setup, evaluation: { opener, games, totalGuesses, mean, lost, distribution } }) => [
      `${setup.words.length}`,
      setup.solver.strategy,
      opener,
      ...[
        games,
        totalGuesses,
        mean.toFixed(4),
        lost,
        ...lengths.map((guesses) => distribution[guesses] ?? 0),
      ].map(String),
    ],
  );
  return table(
    [['Length', 'Strategy', 'Opener', 'Games', 'Total', 'Mean', 'Lost', ...lengths.map(String)], ...rows],
    'rll',
  );
}

import {
  amongWords,
  countOf,
  displayOpening,
  formatChance,
  groupDigits,
  headlineOf,
} from '@wordle-solver/core';
import type { Alphabet, Evaluation, PlayedGame, Setup } from '@wordle-solver/core';
import { bar, table } from './output.ts';

export const gameLine = ({ answers, guesses }: PlayedGame, { spell }: Alphabet): string =>
  guesses.length === 0
    ? `X ${answers.join(',')} is not on the list`
    : `${guesses.length} ${answers.map(spell).join(',')} = ${guesses.map(spell).join(' ')}`;

export function surpriseLine({ bits, played }: Evaluation): string {
  if (bits === undefined) return 'None of the answers is on the list.';
  const unlisted = played.filter((game) => game.bits === undefined).length;
  return `Mean surprise ${bits.toFixed(3)} bits${unlisted > 0 ? `, without ${countOf(unlisted, 'answer')} that the list lacks` : ''}`;
}

export function evaluationLines(
  evaluation: Evaluation,
  fixedOpening: string | undefined,
  alphabet: Alphabet,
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
    played,
  } = evaluation;
  const opening = displayOpening(fixedOpening ?? opener, alphabet);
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
    `${countOf(games, 'game')}, opening with ${opening}`,
    ...(weighted
      ? [
          `By each answer's chance: mean ${headlineOf(evaluation).mean}, won ${headlineOf(evaluation).won}`,
          'Counting every word alike, however unlikely:',
        ]
      : []),
    `Total ${countOf(totalGuesses, 'guess', 'guesses')}, mean ${mean.toFixed(4)}${played.some(({ guesses }) => guesses.length === 0) ? ' of those on the list' : ''}${standardError === undefined ? '' : ` ± ${standardError.toFixed(4)}`}`,
    `Won ${formatChance(1 - lost / games)} within ${limit}; ${groupDigits(lost)} lost${unsolved > 0 ? `, ${unsolved} of them never solved` : ''}`,

    ...(evaluation.bits === undefined ? [] : [surpriseLine(evaluation)]),
    ...(proven ? [`Proven best${amongWords(evaluation)}${fixedOpening ? ` after ${opening}` : ''}`] : []),
    '',
    ...table(chart, 'rrl'),
    '',
    'Hardest:',
    ...hardest
      .slice(0, 5)
      .map((game) => `  ${gameLine(game, alphabet)}${game.date ? ` (${game.date})` : ''}`),
  ];
}

export function comparisonLines(
  results: readonly { setup: Setup; evaluation: Evaluation }[],
  { spell }: Alphabet,
): string[] {
  const longest = Math.min(...results.map(({ evaluation }) => evaluation.limit), 8);
  const lengths = Array.from({ length: longest }, (_, i) => i + 1);
  const isWeighted = results.some(({ evaluation }) => evaluation.weighted);
  const rows = results.map(({ setup, evaluation }) => {
    const { opener, games, totalGuesses, mean, lost, distribution } = evaluation;
    const plain = [
      games,
      totalGuesses,
      mean.toFixed(4),
      lost,
      ...lengths.map((guesses) => distribution[guesses] ?? 0),
    ];
    return [
      setup.game.length,
      setup.preferences.strategy,
      spell(opener),
      ...(isWeighted ? Object.values(headlineOf(evaluation)) : []),
      ...plain,
    ].map(String);
  });
  const heads = [
    'Length',
    'Strategy',
    'Opener',
    ...(isWeighted ? ['Expected', 'Won'] : []),
    'Games',
    'Total',
    'Mean',
    'Lost',
    ...lengths.map(String),
  ];
  const legend =
    'Expected and Won count each answer by its chance. The other columns count every word alike.';
  return [...table([heads, ...rows], 'rll'), ...(isWeighted ? [legend] : [])];
}

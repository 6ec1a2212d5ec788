import { barsOf, headlineOf, type Evaluation, type PlayedGame } from '@wordle-solver/core';
import { compact, countOf, formatChance, groupDigits } from '@wordle-solver/core/base';
import { amongWords } from '@wordle-solver/core/features/advice';
import { displayOpening } from '@wordle-solver/core/features/openers';
import type { Setup } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import { chartLines, columnsOf, type Column } from './output.ts';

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
  const { games, totalGuesses, mean, standardError, distribution, lost, unsolved, limit } = evaluation;
  const { weighted, proven, opener, hardest, played } = evaluation;
  const opening = displayOpening(fixedOpening ?? opener, alphabet);
  const headline = headlineOf(evaluation);
  const ofListed = played.some(({ guesses }) => guesses.length === 0) ? ' of those on the list' : '';
  const margin = standardError === undefined ? '' : ` ± ${standardError.toFixed(4)}`;
  const givenUp = unsolved > 0 ? `, ${unsolved} of them never solved` : '';
  const hardestLine = (game: PlayedGame): string =>
    `  ${gameLine(game, alphabet)}${game.date ? ` (${game.date})` : ''}`;
  return compact([
    `${countOf(games, 'game')}, opening with ${opening}`,
    weighted && `By each answer's chance: mean ${headline.mean}, won ${headline.won}`,
    weighted && 'Counting every word alike, however unlikely:',
    `Total ${countOf(totalGuesses, 'guess', 'guesses')}, mean ${mean.toFixed(4)}${ofListed}${margin}`,
    `Won ${formatChance(1 - lost / games)} within ${limit}; ${groupDigits(lost)} lost${givenUp}`,
    evaluation.bits !== undefined && surpriseLine(evaluation),
    proven && `Proven best${amongWords(evaluation)}${fixedOpening ? ` after ${opening}` : ''}`,
    '',
    ...chartLines(barsOf(distribution, limit)),
    '',
    'Hardest:',
    ...hardest.slice(0, 5).map(hardestLine),
  ]);
}

export function comparisonLines(
  results: readonly { setup: Setup; evaluation: Evaluation }[],
  { spell }: Alphabet,
): string[] {
  const longest = Math.min(...results.map(({ evaluation }) => evaluation.limit), 8);

  const isWeighted = results.some(({ evaluation }) => evaluation.weighted);
  const rows = results.map(({ setup, evaluation }) => ({ ...evaluation, setup }));
  const columns: Column<(typeof rows)[number]>[] = [
    ['Length', 'r', ({ setup }) => setup.game.length],
    ['Strategy', 'l', ({ setup }) => setup.preferences.strategy],
    ['Opener', 'l', ({ opener }) => spell(opener)],
    ['Expected', 'r', (row) => (isWeighted ? headlineOf(row).mean : undefined)],
    ['Won', 'r', (row) => (isWeighted ? headlineOf(row).won : undefined)],
    ['Games', 'r', ({ games }) => games],
    ['Total', 'r', ({ totalGuesses }) => totalGuesses],
    ['Mean', 'r', ({ mean }) => mean.toFixed(4)],
    ['Lost', 'r', ({ lost }) => lost],
  ];
  for (let taken = 1; taken <= longest; taken++)
    columns.push([`${taken}`, 'r', ({ distribution }) => distribution[taken] ?? 0]);
  const legend =
    'Expected and Won count each answer by its chance. The other columns count every word alike.';
  return compact([...columnsOf(rows, columns), isWeighted && legend]);
}

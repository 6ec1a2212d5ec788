// The names that the site gives to core's options.
import { listOf, MAX_LENGTH, MIN_LENGTH } from '@wordle-solver/core/client';
import type { GameOptions, ListName, Mode, StrategyName } from '@wordle-solver/core/client';

export const LIST_LABELS: Readonly<Record<ListName, string>> = {
  nyt: 'New York Times',
  original: 'Original list',
  common: 'Common words',
  knuth: 'Knuth’s list',
};

export const STRATEGY_LABELS: Readonly<Record<StrategyName, string>> = {
  optimal: 'Optimal',
  entropy: 'Entropy',
  minimax: 'Minimax',
  letters: 'Common letters',
  usage: 'Word usage',
  english: 'English letters',
  positional: 'Positional',
  'new-letters': 'New letters',
};

export const MODE_CHOICES: readonly (readonly [Mode, string])[] = [
  ['normal', 'Normal'],
  ['hard', 'Hard'],
  ['strict', 'Strict'],
];

export const LENGTH_CHOICES = Array.from(
  { length: MAX_LENGTH - MIN_LENGTH + 1 },
  (_, i) => [MIN_LENGTH + i, `${MIN_LENGTH + i} letters`] as const,
);

const BOARD_NAMES: Readonly<Record<number, string>> = {
  1: 'Wordle',
  2: 'Dordle',
  4: 'Quordle',
  8: 'Octordle',
};

export const gameName = ({ boards, absurdle }: Pick<GameOptions, 'boards' | 'absurdle'>): string =>
  absurdle ? 'Absurdle' : (BOARD_NAMES[boards] ?? `${boards} boards`);

export const listName = (options: GameOptions): string => options.dict ?? LIST_LABELS[listOf(options)];

export function describeOptions(options: GameOptions): string {
  const { length, mode, strategy } = options;
  return [
    gameName(options),
    length !== 5 && `${length} letters`,
    listName(options),
    mode !== 'normal' && `${mode} mode`,
    strategy !== 'optimal' && STRATEGY_LABELS[strategy],
  ]
    .filter(Boolean)
    .join(' · ');
}

import type { StrategyName } from '../../game/strategy-names.ts';
import { entropy, minimax } from './by-partition.ts';
import { english, letters, newLetters, positional, usage } from './letter-frequency.ts';
import { optimal } from './optimal.ts';
import type { Strategy } from './strategy.ts';

export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  optimal,
  entropy,
  minimax,
  letters,
  usage,
  english,
  positional,
  'new-letters': newLetters,
};

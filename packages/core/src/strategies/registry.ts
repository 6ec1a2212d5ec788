import { english } from './english.ts';
import { entropy } from './entropy.ts';
import { letters } from './letters.ts';
import { minimax } from './minimax.ts';
import type { StrategyName } from '../setup/strategy-names.ts';
import { newLetters } from './new-letters.ts';
import { optimal } from './optimal.ts';
import { positional } from './positional.ts';
import type { Strategy } from './strategy.ts';
import { usage } from './usage.ts';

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

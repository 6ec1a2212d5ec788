import { InputError } from '../basics/input-error.ts';
import type { Mode } from './mode.ts';
import { VARIANTS } from './variants.ts';
import type { Variant, VariantName } from './variants.ts';

/** How a game is played, whatever its words. */
export interface Rules {
  readonly variant: VariantName;
  readonly boards: number;
  readonly mode: Mode;
  /** By default the variant's limit. */
  readonly maxGuesses?: number;
  /** A first letter that is given at the start. Every answer and every legal guess has it. */
  readonly startsWith?: string;
}

export const variantOf = (rules: Rules): Variant => VARIANTS[rules.variant];

export const guessLimitOf = (rules: Rules): number =>
  rules.maxGuesses ?? variantOf(rules).defaultLimit(rules.boards);

export const hiddenWordsOf = (rules: Rules): number => variantOf(rules).hiddenWords(rules.boards);

/** @param job Such as "A review". */
export function requireOrdinary(rules: Rules, job: string): void {
  if (!variantOf(rules).isOrdinary) throw new InputError('bad-option', `${job} covers one ordinary board.`);
}

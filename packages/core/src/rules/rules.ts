import { badOption, defineMessage } from '../base/index.ts';
import { MODES, type Mode } from './mode.ts';
import { MAX_BOARDS, MAX_ROWS } from './row.ts';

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

/** The rules that stay the same from one round to the next. */
type GameRules = Omit<Rules, 'mode' | 'startsWith'>;

export const variantOf = (rules: GameRules): Variant => VARIANTS[rules.variant];

export const guessLimitOf = (rules: GameRules): number =>
  rules.maxGuesses ?? variantOf(rules).defaultLimit(rules.boards);

export const hiddenWordsOf = (rules: GameRules): number => variantOf(rules).hiddenWords(rules.boards);

/** @param job Starts the error's sentence, as "A review" does. */
export function requireOrdinary(rules: GameRules, job: string): void {
  if (!variantOf(rules).isOrdinary) throw badOption(`${job} covers one ordinary board.`);
}

/** What a way of playing allows. How the solver plays it is in `solver/variant-play.ts`. */
export interface Variant {
  readonly maxBoards: number;
  readonly modes: readonly Mode[];
  /** Whether it has one board and one hidden word. Strategies, trees, proofs and past answers need that. */
  readonly isOrdinary: boolean;
  readonly givesFirstLetter?: boolean;
  /** How many words are hidden before the first guess. */
  hiddenWords(boards: number): number;
  defaultLimit(boards: number): number;
  /** What practice says before the first guess. */
  readonly invitation: string;
}

export type VariantName = 'single' | 'lettered' | 'multiple' | 'opponent';

const single: Variant = {
  maxBoards: 1,
  modes: MODES,
  isOrdinary: true,
  hiddenWords: (boards) => boards,
  // Six guesses in Wordle, seven in Dordle, nine in Quordle and thirteen in Octordle.
  defaultLimit: (boards) => boards + 5,
  invitation: defineMessage('Type a word to start.'),
};

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  single,
  lettered: { ...single, givesFirstLetter: true },
  multiple: {
    ...single,
    maxBoards: MAX_BOARDS,
    modes: ['normal'],
    isOrdinary: false,
  },
  opponent: {
    ...single,
    isOrdinary: false,
    hiddenWords: () => 0,
    defaultLimit: () => MAX_ROWS,
    invitation: defineMessage('The word dodges your guesses. Corner it.'),
  },
};

export const usualVariant = (boards: number): VariantName => (boards === 1 ? 'single' : 'multiple');

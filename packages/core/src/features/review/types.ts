import type { Effort, IsoDate } from '../../base/index.ts';
import type { Setup } from '../../game/setup.ts';
import type { Feedback, Violation } from '../../rules/index.ts';
import type { Certainty } from '../../solver/strategies/strategy.ts';

/** A finished game to review. */
export interface ReviewQuestion {
  readonly setup: Setup;
  readonly guesses: readonly string[];
  /** One for each board. On one board the default is the chosen puzzle's answer, if known, or else the last guess. */
  readonly answers?: readonly string[];
  /** The last guess is known not to be the answer. */
  readonly isLost?: boolean;
  readonly effort?: Effort;
}

export type ReviewRequest = ReviewQuestion & { readonly kind: 'review' };

/** How a word partitions the words that were left: those that would give the same colours stay together. */
export interface GuessPartition {
  readonly word: string;
  /** The guesses that it adds to those of the best. */
  readonly cost: number;
  readonly groupCount: number;
  /** The largest groups, each with its likeliest words. It is empty when several boards are open. */
  readonly groups: readonly { readonly count: number; readonly words: readonly string[] }[];
}

/** With several boards, the words and their counts are those of all open boards, and the feedback is the first's. */
export interface RowFigures {
  readonly guess: string;
  readonly feedback: Feedback;
  readonly candidatesBefore: number;
  readonly candidatesAfter: number;
  /** The words left after this row, likeliest first. */
  readonly wordsLeft: readonly string[];
  /** How many of them could really have been the answer. On one board, those come first. */
  readonly plausibleAfter: number;
  /** Each board's own feedback and words, if there are several. A board that was solved earlier has `null`. */
  readonly boards?: readonly ({
    readonly feedback: Feedback;
    readonly wordsLeft: readonly string[];
    readonly plausibleAfter: number;
  } | null)[];
  /** It is a word of the player's own opening, whose cost does not count against their skill. */
  readonly isOpener?: true;
  /** The guesses that the game still allowed, this one included. */
  readonly guessesLeft: number;
  /** Some board had only one word left that could really be its answer. */
  readonly isForced?: true;
  readonly split: GuessPartition;
  /** The best other guesses. */
  readonly alternatives: readonly GuessPartition[];
  /** The solver's own choice, or the word played if the two are proven to be exactly as good. */
  readonly best: string;
  /** Where the best guess is obscure: the best everyday word found, and the guesses that it would have added. */
  readonly bestEveryday?: { readonly word: string; readonly cost: number; readonly estimate: boolean };
  /** The expected guesses from this row on: after the best guess, and after the player's guess. */
  readonly bestExpected: number;
  readonly expected: number;
  /** The expected guesses that the choice added (cost), and those that the feedback saved (luck). */
  readonly cost: number;
  readonly luck: number;
  /** Not known while several boards are open. */
  readonly winChance?: number;
  readonly bestWinChance?: number;
  /** How certain those two chances are. */
  readonly basis: Certainty;
  readonly bestBasis: Certainty;
  /** The best play found after this guess wins notably less often than that after the best guess. */
  readonly risked: boolean;
  /** Why the game would have refused the guess. */
  readonly illegal?: Violation;
  readonly fitsClues: boolean;
  /** How the guess broke the rules of hard mode, whether or not they applied. */
  readonly hardModeBreak?: Violation;
  /** The search had not proven these figures when its time ran out. */
  readonly estimate: boolean;
}

/** How a guess compares with the best one. review-row.ts chooses it, and wording.ts puts it in words. */
export type Verdict =
  | 'unknown-answer'
  | 'illegal'
  | 'risky'
  | 'only-word'
  | 'best'
  | 'as-good'
  | 'nearly-best'
  | 'could-not-win'
  | 'fewer-groups'
  | 'less-likely'
  | 'harder-groups';

/** What a typical player needs for one answer, by the model in typical.ts. A loss counts as 7 guesses. */
export interface Typical {
  readonly mean: number;
  /** The share of games that take each number of guesses, from 1 to 7. */
  readonly distribution: Readonly<Record<number, number>>;
  /** The share of games that take more guesses than the player did. */
  readonly beaten: number;
}

/** What the past answers say about a review's answer: the puzzle had another, or it is a repeat. */
export interface AnswerNote {
  readonly code: 'recorded-answer' | 'repeated-answer';
  readonly word: string;
  readonly date: IsoDate;
}

/** The kinds of choice that cost guesses. The diary adds up what each has cost. */
export type Habit = 'opener' | 'risk' | 'chasing' | 'probing' | 'long-shot' | 'repeats' | 'splitting';

export interface ReviewRow extends RowFigures {
  readonly verdict: Verdict;
  readonly habit?: Habit;
}

import type { Task } from '../../base/index.ts';
import type { Position, ProofScope } from '../position/position.ts';
import type { SearchOptions } from '../search/rank.ts';

/** How certain a suggestion's figures are. */
export interface Certainty {
  /** Whether the chance of winning and the worst case are exact, lower bounds or estimates for all words that fit. */
  readonly standing: 'exact' | 'bound' | 'estimate';
  /** The words that the search covered. The expected guesses are an average over these. */
  readonly covers: 'all' | 'likeliest' | 'unconfirmed';
  /** The chance of winning among the covered words alone. Guesses are ranked by it. */
  readonly plannedWinChance?: number;
}

export interface Figures {
  /** Guesses from now, this one included. */
  readonly expectedGuesses?: number;
  readonly worstCase?: number;
  readonly winChance?: number;
  /** Whether no play after this guess does better on the words planned for. */
  readonly exact?: boolean;
  readonly basis?: Certainty;
}

/** What a guess will find out. */
export interface Outlook {
  /** The guess's new letters that the answer may have, and any played letter that the guess tests for a second copy. */
  readonly tests: readonly string[];
  /** The mean number of plausible words left, if it is not the answer. Only a game of one hidden word has it. */
  readonly leaves?: number;
}

export interface Suggestion extends Figures {
  readonly word: string;
  /** Whether it fits all the feedback. */
  readonly isCandidate: boolean;
  /** Whether it also has a real chance of being the answer. */
  readonly couldWin?: boolean;
  /** It is the next word of the player's own opening. */
  readonly isOpener?: true;
  /** The strategy's own figure: bits for `entropy`, the largest bucket for `minimax`, and points for the others. */
  readonly score?: number;
  /** The sum of the guesses, where the candidates are equally likely. */
  readonly totalGuesses?: number;
  readonly outlook?: Outlook;
}

export interface Ranking extends ProofScope {
  readonly suggestions: readonly Suggestion[];
  /** No other play does better on the words that fit, at their given chances, under the list and rules in use. */
  readonly proven: boolean;
  /** The best guess is proven for the covered candidates, so more time would not change it. */
  readonly settled?: boolean;
  /** The position was too large to score every guess against every candidate in the time. */
  readonly estimate: boolean;
  /** How many of the likeliest candidates the figures cover. */
  readonly covered: number;
  /** The best everyday word found, where the first suggestion is obscure. */
  readonly bestEveryday?: Suggestion;
  /** The player's own opener, while it is still to be played. */
  readonly opener?: Suggestion;
}

export interface RankOptions extends SearchOptions {
  readonly count: number;
  readonly onUpdate?: (ranking: Ranking) => void;
}

/** A way to rank guesses. It is only asked about positions that have a candidate. */
export interface Strategy {
  rank(position: Position, options: RankOptions): Task<Ranking>;
  /** The strategy may guess something else when one candidate is left, so it must still be asked then. */
  readonly mayDelayWin?: boolean;
  /** The score of any word, for strategies whose scores mean something for words already ruled out. */
  scoreOf?(position: Position, word: string): number;
}

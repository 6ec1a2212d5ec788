import type { Task } from '../base/index.ts';
import { attemptsOn, decodeFeedback, MAX_ROWS, playRow, type Row } from '../rules/index.ts';
import { requireLegal } from './legality.ts';
import type { LoadedGame, Position } from './position/position.ts';
import { rankBoards } from './strategies/boards.ts';
import { againstOpponent, opponentChoice } from './strategies/opponent.ts';
import type { Ranking, RankOptions, Strategy } from './strategies/strategy.ts';

/** The side of a game that colours the guesses. */
export interface Referee {
  /** Play goes on for this many rows at most, which may be past the limit. */
  readonly maxRows: number;
  respond(rows: readonly Row[], guess: string): Row;
  /** The answers, once the game is over. */
  reveal(rows: readonly Row[]): readonly string[];
}

/** How both sides play a variant. */
interface VariantPlay {
  /** @param boards The open boards. Each has a candidate. */
  rank(boards: readonly Position[], strategy: Strategy, options: RankOptions): Task<Ranking>;
  /** Whether the exact search's figures for a guess hold here. */
  canRate(boards: readonly Position[]): boolean;
  /** @param hidden As many words as the variant hides. */
  refereeFor(game: LoadedGame, hidden: readonly string[]): Referee;
}

const hiddenWords: VariantPlay = {
  rank: (boards, strategy, options) =>
    boards.length === 1 ? strategy.rank(boards[0], options) : rankBoards(boards, options),
  canRate: (boards) => boards.length === 1,
  refereeFor: (_, hidden) => ({
    // Play goes on past the limit, so that lost games still count in the mean.
    maxRows: MAX_ROWS,
    respond: (rows, guess) => playRow(rows, guess, hidden),
    reveal: () => hidden,
  }),
};

const opponent: VariantPlay = {
  rank: ([board], _, options) => againstOpponent.rank(board, options),
  canRate: () => false,
  refereeFor: ({ unrestricted: game }) => ({
    maxRows: game.limit,
    respond(rows, guess) {
      requireLegal(game, rows, guess);
      const { code } = opponentChoice(game.after(attemptsOn(rows, 0)), guess);
      return { guess, feedback: [decodeFeedback(code, game.list.index.length)] };
    },
    reveal: (rows) => [game.wordAt(game.after(attemptsOn(rows, 0)).covered.words[0])],
  }),
};

const PLAYS = { single: hiddenWords, lettered: hiddenWords, multiple: hiddenWords, opponent };

export const playOf = (game: LoadedGame): VariantPlay => PLAYS[game.rules.variant];

import { badFeedback } from '../base/index.ts';
import { attemptsOn, findConflict, fits, type Attempt, type Row } from '../rules/index.ts';
import { customList } from '../words/word-list.ts';
import type { Advisor } from './advisor.ts';
import type { LoadedGame, Position } from './position/position.ts';

/** The advisor and the boards for the next guess. Each board is open and has a candidate. */
export interface Turn {
  readonly advisor: Advisor;
  readonly boards: readonly Position[];
  /** On some board no listed word fits, so no win is sure. */
  readonly isUnconfirmed?: boolean;
}

const FALLBACK_CACHE_BYTES = 2 ** 20;

/** The position on each board. */
export function positionsAfter(game: LoadedGame, rows: readonly Row[]): Position[] {
  const { boards } = game.rules;
  for (const { guess, feedback } of rows) {
    game.parseWord(guess);
    if (feedback.length !== boards) throw badFeedback(`Every row needs feedback for ${boards} boards.`);
  }
  return Array.from({ length: boards }, (_, board) => game.after(attemptsOn(rows, board)));
}

/** The words from beyond the list that fit. */
export function fallbackWords({ listInfo }: Advisor, attempts: readonly Attempt[]): string[] {
  if (findConflict(attempts)) return [];
  return listInfo.fallback?.().filter((word) => fits(word, attempts)) ?? [];
}

/** For an open board that no listed word fits: a turn among the fallback words that do. */
export function fallbackTurn(advisor: Advisor, position: Position): Turn | undefined {
  const { candidates, attempts, isSolved, game } = position;
  const words = candidates.length > 0 || isSolved ? [] : fallbackWords(advisor, attempts);
  if (words.length === 0) return undefined;
  const entries = words.map((word, i) => ({ word, frequency: words.length - i, chance: 1 / (i + 1) }));
  const other = advisor.on(customList(game.alphabet, game.list.index.length, entries), FALLBACK_CACHE_BYTES);
  return { advisor: other, boards: [other.game.after(attempts)], isUnconfirmed: true };
}

/** Returns undefined when the game is won or no word fits. */
export function turnAfter(advisor: Advisor, rows: readonly Row[]): Turn | undefined {
  const positions = positionsAfter(advisor.game, rows);
  const boards = positions.filter(({ isSolved, candidates }) => !isSolved && candidates.length > 0);
  const isUnconfirmed = positions.some(({ isSolved, candidates }) => !isSolved && candidates.length === 0);
  if (boards.length > 0) return { advisor, boards, isUnconfirmed };
  return positions.map((position) => fallbackTurn(advisor, position)).find((turn) => turn !== undefined);
}

import { nodeBudget } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';

import type { Row } from '../rules/row.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import { bounded, playedOut } from './basis.ts';
import type { Turn } from './turn.ts';
import { playOf } from './variant-play.ts';

/** A few tenths of a second, for which the other suggestions wait. */
const NODES = 60_000;

/** How many rows, from the first on, are words of the opening. */
export function openingRows(opening: readonly string[], guesses: readonly string[]): number {
  const end = guesses.findIndex((word, row) => !opening.includes(word) || guesses.indexOf(word) < row);
  return end < 0 ? guesses.length : end;
}

/** The next word of an opening that has been kept to, unless it is not allowed or can no longer tell anything. */
export function nextOfOpening(
  turn: Turn,
  opening: readonly string[],
  rows: readonly Row[],
): Suggestion | undefined {
  const played = rows.map(({ guess }) => guess);
  if (openingRows(opening, played) < played.length) return undefined;
  const { list, rules } = turn.advisor.game;
  const isCandidate = (word: string): boolean =>
    turn.boards.some(({ candidates }) => candidates.includes(list.index.idOf(word) ?? -1));
  const word = turn.boards[0].nextOf(
    opening.filter(
      (each) =>
        each.startsWith(rules.startsWith ?? '') &&
        (isCandidate(each) || turn.boards.some((board) => board.partition(each).length > 1)),
    ),
  );
  return word === undefined
    ? undefined
    : bounded(turn, { word, isCandidate: isCandidate(word), isOpener: true });
}

/** With its figures, where a short search finds them. */
export function* rateOpening(turn: Turn, opener: Suggestion): Task<Suggestion> {
  const { advisor, boards } = turn;
  const budget = nodeBudget(advisor.game.partitioner.meter, NODES);
  const rated = playOf(advisor.game).canRate(boards) && (yield* advisor.rate(boards[0], opener.word, budget));
  return rated ? { ...(yield* playedOut(turn, rated)), isOpener: true } : opener;
}

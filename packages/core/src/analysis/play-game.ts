import { formatRow } from '../notation/rows.ts';
import type { Position } from '../position/position.ts';
import type { Task } from '../position/task.ts';
import { attemptsOn, MAX_ROWS, openBoards, playRow } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import type { Advisor } from './advisor.ts';

/** Picks the next guess for the open boards, or nothing when no word fits. */
export type Chooser = (rows: readonly Row[], boards: readonly Position[]) => Task<string | undefined>;

/** Plays until every board is solved, past the limit if need be, so that losses stay in the figures. */
export function* playGame(
  advisor: Advisor,
  answers: readonly string[],
  given: readonly string[],
  choose: Chooser,
): Task<Row[]> {
  const rows: Row[] = [];
  for (
    let open = openBoards(rows, answers.length);
    open.length > 0 && rows.length < MAX_ROWS;
    open = openBoards(rows, answers.length)
  ) {
    const guess =
      given.at(rows.length) ??
      (yield* choose(
        rows,
        open.map((board) => advisor.game.after(attemptsOn(rows, board))),
      ));
    if (guess === undefined) break;
    rows.push(playRow(rows, guess, answers));
  }
  return rows;
}

/**
 * The player's choice, remembered for games that start alike. A board that no listed word fits is left until
 * last, and then `outsider` may name a word from beyond the list.
 */
export function chooserFor(
  advisor: Advisor,
  exact: boolean,
  outsider?: (position: Position) => string | undefined,
): Chooser {
  const chosen = new Map<string, string>();
  return function* (rows, boards) {
    const alive = boards.filter(({ candidates }) => candidates.length > 0);
    if (alive.length === 0) return outsider?.(boards[0]);
    const key = rows.map(formatRow).join(' ');
    if (!chosen.has(key)) chosen.set(key, (yield* advisor.choose(alive, exact)).suggestions[0].word);
    return chosen.get(key);
  };
}

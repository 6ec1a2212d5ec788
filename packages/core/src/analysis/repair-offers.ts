// Which of the possible repairs are worth a player's attention.
import type { Game, Position } from '../position/position.ts';
import { findConflict } from '../rules/conflict.ts';
import { isWin } from '../rules/feedback.ts';
import { attemptsOn } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { findRepairs } from './repair.ts';
import type { Repair } from './repair.ts';
import { positionsAfter } from './turn.ts';

const VERY_UNLIKELY = 0.01;
const REPAIRS_SHOWN = 3;
/** A swap of present and correct in the latest row is mentioned where this many times more words would fit. */
const SUSPICIOUS = 6;
const FEW_WORDS = 3;

export const fitsOnlyRareWords = ({ game, candidates }: Position): boolean =>
  candidates.length > 0 && game.chanceOf(candidates[0]) < VERY_UNLIKELY;

function repairsFor(position: Position): Repair[] {
  const { game, attempts, candidates, isSolved } = position;
  if (candidates.length === 0)
    return isSolved && !findConflict(attempts, game.alphabet) ? [] : findRepairs(game, attempts);
  const likely = candidates.filter((id) => game.isLikely(id)).length;
  if (isSolved || likely > FEW_WORDS) return [];
  const isSuspicious = ({ row, place, attempt, likelyCount }: Repair): boolean =>
    row === attempts.length - 1 &&
    ![attempt, attempts[row]].some(({ feedback }) => feedback[place] === 'absent') &&
    likelyCount >= SUSPICIOUS * Math.max(1, likely);
  return findRepairs(game, attempts)
    .filter(
      ({ kind, likelyCount, attempt }) => kind === 'tile' && likelyCount > 0 && !isWin(attempt.feedback),
    )
    .filter((repair) => fitsOnlyRareWords(position) || isSuspicious(repair))
    .slice(0, 1);
}

/** The repairs to offer on each board, the likeliest first. */
export function repairsOn(game: Game, rows: readonly Row[], positions: readonly Position[]): Repair[][] {
  // Another word changes the row on every board, so it must suit them all.
  const mendsAll = ({ kind, row, attempt: { guess } }: Repair): boolean =>
    kind === 'letter' &&
    positionsAfter(game, rows.with(row, { ...rows[row], guess })).every(
      ({ candidates, isSolved }) => isSolved || candidates.length > 0,
    );
  const found = positions.map((position, board) =>
    repairsFor(position)
      .map((repair) => ({ ...repair, row: attemptsOn(rows, board)[repair.row].row }))
      .filter((repair) => repair.kind === 'tile' || positions.length === 1 || mendsAll(repair)),
  );
  // One mistyped word is far likelier than a miscoloured tile on each of several boards.
  const isOneSlip = found.filter((repairs) => repairs.length > 0).length > 1 && found.flat().some(mendsAll);
  return found.map((repairs) => (isOneSlip ? repairs.filter(mendsAll) : repairs).slice(0, REPAIRS_SHOWN));
}

import { hasRepeat } from '../../rules/word.ts';
import type { Position } from '../../solver/position/position.ts';
import type { Habit, RowFigures, Verdict } from './types.ts';

const NEGLIGIBLE = 0.02;

const couldWin = (boards: readonly Position[], word: string): boolean =>
  boards.some(({ covered, game }) => covered.words.includes(game.partitioner.idOf(word)));

/** The first verdict that applies. */
export function verdictOn(row: RowFigures, boards: readonly Position[]): Verdict {
  if (row.illegal) return 'illegal';
  if (row.risked) return 'risky';
  if (row.guess === row.best) return row.candidatesBefore === 1 ? 'only-word' : 'best';
  if (row.cost < NEGLIGIBLE) return 'nearly-best';
  if (row.split.groupCount < row.alternatives[0].groupCount) return 'fewer-groups';
  if (!couldWin(boards, row.guess)) return couldWin(boards, row.best) ? 'could-not-win' : 'harder-groups';
  return boards.length === 1 && boards[0].covered.words.length <= 2 ? 'less-likely' : 'harder-groups';
}

/** The first kind that describes a costly guess. */
export function habitOf(row: RowFigures, boards: readonly Position[]): Habit | undefined {
  const { guess, best } = row;
  if (row.isOpener || row.illegal || row.cost < NEGLIGIBLE) return undefined;
  if (boards[0].attempts.length === 0) return 'opener';
  if (row.risked) return 'risk';
  if (hasRepeat(guess) && !hasRepeat(best)) return 'repeats';
  if (!couldWin(boards, best)) return row.fitsClues ? 'chasing' : 'splitting';
  if (!row.fitsClues) return 'probing';
  return row.split.groupCount < row.alternatives[0].groupCount && couldWin(boards, guess)
    ? 'splitting'
    : 'long-shot';
}

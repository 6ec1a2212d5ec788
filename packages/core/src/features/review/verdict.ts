import { countOf } from '../../base/format.ts';
import { isWin } from '../../rules/feedback.ts';
import { hasRepeat } from '../../rules/word.ts';
import type { Position } from '../../solver/position/position.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';
import { formatWin } from '../advice/figures.ts';
import type { Habit, RowFigures } from './types.ts';

const NEGLIGIBLE = 0.02;
const NOTABLE_LUCK = 0.3;

const couldWin = (boards: readonly Position[], word: string): boolean =>
  boards.some(({ covered, game }) => covered.words.includes(game.partitioner.idOf(word)));

function verdictOn(row: RowFigures, boards: readonly Position[], best: Suggestion): string {
  const { alphabet, keepsToEveryday } = boards[0].game;
  const other = alphabet.display(row.best);
  if (row.illegal)
    return `It was not allowed: ${row.illegal}. The best legal guess${row.estimate ? ' found' : ''} is ${other}`;
  if (row.risked)
    return `It risked the game: a ${formatWin(row)} chance of winning, where ${other} gave ${formatWin(best) ?? 'a win against all but rare words'}`;
  if (row.guess === row.best) {
    if (row.candidatesBefore === 1) return 'It was the only word left';
    const kind = keepsToEveryday ? 'everyday word' : 'guess';
    return row.estimate ? 'The solver found nothing better' : `No ${kind} was better`;
  }
  if (row.cost < NEGLIGIBLE) return `It ${row.estimate ? 'seems' : 'was'} almost as good as ${other}`;
  const [groups, bestGroups] = [row.split.groupCount, row.alternatives[0].groupCount];
  if (couldWin(boards, row.best) && !couldWin(boards, row.guess) && groups >= bestGroups)
    return `${row.fitsClues ? 'It was a very unlikely answer' : 'It did not fit the clues'}, while ${other} could have ${boards.length > 1 ? 'solved a board' : 'won at once'}`;
  if (groups < bestGroups)
    return `It split the ${countOf(row.candidatesBefore, 'word')} into ${countOf(groups, 'group')}, where ${other} makes ${bestGroups}`;
  if (couldWin(boards, row.guess) && boards.length === 1 && boards[0].covered.words.length <= 2)
    return `${other} was the likelier answer`;
  return `${other} ${row.estimate ? 'seems to leave' : 'leaves'} groups that are easier to finish`;
}

/** One plain sentence on a row of a review. */
export function explainRow(row: RowFigures, boards: readonly Position[], best: Suggestion): string {
  const lucky = isWin(row.feedback) ? '; it was a lucky hit' : '; the feedback was lucky';
  const luck = row.luck > NOTABLE_LUCK ? lucky : row.luck < -NOTABLE_LUCK ? '; the feedback was unlucky' : '';
  return `${verdictOn(row, boards, best)}${luck}.`;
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

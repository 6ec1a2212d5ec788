import { formatWin } from '../basics/claims.ts';
import type { Basis } from '../basics/claims.ts';
import { countOf } from '../basics/format.ts';
import type { Position } from '../position/position.ts';
import { isWin } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';
import type { Suggestion } from '../strategies/strategy.ts';

export interface RowFigures {
  readonly guess: string;
  readonly feedback: Feedback;
  readonly candidatesBefore: number;
  readonly candidatesAfter: number;
  readonly best: string;
  /** Where the best guess is obscure: the best everyday word found, and the guesses that it would have added. */
  readonly bestEveryday?: { readonly word: string; readonly cost: number; readonly estimate: boolean };
  /** Guesses from this row on, with best play and after the player's guess. */
  readonly bestExpected: number;
  readonly expected: number;
  /** The expected guesses that the choice added, and those that the feedback saved. */
  readonly cost: number;
  readonly luck: number;
  readonly winChance: number;
  readonly bestWinChance: number;
  /** Of the chance of winning. */
  readonly basis: Basis;
  /** It is proven that no play after this guess wins as often as that after the best. */
  readonly risked: boolean;
  /** Why the game would have refused the guess. */
  readonly illegal?: string;
  readonly fitsClues: boolean;
  /** How the guess broke the rules of hard mode, whether or not they applied. */
  readonly hardModeBreak?: string;
  /** The search had not proven these figures when its time ran out. */
  readonly estimate: boolean;
}

const NEGLIGIBLE = 0.02;
const NOTABLE_LUCK = 0.3;

function verdictOn(row: RowFigures, position: Position, best: Suggestion): string {
  const { partitioner, alphabet } = position.game;
  const { words } = position.covered;
  const other = alphabet.display(row.best);
  const groupsOf = (word: string): number => position.partition(word).length;
  const couldWin = (word: string): boolean => words.includes(partitioner.idOf(word));

  if (row.illegal)
    return `It was not allowed: ${row.illegal}. The best legal guess${row.estimate ? ' found' : ''} is ${other}`;
  if (row.risked)
    return `It risked the game: a ${formatWin(row)} chance of winning, where ${other} gave ${formatWin(best) ?? 'a win against all but rare words'}`;
  if (row.guess === row.best) {
    if (position.candidates.length === 1) return 'It was the only word left';
    const kind = position.game.keepsToEveryday ? 'everyday word' : 'guess';
    return row.estimate ? 'The solver found nothing better' : `No ${kind} was better`;
  }
  if (row.cost < NEGLIGIBLE) return `It ${row.estimate ? 'seems' : 'was'} almost as good as ${other}`;
  if (couldWin(row.best) && !couldWin(row.guess) && groupsOf(row.guess) >= groupsOf(row.best))
    return `${row.fitsClues ? 'It was a very unlikely answer' : 'It did not fit the clues'}, while ${other} could have won at once`;
  if (groupsOf(row.guess) < groupsOf(row.best))
    return `It split the ${countOf(position.candidates.length, 'word')} into ${countOf(groupsOf(row.guess), 'group')}, where ${other} makes ${groupsOf(row.best)}`;
  if (couldWin(row.guess) && words.length <= 2) return `${other} was the likelier answer`;
  return `${other} ${row.estimate ? 'seems to leave' : 'leaves'} groups that are easier to finish`;
}

/** One plain sentence on a row of a review. */
export function explainRow(row: RowFigures, position: Position, best: Suggestion): string {
  const lucky = isWin(row.feedback) ? '; it was a lucky hit' : '; the feedback was lucky';
  const luck = row.luck > NOTABLE_LUCK ? lucky : row.luck < -NOTABLE_LUCK ? '; the feedback was unlucky' : '';
  return `${verdictOn(row, position, best)}${luck}.`;
}

import { countOf, formatChance } from '../basics/format.ts';
import type { Position } from '../position/position.ts';
import { isWin } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';

export interface RowFigures {
  readonly guess: string;
  readonly feedback: Feedback;
  readonly candidatesBefore: number;
  readonly candidatesAfter: number;
  readonly best: string;
  /** Guesses from this row on, with best play and after the player's guess. */
  readonly bestExpected: number;
  readonly expected: number;
  /** The expected guesses that the choice added, and those that the feedback saved. */
  readonly cost: number;
  readonly luck: number;
  readonly winChance: number;
  readonly bestWinChance: number;
  readonly fitsClues: boolean;
  /** How the guess broke the rules of hard mode, whether or not they applied. */
  readonly hardModeBreak?: string;
  /** The search had not proven these figures when its time ran out. */
  readonly estimate: boolean;
}

const NEGLIGIBLE = 0.02;
const NOTABLE_LUCK = 0.3;

function verdictOn(row: RowFigures, position: Position): string {
  const { partitioner } = position.game;
  const { words } = position.covered;
  const best = position.game.alphabet.display(row.best);
  const groupsOf = (word: string): number => position.partition(word, words).length;
  const couldWin = (word: string): boolean => words.includes(partitioner.idOf(word));

  if (row.winChance < row.bestWinChance) {
    return `It risked the game: a ${formatChance(row.winChance)} chance of winning, where ${best} gave ${formatChance(row.bestWinChance)}`;
  }
  if (row.guess === row.best) {
    if (position.candidates.length === 1) return 'It was the only word left';
    return row.estimate ? 'The solver found nothing better' : 'No guess was better';
  }
  if (row.cost < NEGLIGIBLE) return `It was almost as good as ${best}`;
  if (couldWin(row.best) && !couldWin(row.guess) && groupsOf(row.guess) >= groupsOf(row.best)) {
    return `${row.fitsClues ? 'It was a very unlikely answer' : 'It did not fit the clues'}, while ${best} could have won at once`;
  }
  if (groupsOf(row.guess) < groupsOf(row.best)) {
    const noun = words.length < position.candidates.length ? 'likeliest word' : 'word';
    return `It split the ${countOf(words.length, noun)} into ${countOf(groupsOf(row.guess), 'group')}, where ${best} makes ${groupsOf(row.best)}`;
  }
  return couldWin(row.guess) && words.length <= 2
    ? `${best} was the likelier answer`
    : `${best} leaves groups that are easier to finish`;
}

/** One plain sentence on a row of a review. */
export function explainRow(row: RowFigures, position: Position): string {
  const lucky = isWin(row.feedback) ? '; it was a lucky hit' : '; the feedback was lucky';
  const luck = row.luck > NOTABLE_LUCK ? lucky : row.luck < -NOTABLE_LUCK ? '; the feedback was unlucky' : '';
  return `${verdictOn(row, position)}${luck}.`;
}

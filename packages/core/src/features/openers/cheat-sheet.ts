import type { Progress, Runner, Task } from '../../base/index.ts';
import { badOption, t } from '../../base/index.ts';
import { formatFeedback } from '../../game/notation/notations.ts';
import { variantOf, type Attempt } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position, ProofScope } from '../../solver/position/position.ts';
import { treeAfterRows, type DecisionTree, type TreeQuestion } from '../../solver/tree.ts';

export interface SheetLine {
  /** The rows that lead here, from the sheet's first guess on. */
  readonly attempts: readonly Attempt[];
  readonly candidates: number;
  /** The chance that a game reaches this line. */
  readonly probability: number;
  readonly guess: string;
}

export interface CheatSheet extends ProofScope {
  /** The words that are played whatever their colours. */
  readonly opening: readonly string[];
  /** The commonest first. */
  readonly lines: readonly SheetLine[];
  readonly tree: DecisionTree;
  /** Whether every guess that the solver chose is proven best. */
  readonly proven: boolean;
}

/** The first `depth` levels of a decision tree, with one line for each leaf. */
export function* cheatSheet(
  advisor: Advisor,
  question: TreeQuestion & { readonly depth: number },
  runner: Runner<Progress>,
): Task<CheatSheet> {
  if (!variantOf(advisor.game.rules).isOrdinary)
    throw badOption(t('A cheat sheet covers one ordinary board.'));
  const { tree, proven, start } = yield* treeAfterRows(advisor, question, runner, question.depth);
  const linesUnder = ({ guess, branches }: DecisionTree, position: Position): SheetLine[] => {
    const { candidates } = position;
    if (Object.keys(branches).length === 0) {
      const attempts = position.attempts.slice(start.attempts.length);
      return [{ attempts, candidates: candidates.length, probability: start.shareOf(candidates), guess }];
    }
    return position.partition(guess).flatMap((bucket) => {
      const child = position.child(guess, bucket);
      if (child.isSolved) return [];
      return linesUnder(branches[formatFeedback(child.attempts.at(-1)!.feedback)], child);
    });
  };
  const lines = linesUnder(tree, start).sort((a, b) => b.probability - a.probability);
  const typed = advisor.game.parseOpening(question.opener);
  // The rows may have used up some words of the opening, or all of them.
  const opening = typed.includes(tree.guess) ? typed.slice(typed.indexOf(tree.guess)) : [tree.guess];
  return { opening, lines, tree, proven, ...advisor.game.proofScope };
}

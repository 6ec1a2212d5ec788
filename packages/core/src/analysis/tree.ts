import { formatFeedback } from '../notation/notations.ts';
import type { Position } from '../position/position.ts';
import type { Task } from '../basics/task.ts';
import { decodeFeedback } from '../rules/feedback.ts';
import type { Advisor } from './advisor.ts';

/** A strategy written out: the guess, and what follows each feedback other than a win. */
export interface DecisionTree {
  readonly guess: string;
  readonly candidates: number;
  /** Whether the guess is itself one of the candidates. */
  readonly isAnswer: boolean;
  readonly branches: Readonly<Record<string, DecisionTree>>;
}

/** `proven` tells whether every guess that the strategy chose is proven best for all its candidates. */
export function* buildTree(
  advisor: Advisor,
  start: Position,
  { opener, exact = false, onAnswer }: { opener?: string; exact?: boolean; onAnswer?: () => void },
): Task<{ tree: DecisionTree; proven: boolean }> {
  const { partitioner } = advisor.game;
  let proven = true;

  function* grow(position: Position, given?: string): Task<DecisionTree> {
    let guess = given ?? partitioner.wordAt(position.candidates[0]);
    if (given === undefined && position.candidates.length > 1) {
      const ranking = yield* advisor.choose([position], exact);
      guess = ranking.suggestions[0].word;
      proven &&= ranking.proven && ranking.covered === position.candidates.length;
    }
    const branches: Record<string, DecisionTree> = {};
    let isAnswer = false;
    for (const bucket of position.partition(guess)) {
      if (bucket.code === partitioner.winCode) {
        isAnswer = true;
        onAnswer?.();
      } else {
        branches[formatFeedback(decodeFeedback(bucket.code, partitioner.index.length))] = yield* grow(
          position.child(guess, bucket),
        );
      }
    }
    return { guess, candidates: position.candidates.length, isAnswer, branches };
  }

  const tree = yield* grow(start, opener);
  return { tree, proven };
}

/** The guesses of every game in the tree. The last one is the answer. */
export function gamesIn(
  tree: DecisionTree,
  before: readonly string[] = [],
  games: string[][] = [],
): string[][] {
  const guesses = [...before, tree.guess];
  if (tree.isAnswer) games.push(guesses);
  for (const branch of Object.values(tree.branches)) gamesIn(branch, guesses, games);
  return games;
}

/** The text format of Alex Selby's solver: one game a line, with what repeats the line above left blank. */
export function formatTree(tree: DecisionTree, depth = 1): string[] {
  const win = 'g'.repeat([...tree.guess].length);
  const label = (feedback: string): string => feedback.replaceAll('-', 'b').toUpperCase() + depth;
  const blank = (text: string): string => ' '.repeat([...text].length);
  const under = (head: string, lines: string[]): string[] =>
    lines.map((line, i) => `${i === 0 ? head : blank(head)} ${line}`);
  const feedbacks = [...Object.keys(tree.branches), ...(tree.isAnswer ? [win] : [])].sort();
  return under(
    tree.guess,
    feedbacks.flatMap((feedback) =>
      feedback === win
        ? [label(win)]
        : under(label(feedback), formatTree(tree.branches[feedback], depth + 1)),
    ),
  );
}

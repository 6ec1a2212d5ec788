import { formatFeedback } from '../notation/notations.ts';
import type { Position } from '../position/position.ts';
import { ALONE } from '../basics/task.ts';
import type { Crew, Task } from '../basics/task.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { decodeFeedback } from '../rules/feedback.ts';
import type { Attempt } from '../rules/feedback.ts';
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
export interface GrownTree {
  readonly tree: DecisionTree;
  readonly proven: boolean;
}

export interface TreeQuestion {
  readonly attempts: readonly Attempt[];
  readonly exact?: boolean;
}

interface Growing {
  readonly opener?: string;
  readonly exact?: boolean;
  readonly crew?: Crew;
  /** With it the branches are shared out among the crew, and each is reported by its number of answers. */
  readonly onBranch?: (answers: number) => void;
}

export function* buildTree(
  advisor: Advisor,
  position: Position,
  { opener, exact = false, crew = ALONE, onBranch }: Growing,
): Task<GrownTree> {
  const { partitioner } = advisor.game;
  const ranking =
    opener === undefined && position.candidates.length > 1
      ? yield* advisor.choose([position], exact, crew)
      : undefined;
  const guess = opener ?? ranking?.suggestions[0].word ?? partitioner.wordAt(position.candidates[0]);
  const all = position.partition(guess);
  const buckets = all.filter(({ code }) => code !== partitioner.winCode);
  const grown: GrownTree[] = [];
  const take = (branch: GrownTree, { at }: { at: number }): void => {
    grown[at] = branch;
    onBranch?.(branch.tree.candidates);
  };
  const waiting: number[] = [];
  buckets.forEach(({ words }, at) => {
    if (words.length > 1) waiting.push(at);
    else
      take(
        {
          tree: { guess: partitioner.wordAt(words[0]), candidates: 1, isAnswer: true, branches: {} },
          proven: true,
        },
        { at },
      );
  });
  // The largest first, so that all threads finish together.
  waiting.sort((a, b) => buckets[a].words.length - buckets[b].words.length);
  const childAt = (at: number): Position => position.child(guess, buckets[at]);
  if (!onBranch)
    for (const at of waiting) grown[at] = yield* buildTree(advisor, childAt(at), { exact, crew });
  else
    yield* crew<TreeQuestion & { at: number }, GrownTree>({
      kind: 'growTree',
      next() {
        const at = waiting.pop();
        return at === undefined ? at : { at, attempts: childAt(at).attempts, exact };
      },
      here: ({ at }) => buildTree(advisor, childAt(at), { exact, crew }),
      take,
    });
  const branches = Object.fromEntries(
    buckets.map(({ code }, at) => [
      formatFeedback(decodeFeedback(code, partitioner.index.length)),
      grown[at].tree,
    ]),
  );
  return {
    tree: { guess, candidates: position.candidates.length, isAnswer: buckets.length < all.length, branches },
    proven: (ranking?.proven ?? true) && grown.every(({ proven }) => proven),
  };
}

export const growTree = (advisor: Advisor, { attempts, exact }: TreeQuestion): Task<GrownTree> =>
  buildTree(advisor, advisor.game.after(attempts), { exact });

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
export function formatTree(tree: DecisionTree, alphabet: Pick<Alphabet, 'spell'>, depth = 1): string[] {
  const win = 'g'.repeat([...tree.guess].length);
  const label = (feedback: string): string => feedback.replaceAll('-', 'b').toUpperCase() + depth;
  const blank = (text: string): string => ' '.repeat([...text].length);
  const under = (head: string, lines: string[]): string[] =>
    lines.map((line, i) => `${i === 0 ? head : blank(head)} ${line}`);
  const feedbacks = [...Object.keys(tree.branches), ...(tree.isAnswer ? [win] : [])].sort();
  return under(
    alphabet.spell(tree.guess),
    feedbacks.flatMap((feedback) =>
      feedback === win
        ? [label(win)]
        : under(label(feedback), formatTree(tree.branches[feedback], alphabet, depth + 1)),
    ),
  );
}

import type { Progress, Runner, Scheduler, Task } from '../base/index.ts';
import { badFeedback, SINGLE_THREAD, t } from '../base/index.ts';
import { formatFeedback, formatInLetters, parseFeedback } from '../game/notation/notations.ts';
import type { Alphabet, Attempt, Row } from '../rules/index.ts';
import { decodeFeedback, modeViolation, refuseGuess } from '../rules/index.ts';
import type { Advisor } from './advisor.ts';
import type { Position } from './position/position.ts';
import { positionsAfter } from './turn.ts';

/** A strategy written out: the guess, and what follows each feedback other than a win. */
export interface DecisionTree {
  readonly guess: string;
  readonly candidates: number;
  /** Whether the guess is itself one of the candidates. */
  readonly isAnswer: boolean;
  readonly branches: Readonly<Record<string, DecisionTree>>;
}

/** `proven` tells whether every guess that the strategy chose is proven best for all its candidates. */
export interface BuiltTree {
  readonly tree: DecisionTree;
  readonly proven: boolean;
}

interface TreeOptions {
  readonly opening?: readonly string[];
  readonly exact?: boolean;
  /** How many guesses deep to go. By default to every win, which allows only a short search for each guess. */
  readonly depth?: number;
}

export interface BranchQuestion extends TreeOptions {
  readonly attempts: readonly Attempt[];
}

interface BuildOptions extends TreeOptions {
  readonly scheduler?: Scheduler;
  /** If it is given, the branches are shared out among threads, and each reports its number of answers when done. */
  readonly onBranch?: (answers: number) => void;
}

const onlyWord = (guess: string): BuiltTree => ({
  tree: { guess, candidates: 1, isAnswer: true, branches: {} },
  proven: true,
});

export function* buildTree(
  advisor: Advisor,
  position: Position,
  { opening = [], exact = false, depth = Infinity, scheduler = SINGLE_THREAD, onBranch }: BuildOptions,
): Task<BuiltTree> {
  const { partitioner } = advisor.game;
  const fixed = position.nextOpeningWord(opening);
  const isChosen = position.candidates.length > 1 || advisor.strategy.mayDelayWin;
  const search =
    exact || depth === Infinity ? advisor.choose([position], exact, scheduler) : advisor.advise(position);
  const ranking = fixed === undefined && isChosen ? yield* search : undefined;
  const guess = fixed ?? ranking?.suggestions[0].word ?? partitioner.wordAt(position.candidates[0]);
  const all = position.partition(guess);
  const laterWords = fixed === undefined ? [] : opening.slice(opening.indexOf(fixed) + 1);
  const below = { opening: laterWords, exact, depth: depth - 1 };
  const isAnswer = all.some(({ code }) => code === partitioner.winCode);
  const buckets = depth > 1 ? all.filter(({ code }) => code !== partitioner.winCode) : [];
  const subtrees: BuiltTree[] = [];
  const take = (branch: BuiltTree, { at }: { at: number }): void => {
    subtrees[at] = branch;
    onBranch?.(branch.tree.candidates);
  };
  const waiting: number[] = [];
  buckets.forEach(({ words }, at) => {
    if (words.length > 1 || below.opening.length > 0 || advisor.strategy.mayDelayWin) waiting.push(at);
    else take(onlyWord(partitioner.wordAt(words[0])), { at });
  });
  // The largest first, so that all threads finish together.
  waiting.sort((a, b) => buckets[a].words.length - buckets[b].words.length);
  const childAt = (at: number): Position => position.child(guess, buckets[at]);
  if (!onBranch)
    for (const at of waiting) subtrees[at] = yield* buildTree(advisor, childAt(at), { ...below, scheduler });
  else
    yield* scheduler<BranchQuestion & { at: number }, BuiltTree>({
      kind: 'buildSubtree',
      next() {
        const at = waiting.pop();
        return at === undefined ? at : { at, attempts: childAt(at).attempts, ...below };
      },
      runLocally: ({ at }) => buildTree(advisor, childAt(at), { ...below, scheduler }),
      take,
    });
  const labelOf = (code: number): string => formatFeedback(decodeFeedback(code, partitioner.index.length));
  const branches = Object.fromEntries(buckets.map(({ code }, at) => [labelOf(code), subtrees[at].tree]));
  return {
    tree: { guess, candidates: position.candidates.length, isAnswer, branches },
    proven: (ranking?.proven ?? true) && subtrees.every(({ proven }) => proven),
  };
}

export const buildSubtree = (
  advisor: Advisor,
  { attempts, opening, exact, depth }: BranchQuestion,
): Task<BuiltTree> => buildTree(advisor, advisor.game.after(attempts), { opening, exact, depth });

export interface TreeQuestion {
  readonly rows: readonly Row[];
  /** One word, or a few that are always played. */
  readonly opener?: string;
  readonly exact?: boolean;
}

/** Builds the tree after some rows. It throws if no word fits them or the mode forbids the opener. */
export function* treeAfterRows(
  advisor: Advisor,
  { rows, opener, exact }: TreeQuestion,
  { report, scheduler }: Runner<Progress>,
  depth?: number,
): Task<BuiltTree & { start: Position }> {
  const { game } = advisor;
  const opening = game.parseOpening(opener);
  const [start] = positionsAfter(game, rows);
  if (start.candidates.length === 0) throw badFeedback(t('No word fits these rows.'));
  if (start.isSolved) throw badFeedback(t('That game is won: nothing is left to play.'));
  const violation = opening[0] && modeViolation(game.mode, opening[0], start.attempts);
  if (violation)
    refuseGuess({ code: 'breaks-mode', word: opening[0], mode: game.mode, violation }, game.alphabet);
  let done = 0;
  const onBranch = (answers: number): void =>
    report?.({ done: (done += answers), total: start.candidates.length });
  return { ...(yield* buildTree(advisor, start, { opening, exact, depth, scheduler, onBranch })), start };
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
export function formatTree(tree: DecisionTree, alphabet: Pick<Alphabet, 'spell'>, depth = 1): string[] {
  const win = 'g'.repeat([...tree.guess].length);
  const label = (feedback: string): string => formatInLetters(parseFeedback(feedback)) + depth;
  const blank = (text: string): string => ' '.repeat([...text].length);
  const under = (head: string, lines: string[]): string[] =>
    lines.map((line, i) => `${i === 0 ? head : blank(head)} ${line}`);
  const feedbacks = [...Object.keys(tree.branches), ...(tree.isAnswer ? [win] : [])].sort();
  const linesOf = (feedback: string): string[] =>
    feedback === win
      ? [label(win)]
      : under(label(feedback), formatTree(tree.branches[feedback], alphabet, depth + 1));
  return under(alphabet.spell(tree.guess), feedbacks.flatMap(linesOf));
}

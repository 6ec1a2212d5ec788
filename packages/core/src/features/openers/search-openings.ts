// A beam search for a fixed opening: a few words to play whatever their colours.
import type { Task } from '../../base/index.ts';
import type { WordSet } from '../../solver/kernel/kernel.ts';
import type { Position } from '../../solver/position/position.ts';
import { heuristicCost, promisingFirst } from '../../solver/position/score-guesses.ts';
import { coarseProblem } from '../../solver/search/problem.ts';
import { Search } from '../../solver/search/search.ts';

const BEAM_WIDTH = 300;
/** How many words are tried as the first word, and as each later one. */
const FIRST_WORDS = 2000;
const NEXT_WORDS = 160;
const FINALISTS = 400;
/** With more answers than this the beam narrows in proportion, so that the time stays about the same. */
const USUAL_ANSWERS = 4500;

/** The groups of two or more likely answers that the opening does not tell apart. */
function groupsAfter({ game, covered }: Position, opening: WordSet): WordSet[] {
  return opening.reduce(
    (groups: WordSet[], guess) =>
      groups
        .flatMap((group) => game.partitioner.partition(guess, group).map(({ words }) => words))
        .filter(({ length }) => length > 1),
    [covered.words],
  );
}

/** Returns the heuristic cost of adding a word to the opening. That runs some 50,000 times, so it allocates nothing. */
function heuristicAfter(start: Position, opening: WordSet): (guess: number) => number {
  const { partitioner } = start.game;
  const { weights } = start.covered;
  const groups = groupsAfter(start, opening);
  const words = groups.flat();
  const totals = new Int32Array(words.length);
  const heaviest = new Int32Array(words.length);
  const usedBuckets = new Int32Array(words.length);
  return (guess) => {
    partitioner.kernel.split(guess, words);
    const { bucketOf } = partitioner.kernel;
    let [at, cost] = [0, 0];
    for (const group of groups) {
      let count = 0;
      for (const word of group) {
        const bucket = bucketOf[at++];
        if (totals[bucket] === 0) heaviest[(usedBuckets[count++] = bucket)] = weights[word];
        totals[bucket] += weights[word];
      }
      while (count-- > 0) {
        const bucket = usedBuckets[count];
        if (totals[bucket] > heaviest[bucket]) cost += heuristicCost(totals[bucket], heaviest[bucket]);
        totals[bucket] = 0;
      }
    }
    return cost;
  };
}

/** A closer estimate for the finalists: the sum of the groups' lower bounds, which are nearly always exact here. */
function* lowerBoundAfter(start: Position, opening: WordSet, known: Map<string, number>): Task<number> {
  let sum = 0;
  for (const words of groupsAfter(start, opening)) {
    const key = words.join();
    if (!known.has(key)) {
      const problem = coarseProblem(start, words, start.covered.weights);
      const search = new Search(start.game.partitioner, { ...problem, left: 0, mode: 'normal' });
      known.set(key, search.bound().cost - problem.total);
      search.close();
    }
    sum += known.get(key)!;
    if (start.game.partitioner.counter.isDue()) yield;
  }
  return sum;
}

interface ScoredOpening {
  readonly opening: WordSet;
  readonly cost: number;
}

const cheapest = (rated: Iterable<ScoredOpening>, count: number): WordSet[] =>
  [...rated]
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ opening }) => opening);

/** The best openings first, each with spaces between its words. The likeliest answer leads, as it may win at once. */
export function* searchOpenings(
  start: Position,
  size: number,
  count: number,
  onProgress: (share: number) => void,
): Task<string[]> {
  const { words, weights } = start.covered;
  const share = Math.min(1, USUAL_ANSWERS / words.length);
  let beam: WordSet[] = [[]];
  for (let length = 1; length <= size; length++) {
    const longer = new Map<string, ScoredOpening>();
    const tried = length === 1 ? FIRST_WORDS : NEXT_WORDS;
    for (const [i, shorter] of beam.entries()) {
      const rate = heuristicAfter(start, shorter);
      for (const guess of promisingFirst(start, words, shorter).slice(0, tried)) {
        const opening = [...shorter, guess];
        const key = opening.toSorted().join();
        if (!shorter.includes(guess) && !longer.has(key)) longer.set(key, { opening, cost: rate(guess) });
      }
      onProgress(Math.max(0, length - 2 + i / beam.length) / size);
      yield;
    }
    const kept = length < size ? Math.ceil(BEAM_WIDTH * share) : count + Math.ceil(FINALISTS * share);
    beam = cheapest(longer.values(), kept);
  }
  const known = new Map<string, number>();
  const finalists: ScoredOpening[] = [];
  for (const found of beam) {
    const opening = found.toSorted((a, b) => weights[b] - weights[a]);
    const wins = opening.reduce((sum, word, row) => sum + weights[word] * (size - row), 0);
    finalists.push({ opening, cost: (yield* lowerBoundAfter(start, opening, known)) - wins });
    onProgress((size - 1 + finalists.length / beam.length) / size);
  }
  const { partitioner } = start.game;
  return cheapest(finalists, count).map((ids) => ids.map((id) => partitioner.wordAt(id)).join(' '));
}

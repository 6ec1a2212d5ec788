// The search for a few words to play whatever their colours.
import type { Task } from '../../base/task.ts';
import type { WordSet } from '../../solver/kernel/kernel.ts';
import type { Position } from '../../solver/position/position.ts';
import { heuristicCost, promisingFirst } from '../../solver/position/score-guesses.ts';
import { coarseProblem } from '../../solver/search/problem.ts';
import { Search } from '../../solver/search/search.ts';

/** So many openings are kept at each length, and each is tried with so many next words, of which the first has more. */
const KEPT = 300;
const NEXT_WORDS = 160;
const FIRST_WORDS = 2000;
const FINALISTS = 400;
/** Past this many answers fewer are kept, so that the time stays about the same. */
const USUAL_ANSWERS = 4500;

/** What the opening leaves together, of the likely answers. */
function groupsAfter({ game, covered }: Position, opening: WordSet): WordSet[] {
  return opening.reduce(
    (groups: WordSet[], guess) =>
      groups
        .flatMap((group) => game.partitioner.partition(guess, group).map(({ words }) => words))
        .filter(({ length }) => length > 1),
    [covered.words],
  );
}

/** Gives the rough cost of the opening with each next word. It runs some 50,000 times, so it allocates nothing. */
function roughRaterAfter(start: Position, opening: WordSet): (guess: number) => number {
  const { partitioner } = start.game;
  const { weights } = start.covered;
  const groups = groupsAfter(start, opening);
  const words = groups.flat();
  const totals = new Int32Array(words.length);
  const heaviest = new Int32Array(words.length);
  const met = new Int32Array(words.length);
  return (guess) => {
    partitioner.kernel.split(guess, words);
    const { bucketOf } = partitioner.kernel;
    let [at, cost] = [0, 0];
    for (const group of groups) {
      let count = 0;
      for (const word of group) {
        const bucket = bucketOf[at++];
        if (totals[bucket] === 0) heaviest[(met[count++] = bucket)] = weights[word];
        totals[bucket] += weights[word];
      }
      while (count-- > 0) {
        const bucket = met[count];
        if (totals[bucket] > heaviest[bucket]) cost += heuristicCost(totals[bucket], heaviest[bucket]);
        totals[bucket] = 0;
      }
    }
    return cost;
  };
}

/** Each group's floor, which for groups this small is nearly always its cost. */
function* closeCost(start: Position, opening: WordSet, known: Map<string, number>): Task<number> {
  let sum = 0;
  for (const words of groupsAfter(start, opening)) {
    const key = words.join();
    if (!known.has(key)) {
      const problem = {
        ...coarseProblem(start, words, start.covered.weights),
        left: 0,
        mode: 'normal',
      } as const;
      const search = new Search(start.game.partitioner, problem);
      known.set(key, search.bound().cost - problem.total);
      search.close();
    }
    sum += known.get(key)!;
    if (start.game.partitioner.counter.isDue()) yield;
  }
  return sum;
}

interface RatedGuess {
  readonly opening: WordSet;
  readonly cost: number;
}

const cheapest = (rated: Iterable<RatedGuess>, count: number): WordSet[] =>
  [...rated]
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ opening }) => opening);

/** A beam search, the best first. In each opening, which has spaces between its words, the likeliest answer leads, since it may win at once. */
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
    const longer = new Map<string, RatedGuess>();
    for (const [i, shorter] of beam.entries()) {
      const rate = roughRaterAfter(start, shorter);
      for (const guess of promisingFirst(start, words, shorter).slice(
        0,
        length === 1 ? FIRST_WORDS : NEXT_WORDS,
      )) {
        const opening = [...shorter, guess];
        const key = opening.toSorted().join();
        if (!shorter.includes(guess) && !longer.has(key)) longer.set(key, { opening, cost: rate(guess) });
      }
      onProgress(Math.max(0, length - 2 + i / beam.length) / size);
      yield;
    }
    beam = cheapest(
      longer.values(),
      length < size ? Math.ceil(KEPT * share) : count + Math.ceil(FINALISTS * share),
    );
  }
  const known = new Map<string, number>();
  const finalists: RatedGuess[] = [];
  for (const found of beam) {
    const opening = found.toSorted((a, b) => weights[b] - weights[a]);
    const wins = opening.reduce((sum, word, row) => sum + weights[word] * (size - row), 0);
    finalists.push({ opening, cost: (yield* closeCost(start, opening, known)) - wins });
    onProgress((size - 1 + finalists.length / beam.length) / size);
  }
  return cheapest(finalists, count).map((ids) =>
    ids.map((id) => start.game.partitioner.wordAt(id)).join(' '),
  );
}

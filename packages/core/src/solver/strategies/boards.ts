import type { Task } from '../../base/index.ts';
import type { Position } from '../position/position.ts';
import { topIndexes } from '../position/score-guesses.ts';
import { coarseProblem } from '../search/problem.ts';
import { rootMoves } from '../search/root-moves.ts';
import { Search } from '../search/search.ts';
import { costOf, Lookahead, type Expectation } from './boards-lookahead.ts';
import type { Ranking, RankOptions, Suggestion } from './strategy.ts';

const MAX_SPLITTERS = 100;
const MAX_CANDIDATES_PER_BOARD = 100;
const SHORTLIST = 12;
const PROBES = 6;
const MAX_COMBINATIONS = 400;
const MAX_CANDIDATES = 26;

// The three heuristics below were tuned on Dordle and Quordle games of the original list.
/** Having no board whose answer is certain costs about this many guesses. */
const NO_CERTAIN_BOARD_PENALTY = 0.2;
/** Scales down the expected misses: with more boards, each board learns more from the guesses made for the others. */
const discountFor = (boards: number): number => 1.7 / boards ** 0.7;
/** About how many wrong guesses a board needs when its likeliest word has this share of its weight. */
const missesOn = (share: number): number => Math.sqrt(1 - share) + 0.2 * Math.max(0, Math.log(0.25 / share));

interface Choice {
  readonly guess: number;
  readonly expectation?: Expectation;
}

/** Estimates the number of misses (guesses that solve no board) for each guess. Only misses can be saved. */
function* estimateMisses(boards: readonly Position[], guesses: readonly number[]): Task<number[]> {
  const { partitioner } = boards[0].game;
  const misses = guesses.map(() => 1);
  const penalties = guesses.map(() => NO_CERTAIN_BOARD_PENALTY);
  const discount = discountFor(boards.length);
  for (const { words, weights, total } of boards.map((board) => board.covered)) {
    const candidates = new Set(words);
    const { bucketTotals: totals, bucketHeaviest: heaviest } = partitioner.kernel;
    for (let i = 0; i < guesses.length; i++) {
      const count = partitioner.measure(guesses[i], words, weights, (buckets) => buckets);
      const own = candidates.has(guesses[i]) ? weights[guesses[i]] : 0;
      let needed = 0;
      let certain = -own;
      for (let b = 0; b < count; b++) {
        if (totals[b] === heaviest[b]) certain += totals[b];
        else needed += totals[b] * missesOn(heaviest[b] / totals[b]);
      }
      misses[i] += (discount * needed - own) / total;
      penalties[i] *= 1 - certain / total;
      if (partitioner.counter.isDue()) yield;
    }
  }
  return misses.map((each, i) => each + penalties[i]);
}

/** `estimateMisses` orders guesses well but overstates later misses. This factor was fitted to the solver's games. */
const calibrationFor = (boards: number): number => 0.69 / boards ** 0.27;

/** Estimates, for each word, the guesses needed to finish every board, counting that word itself. */
export function* estimateGuesses(boards: readonly Position[], words: readonly string[]): Task<number[]> {
  const guesses = words.map((word) => boards[0].game.idOf(word));
  return (yield* estimateMisses(boards, guesses)).map((misses, i) => {
    let missChance = 1;
    for (const { words, weights, total } of boards.map((board) => board.covered))
      if (words.includes(guesses[i])) missChance -= weights[guesses[i]] / total;
    return boards.length + missChance + calibrationFor(boards.length) * (misses - missChance);
  });
}

/** The guesses worth estimating: those that separate the most words over all boards, and the likeliest candidates. */
function* guessesToEstimate(boards: readonly Position[], { budget }: RankOptions): Task<number[]> {
  const { guesses, attempts, game } = boards[0];
  const merit = new Float64Array(game.list.index.size);
  for (const board of attempts.length === 0 ? boards.slice(0, 1) : boards) {
    const { words, weights, total } = board.covered;
    const { moves } = yield* rootMoves(board, coarseProblem(board, words, weights), budget, 0.2);
    for (let i = 0; i < moves.length; i++) {
      const separated = Math.max(0, total - moves.overlapAt(i) - weights[words[0]]);
      merit[moves.guessAt(i)] += Math.sqrt(separated / total);
    }
    yield;
  }
  const byMerit = (a: number, b: number): number => merit[guesses[b]] - merit[guesses[a]] || a - b;
  const splitters = topIndexes(guesses.length, MAX_SPLITTERS, byMerit).map((i) => guesses[i]);
  const candidates = boards.flatMap(({ covered }) => covered.words.slice(0, MAX_CANDIDATES_PER_BOARD));
  return [...new Set([...splitters, ...candidates])];
}

function* lookAhead(boards: readonly Position[], guesses: readonly number[], count: number): Task<Choice[]> {
  const probes = guesses
    .filter((guess) => !boards.some(({ covered }) => covered.words.includes(guess)))
    .slice(0, PROBES);

  const lookahead = new Lookahead(boards[0].game.partitioner, probes, ({ words, weights }, left) => {
    const problem = { ...coarseProblem(boards[0], words, weights), left: 0 };
    const { cost, exact } = new Search(boards[0].game.partitioner, problem).bound();
    return left > 3 || (left === 3 && exact) ? cost / problem.total : undefined;
  });
  const start = boards.map(({ covered }) => lookahead.boardOf(covered.words, covered.weights));
  const searched: Required<Choice>[] = [];
  for (const guess of new Set(guesses)) {
    const beta = searched.length < count ? Infinity : costOf(searched[count - 1].expectation) - 1e-9;
    const expectation = lookahead.after(start, boards[0].guessesLeft, guess, beta);
    if (costOf(expectation) < beta) searched.push({ guess, expectation });
    searched.sort((a, b) => costOf(a.expectation) - costOf(b.expectation));
    yield;
  }
  return searched;
}

function* choicesFor(boards: readonly Position[], options: RankOptions): Task<Choice[]> {
  const { book, count } = options;
  if (boards[0].attempts.length === 0 && book.openers.length > 0)
    return book.openers.map((guess) => ({ guess }));
  const sets = boards.map(({ covered }) => covered.words);
  const certain = [...new Set(sets.filter((words) => words.length === 1).flat())];
  const guesses = certain.length > 0 ? certain : yield* guessesToEstimate(boards, options);
  const misses = yield* estimateMisses(boards, guesses);
  const order = (a: number, b: number): number => misses[a] - misses[b] || guesses[a] - guesses[b];
  const shortlist = topIndexes(guesses.length, Math.max(count, SHORTLIST), order).map((i) => guesses[i]);

  const combinations = sets.reduce((product, words) => product * words.length, 1);
  const isTooLarge = combinations > MAX_COMBINATIONS || sets.flat().length > MAX_CANDIDATES;
  // A board's only candidate is the best guess anyway, so the lookahead would only add figures for display.
  if (isTooLarge || (certain.length > 0 && count === 1)) return shortlist.map((guess) => ({ guess }));
  return yield* lookAhead(boards, certain.length > 0 ? shortlist : [...shortlist, ...sets.flat()], count);
}

/** Ranks guesses for two or more open boards, by the expected guesses to finish them all. */
export function* rankBoards(boards: readonly Position[], options: RankOptions): Task<Ranking> {
  const suggestions = (yield* choicesFor(boards, options))
    .slice(0, options.count)
    .map(({ guess, expectation }): Suggestion => ({
      word: boards[0].game.wordAt(guess),
      isCandidate: boards.some(({ candidates }) => candidates.includes(guess)),
      ...(expectation && {
        expectedGuesses: expectation.guesses,
        winChance: Math.max(0, 1 - expectation.loss),
        exact: false,
      }),
    }));
  const covered = boards.reduce((sum, board) => sum + board.covered.words.length, 0);
  return { suggestions, proven: false, estimate: false, covered };
}

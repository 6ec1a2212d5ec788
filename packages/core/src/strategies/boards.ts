import type { Position } from '../position/position.ts';
import { topIndexes } from '../position/score-guesses.ts';
import type { Task } from '../position/task.ts';
import { rootMoves } from '../search/root-moves.ts';
import { costOf, Lookahead } from './boards-lookahead.ts';
import type { Outlook } from './boards-lookahead.ts';
import type { Ranking, RankOptions, Suggestion } from './strategy.ts';

export const TUNE = { spill: 1, power: 0.7, stuck: 0.3, log: 0.25, combos: 2000, pow: 1, weighed: 200 };
const SHORTLIST = 12;
const PROBES = 6;
const CANDIDATES_WEIGHED = 100;

/** About how many wrong guesses a lone board needs, when its likeliest word has this share of its weight. */
const missesOn = (share: number): number =>
  (1 - share) ** TUNE.pow + (share < 0.25 ? TUNE.log * Math.log(0.25 / share) : 0);

/**
 * Every board needs one right guess, so only the wrong ones can be saved. This estimates them: the guess itself,
 * what each board would still need, discounted for what the other boards' answers will reveal, and a charge for
 * ending up with no board whose answer is certain.
 */
function* estimateMisses(boards: readonly Position[], guesses: Int32Array): Task<Float64Array> {
  const { lexicon } = boards[0].game;
  const misses = new Float64Array(guesses.length).fill(1);
  const stuck = new Float64Array(guesses.length).fill(TUNE.stuck);
  const spill = TUNE.spill / boards.length ** TUNE.power;
  for (const { words, weights, total } of boards.map((board) => board.covered)) {
    const candidates = new Set(words);
    const totals = new Int32Array(words.length);
    const heaviest = new Int32Array(words.length);
    for (let i = 0; i < guesses.length; i++) {
      const count = lexicon.weighBuckets(guesses[i], words, weights, totals, heaviest);
      const own = candidates.has(guesses[i]) ? weights[guesses[i]] : 0;
      let needed = 0;
      let certain = -own;
      for (let b = 0; b < count; b++) {
        if (totals[b] === heaviest[b]) certain += totals[b];
        else needed += totals[b] * missesOn(heaviest[b] / totals[b]);
      }
      misses[i] += (spill * needed - own) / total;
      stuck[i] *= 1 - certain / total;
      if (lexicon.meter.isDue()) yield;
    }
  }
  return misses.map((each, i) => each + stuck[i]);
}

/** The guesses that tell the most words apart over all boards, and the candidates with a fair chance. */
function* guessesToWeigh(
  boards: readonly Position[],
  { book, budget, searcher }: RankOptions,
): Task<Int32Array> {
  const { guesses, attempts, game } = boards[0];
  if (attempts.length === 0 && book.openers.length > 0) return Int32Array.from(book.openers);
  const merit = new Float64Array(game.list.index.size);
  for (const board of attempts.length === 0 ? boards.slice(0, 1) : boards) {
    const { words, weights, total } = board.covered;
    const moves = yield* rootMoves(board, searcher.rootOf(board), budget, 0.2);
    const { ids, overlaps } = moves.below(Infinity).others;
    for (let i = 0; i < ids.length; i++)
      merit[ids[i]] += Math.sqrt((total - overlaps[i] - weights[words[0]]) / total);
    yield;
  }
  const best = topIndexes(
    guesses.length,
    TUNE.weighed,
    (a, b) => merit[guesses[b]] - merit[guesses[a]] || a - b,
  ).map((i) => guesses[i]);
  return Int32Array.from(
    new Set([...best, ...boards.flatMap(({ covered }) => covered.words.slice(0, CANDIDATES_WEIGHED))]),
  );
}

/** Ranks guesses for two or more open boards, by the expected guesses to finish them all. */
export function* rankBoards(boards: readonly Position[], options: RankOptions): Task<Ranking> {
  const { lexicon } = boards[0].game;
  const left = boards[0].guessesLeft;
  const sets = boards.map((board) => board.covered);
  const certain = new Set(sets.flatMap(({ words }) => (words.length === 1 ? words : [])));
  const guesses = certain.size > 0 ? Int32Array.from(certain) : yield* guessesToWeigh(boards, options);
  const misses = yield* estimateMisses(boards, guesses);
  const order = topIndexes(
    guesses.length,
    Math.max(options.count, SHORTLIST),
    (a, b) => misses[a] - misses[b] || guesses[a] - guesses[b],
  );
  let ranked: { guess: number; outlook?: Outlook }[] = order.map((i) => ({ guess: guesses[i] }));

  const combinations = sets.reduce((product, { words }) => product * words.length, 1);
  // A certain word is best whatever follows, so its figures are worked out only for show.
  if (combinations <= TUNE.combos && (certain.size === 0 || options.count > 1)) {
    const shortlist = ranked.map(({ guess }) => guess);
    const probes = shortlist
      .filter((guess) => !sets.some(({ words }) => words.includes(guess)))
      .slice(0, PROBES);
    const lookahead = new Lookahead(lexicon, probes);
    const start = sets.map(({ words, weights }) => lookahead.boardOf(words, weights));
    const searched: { guess: number; outlook: Outlook }[] = [];
    for (const guess of new Set([
      ...shortlist,
      ...(certain.size > 0 ? [] : sets.flatMap(({ words }) => words)),
    ])) {
      const beta =
        searched.length < options.count ? Infinity : costOf(searched[options.count - 1].outlook) - 1e-9;
      const outlook = lookahead.after(start, left, guess, beta);
      if (costOf(outlook) < beta) searched.push({ guess, outlook });
      searched.sort((a, b) => costOf(a.outlook) - costOf(b.outlook));
      yield;
    }
    ranked = searched;
  }

  const suggestions = ranked.slice(0, options.count).map(({ guess, outlook }): Suggestion => ({
    word: lexicon.wordAt(guess),
    isCandidate: boards.some(({ candidates }) => candidates.includes(guess)),
    ...(outlook && {
      expectedGuesses: outlook.guesses,
      winChance: Math.max(0, 1 - outlook.loss),
      exact: false,
    }),
  }));
  return {
    suggestions,
    proven: false,
    estimate: false,
    covered: sets.reduce((sum, { words }) => sum + words.length, 0),
  };
}

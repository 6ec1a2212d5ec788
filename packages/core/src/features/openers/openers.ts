// How good an opening is, and which are best.
import { badWord, t, tooLarge, type Progress, type Runner, type Task } from '../../base/index.ts';
import { hiddenWordsOf, type Mode, type UnknownWord } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { isInWordList, unknownWord } from '../../solver/legality.ts';
import type { PlayedGame } from '../../solver/play-game.ts';
import type { LoadedGame } from '../../solver/position/position.ts';
import { positionsAfter } from '../../solver/turn.ts';
import { OPENER_NODES } from '../advice/rank.ts';
import { evaluate, nothingHidden } from '../evaluate/evaluate.ts';
import { winChanceOf, type Evaluation } from '../evaluate/evaluation.ts';
import { ranksOf } from './ranks.ts';
import { searchOpenings } from './search-openings.ts';

/** The result of playing every answer after an opening. With several boards, a random sample of games is played. */
export interface RatedOpener {
  /** The opening's words, with spaces between them. */
  readonly word: string;
  /** If the answers have different chances, these three are weighted by them. */
  readonly expectedGuesses: number;
  readonly winChance: number;
  readonly shares: Readonly<Record<string, number>>;
  /** Only if the answers are equally likely. */
  readonly totalGuesses?: number;
  /** The standard error of the mean, if the games are a sample. */
  readonly standardError?: number;
  /** Whether the play after the opening is proven best. */
  readonly exact: boolean;
  /** These four are not weighted: every game counts once. */
  readonly games: number;
  readonly lost: number;
  readonly distribution: Readonly<Record<string, number>>;
  readonly worstCase: number;
  /** The longest games, among the likely answers. */
  readonly hardest: readonly PlayedGame[];
  /**
   * The rank among all legal first guesses. Only for a single word on one board, and only if it can be estimated well.
   */
  readonly rank?: number;
  readonly rankIsEstimate?: boolean;
}

export type OpenerNote =
  | UnknownWord
  | { readonly code: 'skips-words'; readonly mode: Mode }
  | { readonly code: 'rank-ignores-losses' };

export interface RatedOpeners {
  readonly suggestions: readonly RatedOpener[];
  /** The number of legal guesses that may be suggested. */
  readonly guesses: number;
  readonly limit: number;
  readonly weighted: boolean;
  readonly everyday?: true;
  readonly notes: readonly OpenerNote[];
}

export interface PlayOptions {
  readonly exact?: boolean;
  /** Seeds the sample of games on several boards. */
  readonly seed?: number;
}

const MAX_OPENERS = 100;
const SAMPLE_SIZE = 100;
const HARDEST = 5;
const NEARLY_ALL = 0.99;
/** The beam search's order is only approximate, so this many extra openings are played out. */
const SPARE_FINALISTS = 2;

function reportOf(game: LoadedGame, word: string, evaluation: Evaluation): RatedOpener {
  const { weighted, mean, games, lost, distribution, totalGuesses, standardError, played, proven } =
    evaluation;
  const idOf = ({ answers }: PlayedGame): number => game.idOf(answers[0]);
  const weightOf = (each: PlayedGame): number => (weighted ? game.chanceOf(idOf(each)) : 1);
  const all = played.reduce((sum, each) => sum + weightOf(each), 0);
  const shares: Record<string, number> = {};
  for (const each of played)
    shares[each.guesses.length] = (shares[each.guesses.length] ?? 0) + weightOf(each) / all;
  const hardest = played
    .filter((each) => !weighted || (game.isLikely(idOf(each)) && !game.list.isAvoided(idOf(each))))
    .sort((a, b) => b.guesses.length - a.guesses.length || idOf(a) - idOf(b))
    .slice(0, HARDEST);
  return {
    word,
    expectedGuesses: weighted?.mean ?? mean,
    winChance: winChanceOf(evaluation),
    shares,
    totalGuesses: weighted || standardError !== undefined ? undefined : totalGuesses,
    standardError,
    exact: proven,
    games,
    lost,
    distribution,
    worstCase: evaluation.hardest[0].guesses.length,
    hardest,
  };
}

/** @param done The share of the progress bar that earlier work has filled. */
function* playAll(
  advisor: Advisor,
  openers: readonly string[],
  { exact, seed = 1 }: PlayOptions,
  runner: Runner<Progress>,
  done = 0,
): Task<RatedOpeners> {
  const { game } = advisor;
  const sample = hiddenWordsOf(game.rules) > 1 ? { size: SAMPLE_SIZE, seed } : undefined;
  const suggestions: RatedOpener[] = [];
  for (const [i, opener] of openers.entries()) {
    const report = (games: Progress): void =>
      runner.report?.(percent(done + ((1 - done) * (i + games.done / games.total)) / openers.length));
    const evaluation = yield* evaluate(advisor, { rows: [], opener, exact, sample }, { ...runner, report });
    suggestions.push(reportOf(game, opener, evaluation));
  }
  const words = [...new Set(openers.flatMap((opener) => game.parseOpening(opener)))];
  const skips = game.mode !== 'normal' && openers.some((opener) => opener.includes(' '));
  return {
    suggestions,
    guesses: game.guesses.length,
    limit: game.limit,
    weighted: !sample && game.list.chances !== undefined,
    everyday: game.keepsToEveryday || undefined,
    notes: [
      ...words.filter((word) => !isInWordList(game, word)).map((word) => unknownWord(game, word)),
      ...(skips ? [{ code: 'skips-words', mode: game.mode } as const] : []),
    ],
  };
}

const percent = (share: number): Progress => ({ done: Math.floor(100 * share), total: 100 });

/** Rates each opener, which is one word or a few, by playing every answer. */
export function* rateOpeners(
  advisor: Advisor,
  question: PlayOptions & { readonly openers: readonly string[] },
  runner: Runner<Progress>,
): Task<RatedOpeners> {
  const typed = question.openers.map((opener) => advisor.game.parseOpening(opener).join(' '));
  const openers = [...new Set(typed)].filter((opener) => opener !== '');
  if (openers.length === 0) throw badWord(t('Give a word to rate.'));
  if (openers.length > MAX_OPENERS)
    throw tooLarge(t('Rate at most {most} openers at once.', { most: MAX_OPENERS }));
  const singleWords = openers.filter((opener) => !opener.includes(' '));
  const ranks = yield* ranksOf(advisor, singleWords);
  const rated = yield* playAll(advisor, openers, question, runner);
  const overlooksLosses =
    rated.weighted &&
    rated.suggestions.some(({ word, winChance }) => ranks.has(word) && winChance < NEARLY_ALL);
  return {
    ...rated,
    suggestions: rated.suggestions.map((each) =>
      ranks.has(each.word) ? { ...each, rank: ranks.get(each.word), rankIsEstimate: true } : each,
    ),
    notes: [...rated.notes, ...(overlooksLosses ? [{ code: 'rank-ignores-losses' } as const] : [])],
  };
}

function* bestWords({ withOptimalStrategy, game }: Advisor, count: number): Task<string[]> {
  const budget = game.nodeBudget(OPENER_NODES);
  const { suggestions } = yield* withOptimalStrategy.rank(positionsAfter(game, []), count, budget);
  return suggestions.map(({ word }) => word);
}

/** The best openings found of `words` words. Several boards keep the search's order, as their sample is too noisy. */
export function* bestOpenings(
  advisor: Advisor,
  question: PlayOptions & { readonly words: number; readonly count: number },
  runner: Runner<Progress>,
): Task<RatedOpeners> {
  const { game } = advisor;
  const { words, count } = question;
  if (hiddenWordsOf(game.rules) === 0) throw nothingHidden();
  if (count > MAX_OPENERS) throw tooLarge(`The search gives at most ${MAX_OPENERS} openings.`);
  const isSampled = hiddenWordsOf(game.rules) > 1;
  const onProgress = (share: number): void => runner.report?.(percent(share / 2));
  const openers = yield* words === 1
    ? bestWords(advisor, count)
    : searchOpenings(game.after([]), words, count + (isSampled ? 0 : SPARE_FINALISTS), onProgress);
  const rated = yield* playAll(advisor, openers, question, runner, 1 / 2);
  const byPlay = (a: RatedOpener, b: RatedOpener): number =>
    isSampled ? 0 : (rated.weighted ? 0 : a.lost - b.lost) || a.expectedGuesses - b.expectedGuesses;
  return { ...rated, suggestions: rated.suggestions.toSorted(byPlay).slice(0, count) };
}

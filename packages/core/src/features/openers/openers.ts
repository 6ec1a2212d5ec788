// How good an opening is, and which are best.
import { InputError } from '../../base/errors.ts';
import { nodeBudget, type Progress, type Runner, type Task } from '../../base/task.ts';
import type { Mode } from '../../rules/mode.ts';
import { hiddenWordsOf } from '../../rules/rules.ts';
import type { UnknownWord } from '../../rules/wording.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { isListedGuess, unknownWord } from '../../solver/legality.ts';
import type { PlayedGame } from '../../solver/play-game.ts';
import type { LoadedGame } from '../../solver/position/position.ts';
import { positionsAfter } from '../../solver/turn.ts';
import { OPENER_NODES } from '../advice/rank.ts';
import { evaluate, nothingHidden } from '../evaluate/evaluate.ts';
import type { Evaluation } from '../evaluate/evaluation.ts';
import { placesOf } from './ranks.ts';
import { searchOpenings } from './search-openings.ts';

/** What came of playing every answer, or with several boards a sample, after an opening. */
export interface RatedOpener {
  /** The opening's words, with spaces between them. */
  readonly word: string;
  /** Where the answers have different chances, these three count each by its own. */
  readonly expectedGuesses: number;
  readonly winChance: number;
  readonly shares: Readonly<Record<string, number>>;
  /** Where they are equally likely. */
  readonly totalGuesses?: number;
  /** Of a sample's mean. */
  readonly standardError?: number;
  /** Whether the play after the opening is proven best. */
  readonly exact: boolean;
  /** These four count every game alike. */
  readonly games: number;
  readonly lost: number;
  readonly distribution: Readonly<Record<string, number>>;
  readonly worstCase: number;
  /** Of the likely answers. */
  readonly hardest: readonly PlayedGame[];
  /** Of a single word on one board, among the legal guesses. */
  readonly rank?: number;
  readonly rankIsEstimate?: boolean;
}

export type OpenerNote =
  | UnknownWord
  | { readonly code: 'skips-words'; readonly mode: Mode }
  | { readonly code: 'rank-ignores-losses' };

export interface RatedOpeners {
  readonly suggestions: readonly RatedOpener[];
  /** The legal guesses that may be suggested. */
  readonly guesses: number;
  readonly limit: number;
  readonly weighted: boolean;
  readonly everyday?: true;
  readonly notes: readonly OpenerNote[];
}

interface Manner {
  readonly exact?: boolean;
  /** Of the sample on several boards. */
  readonly seed?: number;
}

const MOST_OPENERS = 100;
const SAMPLE_SIZE = 100;
const HARDEST = 5;
const NEARLY_ALL = 0.99;
/** The search's order is close to the true one, so these few more are played out. */
const SPARE_FINALISTS = 2;

function reportOf(game: LoadedGame, word: string, evaluation: Evaluation): RatedOpener {
  const { weighted, mean, games, lost, distribution, totalGuesses, standardError, played, proven } =
    evaluation;
  const idOf = ({ answers }: PlayedGame): number => game.partitioner.idOf(answers[0]);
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
    winChance: Math.min(weighted?.won ?? 1 - lost / games, lost > 0 ? 1 - Number.EPSILON : 1),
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

/** @param done The share of the whole job that came before. */
function* playAll(
  advisor: Advisor,
  openers: readonly string[],
  { exact, seed = 1 }: Manner,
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
      ...words.filter((word) => !isListedGuess(game, word)).map((word) => unknownWord(game, word)),
      ...(skips ? [{ code: 'skips-words', mode: game.mode } as const] : []),
    ],
  };
}

const percent = (share: number): Progress => ({ done: Math.floor(100 * share), total: 100 });

/** Each opener is one word or a few. */
export function* rateOpeners(
  advisor: Advisor,
  question: Manner & { readonly openers: readonly string[] },
  runner: Runner<Progress>,
): Task<RatedOpeners> {
  const typed = question.openers.map((opener) => advisor.game.parseOpening(opener).join(' '));
  const openers = [...new Set(typed)].filter((opener) => opener !== '');
  if (openers.length === 0) throw new InputError('bad-word', 'Give a word to rate.');
  if (openers.length > MOST_OPENERS)
    throw new InputError('too-large', `Rate at most ${MOST_OPENERS} openers at once.`);
  const { places, isRough } = yield* placesOf(
    advisor,
    openers.filter((opener) => !opener.includes(' ')),
  );
  const rated = yield* playAll(advisor, openers, question, runner);
  const overlooksLosses =
    (isRough || rated.weighted) &&
    rated.suggestions.some(({ word, winChance }) => places.has(word) && winChance < NEARLY_ALL);
  return {
    ...rated,
    suggestions: rated.suggestions.map((each) =>
      places.has(each.word) ? { ...each, rank: places.get(each.word), rankIsEstimate: true } : each,
    ),
    notes: [...rated.notes, ...(overlooksLosses ? [{ code: 'rank-ignores-losses' } as const] : [])],
  };
}

function* bestWords({ withOptimalStrategy, game }: Advisor, count: number): Task<string[]> {
  const { suggestions } = yield* withOptimalStrategy.rank(
    positionsAfter(game, []),
    count,
    nodeBudget(game.partitioner.counter, OPENER_NODES),
  );
  return suggestions.map(({ word }) => word);
}

/** The best openings found of so many words. A sample is too noisy to order them, so on several boards the search does. */
export function* bestOpenings(
  advisor: Advisor,
  question: Manner & { readonly words: number; readonly count: number },
  runner: Runner<Progress>,
): Task<RatedOpeners> {
  const { game } = advisor;
  const { words, count } = question;
  if (hiddenWordsOf(game.rules) === 0) throw nothingHidden();
  if (count > MOST_OPENERS)
    throw new InputError('too-large', `The search gives at most ${MOST_OPENERS} openings.`);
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

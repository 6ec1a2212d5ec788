import type { IsoDate, Runner, Task } from '../../base/index.ts';
import { BACKGROUND_CAP, badOption, badWord, budgetFor, t, within } from '../../base/index.ts';
import { hasNumberedPuzzles, listOf } from '../../game/game.ts';
import { numberedPuzzleOf } from '../../game/puzzle.ts';
import { openingOf, type Setup } from '../../game/setup.ts';
import {
  guessLimitOf,
  hiddenWordsOf,
  playRows,
  type Mode,
  type Row,
  type UnknownWord,
} from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { isInWordList, unknownWord } from '../../solver/legality.ts';
import { playGame } from '../../solver/play-game.ts';
import { turnAfter } from '../../solver/turn.ts';
import { LISTS } from '../../words/lists/lists.ts';
import { customList, entriesOf, hasWord } from '../../words/word-list.ts';
import { openingRows } from '../advice/rank.ts';
import { reviewRow } from './review-row.ts';
import { luckScoreOf, skillOf } from './scores.ts';
import { ReviewSearch } from './search.ts';
import type { AnswerNote, ReviewQuestion, ReviewRow, Typical } from './types.ts';
import { simulatedPlayers, typicalOf } from './typical.ts';

/** Guesses taken + `stillExpected` = `bestExpected` + `totalCost` − `totalLuck`. */
export interface Review {
  /** The answer of the first board. */
  readonly answer: string;
  readonly answers: readonly string[];
  /** The day of the New York Times puzzle that the game is taken to be. */
  readonly date?: IsoDate;
  readonly won: boolean;
  readonly limit: number;
  /** The two scores, from 0 to 100. The luck of a row, and `totalLuck`, are in guesses instead. */
  readonly skill: number;
  readonly luck: number;
  readonly rows: readonly ReviewRow[];
  readonly bestExpected: number;
  readonly totalCost: number;
  readonly totalLuck: number;
  /** The guesses that best play would still need, where the answer was not found. */
  readonly stillExpected: number;
  readonly mode: Mode;
  readonly keptHardMode: boolean;
  /** The best guesses are those among everyday words. */
  readonly everyday?: true;
  /** Only a game like those that the model was fitted to has it. */
  readonly typical?: Typical;
  readonly notes: readonly (UnknownWord | AnswerNote)[];
  readonly solverGuesses: readonly string[];
}

const CACHE_BYTES = 64 * 2 ** 20;
/** The seconds for each longer search. Together they come to about the cap on background work. */
const LONGER_SEARCHES = [3, 9];

/** Adds an answer that the list lacks. If the words have different chances, it gets the lowest. */
function withAnswer(advisor: Advisor, answer: string): Advisor {
  const { list } = advisor.game;
  if (hasWord(list, list.answers, answer)) return advisor;
  const answers = [
    ...entriesOf(list, list.answers),
    { word: answer, frequency: 1, chance: list.chances && 1e-6 },
  ];
  const wider = customList(list.alphabet, list.index.length, answers, entriesOf(list, list.guesses));
  return advisor.on({ ...wider, isModelled: list.isModelled }, CACHE_BYTES);
}

/** Reviews a game. Behind a screen it reports a quick review first, then searches longer while that could change it. */
export function* review(
  advisor: Advisor,
  { effort, ...played }: ReviewQuestion,
  { now, report }: Runner<Review>,
): Task<Review> {
  let latest = yield* reviewWith(advisor, played, effort === 'background' ? undefined : effort);
  if (effort !== 'background') return latest.review;
  const cap = budgetFor(BACKGROUND_CAP.seconds, now, advisor.game.partitioner.counter);
  for (const seconds of LONGER_SEARCHES) {
    if (!latest.wasCutShort) break;
    report?.(latest.review);
    latest = (yield* within(cap, reviewWith(advisor, played, seconds))) ?? { ...latest, wasCutShort: false };
  }
  return latest.review;
}

function gameIn({ game, listInfo }: Advisor, played: ReviewQuestion): { answers: string[]; rows: Row[] } {
  const hidden = hiddenWordsOf(game.rules);
  if (hidden === 0)
    throw badOption(t('A review covers games with hidden words, and not one against an opponent.'));
  if (played.guesses.length === 0) throw badWord(t('A review needs the words that were played.'));
  if (played.isLost && !listInfo.puzzle?.answer)
    throw badWord(t('That game was not won, so its answer is needed too.'), {
      reason: 'missed-answer',
    });
  const given = played.answers ?? [listInfo.puzzle?.answer ?? played.guesses.at(-1)!];
  if (given.length !== hidden)
    throw badWord(
      t(
        'This game has {hidden, plural, one {# board} other {# boards}}. Give the answer of each, in their order.',
        { hidden },
      ),
    );
  const [answers, guesses] = [given, played.guesses].map((words) =>
    words.map((word) => game.parseWord(word)),
  );
  return { answers, rows: playRows(guesses, answers, game.alphabet) };
}

/** Warns where the past answers suggest that the game is of another day than it is taken for. */
function noteOnAnswer({ listInfo }: Advisor, answer: string, isFound: boolean): AnswerNote[] {
  const { puzzle, used } = listInfo;
  if (puzzle?.answer)
    return isFound && puzzle.answer === answer
      ? []
      : [{ code: 'recorded-answer', word: puzzle.answer, date: puzzle.date }];
  const date = used?.get(answer);
  return puzzle || typeof date !== 'string' ? [] : [{ code: 'repeated-answer', word: answer, date }];
}

/** The typical player was fitted to the New York Times game: its kind of answers, one board and six guesses. */
function isLikeTheCrowds({ game, puzzle }: Setup): boolean {
  const list = listOf(game);
  const isUsual = hasNumberedPuzzles(game) && guessLimitOf(game) === 6 && !puzzle.startsWith && !game.allowed;
  return isUsual && list !== undefined && LISTS[list].hasTypicalPlayer === true;
}

function* reviewWith(
  anyAdvisor: Advisor,
  played: ReviewQuestion,
  effort?: number | 'exact',
): Task<{ review: Review; wasCutShort: boolean }> {
  const { answers, rows: playedRows } = gameIn(anyAdvisor, played);
  const guesses = playedRows.map(({ guess }) => guess);
  const advisor = answers.reduce(withAnswer, anyAdvisor.withOptimalStrategy);
  const { limit, mode, keepsToEveryday } = advisor.game;
  const search = new ReviewSearch(advisor, effort);
  const isUnknown = (word: string): boolean => !isInWordList(anyAdvisor.game, word);
  const opened = openingRows(openingOf(played.setup), guesses);

  const unfinished = turnAfter(advisor, playedRows);
  const stillExpected = unfinished ? (yield* search.best(unfinished.boards)).top[0].expectedGuesses : 0;
  const rows: ReviewRow[] = [];
  // From the last row back, since a row's luck depends on what was expected after it.
  for (let count = playedRows.length; count > 0; count--) {
    const expectedAfter = rows.at(0)?.bestExpected ?? stillExpected;
    const row = yield* reviewRow(search, playedRows.slice(0, count), expectedAfter, count <= opened);
    const isBeyondList = answers.includes(row.guess) && isUnknown(row.guess);
    rows.unshift(isBeyondList ? { ...row, verdict: 'unknown-answer' } : row);
  }

  const solver = yield* playGame(advisor.game, answers, [], function* (_, boards) {
    return (yield* search.best(boards)).top[0].word;
  });
  const totalLuck = rows.reduce((sum, { luck }) => sum + luck, 0);
  const won = !unfinished && guesses.length <= limit;
  const review: Review = {
    answer: answers[0],
    answers,
    date: numberedPuzzleOf(played.setup),
    won,
    limit,
    skill: skillOf(rows),
    luck: luckScoreOf(totalLuck),
    rows,
    bestExpected: rows[0].bestExpected,
    totalCost: rows.reduce((sum, { cost }) => sum + cost, 0),
    totalLuck,
    stillExpected,
    mode,
    everyday: keepsToEveryday || undefined,
    typical: isLikeTheCrowds(played.setup)
      ? typicalOf(simulatedPlayers(anyAdvisor.game)(answers[0]), won ? guesses.length : undefined)
      : undefined,
    notes: [
      ...[...new Set([...guesses, ...answers])]
        .filter(isUnknown)
        .map((word) => unknownWord(anyAdvisor.game, word)),
      ...noteOnAnswer(anyAdvisor, answers[0], !unfinished),
    ],
    keptHardMode: rows.every(({ hardModeBreak }) => hardModeBreak === undefined),
    solverGuesses: solver.rows.map(({ guess }) => guess),
  };
  return { review, wasCutShort: search.wasCutShort };
}

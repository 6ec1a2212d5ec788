// The two tables of all that an engine can be asked. protocol.ts derives the types of requests from them.
import type { DateOrder, IsoDate, Progress, Runner, Scheduler, Task } from '../base/index.ts';
import { badOption, t, unlessBad } from '../base/index.ts';
import { assess, buckets } from '../features/advice/assess.ts';
import { rarerGuess } from '../features/advice/outlook.ts';
import { rank } from '../features/advice/rank.ts';
import { summarizePosition } from '../features/advice/summary.ts';
import type { BacktestQuestion, MonthQuestion } from '../features/evaluate/backtest.ts';
import { backtest, replayMonth, replayWords } from '../features/evaluate/backtest.ts';
import { evaluate } from '../features/evaluate/evaluate.ts';
import type { Evaluation } from '../features/evaluate/evaluation.ts';
import { solve } from '../features/evaluate/solve.ts';
import { findWords, type FindQuestion } from '../features/find/find.ts';
import { inferGuessesFromGrid } from '../features/group/infer-guesses.ts';
import { answerClues } from '../features/hints/answer-clues.ts';
import { cheatSheet } from '../features/openers/cheat-sheet.ts';
import { bestOpenings, rateOpeners } from '../features/openers/openers.ts';
import { planProof, proveOpener, rateGuesses } from '../features/openers/proof.ts';
import { searchRankTable } from '../features/openers/ranks.ts';
import { move, recordedAnswer, reveal } from '../features/practice/practice.ts';
import { review } from '../features/review/review.ts';
import type { Pixels } from '../features/screenshot/pixels.ts';
import { readScreenshot } from '../features/screenshot/read-screenshot.ts';
import { alphabetOf, type Game } from '../game/game.ts';
import { lacksFirstLetter, rulesOf, withFirstLetterOf } from '../game/puzzle.ts';
import { reshape, type Setup } from '../game/setup.ts';
import type { Row, Spellings } from '../rules/index.ts';
import type { Advisor } from '../solver/advisor.ts';
import { searchBook } from '../solver/book-search.ts';
import { playGames } from '../solver/play-game.ts';
import { buildSubtree } from '../solver/tree.ts';
import { usualLength, wordsOfLength } from '../words/files/word-file.ts';
import { noteOnSchedule, untilToday } from '../words/past-answers/record.ts';
import type { Files } from './files.ts';
import type { Host } from './host.ts';
import { openList } from './open-list.ts';

/** The game that a request is about. */
export interface GameContext {
  readonly setup: Setup;
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

/** What an engine keeps from one request to the next. */
export interface Workspace extends Pick<Host, 'readChat'> {
  readonly files: Files;
  advisorFor(context: GameContext): Advisor;
  /** The same, but it never uses the openers that an earlier run saved, so its results can be repeated. */
  repeatableAdvisorFor(setup: Setup): Advisor;
  /** Shares a request's jobs out among worker threads, where the host has any. */
  schedulerFor?(context: GameContext): Scheduler;
}

export type Handler<Question, Answer, Report = never> = (
  workspace: Workspace,
  question: Question,
  runner: Runner<Report>,
) => Answer | Task<Answer>;

export const isTask = <T>(value: T | Task<T>): value is Task<T> =>
  typeof (value as Partial<Task<T>>).next === 'function';

/** The fields of any request that hold words of the game. */
interface WordsOfGame {
  readonly rows?: readonly Row[];
  readonly guesses?: readonly string[];
  readonly answers?: readonly string[];
  readonly answer?: string;
  readonly opener?: string;
  readonly openers?: readonly string[];
}

/** Where the game gives the first letter, a request that names a word need not give that letter too. */
function setupWithFirstLetter(question: GameContext & WordsOfGame): Setup {
  const { rows, guesses, answers, answer, opener, openers } = question;
  const word = answers?.[0] ?? answer ?? rows?.[0]?.guess ?? guesses?.[0] ?? opener ?? openers?.[0];
  const setup = withFirstLetterOf(question.setup, word);
  if (!lacksFirstLetter(setup)) return setup;
  throw badOption(t('This game gives the first letter.'), { reason: 'no-first-letter' });
}

/** Makes a handler of a feature's function, which is given the advisor for the request's game. */
function advised<Question, Answer, Report = never>(
  feature: (advisor: Advisor, question: Question, runner: Runner<Report>) => Task<Answer> | Answer,
): Handler<GameContext & Question, Answer, Report> {
  return (workspace, question, runner) => {
    const context = { setup: setupWithFirstLetter(question), refused: question.refused };
    const advisor = workspace.advisorFor(context);
    const scheduler = workspace.schedulerFor?.(context);
    const answer = feature(advisor, { ...question, ...context }, { ...runner, scheduler });
    return isTask(answer) ? advisor.game.partitioner.counter.isolated(answer) : answer;
  };
}

const advisorsByDate =
  (workspace: Workspace, setup: Setup) =>
  (startedOn: IsoDate): Advisor =>
    workspace.repeatableAdvisorFor({ ...setup, puzzle: { ...setup.puzzle, startedOn, date: undefined } });

type FileQuestion = GameContext & { readonly file: string };

/** What the screens, the commands and the library ask. */
export const HANDLERS = {
  summary: advised(summarizePosition),
  answerClues: advised(answerClues),
  rank: advised(rank),
  assess: advised(assess),
  rarerGuess: advised(rarerGuess),
  buckets: advised(buckets),
  solve: advised(solve),
  evaluate: advised(evaluate),
  cheatSheet: advised(cheatSheet),
  rateOpeners: advised(rateOpeners),
  bestOpenings: advised(bestOpenings),
  review: advised(review),
  inferGuesses: advised(inferGuessesFromGrid),
  move: advised(move),
  reveal: advised(reveal),
  recordedAnswer: advised(recordedAnswer),
  planProof: advised(planProof),
  proveOpener: advised(proveOpener),
  searchBook: advised(searchBook),
  searchRankTable: advised(searchRankTable),

  find: (workspace: Workspace, question: GameContext & FindQuestion) =>
    findWords(workspace.advisorFor(question), question),

  /** Only loads the words, so that a bad file is reported early. */
  load: (workspace: Workspace, context: GameContext) => Boolean(workspace.advisorFor(context)),

  /** The accented spellings of the words of these lengths. */
  spellings(
    { files }: Workspace,
    { game, lengths }: { game: Game; lengths: readonly number[] },
  ): { of: Spellings } {
    const byLength = lengths.map((length) => openList(files, { ...game, length }).list.spellings());
    return { of: Object.assign({}, ...byLength) };
  },

  /** Plays the answers in the file `games`, which has either dated puzzles or bare words. */
  backtest(
    workspace: Workspace,
    question: GameContext & BacktestQuestion & { games: string },
    { now, report }: Runner<Progress>,
  ): Task<Evaluation> {
    const [{ files }, { setup, games }] = [workspace, question];
    const runner = { now, report, scheduler: workspace.schedulerFor?.({ setup }) };
    const alphabet = alphabetOf(setup.game);
    const advisorOn = advisorsByDate(workspace, setup);
    if (files.isDated(games, alphabet))
      return backtest(advisorOn, files.past(games, setup.dateOrder).past, question, runner);
    const words = wordsOfLength(files.words(games, alphabet), setup.game.length).map(({ word }) => word);
    const advisorFor = (word: string): Advisor =>
      workspace.repeatableAdvisorFor(withFirstLetterOf(setup, word));
    return replayWords(advisorFor, rulesOf(setup), words, question, runner);
  },

  /** Tells the length of most of a word file's words, and how many have it. */
  inspectWords({ files }: Workspace, { setup, file }: FileQuestion) {
    const words = files.words(file, alphabetOf(setup.game));
    const [{ byLength, hasCounts, notes }, length] = [words, usualLength(words)];
    return { length, count: byLength.get(length)!.size, hasCounts, lengths: [...byLength.keys()], notes };
  },

  inspectGames: ({ files }: Workspace, { setup, file }: FileQuestion) => ({
    isDated: files.isDated(file, alphabetOf(setup.game)),
  }),

  /** Gives the answers in a file of past answers, up to today. */
  inspectPast(
    { files }: Workspace,
    { file, today, dateOrder }: { file: string; today: IsoDate; dateOrder?: DateOrder },
  ) {
    const { past, notes } = files.past(file, dateOrder);
    return { past: untilToday(past, today), notes: [...notes, ...noteOnSchedule(file, past, today)] };
  },

  readChat: ({ readChat }: Workspace, { setup, chat }: GameContext & { chat: string | Uint8Array }) =>
    readChat!(chat, setup),

  /** Reads the rows in a screenshot, of any length. The setup's words only help with doubtful letters. */
  inspectPicture: (workspace: Workspace, { setup, pixels }: GameContext & { pixels: Pixels }) =>
    readScreenshot(pixels, workspace.files.glyphs(), setup.game.length, (length) =>
      unlessBad(() => workspace.repeatableAdvisorFor(reshape(setup, { length })).game.list),
    ),
};

/** The parts of long requests, which an engine sends to its worker threads. */
export const JOBS = {
  rateGuesses: advised(rateGuesses),
  buildSubtree: advised(buildSubtree),
  playGames: advised(playGames),
  replayMonth: (workspace: Workspace, question: GameContext & MonthQuestion) =>
    replayMonth(advisorsByDate(workspace, question.setup), question),
};

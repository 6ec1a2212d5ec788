import { datedInOrder } from '../past-answers/record.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import type { Position } from '../position/position.ts';
import type { Task } from '../position/task.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { InputError } from '../basics/input-error.ts';
import { seededRandom } from '../basics/random.ts';
import { answerDrawer } from './draw.ts';
import { standardErrorOf, summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { chooserFor, playGame } from './play-game.ts';
import type { Chooser } from './play-game.ts';
import type { Advisor } from './advisor.ts';
import { buildTree, gamesIn } from './tree.ts';

export interface EvaluateOptions {
  readonly opener?: string;
  readonly exact: boolean;
  readonly onProgress: (done: number, total: number) => void;
}

/** Plays every answer that fits the position. */
export function* evaluateAll(
  advisor: Advisor,
  start: Position,
  { opener, exact, onProgress }: EvaluateOptions,
): Task<Evaluation> {
  const { game } = advisor;
  let done = 0;
  const { tree, proven } = yield* buildTree(advisor, start, {
    opener,
    exact,
    onAnswer: () => onProgress(++done, start.candidates.length),
  });
  const played = gamesIn(tree)
    .map((guesses) => ({ answers: guesses.slice(-1), guesses }))
    .sort((a, b) => (a.answers[0] < b.answers[0] ? -1 : 1));
  const average = (figure: (guesses: number) => number): number =>
    played.reduce(
      (sum, { answers, guesses }) =>
        sum + game.chanceOf(game.partitioner.idOf(answers[0])) * figure(guesses.length),
      0,
    ) / start.chanceOf(start.candidates);
  const weighted = game.list.chances && {
    mean: average((guesses) => guesses),
    won: average((guesses) => Number(guesses <= start.guessesLeft)),
  };
  return { ...summarize(played, start.guessesLeft), proven, weighted, tree };
}

export function* evaluateSample(
  advisor: Advisor,
  boards: number,
  size: number,
  seed: number,
  options: EvaluateOptions,
): Task<Evaluation> {
  const draw = answerDrawer(advisor.game, seededRandom(seed));
  const choose = chooserFor(advisor, options.exact);
  const played: PlayedGame[] = [];
  while (played.length < size) {
    const answers = draw(boards);
    const rows = yield* playGame(advisor, answers, options.opener ? [options.opener] : [], choose);
    options.onProgress(played.push({ answers, guesses: rows.map(({ guess }) => guess) }), size);
    yield;
  }
  const evaluation = summarize(played, advisor.game.limit);
  return { ...evaluation, standardError: standardErrorOf(evaluation) };
}

export interface Backtest {
  readonly puzzles: PastAnswers;
  readonly from?: IsoDate;
  /** The player who knows the answers before this date, and no others. */
  readonly playerOn: (date: IsoDate) => Advisor;
  readonly outsider: (position: Position) => string | undefined;
}

/** Replays dated puzzles. The opener is chosen afresh on the first of each month, from what was known then. */
export function* backtest(
  { puzzles, from = '', playerOn, outsider }: Backtest,
  { opener, exact, onProgress }: EvaluateOptions,
): Task<Evaluation> {
  const dated = datedInOrder(puzzles).filter(([date]) => date >= from);
  if (dated.length === 0)
    throw new InputError('bad-file', `There are no dated puzzles to play${from && ` from ${from} on`}.`);
  let current: { advisor: Advisor; choose: Chooser } | undefined;
  const seat = (advisor: Advisor): NonNullable<typeof current> =>
    (current =
      current?.advisor.game === advisor.game
        ? current
        : { advisor, choose: chooserFor(advisor, exact, outsider) });
  const openers = new Map<IsoDate, string>();
  const played: PlayedGame[] = [];
  for (const [date, answer] of dated) {
    const month = `${date.slice(0, 8)}01`;
    if (!openers.has(month)) {
      const { advisor, choose } = seat(playerOn(month));
      openers.set(month, opener ?? (yield* choose([], [advisor.game.after([])]))!);
    }
    const { advisor, choose } = seat(playerOn(date));
    const rows = yield* playGame(advisor, [answer], [openers.get(month)!], choose);
    onProgress(
      played.push({ answers: [answer], guesses: rows.map(({ guess }) => guess), date }),
      dated.length,
    );
    yield;
  }
  return summarize(played, current!.advisor.game.limit);
}

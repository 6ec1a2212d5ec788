import { datedInOrder } from '../history/record.ts';
import type { PastAnswers } from '../history/record.ts';
import type { Position } from '../position/position.ts';
import type { Task } from '../position/task.ts';
import type { IsoDate } from '../rules/calendar.ts';
import { InputError } from '../rules/input-error.ts';
import { seededRandom } from '../rules/random.ts';
import { answerDrawer } from './draw.ts';
import { standardErrorOf, summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { chooserFor, playGame } from './play-game.ts';
import type { Chooser } from './play-game.ts';
import type { Player } from './player.ts';
import { buildTree, gamesIn } from './tree.ts';

export interface EvaluateOptions {
  readonly opener?: string;
  readonly exact: boolean;
  readonly onProgress: (done: number, total: number) => void;
}

/** Plays every answer that fits the position. */
export function* evaluateAll(
  player: Player,
  start: Position,
  { opener, exact, onProgress }: EvaluateOptions,
): Task<Evaluation> {
  const { game } = player;
  let done = 0;
  const { tree, proven } = yield* buildTree(player, start, {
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
        sum + game.chanceOf(game.lexicon.idOf(answers[0])) * figure(guesses.length),
      0,
    ) / start.chanceOf(start.candidates);
  const weighted = game.list.chances && {
    mean: average((guesses) => guesses),
    won: average((guesses) => Number(guesses <= start.guessesLeft)),
  };
  return { ...summarize(played, start.guessesLeft), proven, weighted, tree };
}

export function* evaluateSample(
  player: Player,
  boards: number,
  size: number,
  seed: number,
  options: EvaluateOptions,
): Task<Evaluation> {
  const draw = answerDrawer(player.game, seededRandom(seed));
  const choose = chooserFor(player, options.exact);
  const played: PlayedGame[] = [];
  while (played.length < size) {
    const answers = draw(boards);
    const rows = yield* playGame(player, answers, options.opener ? [options.opener] : [], choose);
    options.onProgress(played.push({ answers, guesses: rows.map(({ guess }) => guess) }), size);
    yield;
  }
  const evaluation = summarize(played, player.game.limit);
  return { ...evaluation, standardError: standardErrorOf(evaluation) };
}

export interface Backtest {
  readonly puzzles: PastAnswers;
  readonly from?: IsoDate;
  /** The player who knows the answers before this date, and no others. */
  readonly playerOn: (date: IsoDate) => Player;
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
  let current: { player: Player; choose: Chooser } | undefined;
  const seat = (player: Player): NonNullable<typeof current> =>
    (current =
      current?.player.game === player.game
        ? current
        : { player, choose: chooserFor(player, exact, outsider) });
  const openers = new Map<IsoDate, string>();
  const played: PlayedGame[] = [];
  for (const [date, answer] of dated) {
    const month = `${date.slice(0, 8)}01`;
    if (!openers.has(month)) {
      const { player, choose } = seat(playerOn(month));
      openers.set(month, opener ?? (yield* choose([], [player.game.after([])]))!);
    }
    const { player, choose } = seat(playerOn(date));
    const rows = yield* playGame(player, [answer], [openers.get(month)!], choose);
    onProgress(
      played.push({ answers: [answer], guesses: rows.map(({ guess }) => guess), date }),
      dated.length,
    );
    yield;
  }
  return summarize(played, current!.player.game.limit);
}

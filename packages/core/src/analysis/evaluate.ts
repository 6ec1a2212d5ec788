import { InputError } from '../basics/input-error.ts';
import { seededRandom } from '../basics/random.ts';
import type { Task } from '../basics/task.ts';
import type { Position } from '../position/position.ts';
import type { Row } from '../rules/row.ts';
import { hiddenWordsOf } from '../rules/rules.ts';
import type { Advisor } from './advisor.ts';
import { answerDrawer } from './draw.ts';
import { standardErrorOf, summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { chooserFor, playGame } from './play-game.ts';
import { buildTree, gamesIn } from './tree.ts';
import { positionsAfter } from './turn.ts';

export interface PlayOptions {
  readonly opener?: string;
  readonly exact?: boolean;
}

export interface EvaluateQuestion extends PlayOptions {
  readonly rows: readonly Row[];
  readonly sample?: { readonly size: number; readonly seed: number };
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

type OnProgress = ((progress: Progress) => void) | undefined;

/** Plays every answer that fits the position. */
function* evaluateAll(
  advisor: Advisor,
  start: Position,
  { opener, exact = false }: PlayOptions,
  onProgress: OnProgress,
): Task<Evaluation> {
  const { game } = advisor;
  let done = 0;
  const { tree, proven } = yield* buildTree(advisor, start, {
    opener,
    exact,
    onAnswer: () => onProgress?.({ done: ++done, total: start.candidates.length }),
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

function* evaluateSample(
  advisor: Advisor,
  { size, seed }: NonNullable<EvaluateQuestion['sample']>,
  { opener, exact = false }: PlayOptions,
  onProgress: OnProgress,
): Task<Evaluation> {
  const draw = answerDrawer(advisor.game, seededRandom(seed));
  const choose = chooserFor(advisor, exact);
  const played: PlayedGame[] = [];
  while (played.length < size) {
    const { rows, answers } = yield* playGame(advisor.game, draw(), opener ? [opener] : [], choose);
    played.push({ answers, guesses: rows.map(({ guess }) => guess) });
    onProgress?.({ done: played.length, total: size });
    yield;
  }
  const evaluation = summarize(played, advisor.game.limit);
  return { ...evaluation, standardError: standardErrorOf(evaluation) };
}

export function* evaluate(
  advisor: Advisor,
  { rows, sample, opener, exact }: EvaluateQuestion,
  onProgress: OnProgress,
): Task<Evaluation> {
  const { game } = advisor;
  const hidden = hiddenWordsOf(game.rules);
  if (hidden === 0)
    throw new InputError('bad-option', 'This game has no answers to evaluate.', { reason: 'nothing-hidden' });
  const options = { exact, opener: opener === undefined ? undefined : game.parseWord(opener) };
  if (sample) return yield* evaluateSample(advisor, sample, options, onProgress);
  if (hidden > 1)
    throw new InputError('bad-option', 'Several boards have too many games to play them all.', {
      reason: 'too-many-games',
    });
  const [start] = positionsAfter(game, rows);
  if (start.candidates.length === 0) throw new InputError('bad-feedback', 'No word fits these rows.');
  return yield* evaluateAll(advisor, start, options, onProgress);
}

import { InputError } from '../basics/input-error.ts';
import { seededRandom } from '../basics/random.ts';
import { ALONE } from '../basics/task.ts';
import type { Runner, Task } from '../basics/task.ts';
import { modeViolation } from '../rules/mode.ts';
import type { Row } from '../rules/row.ts';
import { hiddenWordsOf } from '../rules/rules.ts';
import type { Advisor } from './advisor.ts';
import { answerDrawer } from './draw.ts';
import { standardErrorOf, summarize } from './evaluation.ts';
import type { Evaluation, PlayedGame } from './evaluation.ts';
import { isListedGuess } from './objections.ts';
import { chooserFor, playGames } from './play-game.ts';
import type { GamesQuestion } from './play-game.ts';
import { buildTree, gamesIn } from './tree.ts';
import { positionsAfter } from './turn.ts';

export interface EvaluateQuestion {
  readonly rows: readonly Row[];
  readonly opener?: string;
  readonly exact?: boolean;
  readonly sample?: { readonly size: number; readonly seed: number };
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

const GAMES_PER_PART = 5;

/** Plays every answer that fits the position. */
function* evaluateAll(
  advisor: Advisor,
  { rows, opener: typed, exact }: EvaluateQuestion,
  { report, crew }: Runner<Progress>,
): Task<Evaluation> {
  const { game } = advisor;
  const opener = typed === undefined ? undefined : game.parseWord(typed);
  const [start] = positionsAfter(game, rows);
  if (start.candidates.length === 0) throw new InputError('bad-feedback', 'No word fits these rows.');
  if (start.isSolved) throw new InputError('bad-feedback', 'That game is won: nothing is left to play.');
  const violation = opener && modeViolation(game.mode, opener, start.attempts, game.alphabet);
  if (violation)
    throw new InputError(
      'bad-word',
      `${game.alphabet.display(opener)} breaks ${game.mode} mode: ${violation}.`,
    );
  let done = 0;
  const onBranch = (answers: number): void =>
    report?.({ done: (done += answers), total: start.candidates.length });
  const { tree, proven } = yield* buildTree(advisor, start, { opener, exact, crew, onBranch });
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
  // The game would refuse an opener that is not on its list, so no proof can rest on one.
  return {
    ...summarize(played, start.guessesLeft),
    proven: proven && (opener === undefined || isListedGuess(game, opener)),
    everyday: game.keepsToEveryday || undefined,
    weighted,
    tree,
  };
}

/** @param hidden The answers of each game. */
export function* playEach(
  advisor: Advisor,
  hidden: GamesQuestion['hidden'],
  { opener, exact }: Pick<EvaluateQuestion, 'opener' | 'exact'>,
  { report, crew = ALONE }: Pick<Runner<Progress>, 'report' | 'crew'>,
): Task<PlayedGame[]> {
  const { game } = advisor;
  const first = game.parseWord(opener ?? (yield* chooserFor(advisor, exact)([], positionsAfter(game, [])))!);
  const played: PlayedGame[] = [];
  let [given, done] = [0, 0];
  yield* crew<GamesQuestion & { from: number }, PlayedGame[]>({
    kind: 'playGames',
    next() {
      const [from, part] = [given, hidden.slice(given, (given += GAMES_PER_PART))];
      return part.length > 0 ? { from, hidden: part, opener: first, exact } : undefined;
    },
    here: (part) => playGames(advisor, part),
    take(games, { from }) {
      games.forEach((each, i) => (played[from + i] = each));
      report?.({ done: (done += games.length), total: hidden.length });
    },
  });
  return played;
}

export function* evaluate(
  advisor: Advisor,
  question: EvaluateQuestion,
  runner: Runner<Progress>,
): Task<Evaluation> {
  const { game } = advisor;
  const { sample } = question;
  const hidden = hiddenWordsOf(game.rules);
  if (hidden === 0)
    throw new InputError('bad-option', 'This game has no answers to evaluate.', { reason: 'nothing-hidden' });
  if (hidden > 1 && !sample)
    throw new InputError('bad-option', 'Several boards make too many games.', { reason: 'too-many-games' });
  if (!sample) return yield* evaluateAll(advisor, question, runner);

  const draw = answerDrawer(game, seededRandom(sample.seed));
  const drawn = Array.from({ length: sample.size }, draw);
  const evaluation = summarize(yield* playEach(advisor, drawn, question, runner), game.limit);
  return { ...evaluation, standardError: standardErrorOf(evaluation) };
}

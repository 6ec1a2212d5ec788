import type { InputError, Progress, Runner, Task } from '../../base/index.ts';
import { badOption, seededRandom, SINGLE_THREAD, t } from '../../base/index.ts';
import { hiddenWordsOf } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { isInWordList } from '../../solver/legality.ts';
import { openingFor, playGames, type GamesQuestion, type PlayedGame } from '../../solver/play-game.ts';
import { gamesIn, treeAfterRows, type TreeQuestion } from '../../solver/tree.ts';
import { answerDrawer } from '../practice/practice.ts';
import { standardErrorOf, summarize, type Evaluation } from './evaluation.ts';

export interface EvaluateQuestion extends TreeQuestion {
  readonly sample?: { readonly size: number; readonly seed: number };
}

const GAMES_PER_PART = 5;

export const nothingHidden = (): InputError =>
  badOption(t('This game has no answers to evaluate.'), { reason: 'nothing-hidden' });

/** Plays every answer that fits the position. */
function* evaluateAll(
  advisor: Advisor,
  question: EvaluateQuestion,
  runner: Runner<Progress>,
): Task<Evaluation> {
  const { game } = advisor;
  const { tree, proven, start } = yield* treeAfterRows(advisor, question, runner);
  const played = gamesIn(tree)
    .map((guesses) => ({ answers: guesses.slice(-1), guesses }))
    .sort((a, b) => (a.answers[0] < b.answers[0] ? -1 : 1));
  const average = (figure: (guesses: number) => number): number =>
    played.reduce(
      (sum, { answers, guesses }) => sum + game.chanceOf(game.idOf(answers[0])) * figure(guesses.length),
      0,
    ) / start.chanceOf(start.candidates);
  const weighted = game.list.chances && {
    mean: average((guesses) => guesses),
    won: average((guesses) => Number(guesses <= start.guessesLeft)),
  };
  // The game would refuse an opener that is not on its list, so no proof can rest on one.
  return {
    ...summarize(played, start.guessesLeft),
    proven: proven && game.parseOpening(question.opener).every((word) => isInWordList(game, word)),
    ...game.proofScope,
    weighted,
    tree,
  };
}

/** @param hidden The answers of each game. */
export function* playEach(
  advisor: Advisor,
  hidden: GamesQuestion['hidden'],
  { opener, exact }: Pick<EvaluateQuestion, 'opener' | 'exact'>,
  { report, scheduler = SINGLE_THREAD }: Pick<Runner<Progress>, 'report' | 'scheduler'>,
): Task<PlayedGame[]> {
  const opening = yield* openingFor(advisor, { opener, exact });
  const played: PlayedGame[] = [];
  let [given, done] = [0, 0];
  yield* scheduler<GamesQuestion & { from: number }, PlayedGame[]>({
    kind: 'playGames',
    next() {
      const [from, part] = [given, hidden.slice(given, (given += GAMES_PER_PART))];
      return part.length > 0 ? { from, hidden: part, opening, exact } : undefined;
    },
    runLocally: (part) => playGames(advisor, part),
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
  if (hidden === 0) throw nothingHidden();
  if (hidden > 1 && !sample)
    throw badOption(t('Several boards make too many games.'), { reason: 'too-many-games' });
  if (!sample) return yield* evaluateAll(advisor, question, runner);

  const draw = answerDrawer(game, seededRandom(sample.seed));
  const drawn = Array.from({ length: sample.size }, draw);
  const evaluation = summarize(yield* playEach(advisor, drawn, question, runner), game.limit);
  return { ...evaluation, standardError: standardErrorOf(evaluation) };
}

// Checks the typical player against a real crowd, and the skill score against a real player's games.
import { readFileSync } from 'node:fs';
import {
  FITTED_MODEL,
  Files,
  Resolver,
  simulatedPlayers,
  type PlayerModel,
  type Review,
} from '@wordle-solver/core';
import { finish, groupedBy, seededRandom } from '@wordle-solver/core/base';
import { setupOf, type Options } from '@wordle-solver/core/game';
import { newEngine, readData, report } from './measure.ts';

const tableIn = (path: string): string[][] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split('\t'));
const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

interface Puzzle {
  readonly answer: string;
  readonly mean: number;
  readonly lost: number;
}

function agreement(
  simulate: (answer: string) => number[],
  puzzles: readonly Puzzle[],
): Record<'correlation' | 'error' | 'lost' | 'loss', number> {
  const games = puzzles.map(({ answer }) => simulate(answer));
  const [model, real] = [games.map(meanOf), puzzles.map(({ mean }) => mean)];
  const covariance = (a: number[], b: number[]): number =>
    meanOf(a.map((value, i) => value * b[i])) - meanOf(a) * meanOf(b);
  const errors = model.map((mean, i) => mean - real[i]);
  const lost = meanOf(games.flat().map((guesses) => Number(guesses === 7)));
  return {
    correlation: covariance(model, real) / Math.sqrt(covariance(model, model) * covariance(real, real)),
    error: meanOf(errors.map(Math.abs)),
    lost,
    loss:
      meanOf(errors.map((error) => error ** 2)) +
      200 * (lost - meanOf(puzzles.map((each) => each.lost))) ** 2,
  };
}

/** Coordinate descent, in which each step multiplies one parameter. */
function fitted(lossOf: (model: PlayerModel) => number): PlayerModel {
  let [model, least] = [FITTED_MODEL, lossOf(FITTED_MODEL)];
  for (const step of [1.5, 1.2])
    for (const name of Object.keys(model) as (keyof PlayerModel)[])
      for (const factor of [step, 1 / step])
        for (;;) {
          const next = { ...model, [name]: Number((model[name] * factor).toPrecision(2)) };
          const loss = lossOf(next);
          if (loss >= least) break;
          [model, least] = [next, loss];
        }
  return model;
}

/** @param path Columns: date, answer, and the percentages that took 1 to 6 guesses or lost. */
export function crowd(path: string, fits = false): void {
  const puzzles = tableIn(path).map(([, answer, ...cells]): Puzzle => {
    const shares = cells.map((cell) => Number(cell) / (7 * meanOf(cells.map(Number))));
    return { answer, mean: 7 * meanOf(shares.map((share, i) => share * (i + 1))), lost: shares[6] };
  });
  const { game } = new Resolver(new Files({ readData, now: Date.now }), 64).resolve({
    setup: setupOf({ list: 'original' }),
  });
  const [odd, even] = [0, 1].map((rest) => puzzles.filter((_, i) => i % 2 === rest));
  const model = fits ? fitted((each) => agreement(simulatedPlayers(game, each), odd).loss) : FITTED_MODEL;
  if (fits) console.log(model);
  for (const [label, part] of Object.entries({
    'all puzzles': puzzles,
    'odd rows': odd,
    'even rows': even,
  })) {
    const { correlation, error, lost } = agreement(simulatedPlayers(game, model), part);
    report(
      `typical player, ${label}`,
      `correlation ${correlation.toFixed(3)}, mean error ${error.toFixed(3)}, ${(100 * lost).toFixed(1)}% lost`,
    );
  }
}

const SIMULATED_GAMES = 40;

/** @param path Columns: date, answer, mode and words. */
export function skill(path: string): void {
  const engine = newEngine();
  const review = (guesses: readonly string[], answer: string, options: Options = {}): Review =>
    finish(engine.run({ kind: 'review', setup: setupOf(options), guesses, answers: [answer] }));
  const games = tableIn(path).map(([, answer, mode, words]) => ({ answer, mode, guesses: words.split(' ') }));
  const won = groupedBy(
    games.filter(({ answer, guesses }) => guesses.at(-1) === answer),
    ({ guesses }) => guesses.length,
  );
  for (const taken of [3, 6]) {
    const skills = won
      .get(taken)!
      .map(({ guesses, answer, mode }) => review(guesses, answer, { mode } as Options).skill);
    report(`skill, ${skills.length} games of ${taken} guesses`, meanOf(skills).toFixed(1));
  }
  const random = seededRandom(1);
  const anyAnswer = (): string => games[Math.floor(random() * games.length)].answer;
  const scores = Array.from({ length: SIMULATED_GAMES }, () => {
    const answer = anyAnswer();
    const careless = review(
      [...new Set([anyAnswer(), anyAnswer(), anyAnswer(), anyAnswer(), anyAnswer()])]
        .filter((word) => word !== answer)
        .concat(answer),
      answer,
    );
    return [careless.skill, review(careless.solverGuesses, answer).skill];
  });
  report(
    'skill, five random words and then the answer',
    meanOf(scores.map(([careless]) => careless)).toFixed(1),
  );
  report("skill, the solver's own games", meanOf(scores.map(([, own]) => own)).toFixed(1));
}

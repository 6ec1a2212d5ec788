import { attemptFor, finish, rowsOf, sameFeedback, seededRandom, setupOf, TILES } from '@wordle-solver/core';
import type { Attempt, BoardSummary } from '@wordle-solver/core';
import { newEngine, report } from './measure.ts';

const GAMES = 500;

/** Three random answers are guessed against a fourth, and then one tile is changed. */
export function repairs(): void {
  const engine = newEngine();
  for (const list of ['original', 'nyt'] as const) {
    const setup = setupOf({ list });
    const surveyAfter = (attempts: readonly Attempt[], shown: number): BoardSummary =>
      finish(engine.run({ kind: 'summary', setup, rows: rowsOf(attempts), shown })).boards[0];
    const words = surveyAfter([], Infinity).candidates.flatMap(({ word, likely }) => (likely ? word : []));
    const random = seededRandom(1);
    const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
    const tally = { stuck: 0, first: 0, topThree: 0 };
    for (let played = 0; played < GAMES; played++) {
      const answer = pick(words);
      const others = words.filter((word) => word !== answer);
      const truth = [0, 1, 2].map(() => attemptFor(pick(others), answer));
      const [row, place] = [pick([0, 1, 2]), pick([0, 1, 2, 3, 4])];
      const { guess, feedback } = truth[row];
      const entered = truth.with(row, {
        guess,
        feedback: feedback.with(place, pick(TILES.filter((tile) => tile !== feedback[place]))),
      });
      const board = surveyAfter(entered, 0);
      if (board.candidateCount > 0 && !board.unconfirmed) continue;
      const rank = board.repairs.findIndex(
        (repair) =>
          repair.row === row &&
          repair.attempt.guess === guess &&
          sameFeedback(repair.attempt.feedback, feedback),
      );
      tally.stuck++;
      tally.first += Number(rank === 0);
      tally.topThree += Number(rank >= 0 && rank < 3);
    }
    const share = (count: number): string => `${count} (${((100 * count) / tally.stuck).toFixed(1)}%)`;
    report(
      `repairs, ${list}`,
      `no word fits in ${tally.stuck} of ${GAMES}`,
      `first ${share(tally.first)}`,
      `top three ${share(tally.topThree)}`,
    );
  }
}

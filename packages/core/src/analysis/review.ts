import { InputError } from '../basics/input-error.ts';
import type { Position } from '../position/position.ts';
import type { Budget, Task } from '../position/task.ts';
import { attemptFor, fits } from '../rules/feedback.ts';
import { modeViolation } from '../rules/mode.ts';
import { displayWord } from '../rules/word.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';
import { playGame } from './play-game.ts';
import { explainRow } from './review-row.ts';
import type { RowFigures } from './review-row.ts';

export interface ReviewRow extends RowFigures {
  readonly why: string;
}

/** Guesses taken + `stillExpected` = `bestExpected` + `totalCost` − `totalLuck`. */
export interface Review {
  readonly answer: string;
  readonly won: boolean;
  readonly limit: number;
  readonly rows: readonly ReviewRow[];
  readonly bestExpected: number;
  readonly totalCost: number;
  readonly totalLuck: number;
  /** The guesses that best play would still need, where the answer was not found. */
  readonly stillExpected: number;
  readonly keptHardMode: boolean;
  readonly solverGuesses: readonly string[];
}

type Searched = Suggestion & Required<Pick<Suggestion, 'expectedGuesses' | 'winChance'>>;

const isSearched = (suggestion: Suggestion | undefined): suggestion is Searched =>
  suggestion?.expectedGuesses !== undefined;
const isBetter = (a: Searched, b: Searched): boolean =>
  (b.winChance - a.winChance || a.expectedGuesses - b.expectedGuesses) <= 0;

/** A search that comes back without figures gets more time, twice, before the list counts as too large. */
function* insist(
  search: (budget: Budget) => Task<Suggestion | undefined>,
  budgetOf: (times: number) => Budget,
): Task<Searched> {
  for (const times of [1, 5, 25]) {
    const suggestion = yield* search(budgetOf(times));
    if (isSearched(suggestion)) return suggestion;
  }
  throw new InputError('too-large', 'This list is too large to review in the time.', {
    reason: 'out-of-time',
  });
}

/** @param budgetFor Gives a share of the time that the review has left. */
export function* reviewGame(
  anyAdvisor: Advisor,
  guesses: readonly string[],
  answer: string,
  budgetFor: (share: number, row: number) => Budget,
): Task<Review> {
  const advisor = anyAdvisor.expert;
  const early = guesses.indexOf(answer);
  if (early >= 0 && early < guesses.length - 1)
    throw new InputError('bad-word', `The game ended on row ${early + 1}, with ${displayWord(answer)}.`);
  const attempts = guesses.map((guess) => attemptFor(guess, answer));
  const positions = [...attempts.keys(), attempts.length].map((row) =>
    advisor.game.after(attempts.slice(0, row)),
  );

  let proven = false;
  const bestAt = (position: Position, share: number): Task<Searched> =>
    insist(
      function* (budget) {
        const ranking = yield* advisor.rank([position], 1, budget);
        proven = ranking.proven;
        return ranking.suggestions[0];
      },
      (times) => budgetFor(share * times, position.attempts.length),
    );

  const steps: { best: Searched; played: Searched; estimate: boolean }[] = [];
  // The later rows are quick, which leaves most of the time for the opener.
  for (const [row, guess] of [...guesses.entries()].reverse()) {
    const share = [0.45, 0.2].at(row) ?? 0.05;
    const best = yield* bestAt(positions[row], share);
    const played =
      best.word === guess
        ? best
        : yield* insist(
            (budget) => advisor.rate(positions[row], guess, budget),
            (times) => budgetFor(2 * share * times, row),
          );
    steps.unshift({
      best: isBetter(played, best) ? played : best,
      played,
      estimate: !proven || !played.exact,
    });
  }
  const stillExpected = early >= 0 ? 0 : (yield* bestAt(positions[guesses.length], 0.05)).expectedGuesses;

  const rows = steps.map(({ best, played, estimate }, row): ReviewRow => {
    const before = attempts.slice(0, row);
    const figures: RowFigures = {
      ...attempts[row],
      candidatesBefore: positions[row].candidates.length,
      candidatesAfter: positions[row + 1].candidates.length,
      best: best.word,
      bestExpected: best.expectedGuesses,
      expected: played.expectedGuesses,
      cost: played.expectedGuesses - best.expectedGuesses,
      luck: played.expectedGuesses - 1 - (steps.at(row + 1)?.best.expectedGuesses ?? stillExpected),
      winChance: played.winChance,
      bestWinChance: best.winChance,
      fitsClues: fits(played.word, before),
      hardModeBreak: modeViolation('hard', played.word, before),
      estimate,
    };
    return { ...figures, why: explainRow(figures, positions[row]) };
  });

  const solverRows = yield* playGame(advisor, [answer], [], function* (before, [position]) {
    return (yield* advisor.rank([position], 1, budgetFor(0.05, before.length))).suggestions[0].word;
  });
  return {
    answer,
    won: early >= 0 && guesses.length <= advisor.game.limit,
    limit: advisor.game.limit,
    rows,
    bestExpected: rows[0].bestExpected,
    totalCost: rows.reduce((sum, { cost }) => sum + cost, 0),
    totalLuck: rows.reduce((sum, { luck }) => sum + luck, 0),
    stillExpected,
    keptHardMode: rows.every(({ hardModeBreak }) => hardModeBreak === undefined),
    solverGuesses: solverRows.map(({ guess }) => guess),
  };
}

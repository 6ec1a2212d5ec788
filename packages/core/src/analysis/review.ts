import { InputError } from '../basics/input-error.ts';
import { timeBudget, UNLIMITED } from '../basics/task.ts';
import type { Budget, Clock, Effort, Runner, Task } from '../basics/task.ts';
import { customList, entriesOf, hasWord } from '../dictionary/word-list.ts';
import type { Position } from '../position/position.ts';
import { attemptFor, fits } from '../rules/feedback.ts';
import { modeViolation } from '../rules/mode.ts';
import { requireOrdinary } from '../rules/rules.ts';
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

/** Leaves room for loading and for slow machines within two seconds. */
const SECONDS = 1.2;
const EXACT_SECONDS = 60;
const CACHE_BYTES = 64 * 2 ** 20;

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

/** An answer that the list lacks joins it, as the least likely word where they differ. */
function knowing(advisor: Advisor, answer: string): Advisor {
  const { list } = advisor.game;
  if (hasWord(list, list.answers, answer)) return advisor;
  const answers = [
    ...entriesOf(list, list.answers),
    { word: answer, frequency: 1, chance: list.chances && 1e-6 },
  ];
  return advisor.on(
    customList(list.alphabet, list.index.length, answers, entriesOf(list, list.guesses)),
    CACHE_BYTES,
  );
}

/** Gives a row a share of the time that the review has left. */
function budgetsFor(now: Clock, effort: Effort = SECONDS): (share: number, row: number) => Budget {
  // Proving an opener takes minutes, so even an exact review gives that row a limit.
  const deadline = now() + 1000 * (effort === 'exact' ? EXACT_SECONDS : effort);
  return (share, row) =>
    effort === 'exact' && row > 0
      ? UNLIMITED
      : timeBudget(now, share * Math.max(0.1, (deadline - now()) / 1000));
}

export function* review(
  anyAdvisor: Advisor,
  question: { guesses: readonly string[]; answer: string; effort?: Effort },
  { now }: Runner,
): Task<Review> {
  const { rules, alphabet } = anyAdvisor.game;
  requireOrdinary(rules, 'A review');
  if (question.guesses.length === 0)
    throw new InputError('bad-word', 'A review needs the words that were played.');
  const [answer, ...guesses] = [question.answer, ...question.guesses].map((word) =>
    anyAdvisor.game.parseWord(word),
  );
  const advisor = knowing(anyAdvisor.expert, answer);
  const budgetFor = budgetsFor(now, question.effort);
  const early = guesses.indexOf(answer);
  if (early >= 0 && early < guesses.length - 1)
    throw new InputError('bad-word', `The game ended on row ${early + 1}, with ${alphabet.display(answer)}.`);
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
      hardModeBreak: modeViolation('hard', played.word, before, alphabet),
      estimate,
    };
    return { ...figures, why: explainRow(figures, positions[row]) };
  });

  const { rows: solverRows } = yield* playGame(advisor.game, [answer], [], function* (before, [position]) {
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

import { formatWin } from '../basics/claims.ts';
import { InputError } from '../basics/input-error.ts';
import { BACKGROUND_CAP, budgetFor, within } from '../basics/task.ts';
import type { Effort, Runner, Task } from '../basics/task.ts';
import { customList, entriesOf, hasWord } from '../dictionary/word-list.ts';
import { attemptFor, fits } from '../rules/feedback.ts';
import { modeViolation } from '../rules/mode.ts';
import type { Mode } from '../rules/mode.ts';
import { requireOrdinary } from '../rules/rules.ts';
import type { Advisor } from './advisor.ts';
import { bounded, playedOut } from './basis.ts';
import { bestEveryday } from './everyday.ts';
import { isListedGuess, noteOnUnknown } from './objections.ts';
import { playGame } from './play-game.ts';
import { noteOnAnswer } from './recorded.ts';
import { explainRow } from './review-row.ts';
import type { RowFigures } from './review-row.ts';
import { ReviewSearch } from './review-search.ts';
import type { Searched } from './review-search.ts';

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
  readonly mode: Mode;
  readonly keptHardMode: boolean;
  /** The best guesses are those among everyday words. */
  readonly everyday?: true;
  /** On words that the list does not know, and on what the past answers say of this one. */
  readonly notes: readonly string[];
  readonly solverGuesses: readonly string[];
}

const CACHE_BYTES = 64 * 2 ** 20;
/** Efforts that together come to about the cap on background work. */
const CLOSER_LOOKS = [3, 9];

const isBetter = (a: Searched, b: Searched): boolean =>
  (b.winChance - a.winChance || a.expectedGuesses - b.expectedGuesses) <= 0;

/** An answer that the list lacks joins it, as the least likely word where they differ. */
function knowing(advisor: Advisor, answer: string): Advisor {
  const { list } = advisor.game;
  if (hasWord(list, list.answers, answer)) return advisor;
  const answers = [
    ...entriesOf(list, list.answers),
    { word: answer, frequency: 1, chance: list.chances && 1e-6 },
  ];
  const wider = customList(list.alphabet, list.index.length, answers, entriesOf(list, list.guesses));
  return advisor.on({ ...wider, isModelled: list.isModelled }, CACHE_BYTES);
}

interface Played {
  readonly guesses: readonly string[];
  /** By default that of the chosen puzzle, if it is known, and otherwise the last guess. */
  readonly answer?: string;
}

/** In the background a quick review comes first, and then ever closer ones while they could differ. */
export function* review(
  advisor: Advisor,
  { effort, ...played }: Played & { effort?: Effort },
  { now, report }: Runner<Review>,
): Task<Review> {
  let latest = yield* reviewWith(advisor, played, effort === 'background' ? undefined : effort);
  if (effort !== 'background') return latest.review;
  const cap = budgetFor(BACKGROUND_CAP.seconds, now, advisor.game.partitioner.meter);
  for (const seconds of CLOSER_LOOKS) {
    if (!latest.wasCutShort) break;
    report?.(latest.review);
    latest = (yield* within(cap, reviewWith(advisor, played, seconds))) ?? { ...latest, wasCutShort: false };
  }
  return latest.review;
}

function* reviewWith(
  anyAdvisor: Advisor,
  question: Played,
  effort?: number | 'exact',
): Task<{ review: Review; wasCutShort: boolean }> {
  const { rules, alphabet } = anyAdvisor.game;
  requireOrdinary(rules, 'A review');
  if (question.guesses.length === 0)
    throw new InputError('bad-word', 'A review needs the words that were played.');
  const [answer, ...guesses] = [
    question.answer ?? anyAdvisor.provenance.puzzle?.answer ?? question.guesses.at(-1)!,
    ...question.guesses,
  ].map((word) => anyAdvisor.game.parseWord(word));
  const advisor = knowing(anyAdvisor.expert, answer);
  const search = new ReviewSearch(advisor, effort);
  const early = guesses.indexOf(answer);
  if (early >= 0 && early < guesses.length - 1)
    throw new InputError('bad-word', `The game ended on row ${early + 1}, with ${alphabet.display(answer)}.`);
  const attempts = guesses.map((guess) => attemptFor(guess, answer));
  const positions = [...attempts.keys(), attempts.length].map((row) =>
    advisor.game.after(attempts.slice(0, row)),
  );

  const isUnknown = (word: string): boolean => !isListedGuess(anyAdvisor.game, word);
  const rows: ReviewRow[] = [];
  const stillExpected = early >= 0 ? 0 : (yield* search.best(positions[guesses.length])).expectedGuesses;
  // From the last row back, since a row's luck depends on what was expected after it.
  for (const [row, guess] of [...guesses.entries()].reverse()) {
    const [position, before] = [positions[row], attempts.slice(0, row)];
    const found = yield* search.best(position);
    const played = found.word === guess ? found : yield* search.rate(position, guess);
    const illegal = modeViolation(rules.mode, guess, before, alphabet);
    const isPlayable = !illegal && isListedGuess(advisor.game, guess);
    const best = isPlayable && isBetter(played, found) ? played : found;
    const isRiskier = played.exact === true && played.winChance < best.winChance;
    const turn = { advisor, boards: [position] };
    const [own, other] = isRiskier
      ? [yield* playedOut(turn, played), yield* playedOut(turn, best)]
      : [bounded(turn, played), bounded(turn, best)];
    const everyday = yield* bestEveryday(turn, [best]);
    const figures: RowFigures = {
      ...attempts[row],
      candidatesBefore: position.candidates.length,
      candidatesAfter: positions[row + 1].candidates.length,
      best: best.word,
      bestEveryday: everyday && {
        word: everyday.word,
        cost: everyday.expectedGuesses! - best.expectedGuesses,
        estimate: !everyday.exact || !best.exact,
      },
      bestExpected: best.expectedGuesses,
      expected: played.expectedGuesses,
      cost: played.expectedGuesses - best.expectedGuesses,
      luck: played.expectedGuesses - 1 - (rows.at(0)?.bestExpected ?? stillExpected),
      winChance: own.winChance!,
      bestWinChance: other.winChance!,
      basis: own.basis!,
      risked: isRiskier && own.winChance! < other.winChance! && formatWin(own) !== formatWin(other),
      illegal,
      fitsClues: fits(guess, before),
      hardModeBreak: modeViolation('hard', guess, before, alphabet),
      estimate: !found.proven || !played.exact,
    };
    const why =
      guess === answer && isUnknown(guess)
        ? 'It is not a known word, so no solver could have found it.'
        : explainRow(figures, position, other);
    rows.unshift({ ...figures, why });
  }

  const { rows: solverRows } = yield* playGame(advisor.game, [answer], [], function* (_, [position]) {
    return (yield* search.best(position)).word;
  });
  const review: Review = {
    answer,
    won: early >= 0 && guesses.length <= advisor.game.limit,
    limit: advisor.game.limit,
    rows,
    bestExpected: rows[0].bestExpected,
    totalCost: rows.reduce((sum, { cost }) => sum + cost, 0),
    totalLuck: rows.reduce((sum, { luck }) => sum + luck, 0),
    stillExpected,
    mode: rules.mode,
    everyday: advisor.game.keepsToEveryday || undefined,
    notes: [
      ...[...new Set([...guesses, answer])]
        .filter(isUnknown)
        .map((word) => noteOnUnknown(anyAdvisor.game, word)),
      ...noteOnAnswer(anyAdvisor, answer, early >= 0),
    ],
    keptHardMode: rows.every(({ hardModeBreak }) => hardModeBreak === undefined),
    solverGuesses: solverRows.map(({ guess }) => guess),
  };
  return { review, wasCutShort: search.wasCutShort };
}

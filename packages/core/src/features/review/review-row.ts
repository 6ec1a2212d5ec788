// Measures one row of a review, and chooses its verdict and habit. Its grade comes from scores.ts.
import type { Task } from '../../base/index.ts';
import { fits, hasRepeat, modeViolation, openBoards, type Row } from '../../rules/index.ts';
import { withBounds, withExactFigures } from '../../solver/certainty.ts';
import { bestEveryday } from '../../solver/everyday.ts';
import { isInWordList } from '../../solver/legality.ts';
import type { Position } from '../../solver/position/position.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';
import { positionsAfter, turnAfter, type Turn } from '../../solver/turn.ts';
import { summarizeBuckets } from '../advice/assess.ts';
import { isRiskier, NOTABLE_RISK } from '../advice/compare.ts';
import { chargedCostOf, NEGLIGIBLE_COST } from './scores.ts';
import type { ReviewSearch, Searched } from './search.ts';
import type { GuessPartition, Habit, ReviewRow, RowFigures, Verdict } from './types.ts';

const couldWin = (boards: readonly Position[], word: string): boolean =>
  boards.some(({ covered, game }) => covered.words.includes(game.idOf(word)));

/** The first verdict that applies. */
function verdictOn(row: RowFigures, boards: readonly Position[]): Verdict {
  if (row.illegal) return 'illegal';
  if (row.risked) return 'risky';
  if (row.guess === row.best) return row.candidatesBefore === 1 ? 'only-word' : 'best';
  if (chargedCostOf(row) === 0) return 'as-good';
  if (row.cost < NEGLIGIBLE_COST) return 'nearly-best';
  if (row.split.groupCount < row.alternatives[0].groupCount) return 'fewer-groups';
  if (!couldWin(boards, row.guess)) return couldWin(boards, row.best) ? 'could-not-win' : 'harder-groups';
  return boards.length === 1 && boards[0].covered.words.length <= 2 ? 'less-likely' : 'harder-groups';
}

/** Names the habit that a costly guess shows. The first that applies is taken. */
function habitOf(row: RowFigures, boards: readonly Position[]): Habit | undefined {
  const { guess, best } = row;
  if (row.isOpener || row.illegal || chargedCostOf(row) < NEGLIGIBLE_COST) return undefined;
  if (boards[0].attempts.length === 0) return 'opener';
  if (row.risked) return 'risk';
  if (hasRepeat(guess) && !hasRepeat(best)) return 'repeats';
  if (!couldWin(boards, best)) return row.fitsClues ? 'chasing' : 'splitting';
  if (!row.fitsClues) return 'probing';
  return row.split.groupCount < row.alternatives[0].groupCount && couldWin(boards, guess)
    ? 'splitting'
    : 'long-shot';
}

const GROUPS_NAMED = 8;

/** The figures of two guesses on one footing: exact for every word that fits if both can be, and otherwise bounds. */
function* comparable(turn: Turn, played: Searched, best: Searched): Task<Suggestion[]> {
  const bounds = [withBounds(turn, played), withBounds(turn, best)];
  // Exact figures take time, and matter only if the bounds leave room for a notable risk.
  if (played === best || bounds.every(({ winChance = 1 }) => 1 - winChance < NOTABLE_RISK)) return bounds;
  const exact = [yield* withExactFigures(turn, played), yield* withExactFigures(turn, best)];
  return exact.every(({ basis }) => basis!.standing === 'exact') ? exact : bounds;
}

function splitBy(boards: readonly Position[], guess: Searched, best: Searched): GuessPartition {
  const { word, expectedGuesses } = guess;
  const buckets = boards.flatMap((board) => summarizeBuckets(board, word));
  const largest = boards.length === 1 ? buckets.sort((a, b) => b.count - a.count).slice(0, GROUPS_NAMED) : [];
  const groups = largest.map(({ count, examples }) => ({ count, words: examples }));
  return { word, cost: expectedGuesses - best.expectedGuesses, groupCount: buckets.length, groups };
}

/**
 * Measures the last of these rows. With E(w) the guesses that are expected, this one included, if w is played:
 *   cost = E(played word) − E(best word)
 *   luck = E(played word) − 1 − expectedAfter
 * @param expectedAfter The guesses that best play needs once this row's colours are known.
 */
export function* reviewRow(
  search: ReviewSearch,
  rows: readonly Row[],
  expectedAfter: number,
  isOpener: boolean,
): Task<ReviewRow> {
  const { game } = search.advisor;
  const [before, { guess, feedback }] = [rows.slice(0, -1), rows.at(-1)!];
  const turn = turnAfter(search.advisor, before)!;
  const { boards } = turn;
  const { top, proven } = yield* search.best(boards);
  const [best, ...others] = top;
  const played =
    top.find(({ word, exact }) => word === guess && (exact || word === best.word)) ??
    (yield* search.rate(boards, guess, best));
  const illegal = modeViolation(game.mode, guess, boards[0].attempts);
  const [own, other] = yield* comparable(turn, played, best);
  // Beside an alternative only its cost is shown, so one is left out if its cost alone would rank it wrongly.
  const isRankedByCost = (each: Searched): boolean =>
    each.expectedGuesses >= best.expectedGuesses && !isRiskier(each, best);
  const alternatives = [best, ...others.filter(isRankedByCost)].filter(({ word }) => word !== guess);
  const isTie =
    played.exact &&
    best.exact &&
    played.expectedGuesses === best.expectedGuesses &&
    played.winChance === best.winChance;
  const named = isTie && !illegal && isInWordList(game, guess) ? played : best;
  const everyday = yield* bestEveryday(turn, [named]);
  const after = positionsAfter(game, rows).map(({ candidates, plausible }, board) => {
    const wordsLeft = candidates.map((id) => game.wordAt(id));
    return feedback[board] && { feedback: feedback[board], wordsLeft, plausibleAfter: plausible.length };
  });
  const wordsLeft = after.flatMap((board) => board?.wordsLeft ?? []);
  const figures: RowFigures = {
    guess,
    feedback: feedback[openBoards(before, game.rules.boards)[0]]!,
    candidatesBefore: boards.reduce((sum, { candidates }) => sum + candidates.length, 0),
    candidatesAfter: wordsLeft.length,
    best: named.word,
    bestEveryday:
      everyday && !isRiskier(everyday, best)
        ? {
            word: everyday.word,
            cost: everyday.expectedGuesses! - best.expectedGuesses,
            estimate: !everyday.exact || !best.exact,
          }
        : undefined,
    bestExpected: best.expectedGuesses,
    expected: played.expectedGuesses,
    cost: played.expectedGuesses - best.expectedGuesses,
    luck: played.expectedGuesses - 1 - expectedAfter,
    winChance: own.winChance,
    bestWinChance: other.winChance,
    basis: boards.length > 1 ? { ...own.basis!, standing: 'estimate' } : own.basis!,
    bestBasis: other.basis!,
    risked: isRiskier(own, other),
    illegal,
    fitsClues: boards.some(({ attempts }) => fits(guess, attempts)),
    hardModeBreak: modeViolation('hard', guess, boards[0].attempts),
    estimate: !proven || !played.exact,
    isOpener: isOpener || undefined,
    guessesLeft: boards[0].guessesLeft,
    isForced: boards.some((board) => board.plausible.length === 1) || undefined,
    split: splitBy(boards, played, best),
    alternatives: alternatives.map((each) => splitBy(boards, each, best)),
    wordsLeft,
    plausibleAfter: after.reduce((sum, board) => sum + (board?.plausibleAfter ?? 0), 0),
    boards: after.length > 1 ? after : undefined,
  };
  return { ...figures, verdict: verdictOn(figures, boards), habit: habitOf(figures, boards) };
}

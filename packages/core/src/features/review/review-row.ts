// Measures one row of a review, and chooses its verdict and habit. Its grade comes from scores.ts.
import type { Task } from '../../base/index.ts';
import { fits, hasRepeat, modeViolation, openBoards, type Row } from '../../rules/index.ts';
import { withBounds, withExactFigures } from '../../solver/certainty.ts';
import { bestEveryday } from '../../solver/everyday.ts';
import { isInWordList } from '../../solver/legality.ts';
import type { Position } from '../../solver/position/position.ts';
import { positionsAfter, turnAfter } from '../../solver/turn.ts';
import { summarizeBuckets } from '../advice/assess.ts';
import { formatWin } from '../advice/figures.ts';
import { NEGLIGIBLE_COST } from './scores.ts';
import type { ReviewSearch, Searched } from './search.ts';
import type { GuessPartition, Habit, ReviewRow, RowFigures, Verdict } from './types.ts';

const couldWin = (boards: readonly Position[], word: string): boolean =>
  boards.some(({ covered, game }) => covered.words.includes(game.partitioner.idOf(word)));

/** The first verdict that applies. */
function verdictOn(row: RowFigures, boards: readonly Position[]): Verdict {
  if (row.illegal) return 'illegal';
  if (row.risked) return 'risky';
  if (row.guess === row.best) return row.candidatesBefore === 1 ? 'only-word' : 'best';
  if (row.cost < NEGLIGIBLE_COST) return 'nearly-best';
  if (row.split.groupCount < row.alternatives[0].groupCount) return 'fewer-groups';
  if (!couldWin(boards, row.guess)) return couldWin(boards, row.best) ? 'could-not-win' : 'harder-groups';
  return boards.length === 1 && boards[0].covered.words.length <= 2 ? 'less-likely' : 'harder-groups';
}

/** Names the habit that a costly guess shows. The first that applies is taken. */
function habitOf(row: RowFigures, boards: readonly Position[]): Habit | undefined {
  const { guess, best } = row;
  if (row.isOpener || row.illegal || row.cost < NEGLIGIBLE_COST) return undefined;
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

const isBetter = (a: Searched, b: Searched): boolean =>
  ((b.winChance ?? 0) - (a.winChance ?? 0) || a.expectedGuesses - b.expectedGuesses) <= 0;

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
  const played = top[0].word === guess ? top[0] : yield* search.rate(boards, guess);
  const illegal = modeViolation(game.mode, guess, boards[0].attempts);
  const best = !illegal && isInWordList(game, guess) && isBetter(played, top[0]) ? played : top[0];
  const isRiskier = played.exact === true && played.winChance! < best.winChance!;
  const [own, other] = isRiskier
    ? [yield* withExactFigures(turn, played), yield* withExactFigures(turn, best)]
    : [withBounds(turn, played), withBounds(turn, best)];
  const everyday = yield* bestEveryday(turn, [best]);
  const after = positionsAfter(game, rows).map(({ candidates }, board) => {
    const wordsLeft = candidates.map((id) => game.partitioner.wordAt(id));
    return feedback[board] && { feedback: feedback[board], wordsLeft };
  });
  const wordsLeft = after.flatMap((board) => board?.wordsLeft ?? []);
  const figures: RowFigures = {
    guess,
    feedback: feedback[openBoards(before, game.rules.boards)[0]]!,
    candidatesBefore: boards.reduce((sum, { candidates }) => sum + candidates.length, 0),
    candidatesAfter: wordsLeft.length,
    best: best.word,
    bestEveryday: everyday && {
      word: everyday.word,
      cost: everyday.expectedGuesses! - best.expectedGuesses,
      estimate: !everyday.exact || !best.exact,
    },
    bestExpected: best.expectedGuesses,
    expected: played.expectedGuesses,
    cost: played.expectedGuesses - best.expectedGuesses,
    luck: played.expectedGuesses - 1 - expectedAfter,
    winChance: own.winChance,
    bestWinChance: other.winChance,
    basis: boards.length > 1 ? { ...own.basis!, standing: 'estimate' } : own.basis!,
    bestBasis: other.basis!,
    // A risk too small to change the chance that is shown is not named.
    risked: isRiskier && own.winChance! < other.winChance! && formatWin(own) !== formatWin(other),
    illegal,
    fitsClues: boards.some(({ attempts }) => fits(guess, attempts)),
    hardModeBreak: modeViolation('hard', guess, boards[0].attempts),
    estimate: !proven || !played.exact,
    isOpener: isOpener || undefined,
    split: splitBy(boards, played, best),
    alternatives: top.filter(({ word }) => word !== guess).map((each) => splitBy(boards, each, best)),
    wordsLeft,
    boards: after.length > 1 ? after : undefined,
  };
  return { ...figures, verdict: verdictOn(figures, boards), habit: habitOf(figures, boards) };
}

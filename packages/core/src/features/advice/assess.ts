import { badFeedback, budgetFor, t, type Effort, type Runner, type Task } from '../../base/index.ts';
import type { Feedback, Row, Violation } from '../../rules/index.ts';
import { decodeFeedback, fits, modeViolation } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { withBounds, withExactFigures } from '../../solver/certainty.ts';
import { isInWordList } from '../../solver/legality.ts';
import type { Position } from '../../solver/position/position.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';
import { positionsAfter, turnAfter } from '../../solver/turn.ts';
import { playOf } from '../../solver/variant-play.ts';

export interface BucketSummary {
  readonly feedback: Feedback;
  readonly count: number;
  readonly probability: number;
  readonly examples: readonly string[];
}

/** What any word would do as the next guess. */
export interface Assessment {
  readonly word: string;
  /** Whether the list has it as a legal guess. */
  readonly listed: boolean;
  /** Whether it fits all the feedback on some open board. */
  readonly fits: boolean;
  /** Why the mode forbids it. */
  readonly violation?: Violation;
  readonly figures?: Suggestion;
  readonly bucketCount: number;
  /** The likeliest buckets of the first open board. */
  readonly split: readonly BucketSummary[];
}

const BUCKETS_SHOWN = 250;

/** Partitions the candidates by a word's feedback, likeliest bucket first. With `isWhole`, examples are all words. */
export function summarizeBuckets(position: Position, word: string, isWhole = false): BucketSummary[] {
  const { partitioner, list } = position.game;
  const total = position.chanceOf(position.candidates);
  return position
    .partition(word)
    .map(({ code, words }) => ({
      feedback: decodeFeedback(code, partitioner.index.length),
      count: words.length,
      probability: position.chanceOf(words) / total,
      examples: (isWhole ? words : words.filter((id, i) => i === 0 || !list.isAvoided(id)).slice(0, 4)).map(
        (id) => partitioner.wordAt(id),
      ),
    }))
    .sort((a, b) => b.probability - a.probability);
}

/** Returns a word's buckets on each board. */
export const buckets = (
  { game }: Advisor,
  { rows, word }: { rows: readonly Row[]; word: string },
): { boards: BucketSummary[][] } => ({
  boards: positionsAfter(game, rows).map((position) =>
    summarizeBuckets(position, game.parseWord(word), true),
  ),
});

/** Without an effort the word is not searched, and has no figures. */
export function* assess(
  advisor: Advisor,
  { rows, word: typed, effort }: { rows: readonly Row[]; word: string; effort?: Effort },
  { now, report }: Runner<Assessment>,
): Task<Assessment> {
  const word = advisor.game.parseWord(typed);
  const turn = turnAfter(advisor, rows);
  if (!turn) throw badFeedback(t('No word fits, so there is nothing to weigh a guess against.'));
  const { boards } = turn;
  const [position] = boards;
  const { partitioner, mode } = position.game;
  const split = summarizeBuckets(position, word);
  const assessment: Assessment = {
    word,
    listed: isInWordList(advisor.game, word),
    fits: boards.some(({ attempts }) => fits(word, attempts)),
    violation: modeViolation(mode, word, position.attempts),
    bucketCount: split.length,
    split: split.slice(0, BUCKETS_SHOWN),
  };
  if (effort === undefined || !playOf(advisor.game).canRate(boards) || assessment.violation)
    return assessment;
  report?.(assessment);
  const onUpdate = (figures: Suggestion): void =>
    report?.({ ...assessment, figures: withBounds(turn, figures) });
  const budget = budgetFor(effort, now, partitioner.counter);
  const figures = yield* turn.advisor.rate(position, word, budget, onUpdate);
  return { ...assessment, figures: figures && (yield* withExactFigures(turn, figures)) };
}

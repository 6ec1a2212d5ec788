import type { Position } from '../position/position.ts';
import type { Budget, Task } from '../position/task.ts';
import { decodeFeedback, fits } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';
import { modeViolation } from '../rules/mode.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';

export interface SplitBucket {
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
  readonly violation?: string;
  readonly figures?: Suggestion;
  readonly bucketCount: number;
  /** The likeliest buckets of the first open board. */
  readonly split: readonly SplitBucket[];
}

const BUCKETS_SHOWN = 250;

export function isListedGuess({ game }: Position, word: string): boolean {
  return game.list.guesses.includes(game.list.index.idOf(word) ?? -1);
}

/** Without a budget the word is not searched, and has no figures. */
export function* assess(
  advisor: Advisor,
  boards: readonly Position[],
  word: string,
  budget: Budget | undefined,
  onUpdate: (assessment: Assessment) => void,
): Task<Assessment> {
  const [position] = boards;
  const { partitioner, mode } = position.game;
  const { words } = position.covered;
  const total = position.chanceOf(words);
  const buckets = partitioner
    .partition(partitioner.idOf(word), words)
    .map((bucket) => ({ ...bucket, probability: position.chanceOf(bucket.words) / total }))
    .sort((a, b) => b.probability - a.probability);
  const assessment: Assessment = {
    word,
    listed: isListedGuess(position, word),
    fits: boards.some(({ attempts }) => fits(word, attempts)),
    violation: modeViolation(mode, word, position.attempts),
    bucketCount: buckets.length,
    split: buckets.slice(0, BUCKETS_SHOWN).map((bucket) => ({
      feedback: decodeFeedback(bucket.code, partitioner.index.length),
      count: bucket.words.length,
      probability: bucket.probability,
      examples: bucket.words.slice(0, 4).map((id) => partitioner.wordAt(id)),
    })),
  };
  if (!budget || boards.length > 1 || assessment.violation) return assessment;
  onUpdate(assessment);
  return {
    ...assessment,
    figures: yield* advisor.rate(position, word, budget, (figures) => onUpdate({ ...assessment, figures })),
  };
}

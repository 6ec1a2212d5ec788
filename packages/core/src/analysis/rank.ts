import { InputError } from '../basics/input-error.ts';
import { timeBudget } from '../basics/task.ts';
import type { Clock, Effort, Task } from '../basics/task.ts';
import type { Row } from '../rules/row.ts';
import type { Ranking } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';
import { turnAfter } from './turn.ts';

export interface RankQuestion {
  readonly rows: readonly Row[];
  readonly count: number;
  readonly effort: Effort;
}

/** The best next guesses. */
export function* rank(
  advisor: Advisor,
  { rows, count, effort }: RankQuestion,
  now: Clock,
  onUpdate?: (ranking: Ranking) => void,
): Task<Ranking> {
  if (!(count >= 1)) throw new InputError('bad-option', 'Ask for at least one suggestion.');
  const turn = turnAfter(advisor, rows);
  if (!turn) return { suggestions: [], proven: false, estimate: false, covered: 0 };
  const budget = timeBudget(now, effort);
  if (turn.advisor === advisor) return yield* advisor.rank(turn.boards, count, budget, onUpdate);
  // Fallback words are weighed only against each other, which proves nothing.
  return { ...(yield* turn.advisor.rank(turn.boards, count, budget)), proven: false };
}

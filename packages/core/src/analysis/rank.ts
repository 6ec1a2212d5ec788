import { InputError } from '../basics/input-error.ts';
import { timeBudget } from '../basics/task.ts';
import type { Effort, Runner, Task } from '../basics/task.ts';
import type { Row } from '../rules/row.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';
import { bounded, playedOut } from './basis.ts';
import { turnAfter } from './turn.ts';

/** The best next guesses. */
export function* rank(
  advisor: Advisor,
  { rows, count, effort }: { rows: readonly Row[]; count: number; effort: Effort },
  { now, report }: Runner<Ranking>,
): Task<Ranking> {
  if (!(count >= 1)) throw new InputError('bad-option', 'Ask for at least one suggestion.');
  const turn = turnAfter(advisor, rows);
  if (!turn) return { suggestions: [], proven: false, estimate: false, covered: 0 };
  const withBounds = (ranking: Ranking): Ranking => ({
    ...ranking,
    suggestions: ranking.suggestions.map((each) => bounded(turn, each)),
    // Fallback words are weighed only against each other, which proves nothing.
    proven: ranking.proven && !turn.isUnconfirmed,
  });
  const onUpdate = report && ((update: Ranking): void => report(withBounds(update)));
  const ranking = yield* turn.advisor.rank(turn.boards, count, timeBudget(now, effort), onUpdate);
  const suggestions: Suggestion[] = [];
  for (const each of ranking.suggestions) suggestions.push(yield* playedOut(turn, each));
  return { ...withBounds(ranking), suggestions };
}

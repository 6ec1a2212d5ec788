import { InputError } from '../basics/input-error.ts';
import { budgetFor } from '../basics/task.ts';
import type { Effort, Runner, Task } from '../basics/task.ts';
import type { Row } from '../rules/row.ts';
import { openingOf } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';
import { bounded, playedOut } from './basis.ts';
import { bestEveryday, everydayAmong } from './everyday.ts';
import { nextOfOpening, rateOpening } from './opening.ts';
import { turnAfter } from './turn.ts';

/** The proof of an opener takes minutes, so the background spends less on one. */
export const OPENER_NODES = 500_000;

const NO_RANKING: Ranking = { suggestions: [], proven: false, estimate: false, covered: 0 };

interface RankQuestion {
  readonly setup: Setup;
  readonly refused?: readonly string[];
  readonly rows: readonly Row[];
  readonly count: number;
  readonly effort: Effort;
}

/** The best next guesses. */
export function* rank(
  advisor: Advisor,
  { setup, refused = [], rows, count, effort }: RankQuestion,
  { now, report, crew }: Runner<Ranking>,
): Task<Ranking> {
  if (!(count >= 1)) throw new InputError('bad-option', 'Ask for at least one suggestion.');
  const turn = turnAfter(advisor, rows);
  if (!turn) return NO_RANKING;
  let opener = nextOfOpening(
    turn,
    openingOf(setup).filter((word) => !refused.includes(word)),
    rows,
  );
  // Other strategies have scores of their own, beside which the search's figures would mislead.
  if (opener && advisor.strategy === advisor.expert.strategy) {
    report?.({ ...NO_RANKING, opener });
    opener = yield* rateOpening(turn, opener);
  }
  const described = (
    ranking: Ranking,
    suggestions: readonly Suggestion[],
    standIn?: Suggestion,
  ): Ranking => ({
    ...ranking,
    suggestions,
    everyday: advisor.game.keepsToEveryday || undefined,
    bestEveryday: standIn,
    opener,
    // Fallback words are weighed only against each other, which proves nothing.
    proven: ranking.proven && !turn.isUnconfirmed,
    settled: ranking.settled && !turn.isUnconfirmed,
  });
  const withBounds = (update: Ranking): Ranking => {
    const suggestions = update.suggestions.map((each) => bounded(turn, each));
    return described(update, suggestions, everydayAmong(turn, suggestions));
  };
  const onUpdate = report && ((update: Ranking): void => report(withBounds(update)));
  const budget = budgetFor(
    effort,
    now,
    turn.advisor.game.partitioner.meter,
    rows.length === 0 ? OPENER_NODES : undefined,
  );
  // Other searches are over before a thread has started, and one behind a screen leaves the other cores in peace.
  const isLong = rows.length === 0 && effort !== 'background';
  const ranking = yield* turn.advisor.rank(turn.boards, count, budget, {
    onUpdate,
    crew: isLong ? crew : undefined,
    goesOn: effort === 'background',
  });
  const suggestions: Suggestion[] = [];
  for (const each of ranking.suggestions) suggestions.push(yield* playedOut(turn, each));
  const everyday = yield* bestEveryday(turn, suggestions);
  const isRanked = !everyday || suggestions.includes(everyday);
  return described(ranking, suggestions, isRanked ? everyday : yield* playedOut(turn, everyday));
}

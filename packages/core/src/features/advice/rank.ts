import { badOption, budgetFor, getOrInsert, type Effort, type Runner, type Task } from '../../base/index.ts';
import { openingOf, type Setup } from '../../game/setup.ts';
import type { Row } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { withBounds, withExactFigures } from '../../solver/certainty.ts';
import { bestEveryday, everydayAmong } from '../../solver/everyday.ts';
import type { Outlook, Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import { turnAfter, type Turn } from '../../solver/turn.ts';
import { playOf } from '../../solver/variant-play.ts';
import { outlookOf } from './outlook.ts';

/** The budget for a first guess behind a screen. It is small, since proving an opener would take minutes. */
export const OPENER_NODES = 500_000;

const NO_RANKING: Ranking = { suggestions: [], proven: false, estimate: false, covered: 0 };

export interface RankQuestion {
  readonly setup: Setup;
  readonly refused?: readonly string[];
  readonly rows: readonly Row[];
  readonly count: number;
  readonly effort: Effort;
  /** Gives each suggestion its outlook. */
  readonly explains?: boolean;
}

/** The best next guesses. */
export function* rank(
  advisor: Advisor,
  { setup, refused = [], rows, count, effort, explains }: RankQuestion,
  { now, report, scheduler }: Runner<Ranking>,
): Task<Ranking> {
  if (!(count >= 1)) throw badOption('Ask for at least one suggestion.');
  const turn = turnAfter(advisor, rows);
  if (!turn) return NO_RANKING;
  const opening = openingOf(setup).filter((word) => !refused.includes(word));
  const outlooks = new Map<string, Outlook>();
  const outlookFor = (word: string): Outlook => getOrInsert(outlooks, word, () => outlookOf(turn, word));
  const explained = (each: Suggestion): Suggestion =>
    explains ? { ...each, outlook: outlookFor(each.word) } : each;
  let opener = nextOfOpening(turn, opening, rows);
  // Other strategies have scores of their own, beside which the search's figures would mislead.
  if (opener && advisor.strategy === advisor.withOptimalStrategy.strategy) {
    report?.({ ...NO_RANKING, opener: explained(opener) });
    opener = yield* withOpenerFigures(turn, opener);
  }
  const described = (ranking: Ranking, suggestions: Suggestion[], standIn?: Suggestion): Ranking => ({
    ...ranking,
    suggestions: suggestions.map(explained),
    ...advisor.game.proofScope,
    bestEveryday: standIn,
    opener: opener && explained(opener),
    // Fallback words are compared only with each other, so their ranking is never a proof.
    proven: ranking.proven && !turn.isUnconfirmed,
    settled: ranking.settled && !turn.isUnconfirmed,
  });
  const describeUpdate = (update: Ranking): Ranking => {
    const suggestions = update.suggestions.map((each) => withBounds(turn, each));
    return described(update, suggestions, everydayAmong(turn, suggestions));
  };
  const onUpdate = report && ((update: Ranking): void => report(describeUpdate(update)));
  const { counter } = turn.advisor.game.partitioner;
  const budget = budgetFor(effort, now, counter, rows.length === 0 ? OPENER_NODES : undefined);
  // Only a first guess takes long enough to be worth other threads. A screen's search leaves the other cores free.
  const isLong = rows.length === 0 && effort !== 'background';
  const ranking = yield* turn.advisor.rank(turn.boards, count, budget, {
    onUpdate,
    scheduler: isLong ? scheduler : undefined,
    refinesBook: effort === 'background',
  });
  const suggestions: Suggestion[] = [];
  for (const each of ranking.suggestions) suggestions.push(yield* withExactFigures(turn, each));
  const everyday = yield* bestEveryday(turn, suggestions);
  const isRanked = !everyday || suggestions.includes(everyday);
  return described(ranking, suggestions, isRanked ? everyday : yield* withExactFigures(turn, everyday));
}

/** The budget for rating the player's own opener. It takes a few tenths of a second, and the suggestions wait for it. */
const OWN_OPENER_NODES = 60_000;

/** How many rows, from the first on, are words of the opening. */
export function openingRows(opening: readonly string[], guesses: readonly string[]): number {
  const end = guesses.findIndex((word, row) => !opening.includes(word) || guesses.indexOf(word) < row);
  return end < 0 ? guesses.length : end;
}

/** The next word of the player's opening, if they have followed it so far and the word is legal and still useful. */
function nextOfOpening(turn: Turn, opening: readonly string[], rows: readonly Row[]): Suggestion | undefined {
  const played = rows.map(({ guess }) => guess);
  if (openingRows(opening, played) < played.length) return undefined;
  const { list, rules } = turn.advisor.game;
  const isCandidate = (word: string): boolean =>
    turn.boards.some(({ candidates }) => candidates.includes(list.index.idOf(word) ?? -1));
  const isUseful = (word: string): boolean =>
    isCandidate(word) || turn.boards.some((board) => board.partition(word).length > 1);
  const playable = opening.filter((each) => each.startsWith(rules.startsWith ?? '') && isUseful(each));
  const word = turn.boards[0].nextOpeningWord(playable);
  return word === undefined
    ? undefined
    : withBounds(turn, { word, isCandidate: isCandidate(word), isOpener: true });
}

/** Adds the opener's figures, if a short search finds them. */
function* withOpenerFigures(turn: Turn, opener: Suggestion): Task<Suggestion> {
  const { advisor, boards } = turn;
  const budget = advisor.game.nodeBudget(OWN_OPENER_NODES);
  const rated = playOf(advisor.game).canRate(boards) && (yield* advisor.rate(boards[0], opener.word, budget));
  return rated ? { ...(yield* withExactFigures(turn, rated)), isOpener: true } : opener;
}

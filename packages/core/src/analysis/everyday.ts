import { nodeBudget } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import type { Game } from '../position/position.ts';
import { planOf } from '../search/plan.ts';
import { searchAmong } from '../search/rank.ts';
import { suggestionOf } from '../strategies/optimal.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Turn } from './turn.ts';
import { playOf } from './variant-play.ts';

/** Enough to prove most positions after the first row, and to rate a few openers. */
const LEAST_NODES = 30_000;
const NODES_PER_CANDIDATE = 50;

const isEveryday = ({ list }: Game, word: string): boolean => list.isEveryday(list.index.idOf(word)!);

/** The first everyday word of a ranking whose best is obscure. */
export function everydayAmong(
  { game }: Turn['advisor'],
  suggestions: readonly Suggestion[],
): Suggestion | undefined {
  const first = suggestions.find(({ word }) => isEveryday(game, word));
  return first === suggestions.at(0) ? undefined : first;
}

/** The same, or else the one that a short search finds, where the ranking's figures are the search's. */
export function* bestEveryday(
  { advisor, boards }: Turn,
  suggestions: readonly Suggestion[],
): Task<Suggestion | undefined> {
  const { game, book } = advisor;
  const [position] = boards;
  const isSearched = suggestions.at(0)?.expectedGuesses !== undefined && playOf(game).canRate(boards);
  if (
    !isSearched ||
    position.candidates.length === 1 ||
    suggestions.some(({ word }) => isEveryday(game, word))
  )
    return everydayAmong(advisor, suggestions);
  const nodes = Math.max(LEAST_NODES, NODES_PER_CANDIDATE * planOf(position).words.length);
  const rated = yield* searchAmong(position, game.list.isEveryday, {
    book,
    budget: nodeBudget(game.partitioner.meter, nodes),
  });
  return rated && suggestionOf(position, rated);
}

import type { Task } from '../base/index.ts';
import type { Position } from './position/position.ts';
import { planOf } from './search/plan.ts';
import { searchAmong } from './search/rank.ts';
import { suggestionOf } from './strategies/optimal.ts';
import type { Suggestion } from './strategies/strategy.ts';
import type { Turn } from './turn.ts';
import { playOf } from './variant-play.ts';

/** Enough to prove most positions after the first row, and to rate a few openers. */
const MIN_NODES = 30_000;
const NODES_PER_CANDIDATE = 50;

/** An obscure word needs no everyday alternative if it is a likelier answer than any everyday word. */
function isFamiliarEnough({ advisor: { game }, boards }: Turn, { word }: Suggestion): boolean {
  const id = game.list.index.idOf(word)!;
  const isLikelier = ({ candidates }: Position): boolean => game.suggestible(candidates, true).includes(id);
  return game.list.isEveryday(id) || boards.some(isLikelier);
}

/** The first everyday word of a ranking whose best is obscure. */
export function everydayAmong(turn: Turn, suggestions: readonly Suggestion[]): Suggestion | undefined {
  const { list } = turn.advisor.game;
  if (suggestions.length === 0 || isFamiliarEnough(turn, suggestions[0])) return undefined;
  return suggestions.find(({ word }) => list.isEveryday(list.index.idOf(word)!));
}

/** Finds the best everyday word: in the ranking if it has one, or else by a short search. */
export function* bestEveryday(turn: Turn, suggestions: readonly Suggestion[]): Task<Suggestion | undefined> {
  const { game, book } = turn.advisor;
  const [position] = turn.boards;
  const ranked = everydayAmong(turn, suggestions);
  const isSearched = suggestions.at(0)?.expectedGuesses !== undefined && playOf(game).canRate(turn.boards);
  if (ranked || !isSearched || isFamiliarEnough(turn, suggestions[0])) return ranked;
  const nodes = Math.max(MIN_NODES, NODES_PER_CANDIDATE * planOf(position).words.length);
  const rated = yield* searchAmong(position, game.list.isEveryday, { book, budget: game.nodeBudget(nodes) });
  return rated && suggestionOf(position, rated);
}

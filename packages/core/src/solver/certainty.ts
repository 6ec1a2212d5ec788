// A search covers only the likeliest words. This turns its figures into ones that hold for every word that fits.
import { within, type Task } from '../base/index.ts';
import type { Position } from './position/position.ts';
import { planOf } from './search/plan.ts';
import type { Certainty, Suggestion } from './strategies/strategy.ts';
import { buildTree, gamesIn } from './tree.ts';
import type { Turn } from './turn.ts';
import { playOf } from './variant-play.ts';

/** The exact figures are tried for up to this many candidates, and for this many nodes. */
const MAX_PLAYED_OUT = 150;
const PLAY_OUT_NODES = 10_000;

/** Gives a lower bound on the chance of winning, by counting every word that the search left out as lost. */
export function withBounds({ advisor, boards, isUnconfirmed }: Turn, suggestion: Suggestion): Suggestion {
  const [position] = boards;
  const isSearched = suggestion.expectedGuesses !== undefined && playOf(advisor.game).canRate(boards);
  const coversAll = (board: Position): boolean =>
    (isSearched ? planOf(board) : board.covered).words.length === board.candidates.length;
  const covers = isUnconfirmed ? 'unconfirmed' : boards.every(coversAll) ? 'all' : 'likeliest';
  const { winChance: plannedWinChance } = suggestion;
  const on = (standing: Certainty['standing']): Suggestion => ({
    ...suggestion,
    couldWin: boards.some((board) => board.hasRealChance(suggestion.word)),
    basis: { standing, covers, plannedWinChance },
  });
  if (isUnconfirmed) return on('estimate');
  if (plannedWinChance === undefined) return on('exact');
  if (!isSearched)
    return on(boards.every(({ candidates }) => candidates.length === 1) ? 'exact' : 'estimate');
  if (covers === 'all') return on('exact');
  return { ...on('bound'), winChance: plannedWinChance * position.shareOf(planOf(position).words) };
}

/** Replaces a bound by exact figures, if playing against every candidate takes only a moment. */
export function* withExactFigures(turn: Turn, searched: Suggestion): Task<Suggestion> {
  const suggestion = withBounds(turn, searched);
  const { advisor } = turn;
  const [position] = turn.boards;
  if (suggestion.basis!.standing !== 'bound' || position.candidates.length > MAX_PLAYED_OUT)
    return suggestion;
  const playingOut = buildTree(advisor.withOptimalStrategy, position, { opening: [suggestion.word] });
  const built = yield* within(advisor.game.nodeBudget(PLAY_OUT_NODES), playingOut);
  if (!built) return suggestion;
  const games = gamesIn(built.tree);
  const won = games
    .filter(({ length }) => length <= position.guessesLeft)
    .map((guesses) => advisor.game.idOf(guesses.at(-1)!));
  const worstCase = Math.max(...games.map(({ length }) => length));
  const basis: Certainty = { ...suggestion.basis!, standing: 'exact' };
  return { ...suggestion, winChance: position.shareOf(won), worstCase, basis };
}

import { seededRandom } from '../basics/random.ts';
import { openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import type { Advisor } from './advisor.ts';
import { answerDrawer } from './draw.ts';
import { requireLegal } from './objections.ts';
import { playOf } from './variant-play.ts';

/** The game's side of a practice game. The same seed always hides the same words, told once it is over. */
export function move(
  { game }: Advisor,
  { rows, guess: typed, seed }: { rows: readonly Row[]; guess: string; seed: number },
): { row: Row; answers?: readonly string[] } {
  const guess = game.parseWord(typed);
  requireLegal(game, rows, guess);
  const referee = playOf(game).refereeFor(game, answerDrawer(game, seededRandom(seed))());
  const row = referee.respond(rows, guess);
  const all = [...rows, row];
  const isOver = openBoards(all, game.rules.boards).length === 0 || all.length >= game.limit;
  return { row, answers: isOver ? referee.reveal(all) : undefined };
}

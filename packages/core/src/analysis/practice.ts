import { seededRandom } from '../basics/random.ts';
import type { Row } from '../rules/row.ts';
import type { Advisor } from './advisor.ts';
import { answerDrawer } from './draw.ts';
import { requireLegal } from './objections.ts';
import { playOf } from './variant-play.ts';
import type { Referee } from './variant-play.ts';

/** Where editors choose the answers, practice never hides an obscure one. */
const refereeOf = ({ game, provenance }: Advisor, seed: number): Referee =>
  playOf(game).refereeFor(game, answerDrawer(game, seededRandom(seed), provenance.shares !== undefined)());

/** The game's side of a practice game. The same seed always hides the same words. */
export function move(
  advisor: Advisor,
  { rows, guess: typed, seed }: { rows: readonly Row[]; guess: string; seed: number },
): { row: Row } {
  const { game } = advisor;
  const guess = game.parseWord(typed);
  requireLegal(game, rows, guess);
  return { row: refereeOf(advisor, seed).respond(rows, guess) };
}

export const reveal = (
  advisor: Advisor,
  { rows, seed }: { rows: readonly Row[]; seed: number },
): readonly string[] => refereeOf(advisor, seed).reveal(rows);

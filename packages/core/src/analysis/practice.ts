import { seededRandom } from '../basics/random.ts';
import type { Row } from '../rules/row.ts';
import type { Advisor } from './advisor.ts';
import { answerDrawer } from './draw.ts';
import { requireLegal } from './objections.ts';
import { recordedAnswer } from './recorded.ts';
import { playOf } from './variant-play.ts';
import type { Referee } from './variant-play.ts';

/** It hides a chosen puzzle's answer, or else a draw: where editors choose the answers, never an obscure one. */
function refereeOf(advisor: Advisor, seed: number): Referee {
  const { game, provenance } = advisor;
  const hidden = provenance.puzzle
    ? [recordedAnswer(advisor).answer]
    : answerDrawer(game, seededRandom(seed), game.list.isModelled)();
  return playOf(game).refereeFor(game, hidden);
}

/** The game's side of a practice game. The same seed always hides the same words. */
export function move(
  advisor: Advisor,
  { rows, guess: typed, seed }: { rows: readonly Row[]; guess: string; seed: number },
): { row: Row } {
  const { game } = advisor;
  const guess = game.parseWord(typed);
  // The list lacks a few words that the game has added, and any of them may have been an answer.
  if (guess !== advisor.provenance.puzzle?.answer) requireLegal(game, rows, guess);
  return { row: refereeOf(advisor, seed).respond(rows, guess) };
}

export const reveal = (
  advisor: Advisor,
  { rows, seed }: { rows: readonly Row[]; seed: number },
): readonly string[] => refereeOf(advisor, seed).reveal(rows);

import type { Effort } from '../base/index.ts';
import { ask, type RequestSequence } from '../engine/request-sequence.ts';
import type { PositionSummary } from '../features/advice/summary.ts';
import { fitsNoWord } from '../features/advice/wording.ts';
import { GUESS_HINT, hintsByLevel, hintsUpTo, IDEA_LEVEL, type Hint } from '../features/hints/hints.ts';
import type { Setup } from '../game/setup.ts';
import type { Alphabet, Row } from '../rules/index.ts';

/** No hint can help: the game is won, or no word fits. */
export const isStuck = ({ boards }: PositionSummary): boolean =>
  boards.some(fitsNoWord) || boards.every(({ solved }) => solved);

/** Gets the hints up to a level in one go, for a caller without a store. It searches only if those hints need it. */
export function* askHints(
  game: { readonly setup: Setup; readonly rows: readonly Row[] },
  asked: { readonly level?: number; readonly idea?: string; readonly effort: Effort },
  alphabet: Alphabet,
): RequestSequence<{ summary: PositionSummary; levels: Hint[][] }> {
  const { effort } = asked;
  const summary = yield* ask({ kind: 'summary', ...game, shown: 100 });
  const level = isStuck(summary) ? 1 : (asked.level ?? (asked.idea === undefined ? 1 : IDEA_LEVEL));
  const word = level >= IDEA_LEVEL ? asked.idea : undefined;
  const needsRanking = hintsUpTo(level) >= GUESS_HINT || word !== undefined;
  const sources = {
    summary,
    ranking: needsRanking ? yield* ask({ kind: 'rank', ...game, count: 1, effort }) : undefined,
    clues: level > 1 ? yield* ask({ kind: 'answerClues', ...game }) : undefined,
    idea: word === undefined ? undefined : yield* ask({ kind: 'assess', ...game, word, effort }),
  };
  return { summary, levels: hintsByLevel(level, sources, alphabet) };
}

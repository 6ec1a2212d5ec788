import { badWord, quote } from '../../base/index.ts';
import { formatFeedback } from '../../game/notation/notations.ts';
import { describeViolation, MAX_ROWS, modeViolation } from '../../rules/index.ts';
import { hasWord } from '../../words/word-list.ts';
import type { Position } from '../position/position.ts';
import type { Strategy } from './strategy.ts';

/** Gives the next guess. It is asked once for each position, so the same rows must lead to the same word. */
export type OwnStrategy = (turn: {
  /** The answers that fit, likeliest first. */
  readonly candidates: string[];
  /** The words that the list and the mode allow now, commonest first. */
  readonly guesses: string[];
  /** Feedback is such as `'--y-g'`. */
  readonly attempts: { guess: string; feedback: string }[];
}) => string;

function refuse({ attempts }: Position, problem: string): never {
  const rows = attempts.slice(0, 6).map(({ guess, feedback }) => `${guess}:${formatFeedback(feedback)}`);
  const more = attempts.length > rows.length ? ' …' : '';
  const where = rows.length > 0 ? `After ${rows.join(' ')}${more}` : 'At the start';
  throw badWord(`${where}, your strategy ${problem}.`);
}

/** Wraps a library user's function as a strategy, and checks that its guesses are legal. */
export const ownStrategy = (choose: OwnStrategy): Strategy => ({
  mayDelayWin: true,
  *rank(position) {
    const { game, candidates, attempts } = position;
    if (attempts.length >= MAX_ROWS) refuse(position, `has still not won in ${MAX_ROWS} guesses`);
    const wordAt = (id: number): string => game.wordAt(id);
    let guesses: string[] | undefined;
    const chosen: unknown = choose({
      candidates: candidates.map(wordAt),
      // A getter, since most strategies never read these thousands of words.
      get guesses() {
        return (guesses ??= Array.from(position.guesses, wordAt));
      },
      attempts: attempts.map(({ guess, feedback }) => ({ guess, feedback: formatFeedback(feedback) })),
    });
    if (typeof chosen !== 'string') refuse(position, 'gave no word');
    const word = game.alphabet.fold(chosen);
    if (!hasWord(game.list, game.list.guesses, word))
      refuse(position, `gave ${quote(chosen)}, which is not a legal guess`);
    const violation = modeViolation(game.mode, word, attempts);
    if (violation)
      refuse(
        position,
        `gave ${quote(chosen)}, which breaks ${game.mode} mode: ${describeViolation(violation, game.alphabet)}`,
      );
    yield;
    const suggestion = { word, isCandidate: candidates.includes(game.idOf(word)) };
    return { suggestions: [suggestion], proven: false, estimate: false, covered: candidates.length };
  },
});

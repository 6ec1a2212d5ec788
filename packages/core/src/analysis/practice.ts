import type { Game } from '../position/position.ts';
import { decodeFeedback } from '../rules/feedback.ts';
import { attemptsOn, openBoards, playRow } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { InputError } from '../basics/input-error.ts';
import { modeViolation } from '../rules/mode.ts';
import { seededRandom } from '../basics/random.ts';
import { displayWord } from '../rules/word.ts';
import { opponentChoice } from '../strategies/opponent.ts';
import { isListedGuess } from './assess.ts';
import { answerDrawer } from './draw.ts';

export interface PracticeMove {
  readonly row: Row;
  /** Told once the game is over. */
  readonly answers?: readonly string[];
}

/** The game's side of a practice game. The same seed always hides the same words. */
export function answerGuess(
  game: Game,
  rows: readonly Row[],
  guess: string,
  opponent: { boards: number; seed: number } | 'absurdle',
): PracticeMove {
  const position = game.after(attemptsOn(rows, 0));
  if (!isListedGuess(position, guess))
    throw new InputError('bad-word', `${displayWord(guess)} is not in the word list.`);
  const violation = modeViolation(game.mode, guess, position.attempts);
  if (violation)
    throw new InputError('bad-word', `${displayWord(guess)} breaks ${game.mode} mode: ${violation}.`);

  if (opponent === 'absurdle') {
    const { code, words } = opponentChoice(position, guess);
    const isOver = code === game.partitioner.winCode || rows.length + 1 >= game.limit;
    return {
      row: { guess, feedback: [decodeFeedback(code, game.list.index.length)] },
      answers: isOver ? [game.partitioner.wordAt(words[0])] : undefined,
    };
  }
  const answers = answerDrawer(game, seededRandom(opponent.seed))(opponent.boards);
  const row = playRow(rows, guess, answers);
  const isOver = openBoards([...rows, row], opponent.boards).length === 0 || rows.length + 1 >= game.limit;
  return { row, answers: isOver ? answers : undefined };
}

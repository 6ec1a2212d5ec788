import type { Player } from '../analysis/player.ts';
import { customList } from '../dictionary/word-list.ts';
import type { Position } from '../position/position.ts';
import { findConflict } from '../rules/conflict.ts';
import { fits } from '../rules/feedback.ts';
import type { Attempt } from '../rules/feedback.ts';
import { attemptsOn, openBoards } from '../rules/game.ts';
import { InputError } from '../rules/input-error.ts';
import { parseWord } from '../rules/word.ts';
import type { Files } from './files.ts';
import { listOf } from './options.ts';
import type { GameOptions } from './options.ts';
import type { Players } from './players.ts';
import type { GameSoFar } from './requests.ts';

/** Today's game accepts words that the list lacks, so `nyt` looks further when nothing on it fits. */
export function unconfirmedWords(files: Files, options: GameOptions, attempts: readonly Attempt[]): string[] {
  if (
    options.dict !== undefined ||
    options.allowed !== undefined ||
    listOf(options) !== 'nyt' ||
    findConflict(attempts)
  )
    return [];
  return files.unconfirmed().filter((word) => fits(word, attempts));
}

/** A game in progress, set out for the engine: its player and the position on each board. */
export class Sitting {
  readonly player: Player;
  readonly positions: readonly Position[];
  readonly open: readonly number[];

  constructor(
    private readonly files: Files,
    private readonly players: Players,
    private readonly game: GameSoFar,
  ) {
    const { options, rows, refused } = game;
    this.player = players.playerFor(options, refused);
    for (const { guess, feedback } of rows) {
      parseWord(guess, options.length);
      if (feedback.length !== options.boards)
        throw new InputError('bad-feedback', `Every row needs feedback for ${options.boards} boards.`);
    }
    this.positions = Array.from({ length: options.boards }, (_, board) =>
      this.player.game.after(attemptsOn(rows, board)),
    );
    this.open = openBoards(rows, options.boards);
  }

  /** For an open board that no listed word fits: a player on the unconfirmed words that do. */
  outsiders(board: number): { player: Player; boards: Position[] } | undefined {
    const { candidates, attempts } = this.positions[board];
    if (candidates.length > 0 || !this.open.includes(board)) return undefined;
    const words = unconfirmedWords(this.files, this.game.options, attempts).filter(
      (word) => !this.game.refused?.includes(word),
    );
    if (words.length === 0) return undefined;
    const entries = words.map((word, rank) => ({
      word,
      frequency: words.length - rank,
      chance: 1 / (rank + 1),
    }));
    const player = this.players.playerOn(customList(this.game.options.length, entries), this.player);
    return { player, boards: [player.game.after(attempts)] };
  }

  /** Who is to guess, and for which boards. Nobody, when the game is won or no word fits. */
  toMove(): { player: Player; boards: Position[] } | undefined {
    const boards = this.open
      .map((board) => this.positions[board])
      .filter(({ candidates }) => candidates.length > 0);
    if (boards.length > 0) return { player: this.player, boards };
    return this.open.map((board) => this.outsiders(board)).find((seat) => seat !== undefined);
  }
}

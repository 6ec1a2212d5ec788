import { assess, isListedGuess } from '../analysis/assess.ts';
import type { Assessment } from '../analysis/assess.ts';
import type { Advisor } from '../analysis/advisor.ts';
import { surveyBoard } from '../analysis/survey.ts';
import { customList } from '../dictionary/word-list.ts';
import { summarizePast } from '../past-answers/record.ts';
import type { Position } from '../position/position.ts';
import type { Budget, Task } from '../position/task.ts';
import { findConflict } from '../rules/conflict.ts';
import { fits } from '../rules/feedback.ts';
import type { Attempt } from '../rules/feedback.ts';
import { attemptsOn, openBoards } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import { InputError } from '../basics/input-error.ts';
import { modeViolation } from '../rules/mode.ts';
import { displayWord, parseWord } from '../rules/word.ts';
import type { Ranking } from '../strategies/strategy.ts';
import type { Files } from './files.ts';
import { listOf } from './options.ts';
import type { GameOptions } from './options.ts';
import type { Players } from './players.ts';
import type { GameSoFar, Survey } from './requests.ts';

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
  readonly advisor: Advisor;
  readonly positions: readonly Position[];
  private readonly open: readonly number[];

  constructor(
    private readonly files: Files,
    private readonly players: Players,
    private readonly game: GameSoFar,
  ) {
    const { options, rows, refused } = game;
    this.advisor = players.playerFor(options, refused);
    for (const { guess, feedback } of rows) {
      parseWord(guess, options.length);
      if (feedback.length !== options.boards)
        throw new InputError('bad-feedback', `Every row needs feedback for ${options.boards} boards.`);
    }
    this.positions = Array.from({ length: options.boards }, (_, board) =>
      this.advisor.game.after(attemptsOn(rows, board)),
    );
    this.open = openBoards(rows, options.boards);
  }

  survey(shown: number): Survey {
    const { options, rows } = this.game;
    const { game, strategy } = this.advisor;
    const past = this.players.pastFor(options);
    return {
      boards: this.positions.map((position, board) => {
        const { repairs, conflict, ...rest } = surveyBoard(position, shown, this.outsiders(board)?.boards[0]);
        // A board counts only the rows that it has feedback for.
        const rowOf = (attempt: number): number => attemptsOn(rows, board)[attempt].row;
        return {
          ...rest,
          repairs: repairs
            .filter(({ kind }) => kind === 'tile' || options.boards === 1)
            .map((repair) => ({ ...repair, row: rowOf(repair.row) })),
          conflict: conflict && {
            ...conflict,
            tiles: conflict.tiles.map((tile) => ({ ...tile, row: rowOf(tile.row) })),
          },
        };
      }),
      weighted: game.list.chances !== undefined,
      alphabet: game.list.index.data.alphabet,
      notes: notesOnRows(this.positions[0], rows),
      fileNotes: [
        ...[options.dict, options.allowed].flatMap((name) =>
          name === undefined ? [] : this.files.words(name).notes,
        ),
        ...(past ? this.files.past(options.past!, options.dateOrder).notes : []),
      ],
      rowScores: strategy.scoreOf && rows.map(({ guess }) => strategy.scoreOf!(this.positions[0], guess)),
      past: past && summarizePast(past),
    };
  }

  *rank(count: number, budget: Budget, onUpdate?: (ranking: Ranking) => void): Task<Ranking> {
    if (!(count >= 1)) throw new InputError('bad-option', 'Ask for at least one suggestion.');
    const seat = this.toMove();
    if (!seat) return { suggestions: [], proven: false, estimate: false, covered: 0 };
    if (seat.advisor === this.advisor) return yield* seat.advisor.rank(seat.boards, count, budget, onUpdate);
    // Unconfirmed words are weighed only against each other, which proves nothing.
    return { ...(yield* seat.advisor.rank(seat.boards, count, budget)), proven: false };
  }

  *assess(
    word: string,
    budget: Budget | undefined,
    onUpdate?: (assessment: Assessment) => void,
  ): Task<Assessment> {
    const seat = this.toMove();
    if (!seat)
      throw new InputError('bad-feedback', 'No word fits, so there is nothing to weigh a guess against.');
    const listed = isListedGuess(this.positions[0], word);
    const assessment = yield* assess(seat.advisor, seat.boards, word, budget, (update) =>
      onUpdate?.({ ...update, listed }),
    );
    return { ...assessment, listed };
  }

  /** For an open board that no listed word fits: a player on the unconfirmed words that do. */
  private outsiders(board: number): { advisor: Advisor; boards: Position[] } | undefined {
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
    const advisor = this.players.playerOn(customList(this.game.options.length, entries), this.advisor);
    return { advisor, boards: [advisor.game.after(attempts)] };
  }

  /** Who is to guess, and for which boards. Nobody, when the game is won or no word fits. */
  private toMove(): { advisor: Advisor; boards: Position[] } | undefined {
    const boards = this.open
      .map((board) => this.positions[board])
      .filter(({ candidates }) => candidates.length > 0);
    if (boards.length > 0) return { advisor: this.advisor, boards };
    return this.open.map((board) => this.outsiders(board)).find((seat) => seat !== undefined);
  }
}

export function notesOnRows(position: Position, rows: readonly Row[]): string[] {
  const { mode } = position.game;
  return rows.flatMap(({ guess }, row) => {
    const violation = modeViolation(mode, guess, attemptsOn(rows.slice(0, row), 0));
    return [
      ...(isListedGuess(position, guess)
        ? []
        : [`${displayWord(guess)} is not in the word list, but is taken as played.`]),
      ...(violation ? [`${displayWord(guess)} breaks ${mode} mode: ${violation}.`] : []),
    ];
  });
}

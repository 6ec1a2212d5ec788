import {
  checkOptions,
  DEFAULT_EFFORT,
  DEFAULT_OPTIONS,
  Engine,
  finish,
  usesPastAnswers,
  formatRecord,
  InputError,
  lengthOf,
  localDate,
  orInputError,
  parseRows,
  summarizePast,
} from '@wordle-solver/core';
import type { Effort, GameOptions, Request, RequestKind, Result, Row, Update } from '@wordle-solver/core';
import { loadRecord, recordPath } from '../past-answers/record-file.ts';
import { nodeHost } from '../platform/host.ts';
import { readUserFile } from '../platform/storage.ts';
import { note } from '../text/output.ts';
import type { Flags } from '../cli/flags.ts';

export const RECORD = 'the record';

/** What the command's arguments say about the game. */
interface Clues {
  readonly length?: number;
  readonly boards?: number;
  /** Whether this is about today's puzzle, so that the user's record applies. */
  readonly isDaily?: boolean;
}

/** One run of a command: its flags, the files that they name, and an engine in this thread. */
export class CommandContext {
  readonly engine: Engine;
  readonly files = new Map<string, Uint8Array>();
  readonly effort: Effort;
  /** The caches get this share of `--memory`; the lists and the runtime need the rest. */
  readonly cacheMegabytes?: number;
  recordProblem?: string;

  constructor(readonly flags: Flags) {
    this.cacheMegabytes = flags.memory && Math.floor((flags.memory - 192) * 0.6);
    this.engine = new Engine(nodeHost(this.cacheMegabytes));
    this.effort = flags.exact ? 'exact' : (flags.time ?? DEFAULT_EFFORT);
    for (const path of new Set([flags.dict, flags.allowed, flags.past, flags.games]))
      if (path !== undefined) this.give(path, readUserFile(path));
  }

  give(name: string, bytes: Uint8Array): void {
    this.files.set(name, bytes);
    this.engine.files.give(name, bytes);
  }

  ask<K extends RequestKind>(request: Request<K>, onUpdate?: (update: Update<K>) => void): Result<K> {
    return finish(this.engine.run(request, onUpdate));
  }

  /** The options for each length and strategy given. */
  allOptions({ length, boards, isDaily }: Clues = {}): GameOptions[] {
    const { flags } = this;
    const { list, dict, allowed, weighted, maxGuesses, absurdle, dateOrder } = flags;
    if (weighted && dict === undefined)
      throw new InputError('bad-option', '--weighted needs a --dict with counts.');
    const lengths = flags.length ?? [
      length ??
        (dict === undefined ? DEFAULT_OPTIONS.length : this.ask({ kind: 'inspectWords', file: dict }).length),
    ];
    const mode = flags.strict ? 'strict' : flags.hard ? 'hard' : 'normal';
    return lengths.flatMap((each) =>
      (flags.strategy ?? [DEFAULT_OPTIONS.strategy]).map((strategy) => {
        const options = checkOptions({
          length: each,
          list,
          dict,
          allowed,
          weighted,
          strategy,
          mode,
          maxGuesses,
          boards: flags.boards ?? boards ?? 1,
          absurdle,
          dateOrder,
          noBook: flags.book === false,
        });
        if (flags.past !== undefined && !usesPastAnswers(options))
          note('note: past answers apply only to one board on the nyt list.');
        const past =
          flags.past ??
          (isDaily && flags.history !== false && usesPastAnswers(options) ? this.loadRecord() : undefined);
        return { ...options, past, date: flags.date ?? localDate(new Date()) };
      }),
    );
  }

  options(clues?: Clues): GameOptions {
    const [options, ...others] = this.allOptions(clues);
    if (others.length > 0)
      throw new InputError('bad-option', 'Only evaluate takes several lengths or strategies.');
    return options;
  }

  /** A game in progress, whose rows tell the length and the number of boards. */
  game(attempts: readonly string[], isDaily = true): { options: GameOptions; rows: readonly Row[] } {
    const { notation, length, boards } = this.flags;
    const { rows } = parseRows(attempts.join(' '), { notation, length: length?.[0], boards });
    return {
      options: this.options({
        length: rows.at(0) && lengthOf(rows[0].guess),
        boards: rows.at(0)?.feedback.length,
        isDaily,
      }),
      rows,
    };
  }

  /** Says which lines of the files were skipped. */
  noteFiles(): void {
    const { dict, allowed, past, games, dateOrder } = this.flags;
    for (const file of new Set([dict, allowed]))
      if (file !== undefined) note(...this.ask({ kind: 'inspectWords', file }).notes);
    for (const file of new Set([past, games]))
      if (file !== undefined) note(...this.engine.files.past(file, dateOrder).notes);
  }

  /** The name of the user's record, if there is a sound one. A damaged one must not stop a game. */
  loadRecord(): string | undefined {
    if (this.files.has(RECORD)) return RECORD;
    const record = orInputError(() => loadRecord(recordPath(this.flags.record)));
    if (record instanceof InputError) {
      if (this.recordProblem === undefined) note(`warning: ${record.message}`);
      this.recordProblem = record.message;
      return undefined;
    }
    if (summarizePast(record).count === 0) return undefined;
    this.give(RECORD, new TextEncoder().encode(formatRecord(record)));
    return RECORD;
  }
}

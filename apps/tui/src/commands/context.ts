import type { Request, RequestKind, Result, Update } from '@wordle-solver/core';
import { decodeText, Engine, formatRecord, summarizePast } from '@wordle-solver/core';
import type { Effort, IsoDate } from '@wordle-solver/core/base';
import {
  badOption,
  compact,
  DEFAULT_EFFORT,
  finish,
  InputError,
  localDate,
  orInputError,
} from '@wordle-solver/core/base';
import { describeCut, describeDoubts, type ReadRow } from '@wordle-solver/core/features/screenshot';
import type { Game, Options, ParseOptions, Setup, SharedGame } from '@wordle-solver/core/game';
import {
  alphabetOf,
  formatRow,
  parseRows,
  parseWords,
  puzzleOfShared,
  readDay,
  readValue,
  setupOf,
  usesPastAnswers,
  withPuzzle,
} from '@wordle-solver/core/game';
import type { Alphabet, Row, Spellings } from '@wordle-solver/core/rules';
import { shapeOfRows, withSpellings } from '@wordle-solver/core/rules';
import { spellingsRequest } from '@wordle-solver/core/session';
import { setImmediate } from 'node:timers/promises';
import { loadRecord, recordPath } from '../past-answers/record-file.ts';
import { readPicture, readUserFile } from '../platform/files.ts';
import type { ResourceLimits } from '../platform/host.ts';
import { engineInWorker, nodeHost, openerFile, resourceLimitsOf } from '../platform/host.ts';
import { NO_CONFIG, notesOnDefaults, withDefaults, type Config } from '../stored/config-file.ts';
import { note, printFileNotes, printNotes, ProgressBar } from '../text/output.ts';
import type { Flags } from './flags.ts';

const MAX_SHARED_BYTES = 1_000_000;

type LongJob = 'evaluate' | 'backtest' | 'cheatSheet' | 'rateOpeners' | 'bestOpenings';

export const RECORD = 'the record';

/** What the command's arguments say about the game. */
interface FromArguments extends Pick<Options, 'length' | 'boards'> {
  /** A pasted result, which may tell the day and the mode. */
  readonly shared?: SharedGame;
  /** Whether this is about a daily puzzle, so that the user's record applies. */
  readonly isDaily?: boolean;
  /** The date matters even where it does not sway the chances. */
  readonly isDated?: boolean;
}

/** One run of a command: its flags, the files that they name, and an engine in this thread. */
export class CommandContext {
  /** The alphabet, with the accented spellings of the latest setup's words. */
  readonly alphabet: Alphabet;
  readonly files = new Map<string, Uint8Array>();
  readonly effort: Effort;
  recordProblem?: string;
  /** The rows of `--screenshot`. */
  screenshotRows: readonly ReadRow[] = [];
  private readonly engine: Engine;
  private spellings = (): Spellings => ({});
  /** The file of `--games`, if it has no dates. */
  private bareGames?: string;
  /** What the flags say, but for the lengths and strategies, of which there may be several. */
  private readonly options: Options;

  constructor(
    readonly flags: Flags,
    readonly config: Config = NO_CONFIG,
  ) {
    const mode = flags.strict ? 'strict' : flags.hard ? 'hard' : flags.normal ? 'normal' : undefined;
    this.options = { ...flags, length: undefined, strategy: undefined, mode, noBook: flags.book === false };
    this.alphabet = withSpellings(alphabetOf(this.plainSetup.game), () => this.spellings());
    this.engine = new Engine(nodeHost(resourceLimitsOf(flags).cacheMegabytes, openerFile));
    this.effort = flags.exact ? 'exact' : (flags.time ?? DEFAULT_EFFORT);
  }

  /** The setup from the flags and the saved defaults alone, before the arguments are read. */
  get plainSetup(): Setup {
    return setupOf(withDefaults(this.options, this.config));
  }

  private give(name: string, bytes: Uint8Array): void {
    this.files.set(name, bytes);
    this.engine.giveFile(name, bytes);
  }

  ask<K extends RequestKind>(request: Request<K>, onUpdate?: (update: Update<K>) => void): Result<K> {
    return finish(this.engine.run(request, onUpdate));
  }

  /** Every thread reads the user's files for itself, so large ones get only one. */
  get limits(): ResourceLimits {
    const bytes = [...this.files.values()].reduce((sum, { length }) => sum + length, 0);
    return resourceLimitsOf(bytes > MAX_SHARED_BYTES ? { ...this.flags, threads: 1 } : this.flags);
  }

  /** Asks with worker threads, which pays off for a long job. */
  async askAll<K extends RequestKind>(
    request: Request<K>,
    onUpdate?: (update: Update<K>) => void,
  ): Promise<Result<K>> {
    const { threads, cacheMegabytes } = this.limits;
    if (threads === 1) return this.ask(request, onUpdate);
    const task = this.engine.run(request, onUpdate, {
      count: threads - 1,
      start: engineInWorker(cacheMegabytes),
    });
    for (let step = task.next(); ; step = task.next()) {
      if (step.done) return step.value;
      await (step.value ?? setImmediate());
    }
  }

  askShowingProgress<K extends LongJob>(label: string, request: Request<K>): Promise<Result<K>>;
  async askShowingProgress(label: string, request: Request<LongJob>): Promise<Result<LongJob>> {
    const progress = new ProgressBar(label);
    return this.askAll<LongJob>(request, ({ done, total }) => progress.update(done, total)).finally(() =>
      progress.clear(),
    );
  }

  /** The day that a flag has chosen. */
  get puzzle(): IsoDate | undefined {
    const typed = this.flags.puzzle ?? this.flags.date;
    return typed && readValue('puzzle', typed);
  }

  /** The number of boards, if a flag names it or a game. */
  private get namedBoards(): number | undefined {
    return (this.flags.game ?? this.flags.boards) && setupOf(this.options).game.boards;
  }

  private get namedShape(): ParseOptions {
    return { alphabet: this.alphabet, length: this.flags.length?.[0], boards: this.namedBoards };
  }

  /** The word lengths in the file of `--games`, if it has words without dates. */
  get lengthsOfGames(): readonly number[] {
    return this.bareGames === undefined ? [] : this.inspect(this.bareGames).lengths;
  }

  private inspect(file: string): Result<'inspectWords'> {
    return this.ask({ kind: 'inspectWords', setup: this.plainSetup, file });
  }

  /** The setup for each length and strategy given. */
  allSetups({ isDaily, isDated, shared, ...shape }: FromArguments = {}): Setup[] {
    const { dict, weighted, past, history } = this.flags;
    if (weighted && dict === undefined) throw badOption('--weighted needs a --dict with counts.');
    const file = dict ?? this.bareGames;
    const lengths = this.flags.length ?? [
      shape.length ?? (file === undefined ? undefined : this.inspect(file).length),
    ];
    const boards = this.namedBoards ?? shape.boards;
    const notes = new Set<string>();
    const setups = lengths.flatMap((length) =>
      (this.flags.strategy ?? [undefined]).map((strategy) => {
        const given = { ...this.options, boards, length, strategy };
        const options = withDefaults(given, this.config);
        for (const text of notesOnDefaults(options, given, this.config)) notes.add(text);
        const setup = setupOf(options);
        const takesPast = usesPastAnswers(setup.game);
        if (past !== undefined && !takesPast) notes.add('past answers do not apply to this game and list.');
        else if (this.puzzle !== undefined && !isDated && !takesPast)
          notes.add('a date has no effect on this game and list.');
        const record =
          isDaily && history !== false && takesPast && past === undefined ? this.loadRecord() : undefined;
        const told = shared && puzzleOfShared(setup.game, shared);
        // Flags take precedence over what a pasted result says.
        const chosen = { date: this.puzzle ?? told?.date, mode: this.options.mode ?? told?.mode };
        return withPuzzle(
          { ...setup, past: past ?? record },
          { ...chosen, startedOn: localDate(new Date()) },
        );
      }),
    );
    printNotes(notes);
    this.spellings = this.spellingsOf(setups[0].game, [...new Set(setups.map(({ game }) => game.length))]);
    return setups;
  }

  setup(known?: FromArguments): Setup {
    const [setup, ...others] = this.allSetups(known);
    if (others.length > 0) throw badOption('Only evaluate takes several lengths or strategies.');
    return setup;
  }

  private spellingsOf(game: Game, lengths: number[]): () => Spellings {
    const request = spellingsRequest(game, lengths);
    let known: Spellings | undefined;
    return () => (known ??= request ? this.ask(request).of : {});
  }

  /** The alphabet, with accented spellings, of a game other than the one that the flags name. */
  spelling(game: Game, lengths: number[]): Alphabet {
    return withSpellings(alphabetOf(game), this.spellingsOf(game, lengths));
  }

  /** The day that the arguments or a flag name, in a command where the day says which game is meant. */
  dayOf(game: Game, operands: readonly string[] = []): IsoDate | undefined {
    const typed = operands.join(' ') || (this.flags.puzzle ?? this.flags.date);
    return typed && readDay(game, typed);
  }

  /** The words in some arguments, which are all of one length. */
  words(typed: readonly string[] = [], length = this.flags.length?.[0]): string[] {
    return parseWords(typed.join(' '), this.alphabet, length);
  }

  /** The rows in the screenshot, and then those in some arguments. */
  rows(attempts: readonly string[]): Row[] {
    const earlier = this.screenshotRows.map(({ guess, feedback }) => ({ guess, feedback }));
    const shape = { ...this.namedShape, ...shapeOfRows(earlier) };
    return [
      ...earlier,
      ...parseRows(attempts.join(' '), { ...shape, notation: this.flags.notation, earlier }).rows,
    ];
  }

  /** A game in progress, whose rows tell the length and the number of boards. */
  game(attempts: readonly string[], isDaily = true): { setup: Setup; rows: readonly Row[] } {
    const rows = this.rows(attempts);
    return { setup: this.setup({ ...shapeOfRows(rows), isDaily }), rows };
  }

  /** Warns of doubtful tiles, and refuses a game whose length or boards contradict the flags. */
  async readScreenshot(path: string): Promise<readonly ReadRow[]> {
    const pixels = await readPicture(path, this.flags.memory);
    const reading = this.ask({ kind: 'inspectPicture', setup: this.plainSetup, pixels });
    const { rows } = reading;
    parseRows(rows.map(formatRow).join(' '), this.namedShape);
    note(
      ...[...describeCut(reading), ...describeDoubts(rows, this.alphabet)].map((text) => `warning: ${text}`),
    );
    return rows;
  }

  /** Reads the files that the flags name, and says what was skipped in them. */
  async loadFiles(): Promise<void> {
    const { dict, allowed, past, games, dateOrder, weighted, screenshot } = this.flags;
    const named = (...paths: (string | undefined)[]): Set<string> => new Set(compact(paths));
    for (const path of named(dict, allowed, past, games)) this.give(path, await readUserFile(path));
    if (
      games !== undefined &&
      !this.ask({ kind: 'inspectGames', setup: this.plainSetup, file: games }).isDated
    )
      this.bareGames = games;
    for (const file of named(dict, allowed, this.bareGames)) printFileNotes(this.inspect(file).notes);
    if (weighted && dict !== undefined && !this.inspect(dict).hasCounts)
      note(`note: ${dict} has no counts, so --weighted has no effect.`);
    const today = localDate(new Date());
    for (const file of named(past, this.bareGames ? undefined : games))
      printFileNotes(this.ask({ kind: 'inspectPast', file, dateOrder, today }).notes);
    if (screenshot === undefined) return;
    this.screenshotRows = await this.readScreenshot(screenshot);
    note(`Read: ${this.screenshotRows.map(formatRow).join(' ')}`);
  }

  /** Gives the record of past answers to the engine, and returns its name. A damaged one only gets a warning. */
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

/** The text of a file, or for `-` of standard input. */
export async function readText(path: string, noun: string, decode = decodeText): Promise<string> {
  if (path === '-' && process.stdin.isTTY) note(`Paste the ${noun}, then press Ctrl-D.`);
  return decode(path === '-' ? `The ${noun}` : path, await readUserFile(path));
}

/** The arguments as lines. Standard input takes the place of `-`, or of none at all. */
export async function operandText(operands: readonly string[], noun: string): Promise<string> {
  const pasted = operands.length === 0 || operands.includes('-') ? [await readText('-', noun)] : [];
  return [...pasted, ...operands.filter((operand) => operand !== '-')].join('\n');
}

import { LIST_NAMES, listsFor, resolveList } from '../dictionary/list-names.ts';
import type { ListName } from '../dictionary/list-names.ts';
import type { DateOrder } from '../past-answers/dates.ts';
import { isIsoDate } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { defaultGuessLimit, MAX_BOARDS, MAX_ROWS } from '../rules/row.ts';
import { InputError } from '../basics/input-error.ts';
import { MODES } from '../rules/mode.ts';
import type { Mode } from '../rules/mode.ts';
import { MAX_LENGTH, MIN_LENGTH } from '../rules/word.ts';
import { STRATEGY_NAMES } from '../strategies/names.ts';
import type { StrategyName } from '../strategies/names.ts';

/** Which game is being played, and how. Files are named here and handed to the engine separately. */
export interface GameOptions {
  readonly length: number;
  /** By default `nyt` at five letters, `common` at other lengths, and `original` against Absurdle. */
  readonly list?: ListName;
  /** A word file that replaces the answers, and one that replaces the legal guesses. */
  readonly dict?: string;
  readonly allowed?: string;
  /** Whether the counts in `dict` are the chances of its words. */
  readonly weighted?: boolean;
  readonly strategy: StrategyName;
  readonly mode: Mode;
  readonly maxGuesses?: number;
  readonly boards: number;
  readonly absurdle?: boolean;
  /** A file of past answers, of which those before `date` are used. */
  readonly past?: string;
  readonly date?: IsoDate;
  readonly dateOrder?: DateOrder;
  readonly noBook?: boolean;
}

export const DEFAULT_OPTIONS: GameOptions = { length: 5, strategy: 'optimal', mode: 'normal', boards: 1 };

export const guessLimitOf = ({ maxGuesses, absurdle, boards }: GameOptions): number =>
  maxGuesses ?? (absurdle ? MAX_ROWS : defaultGuessLimit(boards));

export const listOf = ({ list, length, absurdle }: GameOptions): ListName =>
  resolveList(list ?? (absurdle && length === 5 ? 'original' : undefined), length);

/** Only the newspaper's own game follows its history. */
export const usesPastAnswers = (options: GameOptions): boolean =>
  options.dict === undefined && options.boards === 1 && !options.absurdle && listOf(options) === 'nyt';

/** One ordinary board at some length, keeping the list where it has such words. */
export function optionsAtLength(options: GameOptions, length = options.length): GameOptions {
  const list = options.list && listsFor(length).includes(options.list) ? options.list : undefined;
  return { ...options, length, list, boards: 1, absurdle: undefined };
}

export function checkOptions(options: GameOptions): GameOptions {
  const refuse = (message: string): never => {
    throw new InputError('bad-option', message);
  };
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const choices = { list: LIST_NAMES, strategy: STRATEGY_NAMES, mode: MODES };
  for (const key of ['list', 'strategy', 'mode'] as const) {
    if (options[key] !== undefined && !choices[key].some((name) => name === options[key]))
      refuse(`Choose the ${key} from ${choices[key].join(', ')}.`);
  }
  if (options.date !== undefined && !isIsoDate(options.date)) refuse('Give the date as YYYY-MM-DD.');
  if (!isWithin(options.length, MIN_LENGTH, MAX_LENGTH))
    refuse(`Words have ${MIN_LENGTH} to ${MAX_LENGTH} letters.`);
  if (!isWithin(options.boards, 1, MAX_BOARDS)) refuse(`A game has 1 to ${MAX_BOARDS} boards.`);
  if (!isWithin(guessLimitOf(options), 1, MAX_ROWS)) refuse(`A game allows 1 to ${MAX_ROWS} guesses.`);
  if (options.boards > 1 && options.mode !== 'normal')
    refuse(`There is no ${options.mode} mode with several boards.`);
  if (options.boards > 1 && options.absurdle) refuse('Absurdle has one board.');
  if ((options.boards > 1 || options.absurdle) && options.strategy !== 'optimal') {
    refuse(`The ${options.strategy} strategy plays one ordinary board only.`);
  }
  if (options.dict === undefined) listOf(options);
  return options;
}

import * as z from 'zod/mini';
import {
  badOption,
  DATE_ORDERS,
  formatDate,
  paragraph,
  quote,
  readPuzzle,
  t,
  type DateOrder,
  type IsoDate,
} from '../base/index.ts';
import type { AlphabetName, Mode, Rules } from '../rules/index.ts';
import { ALPHABET_NAMES, MAX_BOARDS, MAX_LENGTH, MAX_ROWS, MIN_LENGTH, MODES } from '../rules/index.ts';
import { LIST_NAMES, type ListName } from '../words/lists/lists.ts';
import { GAME_NAMES, type GameName } from './games.ts';
import { NOTATIONS } from './notation/notations.ts';

/** The strategies' code is in `solver/strategies/`, which a screen never loads. */
export const STRATEGY_NAMES = [
  'optimal',
  'entropy',
  'minimax',
  'letters',
  'usage',
  'english',
  'positional',
  'new-letters',
] as const;

export type StrategyName = (typeof STRATEGY_NAMES)[number];

/** Where the words come from. Files are only named here; the engine is given their contents separately. */
export interface WordSource {
  readonly length: number;
  /** Without it, the game's default list is used, or else the first list that has this length. */
  readonly list?: ListName;
  /** A word file that replaces the list's words. */
  readonly dict?: string;
  /** A word file that replaces the legal guesses. */
  readonly allowed?: string;
  /** Which letters of `dict` count as the same. Without it, the list's alphabet decides. */
  readonly alphabet?: AlphabetName;
  /** Whether the counts in `dict` are the chances of its words. */
  readonly weighted?: boolean;
}

/** How the player likes to play. Each game has its own preferences. */
export interface Preferences {
  readonly mode: Mode;
  readonly strategy: StrategyName;
  readonly noBook?: boolean;
  /** Suggests only words that an ordinary reader knows. Left out, it is off, except where `keepsToEveryday` applies. */
  readonly everyday?: boolean;
  /** The player's own first word, or first few with spaces between them. */
  readonly opener?: string;
}

/** A setup as links, saved settings, flags and the library give it: flat, and with anything left out. */
export interface Options extends Partial<Omit<Rules, 'variant'> & WordSource & Preferences> {
  readonly game?: GameName;
  /** Another way to name that game. */
  readonly absurdle?: boolean;
  /** A file of past answers. Only those before the puzzle's day are used. */
  readonly past?: string;
  readonly dateOrder?: DateOrder;
  /** The day on which the game is played. */
  readonly date?: IsoDate;
  /** The day of a chosen puzzle. It takes precedence over `date`, and the past answers may tell its answer. */
  readonly puzzle?: IsoDate;
}

export type OptionName = keyof Options;

interface Definition<T> {
  readonly type: z.ZodMiniType<T>;
  /** The option's name in a link. An option without one is never put in a link. */
  readonly parameter?: string;
  /** Whether a choice of it lasts to the next visit. */
  readonly isSaved?: boolean;
}

/** Text, as from a link or a flag, is trimmed and read first. */
export function orText<T>(read: (text: string) => unknown, type: z.ZodMiniType<T>): z.ZodMiniType<T> {
  const fromText = z.transform((value) => (typeof value === 'string' ? read(value.trim()) : value));
  return z.pipe(fromText, type);
}

export function oneOf<T extends string>(noun: string, names: readonly T[]): z.ZodMiniType<T> {
  const error = ({ input }: { input: unknown }): string =>
    t('There is no {noun} {text}. Choose from {names}.', {
      noun,
      text: quote(String(input)),
      names: names.join(', '),
    });
  return orText((text) => text.toLowerCase(), z.enum(names, { error }));
}

function between(
  least: number,
  most: number,
  describe: (least: number, most: number) => string,
): z.ZodMiniType<number> {
  const problem = { error: () => describe(least, most) };
  return orText(Number, z.int(problem).check(z.refine((count) => count >= least && count <= most, problem)));
}

/** For what only the command line and the library take, whose errors are not translated. */
const range = (least: number, most: number, subject: string, noun: string): z.ZodMiniType<number> =>
  between(least, most, () => `${subject} ${least} to ${most} ${noun}.`);

const onOrOff = z.transform((value: unknown) => (value && value !== '0' ? true : undefined));
const onOffOrUnset = z.transform((value: unknown) => Boolean(value) && value !== '0');
const length = between(MIN_LENGTH, MAX_LENGTH, (least, most) =>
  t('Words have {least} to {most} letters.', { least, most }),
);
const boards = between(1, MAX_BOARDS, (least, most) =>
  t('A game has {least} to {most} boards.', { least, most }),
);
const maxGuesses = between(1, MAX_ROWS, (least, most) =>
  t('A game allows {least} to {most} guesses.', { least, most }),
);
const ONE_LETTER = { error: () => t('Give one letter to start with.') };
const letter = orText(String, z.string(ONE_LETTER).check(z.regex(/^\p{L}\p{M}*$/u, ONE_LETTER)));
const day = z.transform((value: unknown): IsoDate => {
  const [date, other] = readPuzzle(String(value).trim());
  if (date && !other) return date;
  const doubt = other && t('That could be {date} or {other}.', { date, other: formatDate(other) });
  throw badOption(paragraph(doubt, t("Give the date as YYYY-MM-DD, or the puzzle's number.")));
});
const fileName = z.string('A file is given by its name.');

/** In the order that links have them. */
export const OPTIONS: { readonly [Name in OptionName]-?: Definition<Options[Name]> } = {
  list: { type: oneOf('list', LIST_NAMES), parameter: 'list', isSaved: true },
  dict: { type: fileName, parameter: 'file', isSaved: true },
  alphabet: { type: oneOf('alphabet', ALPHABET_NAMES), parameter: 'alphabet', isSaved: true },
  length: { type: length, parameter: 'length', isSaved: true },
  strategy: { type: oneOf('strategy', STRATEGY_NAMES), parameter: 'strategy', isSaved: true },
  mode: { type: oneOf('mode', MODES), parameter: 'mode', isSaved: true },
  boards: { type: boards, parameter: 'boards', isSaved: true },
  maxGuesses: { type: maxGuesses, parameter: 'guesses' },
  startsWith: { type: letter, parameter: 'starts' },
  absurdle: { type: onOrOff, parameter: 'absurdle', isSaved: true },
  game: { type: oneOf('game', GAME_NAMES), parameter: 'game', isSaved: true },
  everyday: { type: onOffOrUnset, parameter: 'everyday', isSaved: true },
  opener: { type: z.string('An opener is one word or a few.'), parameter: 'opener', isSaved: true },
  allowed: { type: fileName },
  weighted: { type: onOrOff },
  past: { type: fileName },
  date: { type: day },
  puzzle: { type: day, parameter: 'puzzle' },
  dateOrder: { type: oneOf('date order', DATE_ORDERS) },
  noBook: { type: onOrOff },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as readonly OptionName[];

export const SAVED_OPTIONS = OPTION_NAMES.filter((name) => OPTIONS[name].isSaved);

export function readAs<T>(type: z.ZodMiniType<T>, value: unknown): T {
  const { data, error } = type.safeParse(value);
  if (error) throw badOption(error.issues[0].message);
  return data;
}

/** Checks each option by itself, and ignores any other field. */
export const readOptions = (given: Options, names = OPTION_NAMES): Options =>
  Object.fromEntries(
    names.map((name) => [
      name,
      (given[name] ?? undefined) === undefined ? undefined : readAs<unknown>(OPTIONS[name].type, given[name]),
    ]),
  );

export const MAX_HINT_LEVEL = 5;

const SECONDS = 'Give a number of seconds, such as 0.5 or 10.';
const COUNT = 'Ask for at least one.';

/** What flags and the library take beside the options of a setup. */
const ARGUMENTS = {
  count: orText(
    Number,
    z.custom<number>((count) => count === Infinity || (Number.isInteger(count) && Number(count) > 0), COUNT),
  ),
  seconds: orText(
    (text) => Number(text.replace(',', '.').replace(/s$/, '') || NaN),
    z.custom<number>((seconds) => typeof seconds === 'number' && seconds >= 0, SECONDS),
  ),
  notation: oneOf('notation', NOTATIONS),
  seed: orText(Number, z.int('A seed is a whole number.')),
  sampleSize: range(1, 1_000_000, 'A sample has', 'games'),
  hintLevel: range(1, MAX_HINT_LEVEL, 'There are', 'levels of hints'),
  depth: range(2, 6, 'A sheet goes', 'guesses deep'),
  openingWords: range(1, 3, 'The search is for', 'words'),
  memory: range(256, 4096, 'Allow', 'megabytes'),
  threads: range(1, 256, 'Use', 'threads'),
};

export type Values = Options & { [Name in keyof typeof ARGUMENTS]: z.infer<(typeof ARGUMENTS)[Name]> };
export type ValueName = keyof Values;

/** Checks an option or an argument, given as a value or as text. */
export function readValue<Name extends ValueName>(name: Name, value: unknown): Values[Name] {
  const type =
    name in ARGUMENTS ? ARGUMENTS[name as keyof typeof ARGUMENTS] : OPTIONS[name as OptionName].type;
  return readAs<unknown>(type, value) as Values[Name];
}

import {
  DATE_ORDERS,
  isIsoDate,
  LIST_NAMES,
  MAX_BOARDS,
  MAX_LENGTH,
  MAX_ROWS,
  MIN_LENGTH,
  NOTATIONS,
  STRATEGY_NAMES,
} from '@wordle-solver/core';
import type { DateOrder, IsoDate, ListName, Notation, StrategyName } from '@wordle-solver/core';
import { InvalidArgumentError, Option } from 'commander';

export interface Flags {
  readonly list?: ListName;
  readonly length?: readonly number[];
  readonly dict?: string;
  readonly allowed?: string;
  readonly weighted?: boolean;
  readonly strategy?: readonly StrategyName[];
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly maxGuesses?: number;
  readonly boards?: number;
  readonly absurdle?: boolean;
  readonly numSuggestions?: number;
  readonly notation?: Notation;
  readonly past?: string;
  readonly record?: string;
  readonly history?: boolean;
  readonly date?: IsoDate;
  readonly dateOrder?: DateOrder;
  readonly time?: number;
  readonly exact?: boolean;
  readonly book?: boolean;
  readonly memory?: number;
  readonly threads?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly debug?: boolean;
  readonly plain?: boolean;
  readonly spoilerFree?: boolean;
  readonly highContrast?: boolean;
  readonly guesses?: readonly string[];
  readonly opener?: string;
  readonly all?: boolean;
  readonly sample?: number;
  readonly games?: string;
  readonly from?: IsoDate;
  readonly prove?: boolean;
  readonly checkpoint?: string;
  readonly answer?: string;
  readonly share?: boolean;
  readonly level?: number;
  readonly idea?: string;
  readonly known?: boolean;
  readonly refused?: readonly string[];
  readonly has?: string;
  readonly not?: string;
  readonly notAt?: string;
  readonly baseUrl?: string;
}

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (!/^\s*\d+\s*$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };

const oneOf =
  <T extends string>(names: readonly T[]) =>
  (text: string): T => {
    const name = names.find((each) => each === text.trim().toLowerCase());
    if (!name) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return name;
  };

function seconds(text: string): number {
  const value = Number(text.replace(',', '.').replace(/s$/, ''));
  if (!(value > 0 && value <= 86_400))
    throw new InvalidArgumentError('Give a number of seconds, such as 0.5 or 10.');
  return value;
}

export function isoDate(text: string): IsoDate {
  if (!isIsoDate(text.trim())) throw new InvalidArgumentError('Give a date as YYYY-MM-DD.');
  return text.trim();
}

function lengths(text: string, earlier: readonly number[] = []): number[] {
  const length = wholeNumber(MIN_LENGTH, MAX_LENGTH);
  const listed = text.split(',').flatMap((part) => {
    const [from, to = from] = part
      .split(/-|\.\.|to/)
      .map(length)
      .sort((a, b) => a - b);
    return Array.from({ length: to - from + 1 }, (_, i) => from + i);
  });
  return [...new Set([...earlier, ...listed])];
}

function strategies(text: string, earlier: readonly StrategyName[] = []): StrategyName[] {
  const listed =
    text === 'all'
      ? STRATEGY_NAMES
      : text
          .trim()
          .split(/[\s,]+/)
          .map(oneOf(STRATEGY_NAMES));
  return [...new Set([...earlier, ...listed])];
}

export const joined = (text: string, earlier?: string): string =>
  earlier === undefined ? text : `${earlier},${text}`;

export function option<T>(
  flags: string,
  description: string,
  parse?: (text: string, earlier: T) => T,
): Option {
  return parse ? new Option(flags, description).argParser(parse) : new Option(flags, description);
}

export const recordOptions = (): Option[] => [
  option('--record <file>', 'keep the record of past answers here').env('WORDLE_SOLVER_RECORD'),
  option('--date-order <order>', 'dmy or mdy, for dates such as 01/02/2024', oneOf(DATE_ORDERS)),
];

export const outputOptions = (): Option[] => [
  option('--json', 'print one JSON object'),
  option('--debug', 'print time and memory, and details of a failure'),
];

/** The options that every command about a game takes. */
export function gameOptions(): Option[] {
  const group = (heading: string, options: Option[]): Option[] =>
    options.map((each) => each.helpGroup(heading));
  return [
    ...group('Words:', [
      option(
        '--list <name>',
        `${LIST_NAMES.join(', ')} (default: nyt, or common at other lengths)`,
        oneOf(LIST_NAMES),
      ),
      option('--length <n>', `letters in a word, ${MIN_LENGTH} to ${MAX_LENGTH}`, lengths),
      option('-d, --dict <file>', 'your own answers: words, words with counts, or JSON').conflicts('list'),
      option('--allowed <file>', 'your own legal guesses'),
      option('--weighted', 'take the counts in --dict as chances'),
    ]),
    ...group('Rules:', [
      option('--hard', 'hard mode'),
      option('--strict', 'guess only words that fit all the feedback'),
      option('--max-guesses <n>', 'the guess limit (default: 5 + boards)', wholeNumber(1, MAX_ROWS)),
      option('--boards <n>', '2 for Dordle, 4 for Quordle, 8 for Octordle', wholeNumber(1, MAX_BOARDS)),
      option('--absurdle', 'the opponent keeps the largest bucket'),
    ]),
    ...group('Solving:', [
      option('--strategy <name>', STRATEGY_NAMES.join(', '), strategies),
      option('-n, --num-suggestions <n>', 'how many to show', wholeNumber(1, 100_000)),
      option('--time <seconds>', 'time to think (default: 1)', seconds),
      option('--exact', 'search until proven').conflicts('time'),
      option('--no-book', 'ignore the opening book'),
      option('--memory <megabytes>', 'the cap on memory (default: 512)', wholeNumber(256, 4096)),
      option('--threads <n>', 'threads for openers --prove (default: every core)', wholeNumber(1, 256)),
      option('--seed <n>', 'for random games', wholeNumber(0, 2 ** 31 - 1)),
    ]),
    ...group('Past answers:', [
      option('--past <file>', 'use these past answers instead of the record'),
      option('--no-history', 'ignore the record'),
      option('--date <date>', 'the date of the puzzle (default: today)', isoDate),
      ...recordOptions(),
    ]),
    ...group('Input and output:', [
      option('--notation <name>', NOTATIONS.join(', '), oneOf(NOTATIONS)),
      ...outputOptions(),
    ]),
  ];
}

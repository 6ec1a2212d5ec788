import { LIST_NAMES } from '@wordle-solver/core';
import { InputError, orInputError } from '@wordle-solver/core/base';
import type { StrategyName, ValueName, Values } from '@wordle-solver/core/game';
import { GAME_NAMES, NOTATIONS, readValue, splitOpening, STRATEGY_NAMES } from '@wordle-solver/core/game';
import { ALPHABET_NAMES, MAX_BOARDS, MAX_LENGTH, MIN_LENGTH } from '@wordle-solver/core/rules';
import { InvalidArgumentError, Option } from 'commander';
import type { CommandContext } from '../commands/context.ts';

/** What a shell offers after each flag. */
export const CHOICES: Readonly<Record<string, readonly string[]>> = {
  list: LIST_NAMES,
  alphabet: ALPHABET_NAMES,
  game: GAME_NAMES,
  strategy: STRATEGY_NAMES,
  notation: NOTATIONS,
};

/** Reads a flag by the schema that links, saved settings and the library share. */
export const fromSchema =
  <Name extends ValueName>(name: Name) =>
  (text: string): NonNullable<Values[Name]> => {
    const value = orInputError(() => readValue(name, text));
    if (value instanceof InputError) throw new InvalidArgumentError(value.message);
    return value!;
  };

function lengths(text: string, earlier: readonly number[] = []): number[] {
  const listed = text.split(',').flatMap((part) => {
    const [from, to = from] = part
      .split(/-|\.\.|to/)
      .map(fromSchema('length'))
      .sort((a, b) => a - b);
    return Array.from({ length: to - from + 1 }, (_, i) => from + i);
  });
  return [...new Set([...earlier, ...listed])];
}

function strategies(text: string, earlier: readonly StrategyName[] = []): StrategyName[] {
  const listed = text === 'all' ? STRATEGY_NAMES : splitOpening(text).map(fromSchema('strategy'));
  return [...new Set([...earlier, ...listed])];
}

/** Checks a date or a number, and keeps it as typed, since only some games take numbers. */
const typedDay = (text: string): string => fromSchema('puzzle')(text) && text;

export const joined = (text: string, earlier?: string): string =>
  earlier === undefined ? text : `${earlier},${text}`;

/** The parsers that add to what the same flag gave before. */
export const GATHERING: ReadonlySet<unknown> = new Set([lengths, strategies, joined]);

export function option<T>(
  flags: string,
  description: string,
  parse?: (text: string, earlier: T) => T,
): Option {
  return parse ? new Option(flags, description).argParser(parse) : new Option(flags, description);
}

export const recordOptions = (): Option[] => [
  option('--record <file>', 'keep the record of past answers here').env('WORDLE_SOLVER_RECORD'),
  option('--date-order <order>', 'dmy or mdy, for dates such as 01/02/2024', fromSchema('dateOrder')),
];

export const diaryOption = (): Option =>
  option('--diary <file>', 'keep the diary here').env('WORDLE_SOLVER_DIARY');

export const ownOpener = (): Option =>
  option('--opener <words>', 'your own first word, or first few by commas');

export const screenshotOption = (): Option =>
  option('--screenshot <file>', 'take the rows in this picture (PNG, JPEG or WebP) first');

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
        `${LIST_NAMES.join(', ')} (default: the first that has the length)`,
        fromSchema('list'),
      ),
      option('--length <n>', `letters in a word, ${MIN_LENGTH} to ${MAX_LENGTH}`, lengths),
      option('-d, --dict <file>', 'your own answers: words, words with counts, or JSON').conflicts('list'),
      option(
        '--alphabet <name>',
        `which letters of --dict count as the same: ${ALPHABET_NAMES.join(', ')}`,
        fromSchema('alphabet'),
      ),
      option('--allowed <file>', 'your own legal guesses'),
      option('--weighted', 'take the counts in --dict as chances'),
    ]),
    ...group('Rules:', [
      option('--game <name>', GAME_NAMES.join(', '), fromSchema('game')),
      option('--hard', 'hard mode'),
      option('--strict', 'guess only words that fit all the feedback'),
      option('--normal', 'neither, whatever the config says').conflicts(['hard', 'strict']),
      option('--max-guesses <n>', 'the guess limit (default: 5 + boards)', fromSchema('maxGuesses')),
      option('--boards <n>', `1 to ${MAX_BOARDS}`, fromSchema('boards')),
      option('--starts-with <letter>', 'the first letter, where the game gives it', fromSchema('startsWith')),
      option('--absurdle', 'short for --game absurdle'),
    ]),
    ...group('Solving:', [
      option('--strategy <name>', STRATEGY_NAMES.join(', '), strategies),
      option(
        '--everyday',
        'suggest only words that most people know (the default in the solver and for hints)',
      ),
      option('--no-everyday', 'suggest obscure words too'),
      option('-n, --num-suggestions <n>', 'how many to show', fromSchema('count')),
      option('--time <seconds>', 'time to think (default: 1)', fromSchema('seconds')),
      option('--exact', 'search until proven').conflicts('time'),
      option('--no-book', 'ignore the opening book'),
      option('--memory <megabytes>', 'a cap on memory, which may limit the threads', fromSchema('memory')),
      option('--threads <n>', 'for evaluate, tree and openers (default: every core)', fromSchema('threads')),
      option('--seed <n>', 'for random games', fromSchema('seed')),
    ]),
    ...group('Past answers:', [
      option('--past <file>', 'use these past answers instead of the record'),
      option('--no-history', 'ignore the record'),
      option('--date <date>', 'the date of the puzzle (default: today)', typedDay),
      option('--puzzle <number>', 'or its number', typedDay).conflicts('date'),
      ...recordOptions(),
    ]),
    ...group('Input and output:', [
      option('--notation <name>', NOTATIONS.join(', '), fromSchema('notation')),
      option('--no-config', 'ignore your defaults'),
      ...outputOptions(),
    ]),
  ];
}

export interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** Text for the end of the command's help. */
  readonly epilogue?: string;
  readonly options?: readonly Option[];
  /** The shared flags that it takes but has no use for. */
  readonly ignores?: string;
  readonly run: (context: CommandContext, operands: string[]) => void | Promise<void>;
}

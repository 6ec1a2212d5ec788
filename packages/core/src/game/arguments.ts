import * as z from 'zod/mini';
import { NOTATIONS } from './notation/notations.ts';
import { oneOf, OPTIONS, orText, range, readAs, type OptionName, type Options } from './options.ts';

export const HINT_LEVELS = 5;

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
  hintLevel: range(1, HINT_LEVELS, 'There are', 'levels of hints'),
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

// Flags that have no effect get a note rather than an error, because existing scripts may pass them.
import type { Command } from 'commander';
import type { Flags } from '../commands/flags.ts';
import { note } from '../text/output.ts';
import { GATHERING } from './flag-definitions.ts';

type Need = readonly [isMet: (flags: Flags, command: string, isRating: boolean) => unknown, when: string];

/** Each flag does nothing unless its test holds. */
const NEEDS: Readonly<Record<string, Need>> = {
  '--alphabet': [({ dict }) => dict, 'without --dict'],
  '--checkpoint': [({ prove }) => prove, 'without --prove'],
  '--no-history': [({ past }) => past === undefined, 'with --past'],
  '--record': [
    ({ past, history, date, puzzle }, command) =>
      past === undefined &&
      history !== false &&
      ((date ?? puzzle) !== undefined || !/solve|play/.test(command)),
    'with --past or --no-history, or on solve and play without --date',
  ],
  '--past': [({ date, puzzle }, command) => command !== 'play' || (date ?? puzzle), 'on play without --date'],
  '--date': [({ games }) => games === undefined, 'with --games'],
  '--puzzle': [({ games }) => games === undefined, 'with --games'],
  '--date-order': [
    ({ past, games }, command) => (past ?? games) !== undefined || command === 'import',
    'without a file of past answers',
  ],
  '--seed': [
    ({ sample, boards, game }, command) => command === 'play' || (sample ?? boards ?? game),
    'without --sample',
  ],
  '--hard': [({ strict }) => !strict, 'with --strict'],
  '--time': [
    ({ prove, words }, _, isRating) => !(prove ?? words ?? isRating),
    'with --prove, --words or openers to rate',
  ],
  '--num-suggestions': [(_, __, isRating) => !isRating, 'with openers to rate'],

  '--share': [({ json }) => !json, 'with --json'],
  '--known': [({ json }) => !json, 'with --json'],
  '--idea': [({ level }) => level !== 1, 'at --level 1'],
};

export function notesOnUnusedFlags(command: Command, ignored = ''): string[] {
  const isRating = command.name() === 'openers' && command.args.length > 0;
  return command.options.flatMap((option) => {
    const flag = option.long!;
    if (command.getOptionValueSource(option.attributeName()) !== 'cli') return [];
    if (ignored.split(' ').includes(flag)) return `note: ${flag} has no effect on ${command.name()}.`;
    return !NEEDS[flag] || NEEDS[flag][0](command.opts<Flags>(), command.name(), isRating)
      ? []
      : `note: ${flag} has no effect ${NEEDS[flag][1]}.`;
  });
}

/** Warns when a flag that takes one value is given twice. The last value is used. */
export function noteRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || GATHERING.has(option.parseArg)) continue;
    let times = 0;
    command.on(
      `option:${option.name()}`,
      () => ++times === 2 && note(`note: ${option.long} is given more than once; the last stands.`),
    );
  }
}

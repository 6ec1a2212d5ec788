import { localDate } from '@wordle-solver/core/base';
import { OPTION_NAMES, setupOf, type Options } from '@wordle-solver/core/game';
import { contentsOf, fieldsOf } from './checks.ts';
import type { SolverOptions } from './solver.ts';

const SOLVER_OPTIONS = [...OPTION_NAMES.filter((name) => name !== 'dict'), 'words', 'dataUrl'];

export interface Settings {
  /** These name the files, and leave out a strategy that is a function. */
  readonly options: Options;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Checks as much of a solver's options as can be checked without its words. */
export function settingsOf(given: SolverOptions, ...otherNames: string[]): Settings {
  const { strategy } = fieldsOf(given, [...SOLVER_OPTIONS, ...otherNames], 'the options');
  const files = new Map<string, Uint8Array>();
  const fileOf = (name: 'words' | 'allowed' | 'past'): string | undefined => {
    if (given[name] === undefined || given[name] === null) return undefined;
    const contents = contentsOf(given[name], name);
    files.set(name, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
    return name;
  };
  const options = {
    ...given,
    dict: fileOf('words'),
    allowed: fileOf('allowed'),
    past: fileOf('past'),
    strategy: typeof strategy === 'function' ? undefined : strategy,
    date: given.date ?? localDate(new Date()),
    puzzle: given.puzzle?.toString(),
  };
  setupOf(options);
  return { options, files };
}

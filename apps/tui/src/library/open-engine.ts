import {
  Engine,
  finish,
  localDate,
  OPTION_NAMES,
  ownStrategy,
  requireOrdinary,
  setupOf,
} from '@wordle-solver/core';
import type { Ask, Setup } from '@wordle-solver/core';
import { nodeHost } from '../platform/host.ts';
import { fieldsOf, linesOf } from './checks.ts';
import type { FileContents, SolverOptions } from './solver.ts';

const SOLVER_OPTIONS = [...OPTION_NAMES.filter((name) => name !== 'dict'), 'words'];

/** An engine with the caller's files and strategy, and the words loaded, so that bad options show at once. */
export function openEngine(settings: SolverOptions): { ask: Ask; setup: Setup } {
  const { strategy } = fieldsOf(settings, SOLVER_OPTIONS, 'the options');
  const isOwn = typeof strategy === 'function';
  const engine = new Engine({ ...nodeHost(), strategy: isOwn ? ownStrategy(strategy) : undefined });
  const ask: Ask = (request) => finish(engine.run(request));
  const give = (name: string, contents: FileContents | undefined): string | undefined => {
    if (contents === undefined || contents === null) return undefined;
    engine.giveFile(
      name,
      contents instanceof Uint8Array ? contents : Buffer.from(linesOf(contents, name).join('\n')),
    );
    return name;
  };
  const dict = give('words', settings.words);
  const files = { dict, allowed: give('allowed', settings.allowed), past: give('past', settings.past) };
  const options = {
    ...settings,
    ...files,
    strategy: isOwn ? undefined : strategy,
    date: settings.date ?? localDate(new Date()),
    puzzle: settings.puzzle?.toString(),
  };
  const usualLength = (): number | undefined =>
    dict ? ask({ kind: 'inspectWords', setup: setupOf(options), file: dict }).length : undefined;
  const setup = setupOf({ ...options, length: settings.length ?? usualLength() });

  if (isOwn) requireOrdinary(setup.game, 'A strategy of your own');
  ask({ kind: 'load', setup });
  return { ask, setup };
}

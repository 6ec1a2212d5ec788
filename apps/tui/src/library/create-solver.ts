import { Engine, ownStrategy, runSequence, type RequestSequence } from '@wordle-solver/core';
import { finish } from '@wordle-solver/core/base';
import { setupOf } from '@wordle-solver/core/game';
import { requireOrdinary } from '@wordle-solver/core/rules';
import { fieldsOf } from './checks.ts';
import { loadMethods, METHOD_OPTIONS, methodsCalling } from './methods.ts';
import { dataFolderOf, hostReading } from './node-host.ts';
import { settingsOf } from './settings.ts';
import type { Solver, SolverOptions } from './solver.ts';

/** A solver keeps its words loaded, so reuse it. */
export function createSolver(given: SolverOptions = {}): Solver {
  const { options, files } = settingsOf(given);
  const strategy = typeof given.strategy === 'function' ? ownStrategy(given.strategy) : undefined;
  if (strategy) requireOrdinary(setupOf(options).game, 'A strategy of your own');
  const engine = new Engine({ ...hostReading(dataFolderOf(given.dataUrl)), strategy });
  for (const [name, bytes] of files) engine.giveFile(name, bytes);
  const run = <T>(sequence: RequestSequence<T>): T =>
    runSequence(sequence, (request) => finish(engine.run(request)));
  const methods = run(loadMethods(options));

  return methodsCalling((name, args) => {
    const [position, ...names] = METHOD_OPTIONS[name];
    // A method without options ignores further arguments, as in `answers.map(solver.solve)`.
    const [how = {}] = names.length > 0 ? args.slice(position) : [];
    const { strategy, ...others } = fieldsOf(how as SolverOptions, names, 'the options');
    // An engine is made with its strategy, if that is a function, so `evaluate` needs another engine.
    if (strategy !== undefined) return createSolver({ ...given, strategy }).evaluate(others);
    return run(Reflect.apply(methods[name], undefined, args));
  }) as Solver;
}

import type { RequestSequence } from '@wordle-solver/core';
import { badOption, errorOf } from '@wordle-solver/core/base';
import { readValue } from '@wordle-solver/core/game';
import { fieldsOf } from './checks.ts';
import { Connection, type StartWorker } from './connection.ts';
import { loadMethods, METHOD_OPTIONS, methodsCalling, type Methods } from './methods.ts';
import { settingsOf } from './settings.ts';
import type { AsyncSolver, AsyncSolverOptions, CallOptions } from './solver.ts';

function checkStrategy({ strategy }: AsyncSolverOptions): void {
  if (typeof strategy === 'function')
    throw badOption('A function cannot be sent to a worker. Use createSolver for a strategy of your own.');
}

function callOptionsOf(given: unknown = {}, names: readonly string[]): CallOptions {
  const known = [...names, 'signal', 'onProgress'];
  const options = fieldsOf(given as CallOptions & AsyncSolverOptions, known, 'the options');
  if (options.signal && !(options.signal instanceof AbortSignal))
    throw badOption('Give signal as an AbortSignal.');
  if (options.onProgress && typeof options.onProgress !== 'function')
    throw badOption('Give onProgress as a function.');
  checkStrategy(options);
  return { ...options };
}

/** `createAsyncSolver` for any platform. The worker starts, and loads the words, at the first call. */
export function asyncSolver(
  given: AsyncSolverOptions,
  starterFor: (threads: number, dataUrl: unknown) => StartWorker,
): AsyncSolver {
  const { options, files } = settingsOf(given, 'threads');
  checkStrategy(given);
  const connection = new Connection(
    starterFor(readValue('threads', given.threads ?? 1), given.dataUrl),
    files,
  );
  let methods: Methods | undefined;

  async function run<T>(sequence: RequestSequence<T>, signal?: AbortSignal): Promise<T> {
    connection.checkUsable(signal);
    let step = sequence.next();
    while (!step.done) {
      const reply = await connection.send(step.value, signal);
      // Thrown from here and not from the message handler, so that the stack trace shows the caller.
      if (reply.type === 'failure') throw errorOf(reply.failure);
      step = sequence.next(reply.result);
    }
    return step.value;
  }

  const calls = methodsCalling(async (name, passed) => {
    const [position, ...names] = METHOD_OPTIONS[name];
    const how = callOptionsOf(passed[position], names);
    // The caller may go on to change an array of attempts while the words load.
    const args = Array.from({ length: position }, (_, i) =>
      Array.isArray(passed[i]) ? [...passed[i]] : passed[i],
    );
    // Early calls each wait for the words on their own, so that one cancelled or failed load affects no other call.
    methods ??= await run(loadMethods(options), how.signal);
    return await run(Reflect.apply(methods[name], undefined, [...args, how]), how.signal);
  });
  return { ...calls, close: () => connection.close() } as AsyncSolver;
}

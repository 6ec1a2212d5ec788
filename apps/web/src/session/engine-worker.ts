import { t } from '@wordle-solver/core/base';
import type { Request, RequestKind, Result, StartEngine } from '@wordle-solver/core/client';
import { EnginePool } from '@wordle-solver/core/client';
import { connect } from '../workers/connect.ts';
import { formatDeferred } from '../workers/deferred-messages.ts';
import { ENGINE_PATH } from './deployment.ts';
import type { UserFile } from './stored-files.ts';

/** One worker runs all of a page's engines. After a new deployment, a second could no longer load its script. */
let worker: Worker | undefined;

export const startEngine: StartEngine = (onMessage, onCrash) => {
  const own = (worker ??= new Worker(ENGINE_PATH));

  const crash = (event: ErrorEvent): void => {
    event.preventDefault();
    own.terminate();
    if (worker === own) worker = undefined;
    // A script that could not be fetched gives a bare event, without a message.
    const message = event.message
      ? t('The solver stopped unexpectedly.')
      : t('The solver could not be downloaded. Check your connection, or reload the page.');
    onCrash({ code: 'crashed', message });
  };
  own.addEventListener('error', crash);
  const port = connect(own, (reply) =>
    onMessage(
      reply.type === 'failure'
        ? { ...reply, failure: { ...reply.failure, message: formatDeferred(reply.failure.message) } }
        : reply,
    ),
  );
  return {
    post: port.post,
    close() {
      own.removeEventListener('error', crash);
      port.close();
    },
  };
};

export function askOwnEngine<K extends RequestKind>(
  request: Request<K>,
  files: readonly UserFile[],
): Promise<Result<K>> {
  const pool = new EnginePool(startEngine, 1, new Map(files.map(({ name, bytes }) => [name, bytes])));
  return pool.ask(request).finally(() => pool.close());
}

/** Reads a file in an engine of its own, so that a bad one cannot replace a good one of the same name. */
export const inspectFile = <K extends 'inspectWords' | 'inspectPast'>(
  request: Request<K> & { readonly file: string },
  bytes: Uint8Array,
): Promise<Result<K>> => askOwnEngine<K>(request, [{ name: request.file, bytes }]);

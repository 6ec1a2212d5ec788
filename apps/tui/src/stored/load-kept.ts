import { existsSync } from 'node:fs';
import { InputError, orInputError, type Format } from '@wordle-solver/core/base';
import { readStored } from '../platform/files.ts';
import { explain } from '../text/remedies.ts';

/** A file that holds what the user could not get back, if there is one. */
export function loadStored<T>(path: string, format: Format<T>, noun: string): T | undefined {
  if (!existsSync(path)) return undefined;
  const kept = orInputError(() => format.parse(path, readStored(path)));
  if (!(kept instanceof InputError)) return kept;
  throw new InputError(
    'damaged',
    `${explain(kept)} It has been left as it is; mend it, or move it away to start a new ${noun}.`,
  );
}

import { existsSync } from 'node:fs';
import { InputError, orInputError, type Format } from '@wordle-solver/core/base';
import { readStored } from '../platform/files.ts';
import { explain } from '../text/remedies.ts';

/** Loads a file that must never be lost. A damaged file is an error, so that it is not overwritten. */
export function loadStored<T>(path: string, format: Format<T>, noun: string): T | undefined {
  if (!existsSync(path)) return undefined;
  const kept = orInputError(() => format.parse(path, readStored(path)));
  if (!(kept instanceof InputError)) return kept;
  throw new InputError(
    'damaged',
    `${explain(kept)} It has been left as it is; repair it, or move it away to start a new ${noun}.`,
  );
}

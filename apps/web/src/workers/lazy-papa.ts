// The build gives the engine's worker this in place of Papa Parse, which only a user's text file needs.
import { InputError, t } from '@wordle-solver/core/base';
import type Papa from 'papaparse';

/** Set by the build: the name of the library's script beside this worker. */
declare const PAPA_FILE: string;
declare const self: DedicatedWorkerGlobalScope & { Papa?: typeof Papa };

export default {
  get parse(): typeof Papa.parse {
    try {
      if (!self.Papa) self.importScripts(PAPA_FILE);
    } catch {
      throw new InputError(
        'unavailable',
        t('The solver could not be downloaded. Check your connection, or reload the page.'),
      );
    }
    return self.Papa!.parse;
  },
};

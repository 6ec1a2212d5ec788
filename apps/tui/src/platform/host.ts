import { existsSync, readFileSync } from 'node:fs';
import { InputError, type Host, type OpenerStorage } from '@wordle-solver/core';

export function nodeHost(cacheMegabytes?: number, openerStorage?: OpenerStorage): Host {
  return {
    cacheMegabytes,
    openerStorage,
    now: () => performance.now(),
    readData(name) {
      const url = new URL(`./data/${name}`, import.meta.url);
      if (!existsSync(url))
        throw new InputError('damaged', `${name} is missing.`, { reason: 'broken-build', file: name });
      return readFileSync(url);
    },
  };
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, InputError, parseJson } from '@wordle-solver/core';
import type { Host } from '@wordle-solver/core';
import { folders, readUserFile, writeAtomically } from './storage.ts';

const openersPath = (): string => join(folders().cache, 'openers.json');

export function nodeHost(cacheMegabytes?: number): Host {
  return {
    cacheMegabytes,
    now: () => performance.now(),
    readData(name) {
      const url = new URL(`./data/${name}`, import.meta.url);
      if (!existsSync(url))
        throw new InputError('damaged', `${name} is missing.`, { reason: 'broken-build', file: name });
      return readFileSync(url);
    },
    openerStorage: {
      read: () => parseJson(openersPath(), decodeText(openersPath(), readUserFile(openersPath()))),
      write: (value) => writeAtomically(openersPath(), JSON.stringify(value)),
    },
  };
}

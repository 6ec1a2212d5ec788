import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, orInputError } from '@wordle-solver/core';
import type { Host } from '@wordle-solver/core';
import * as z from 'zod/mini';
import { folders, writeAtomically } from './storage.ts';

const MEMO_VERSION = 1;
const MEMO_ENTRIES = 8;
const storedMemo = z.object({
  version: z.literal(MEMO_VERSION),
  entries: z.array(z.tuple([z.string(), z.unknown()])),
});

const memoPath = (): string => join(folders().cache, 'openers.json');

/** It is only a cache: one that cannot be read or written costs a second's search. */
function readMemo(): [string, unknown][] {
  try {
    return storedMemo.parse(JSON.parse(readFileSync(memoPath(), 'utf8'))).entries;
  } catch {
    return [];
  }
}

export function nodeHost(cacheMegabytes?: number): Host {
  return {
    cacheMegabytes,
    now: () => performance.now(),
    readData(name) {
      const url = new URL(`./data/${name}`, import.meta.url);
      if (!existsSync(url))
        throw new InputError(
          'damaged',
          `${name} is missing. Reinstall, or rebuild it with: npx nx run tui:build`,
        );
      return readFileSync(url);
    },
    memo: {
      get: (key) => new Map(readMemo()).get(key),
      set(key, value) {
        const entries = [[key, value], ...readMemo().filter(([other]) => other !== key)].slice(
          0,
          MEMO_ENTRIES,
        );
        orInputError(() => writeAtomically(memoPath(), JSON.stringify({ version: MEMO_VERSION, entries })));
      },
    },
  };
}

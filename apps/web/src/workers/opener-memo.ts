import type { Host } from '@wordle-solver/core';
import { createStore, get, set } from 'idb-keyval';
import * as z from 'zod/mini';

const MOST_KEPT = 8;
const KEY = 'openers';

const storedMemo = z.object({
  version: z.literal(1),
  engine: z.string(),
  entries: z.array(z.tuple([z.string(), z.unknown()])),
});

/**
 * Keeps the opener searched for a record of past answers from one visit to the next. It is only a cache:
 * whatever cannot be read, or comes from another build of the engine, is searched again.
 */
export function openerMemo(engine: string): NonNullable<Host['memo']> & { readonly loaded: Promise<void> } {
  const entries = new Map<string, unknown>();
  const database = createStore('wordle-solver-cache', 'memo');
  const load = async (): Promise<void> => {
    const { data } = storedMemo.safeParse(await get(KEY, database));
    if (data?.engine === engine) for (const [key, value] of data.entries) entries.set(key, value);
  };
  const save = async (): Promise<void> =>
    set(KEY, { version: 1, engine, entries: [...entries].slice(-MOST_KEPT) }, database);
  return {
    loaded: load().catch(() => undefined),
    get: (key) => entries.get(key),
    set(key, value) {
      entries.set(key, value);
      save().catch(() => undefined);
    },
  };
}

import type { OpenerStorage } from '@wordle-solver/core';
import { createStore, get, set } from 'idb-keyval';

const KEY = 'openers';

/** Keeps the opener cache from one visit to the next, for one build of the engine. */
export function openerStorageFor(engine: string): OpenerStorage & { readonly loaded: Promise<unknown> } {
  const database = createStore('wordle-solver-cache', 'memo');
  let held: { readonly engine: string } | undefined;
  const load = async (): Promise<unknown> => (held = await get(KEY, database));
  const save = async (): Promise<void> => set(KEY, held, database);
  return {
    loaded: load().catch(() => undefined),
    read: () => (held?.engine === engine ? held : undefined),
    write(value) {
      held = { ...value, engine };
      save().catch(() => undefined);
    },
  };
}

import * as z from 'zod/mini';
import { unlessBad } from '../base/errors.ts';
import { versioned } from '../base/versioned.ts';
import type { LoadedGame } from '../solver/position/position.ts';
import { readResult, toStoredResult, type Book } from '../solver/search/book.ts';
import { checksumOf } from '../words/packed-file.ts';
import type { OpenerStorage } from './host.ts';

const MAX_KEPT = 8;

/** The newest entry comes first. */
const FORMAT = versioned(z.object({ entries: z.array(z.tuple([z.string(), z.unknown()])) }));

/** A record of past answers changes the weights daily, so no built book applies. The host caches the opener instead. */
export function cachingBook(game: LoadedGame, openers: readonly number[], storage: OpenerStorage): Book {
  const key = (): string =>
    `${game.mode}-${game.limit}-${game.guesses.length}-${checksumOf(new Uint8Array(game.list.chances!.buffer))}-${openers.join('.')}`;
  // Errors are ignored: an unreadable or unwritable cache only costs a second of searching.
  const load = (): [string, unknown][] =>
    unlessBad(() => FORMAT.read('Cache', storage.read()))?.entries ?? [];
  const kept = (): ReturnType<Book['find']> => readResult(new Map(load()).get(key()));
  return {
    openers,
    find: ({ attempts }) => (attempts.length === 0 ? kept() : undefined),
    remember({ attempts }, result) {
      // A shorter ranking, such as a hint's, must not replace a longer one.
      if (attempts.length > 0 || result.top.length < (kept()?.top.length ?? 0)) return;
      const entry: [string, unknown] = [key(), toStoredResult(result)];
      const others = load().filter(([other]) => other !== entry[0]);
      unlessBad(() => storage.write(FORMAT.stamp({ entries: [entry, ...others].slice(0, MAX_KEPT) })));
    },
  };
}

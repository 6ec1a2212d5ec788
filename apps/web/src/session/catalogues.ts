import { CATALOGUES_VERSION, pathTo } from './deployment.ts';
import type { Language } from './languages.ts';

/** A file of apps/web/messages. Both parts are keyed by the English message. */
export interface Catalogue {
  readonly messages: Readonly<Record<string, string>>;
  /** What a game of equations says instead. */
  readonly equations: Readonly<Record<string, string>>;
}

const TIMEOUT_MS = 15_000;

/** Keeps what was used for offline play. Without a connection, an earlier deployment's copy will do. */
export async function downloadCatalogue(language: Language): Promise<Catalogue | undefined> {
  const url = pathTo(`messages/${language}.json?${CATALOGUES_VERSION}`);
  // Where storage is blocked, every visit downloads.
  const cache = await globalThis.caches?.open('wordle-solver-messages').catch(() => undefined);
  const read = (options?: CacheQueryOptions): Promise<Catalogue | undefined> | undefined =>
    cache
      ?.match(url, options)
      .then((kept) => kept?.json())
      .catch(() => undefined);
  try {
    const kept = await read();
    if (kept) return kept;
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const catalogue = await response.clone().json();
    cache
      ?.delete(url, { ignoreSearch: true })
      .then(() => cache.put(url, response))
      .catch(() => undefined);
    return catalogue;
  } catch {
    return read({ ignoreSearch: true });
  }
}

import { InputError, t } from '@wordle-solver/core/base';

/** Set by the build: each file of data/built, and the name of its gzipped copy beside this worker. */
declare const DATA_FILES: Readonly<Record<string, string>>;

const urlOf = (packedName: string): string => new URL(packedName, self.location.href).href;

/** Keeps what was used for offline play, and drops what an earlier deployment left. */
async function openCache(): Promise<Cache> {
  const cache = await caches.open(`wordle-solver-data-${urlOf('.')}`);
  const current = new Set(Object.values(DATA_FILES).map(urlOf));
  for (const { url } of await cache.keys()) if (!current.has(url)) await cache.delete(url);
  return cache;
}

// Where storage is blocked, every visit downloads.
const cached = openCache().catch(() => undefined);

async function unpack(response: Response): Promise<Uint8Array> {
  const unpacked = response.body!.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

async function read(url: string): Promise<Uint8Array> {
  const cache = await cached;
  const kept = await cache
    ?.match(url)
    .then((response) => response && unpack(response))
    .catch(() => undefined);
  if (kept) return kept;

  const response = await fetch(url);
  if (response.status === 404)
    throw new InputError(
      'unavailable',
      t('The word list is no longer there: the site may have been updated. Reload the page.'),
    );
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Unpacking checks the gzip checksum, so a damaged download is never kept.
  const bytes = await unpack(response.clone());
  cache?.put(url, response).catch(() => undefined);
  return bytes;
}

export async function downloadData(name: string): Promise<Uint8Array> {
  if (!(name in DATA_FILES))
    throw new InputError('unavailable', t('This site was built without {name}.', { name }));
  try {
    return await read(urlOf(DATA_FILES[name]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('unavailable', t('The word list could not be downloaded. Check your connection.'));
  }
}

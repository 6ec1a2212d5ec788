import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { getManifest } from '@serwist/build';
import {
  languageOf,
  LIST_NAMES,
  LISTS,
  packFile,
  readIndex,
  setupOf,
  toDownloadedIndex,
} from '@wordle-solver/core';
import { build } from 'esbuild';
import { HOSTED_PAST_FILE } from '../src/session/deployment.ts';
import { WEB_ROOT } from './build-settings.ts';
import { withContentPolicy } from './content-policy.ts';
import { publishedHistory } from './published-history.ts';

export interface SiteSettings {
  readonly outDir: string;
  readonly basePath: string;
  /** Link previews need a whole address for their image. */
  readonly origin: string;
  readonly historyFile: string;
  readonly now: Date;
}

const BUILT_DATA = join(WEB_ROOT, '../../data/built');
const MESSAGES = join(WEB_ROOT, 'messages');
const SHAKEN_ZOD = './dist/zod.js';
const EXPORT_DIR = join(WEB_ROOT, '.export');

const hashOf = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** A name that changes with the content, so that no cache can serve one deployment's file to another. */
function hashedName(name: string, bytes: Uint8Array | string, extension: string): string {
  return `${name.replace(/\.\w+$/, '')}.${hashOf(bytes)}.${extension}`;
}

const INDEXES = new Set(
  Object.values(LISTS).flatMap(({ dictionary, lengths }) => lengths.map(dictionary.indexFile)),
);

function readForDownload(name: string): Uint8Array {
  const bytes = readFileSync(join(BUILT_DATA, name));
  return INDEXES.has(name) ? packFile(toDownloadedIndex(readIndex(name, bytes, []))) : bytes;
}

/** Compressed here, since few hosts compress a type they do not know. `.gz` would invite them to unpack it. */
function packData(): { name: string; packedName: string; bytes: Uint8Array }[] {
  return readdirSync(BUILT_DATA)
    .filter((name) => name.endsWith('.msgpack'))
    .map((name) => {
      const bytes = gzipSync(readForDownload(name), { level: 9 });
      return { name, packedName: hashedName(name, bytes, 'bin'), bytes };
    });
}

const packCatalogues = (): [name: string, json: string][] =>
  readdirSync(MESSAGES).map((name) => [
    name,
    JSON.stringify(JSON.parse(readFileSync(join(MESSAGES, name), 'utf8'))),
  ]);

async function bundleWorker(entry: string, constants: Record<string, unknown>): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(WEB_ROOT, 'src/workers', entry)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    alias: {
      'intl-messageformat': join(WEB_ROOT, 'src/workers/deferred-messages.ts'),
      papaparse: join(WEB_ROOT, 'src/workers/lazy-papa.ts'),
    },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0].text;
}

/** On Windows, Next writes a page's segments into folders, but asks for them by dotted names (next.js#85374). */
export const requestedName = (name: string): string =>
  name.replace(/__next\..*/, (segments) => segments.replace(/[\\/]/g, '.'));

/** Turbopack keeps nearly all of Zod, which adds 10 kB to a first visit. It is given only the functions in use. */
async function shakeZod(): Promise<void> {
  const sources = ['src', '../../packages/core/src'].flatMap((folder) =>
    readdirSync(join(WEB_ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => readFileSync(join(WEB_ROOT, folder, name), 'utf8')),
  );
  const zod = await import('zod/mini');
  const used = new Set(sources.join('').match(/(?<=\bz\.)\w+/g));
  const contents = `export { ${[...used].filter((name) => name in zod).join()} } from 'zod/mini';`;
  await build({
    stdin: { contents, resolveDir: WEB_ROOT },
    bundle: true,
    format: 'esm',
    outfile: join(WEB_ROOT, SHAKEN_ZOD),
  });
}

function exportPages(variables: Record<string, string>): void {
  rmSync(EXPORT_DIR, { recursive: true, force: true });
  execFileSync(process.execPath, [createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build'], {
    cwd: WEB_ROOT,
    env: { ...process.env, ...variables, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  for (const name of readdirSync(EXPORT_DIR, { recursive: true, encoding: 'utf8' })) {
    const file = join(EXPORT_DIR, name);
    if (name.endsWith('.html')) writeFileSync(file, withContentPolicy(readFileSync(file, 'utf8')));
    if (name.endsWith('.txt')) renameSync(file, join(EXPORT_DIR, requestedName(name)));
  }
}

async function serviceWorker(): Promise<string> {
  const { manifestEntries = [] } = await getManifest({
    globDirectory: EXPORT_DIR,
    // Other lists and lengths are kept by the engine's worker as they are used.
    globPatterns: ['**/*.{html,txt,js,css,woff2,svg,png,webmanifest}', 'data/{*-5,glyphs}.*.bin'],
    globIgnores: [
      'preview.png',
      ...LIST_NAMES.filter((list) => languageOf(setupOf({ list }).game)).map((list) => `data/*-${list}-*`),
    ],
    dontCacheBustURLsMatching: /^(_next\/static|data)\//,
  });
  return bundleWorker('offline.ts', {
    PRECACHED: manifestEntries.map(({ url, revision }) => ({ url, revision })),
  });
}

export async function buildSite({ outDir, basePath, origin, historyFile, now }: SiteSettings): Promise<void> {
  const history = publishedHistory(historyFile, now);
  const data = packData();
  const papa = readFileSync(createRequire(import.meta.url).resolve('papaparse/papaparse.min.js'));
  const papaName = hashedName('papaparse.js', papa, 'js');
  const engine = await bundleWorker('engine.ts', {
    PAPA_FILE: papaName,
    DATA_FILES: Object.fromEntries(data.map(({ name, packedName }) => [name, packedName])),
  });
  const engineName = hashedName('engine.js', engine, 'js');

  const catalogues = packCatalogues();
  await shakeZod();
  exportPages({
    SHAKEN_ZOD,
    NEXT_PUBLIC_BASE_PATH: basePath,
    NEXT_PUBLIC_ORIGIN: origin,
    NEXT_PUBLIC_CATALOGUES_VERSION: hashOf(catalogues.join()),
    NEXT_PUBLIC_ENGINE_FILE: `data/${engineName}`,
    NEXT_PUBLIC_HAS_HOSTED_PAST: String(history !== undefined),
  });
  mkdirSync(join(EXPORT_DIR, 'data'));
  for (const { packedName, bytes } of data) writeFileSync(join(EXPORT_DIR, 'data', packedName), bytes);
  writeFileSync(join(EXPORT_DIR, 'data', engineName), engine);
  writeFileSync(join(EXPORT_DIR, 'data', papaName), papa);
  mkdirSync(join(EXPORT_DIR, 'messages'));
  for (const [name, json] of catalogues) writeFileSync(join(EXPORT_DIR, 'messages', name), json);
  if (history) writeFileSync(join(EXPORT_DIR, HOSTED_PAST_FILE), history);
  writeFileSync(join(EXPORT_DIR, 'sw.js'), await serviceWorker());

  rmSync(outDir, { recursive: true, force: true });
  cpSync(EXPORT_DIR, outDir, { recursive: true });
  rmSync(EXPORT_DIR, { recursive: true });
}

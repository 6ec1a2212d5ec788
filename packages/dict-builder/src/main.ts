import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { EnginePool } from '@wordle-solver/core';
import { InputError } from '@wordle-solver/core/base';
import { bookSignature, buildBooks, startPool } from './books.ts';
import { buildGlyphs } from './glyphs.ts';
import { buildIndexes } from './indexes.ts';
import { currentBooks, formatManifest, MANIFEST, sha256 } from './manifest.ts';

const { values: flags } = parseArgs({
  options: {
    raw: { type: 'string', default: 'data/raw' },
    out: { type: 'string', default: 'data/built' },
    'rebuild-books': { type: 'boolean', default: false },
  },
});

let pool: EnginePool | undefined;
try {
  const { files: indexes, model } = buildIndexes(flags.raw);
  pool = startPool(indexes);
  const booksFrom = sha256(...indexes.map(({ bytes }) => bytes), await bookSignature(pool));
  const kept = flags['rebuild-books'] ? undefined : currentBooks(flags.out, booksFrom);
  console.log(
    kept ? 'The opening books are up to date.' : 'Searching the opening books, which takes many minutes…',
  );
  const files = [...indexes, buildGlyphs(), ...(kept ?? (await buildBooks(pool)))];

  // The manifest comes last and has checksums, so a build that is cut short is simply done again.
  mkdirSync(flags.out, { recursive: true });
  for (const { name, bytes, contents } of files) {
    writeFileSync(join(flags.out, name), bytes);
    console.log(`${name.padEnd(24)} ${`${Math.ceil(bytes.length / 1000)} kB`.padStart(8)}  ${contents}`);
  }
  writeFileSync(join(flags.out, MANIFEST), formatManifest(files, booksFrom, model));
} catch (error) {
  if (!(error instanceof InputError) && !(error instanceof Error && 'syscall' in error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  pool?.close();
}

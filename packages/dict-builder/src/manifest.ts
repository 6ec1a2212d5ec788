import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { versioned } from '@wordle-solver/core/base';
import * as z from 'zod/mini';
import type { BuiltFile } from './built-file.ts';

export const MANIFEST = 'manifest.json';

const manifest = versioned(
  z.object({
    booksFrom: z.string(),
    answerModel: z.record(z.string(), z.number()),
    files: z.record(z.string(), z.object({ sha256: z.string(), contents: z.string() })),
  }),
);

export function sha256(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

/** @param booksFrom A fingerprint of all that the books depend on. */
export function formatManifest(
  files: readonly BuiltFile[],
  booksFrom: string,
  answerModel: Record<string, number>,
): string {
  const described = files.map(
    ({ name, bytes, contents }) => [name, { bytes: bytes.length, sha256: sha256(bytes), contents }] as const,
  );
  return `${JSON.stringify(manifest.stamp({ booksFrom, answerModel, files: Object.fromEntries(described) }), null, 2)}\n`;
}

/** The books and rank tables in the folder, if they are undamaged and were built from the same inputs. */
export function currentBooks(folder: string, booksFrom: string): BuiltFile[] | undefined {
  try {
    const stored = manifest.parse(MANIFEST, readFileSync(join(folder, MANIFEST), 'utf8'));
    const books = Object.entries(stored.files)
      .filter(([name]) => /^(book|ladder)-/.test(name))
      .map(([name, { contents }]) => ({ name, contents, bytes: readFileSync(join(folder, name)) }));
    const isIntact = ({ name, bytes }: BuiltFile): boolean => sha256(bytes) === stored.files[name].sha256;
    return stored.booksFrom === booksFrom && books.every(isIntact) ? books : undefined;
  } catch {
    return undefined;
  }
}

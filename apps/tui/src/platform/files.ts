import { createReadStream, readFileSync, statSync } from 'node:fs';
import { checkFileSize, decodeText, InputError } from '@wordle-solver/core';
import envPaths from 'env-paths';

/** The user's folders, by the platform's convention. */
export const folders = (): { data: string; cache: string; config: string } =>
  envPaths('wordle-solver', { suffix: '' });

const MISTAKES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
const MISHAPS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on file size',
  EIO: 'the disk failed',
  ELOCKED: 'another program holds it',
};

/** Words an error of the file system, and throws any other on as it is. */
export function failTo(doing: string, error: unknown): never {
  if (error instanceof InputError || !(error instanceof Error && 'code' in error)) throw error;
  const mishap = MISHAPS[String(error.code)];
  throw new InputError(
    mishap ? 'unavailable' : 'bad-file',
    `Cannot ${doing}: ${mishap ?? MISTAKES[String(error.code)] ?? error.message}.`,
  );
}

/** Reads a file, or standard input for `-`. A pipe has no size to check beforehand, so reading stops at the limit. */
export async function readUserFile(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      checkFileSize(path, (size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    failTo(`read ${path}`, error);
  }
  return Buffer.concat(chunks);
}

/** The text of a file that this program keeps. */
export function readStored(path: string): string {
  try {
    checkFileSize(path, statSync(path).size);
    return decodeText(path, readFileSync(path));
  } catch (error) {
    failTo(`read ${path}`, error);
  }
}

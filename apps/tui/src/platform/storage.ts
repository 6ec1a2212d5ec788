import { closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkFileSize, decodeText, InputError, MAX_FILE_BYTES } from '@wordle-solver/core';
import type { Format } from '@wordle-solver/core';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';

/** The user's data and cache folders, by the platform's convention. */
export const folders = (): { data: string; cache: string } => envPaths('wordle-solver', { suffix: '' });

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

function withReason<T>(doing: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new InputError('bad-file', `Cannot ${doing}: ${REASONS[String(error.code)] ?? error.message}.`);
  }
}

/** Reads a file, or standard input for `-`. A pipe has no size to check beforehand, so reading stops at the limit. */
export function readUserFile(path: string): Uint8Array {
  return withReason(`read ${path}`, () => {
    const file = path === '-' ? 0 : openSync(path, 'r');
    try {
      checkFileSize(path, fstatSync(file).size);
      const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
      let size = 0;
      for (let read = 1; read > 0 && size < buffer.length; size += read)
        read = readSync(file, buffer, size, buffer.length - size, null);
      checkFileSize(path, size);
      return new Uint8Array(buffer.subarray(0, size));
    } finally {
      if (file !== 0) closeSync(file);
    }
  });
}

export const readStored = <T>(path: string, format: Format<T>): T =>
  format.parse(path, decodeText(path, readUserFile(path)));

export function writeAtomically(path: string, text: string): void {
  withReason(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  });
}

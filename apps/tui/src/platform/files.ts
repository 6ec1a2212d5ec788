import { createReadStream, readFileSync, statSync } from 'node:fs';
import { checkFileSize, decodeText } from '@wordle-solver/core';
import { badFile, InputError } from '@wordle-solver/core/base';
import { damagedPicture, pictureHeaderOf, type Pixels } from '@wordle-solver/core/features/screenshot';
import envPaths from 'env-paths';
import { checkPictureFits } from './memory.ts';

/** The user's folders, by the platform's convention. */
export const folders = (): { data: string; cache: string; config: string } =>
  envPaths('wordle-solver', { suffix: '' });

const USER_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on file size',
  EIO: 'the disk failed',
  ELOCKED: 'another program holds it',
};

/** Words an error of the file system, and throws any other on as it is. */
export function failTo(doing: string, error: unknown): never {
  if (error instanceof InputError || !(error instanceof Error && 'code' in error)) throw error;
  const systemError = SYSTEM_ERRORS[String(error.code)];
  throw new InputError(
    systemError ? 'unavailable' : 'bad-file',
    `Cannot ${doing}: ${systemError ?? USER_ERRORS[String(error.code)] ?? error.message}.`,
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

export async function readPicture(path: string, megabytes?: number): Promise<Pixels> {
  const name = path === '-' ? 'The input' : path;
  const bytes = await readUserFile(path);
  const header = pictureHeaderOf(name, bytes);
  checkPictureFits(name, header, bytes.length, megabytes);
  const { START_DECODER, UnsupportedPicture } = await import('./decoders.ts');
  const decode = await START_DECODER[header.type]();
  return decode(new Uint8Array(bytes).buffer).catch((error: unknown) => {
    if (!(error instanceof UnsupportedPicture)) throw damagedPicture(name);
    throw badFile(`${name} is ${error.message}, which is not supported. Save it as a PNG.`);
  });
}

import { damagedPicture, pictureTypeOf, type Pixels } from '@wordle-solver/core';
import { readUserFile } from './files.ts';

export async function readPicture(path: string): Promise<Pixels> {
  const name = path === '-' ? 'The input' : path;
  const bytes = await readUserFile(path);
  const type = pictureTypeOf(name, bytes);
  const { START_DECODER } = await import('./decoders.ts');
  const decode = await START_DECODER[type]();
  return decode(new Uint8Array(bytes).buffer).catch(() => {
    throw damagedPicture(name);
  });
}

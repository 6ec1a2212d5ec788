import { damagedPicture, pictureTypeOf, type Pixels } from '@wordle-solver/core';
import type * as Decoders from './decoders.ts';
import { readUserFile } from './files.ts';

/** Given by launch/load.ts. */
declare function importBundle(name: 'decoders'): Promise<typeof Decoders>;

export async function readPicture(path: string): Promise<Pixels> {
  const name = path === '-' ? 'The input' : path;
  const bytes = await readUserFile(path);
  const type = pictureTypeOf(name, bytes);
  const decode = await (await importBundle('decoders')).START_DECODER[type]();
  return decode(new Uint8Array(bytes).buffer).catch(() => {
    throw damagedPicture(name);
  });
}

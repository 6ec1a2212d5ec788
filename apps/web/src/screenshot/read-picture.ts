import {
  checkFileSize,
  damagedPicture,
  pictureTypeOf,
  type Pixels,
  type Reading,
  type Setup,
} from '@wordle-solver/core/client';
import { askOwnEngine } from '../session/engine-worker.ts';
import { profile } from '../session/profile.ts';

/** Safari draws nothing on a larger one. */
const MOST_CANVAS_PIXELS = 16_000_000;

async function decode(file: File): Promise<Pixels> {
  checkFileSize(file.name, file.size);
  pictureTypeOf(file.name, new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw damagedPicture(file.name);
  });
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

export async function readPicture(file: File, setup: Setup): Promise<Reading> {
  const pixels = await decode(file);
  const { words } = profile.getState();
  return askOwnEngine(
    { kind: 'inspectPicture', setup: { ...setup, past: undefined }, pixels },
    words ? [words] : [],
  );
}

// Imported dynamically, so that only a command that is given a picture loads the decoders.
import { readFileSync } from 'node:fs';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js';
import type { PictureType, Pixels } from '@wordle-solver/core/features/screenshot';

const codeIn = (name: string): Uint8Array<ArrayBuffer> => readFileSync(new URL(name, import.meta.url));

/** A sound file that a decoder cannot read. The message names its kind. */
export class UnsupportedPicture extends Error {}

/** The JPEG decoder would fill in what a file lacks, with only a warning. */
function printErr(warning: string): void {
  if (/unsupported color/i.test(warning)) throw new UnsupportedPicture('a JPEG in CMYK colours');
  if (/unsupported jpeg|arithmetic/i.test(warning))
    throw new UnsupportedPicture('a lossless, 12-bit or arithmetic-coded JPEG');
  if (/premature end|bad \w+ code/i.test(warning)) throw new Error(warning);
}

const emscriptenOptions = (name: string): object => ({ wasmBinary: codeIn(name), printErr });

type Decode = (file: ArrayBuffer) => Promise<Pixels>;

async function decodeStillWebp(file: ArrayBuffer): Promise<Pixels> {
  // The extended header, VP8X, has a flag for animation.
  const header = Buffer.from(file);
  if (header.toString('latin1', 12, 16) === 'VP8X' && header[20] & 2)
    throw new UnsupportedPicture('an animated WebP');
  return decodeWebp(file);
}

export const START_DECODER: Readonly<Record<PictureType, () => Promise<Decode>>> = {
  png: () => initPng(codeIn('squoosh_png_bg.wasm')).then(() => decodePng),
  jpeg: () =>
    initJpeg(emscriptenOptions('mozjpeg_dec.wasm')).then(
      () => (file) => decodeJpeg(file, { preserveOrientation: true }),
    ),
  webp: () => initWebp(emscriptenOptions('webp_dec.wasm')).then(() => decodeStillWebp),
};

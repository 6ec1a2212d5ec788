// Imported dynamically, so that only a command that is given a picture loads the decoders.
import { readFileSync } from 'node:fs';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js';
import type { PictureType, Pixels } from '@wordle-solver/core/features/screenshot';

const codeIn = (name: string): Uint8Array<ArrayBuffer> => readFileSync(new URL(name, import.meta.url));

/** The JPEG decoder would fill in what a file lacks, with only a warning. */
function printErr(warning: string): void {
  if (/premature end|bad \w+ code/i.test(warning)) throw new Error(warning);
}

const emscriptenOptions = (name: string): object => ({ wasmBinary: codeIn(name), printErr });

type Decode = (file: ArrayBuffer) => Promise<Pixels>;

export const START_DECODER: Readonly<Record<PictureType, () => Promise<Decode>>> = {
  png: () => initPng(codeIn('squoosh_png_bg.wasm')).then(() => decodePng),
  jpeg: () =>
    initJpeg(emscriptenOptions('mozjpeg_dec.wasm')).then(
      () => (file) => decodeJpeg(file, { preserveOrientation: true }),
    ),
  webp: () => initWebp(emscriptenOptions('webp_dec.wasm')).then(() => decodeWebp),
};

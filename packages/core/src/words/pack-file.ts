import { Packr } from 'msgpackr/pack';
import { checksumOf, ENVELOPE } from './packed-file.ts';

/** The inverse of `unpackFile`. It has its own file so that the apps' bundles leave out the packer. */
export function packFile(content: unknown): Uint8Array {
  const pack = (value: unknown): Uint8Array<ArrayBuffer> =>
    new Uint8Array(new Packr({ moreTypes: true, useRecords: false }).pack(value));
  const body = pack(content);
  return pack(ENVELOPE.stamp({ checksum: checksumOf(body), body }));
}

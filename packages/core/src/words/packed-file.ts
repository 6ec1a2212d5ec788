import { Unpackr } from 'msgpackr/unpack';
import * as z from 'zod/mini';
import { InputError, t, versioned } from '../base/index.ts';

/** What every file of built data is wrapped in. */
export const ENVELOPE = versioned(z.object({ checksum: z.int(), body: z.instanceof(Uint8Array) }));

/** FNV-1a. A flipped bit in a mask would otherwise pass for valid data and give wrong answers. */
export function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

export function unpackFile<T>(name: string, bytes: Uint8Array, schema: z.ZodMiniType<T>): T {
  const unpack = (packed: Uint8Array): unknown => new Unpackr({ useRecords: false }).unpack(packed);
  let problem: string | undefined;
  try {
    const { checksum, body } = ENVELOPE.read(name, unpack(bytes));
    if (checksumOf(body) === checksum) return schema.parse(unpack(body));
  } catch (error) {
    if (error instanceof InputError) problem = error.message;
  }
  throw new InputError('damaged', problem ?? t('{file} is damaged.', { file: name }), {
    reason: 'broken-build',
    file: name,
  });
}

import { Unpackr } from 'msgpackr/unpack';
import * as z from 'zod/mini';
import { InputError } from '../rules/input-error.ts';

/** The version of every file in data/built. */
export const DATA_VERSION = 1;

const envelope = z.object({ version: z.int(), checksum: z.int(), body: z.instanceof(Uint8Array) });

/** FNV-1a. A flipped bit in a mask would otherwise pass for valid data and give wrong answers. */
export function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

export function unpackFile<T>(name: string, bytes: Uint8Array, schema: z.ZodMiniType<T>): T {
  const refuse = (why: string): InputError =>
    new InputError('damaged', `${name} ${why}. Reinstall, or rebuild it with: npx nx run dict-builder:build`);
  const unpack = (packed: Uint8Array): unknown => {
    try {
      return new Unpackr({ useRecords: false }).unpack(packed);
    } catch {
      throw refuse('is damaged');
    }
  };
  const outer = unpack(bytes);
  const version = z.object({ version: z.int() }).safeParse(outer).data?.version ?? DATA_VERSION;
  if (version !== DATA_VERSION)
    throw refuse(`has format version ${version}, and this program reads version ${DATA_VERSION}`);
  const { data } = envelope.safeParse(outer);
  const body =
    data && checksumOf(data.body) === data.checksum ? schema.safeParse(unpack(data.body)) : undefined;
  if (!body?.success) throw refuse('is damaged');
  return body.data;
}

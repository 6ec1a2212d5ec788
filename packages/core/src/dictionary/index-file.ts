import * as z from 'zod/mini';
import { unpackFile } from './packed-file.ts';
import { WordIndex } from './word-index.ts';

export const indexFileName = (length: number): string => `index-${length}.msgpack`;

/** Five-letter words of count_1w that are not known to be legal guesses, most frequent first. */
export const UNCONFIRMED_FILE = 'unconfirmed-5.msgpack';

const maskSize = (words: number): number => Math.ceil(words / 32);

const storedIndex = z
  .object({
    length: z.int(),
    alphabet: z.array(z.string()),
    letters: z.instanceof(Uint8Array),
    frequencies: z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isFinite)),
    membership: z.instanceof(Uint8Array),
    plausibility: z.instanceof(Uint16Array),
    maskKeys: z.instanceof(Uint16Array),
    masks: z.instanceof(Uint32Array),
  })
  .check(
    z.refine(
      ({ length, letters, frequencies, membership: { length: words }, maskKeys, masks }) =>
        letters.length === words * length &&
        frequencies.length === words &&
        masks.length === maskKeys.length * maskSize(words),
    ),
  );

export function toStoredIndex(index: WordIndex): z.infer<typeof storedIndex> {
  index.precomputeMasks();
  const { alphabet, letters, frequencies, masks } = index.data;
  const keys = [...masks.keys()].sort((a, b) => a - b);
  return {
    ...index.data,
    alphabet: [...alphabet],
    letters: Uint8Array.from(letters),
    frequencies: [...frequencies],
    maskKeys: Uint16Array.from(keys),
    masks: Uint32Array.from(keys.flatMap((key) => [...masks.get(key)!])),
  };
}

export function readIndex(name: string, bytes: Uint8Array): WordIndex {
  const { letters, maskKeys, masks, ...rest } = unpackFile(name, bytes, storedIndex);
  const size = maskSize(rest.membership.length);
  return new WordIndex({
    ...rest,
    letters: new Uint16Array(letters),
    masks: new Map([...maskKeys].map((key, i) => [key, masks.subarray(i * size, (i + 1) * size)])),
  });
}

export function readUnconfirmed(bytes: Uint8Array): string[] {
  return unpackFile(UNCONFIRMED_FILE, bytes, z.string()).split(' ');
}

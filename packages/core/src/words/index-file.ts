import * as z from 'zod/mini';
import { unpackFile } from './packed-file.ts';
import { WordIndex } from './word-index.ts';

const maskSize = (words: number): number => Math.ceil(words / 32);

const storedIndex = z
  .object({
    length: z.int(),
    alphabet: z.array(z.string()),
    letters: z.instanceof(Uint8Array),
    frequencies: z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isFinite)),
    /** Each of `frequencies` is then the difference from the next word's count. */
    isDeltaEncoded: z.optional(z.boolean()),
    membership: z.union([z.instanceof(Uint8Array), z.instanceof(Uint32Array)]),
    plausibility: z.instanceof(Uint16Array),
    maskKeys: z.instanceof(Uint16Array),
    masks: z.instanceof(Uint32Array),
    spellings: z.optional(z.string()),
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
  const { length, letterNames, letters, frequencies, membership, plausibility, masks, spellings } =
    index.data;
  const keys = [...masks.keys()].sort((a, b) => a - b);
  const size = maskSize(index.size);
  const joined = new Uint32Array(keys.length * size);
  keys.forEach((key, i) => joined.set(masks.get(key)!, i * size));
  return {
    length,
    alphabet: [...letterNames],
    letters: new Uint8Array(letters),
    frequencies: [...frequencies],
    membership,
    plausibility,
    masks: joined,
    maskKeys: Uint16Array.from(keys),
    ...(spellings.length > 0 && { spellings: spellings.join(' ') }),
  };
}

/** A smaller form for the site. A phone computes a mask sooner than it downloads one, and small numbers compress well. */
export function toDownloadedIndex(index: WordIndex): z.infer<typeof storedIndex> {
  const stored = { ...toStoredIndex(index), masks: new Uint32Array(), maskKeys: new Uint16Array() };
  const { frequencies: counts } = stored;
  // Only whole numbers are sure to add up to the same values again.
  if (!counts.every(Number.isInteger)) return stored;
  return {
    ...stored,
    frequencies: counts.map((count, i) => count - (counts[i + 1] ?? 0)),
    isDeltaEncoded: true,
  };
}

export function readIndex(name: string, bytes: Uint8Array, sets: readonly string[]): WordIndex {
  const { alphabet, letters, maskKeys, masks, spellings, isDeltaEncoded, ...rest } = unpackFile(
    name,
    bytes,
    storedIndex,
  );
  if (isDeltaEncoded)
    for (let i = rest.frequencies.length - 2; i >= 0; i--) rest.frequencies[i] += rest.frequencies[i + 1];
  const size = maskSize(rest.membership.length);
  const data = {
    ...rest,
    letterNames: alphabet,
    spellings: spellings?.split(' ') ?? [],
    letters: new Uint16Array(letters),
    masks: new Map([...maskKeys].map((key, i) => [key, masks.subarray(i * size, (i + 1) * size)])),
  };
  return new WordIndex(data, sets);
}

export const readWords = (name: string, bytes: Uint8Array): string[] =>
  unpackFile(name, bytes, z.string()).split(' ');

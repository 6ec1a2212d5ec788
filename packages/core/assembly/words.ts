// The memory layout of words. A word takes 16 bytes, one per letter. A block holds 16 words, one per SIMD lane, as one
// vector per place. Letter numbers are written in base 255, so that the byte 255 matches no letter. An alphabet of over
// 255 letters is "wide": its second digits follow the first ones.
import { Ints, reserve } from './memory';

export let length: i32;
export let letterCount: i32;
export let isWide: bool;
export let blockBytes: i32;
let words: usize;
let wordShift: i32;

export function reserveWords(count: i32, letters: i32, alphabetSize: i32): void {
  length = letters;
  letterCount = alphabetSize;
  isWide = alphabetSize > 255;
  blockBytes = letters << (wordShift = isWide ? 5 : 4);
  words = reserve(count << wordShift);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function wordAt(id: i32): usize {
  return words + (id << wordShift);
}

/** @param letters The address of the letter numbers, which are 16 bits each. */
export function storeWords(firstId: i32, count: i32, letters: usize): void {
  for (let id = firstId; id < firstId + count; id++) {
    for (let place = 0; place < length; place++, letters += 2) {
      const letter = <u32>load<u16>(letters);
      store<u8>(wordAt(id) + place, letter % 255);
      if (isWide) store<u8>(wordAt(id) + place, letter / 255, 16);
    }
  }
}

/** The letter at a place, with a wide alphabet's second digit in the high byte. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function letterOf(id: i32, place: i32): i32 {
  return <i32>load<u8>(wordAt(id) + place) | (isWide ? <i32>load<u8>(wordAt(id) + place, 16) << 8 : 0);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function lanesWith(block: usize, place: i32, letter: i32): v128 {
  const low = i8x16.eq(v128.load(block + (place << 4)), i8x16.splat(<i8>letter));
  if (!isWide) return low;
  return v128.and(low, i8x16.eq(v128.load(block + ((length + place) << 4)), i8x16.splat(<i8>(letter >> 8))));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function bytesInBlocks(count: i32): i32 {
  return ((count + 15) >> 4) * blockBytes;
}

/** A mask of the lanes in use in a block, when `count` words remain. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function lanesBefore(count: i32): i32 {
  return (1 << min(16, count)) - 1;
}

/** Transposes words into blocks. The unused lanes of the last block are not cleared. */
export function toBlocks(ids: Ints, count: i32, blocks: usize): void {
  const letters = length;
  for (let i = 0; i < count; i++) {
    const word = wordAt(ids[i]);
    const lane = blocks + (i >> 4) * blockBytes + (i & 15);
    for (let p = 0; p < letters; p++) store<u8>(lane + (p << 4), load<u8>(word + p));
    if (isWide) for (let p = 0; p < letters; p++) store<u8>(lane + ((letters + p) << 4), load<u8>(word + p, 16));
  }
}

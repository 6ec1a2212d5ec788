// Splits answers by their feedback. The results are scratch space, valid until the next split.
import { codeAt, feedbackBytes, feedbackOfWord } from './feedback';
import { Ints, reserve, reserveInts, UNSET } from './memory';
import { blockBytes, length, wordAt } from './words';

/** Up to this word length a feedback code indexes `slots` directly. Longer words need hashing. */
const DIRECT_UP_TO = 10;

/** For each answer: its feedback code during a split, and afterwards the number of its bucket. */
export let bucketOf: Ints = UNSET;
/** Each bucket's feedback code, total weight and heaviest weight. Buckets are in the order of their first answers. */
export let bucketCodes: Ints = UNSET, bucketTotals: Ints = UNSET, bucketHeaviest: Ints = UNSET;
/** An open-addressing hash table from a code to its bucket number plus 1. It is empty between splits. */
let slots: Ints = UNSET, slotsUsed: Ints = UNSET;
let blocks: Ints = UNSET, feedback: usize;

export function reserveBuckets(count: i32): void {
  bucketOf = reserveInts(count);
  bucketCodes = reserveInts(count);
  bucketTotals = reserveInts(count);
  bucketHeaviest = reserveInts(count);
  slots = reserveInts(max(4 * count, 3 ** DIRECT_UP_TO));
  slotsUsed = reserveInts(count);
  blocks = reserveInts(count / 16 + 1);
  feedback = reserve((count / 16 + 1) * feedbackBytes());
}

/** Turns the codes in `bucketOf` into buckets, and returns their number. */
export function numberBuckets(count: i32): i32 {
  const isDirect = length <= DIRECT_UP_TO;
  const shift = clz(count) - 1;
  let buckets = 0;
  for (let i = 0; i < count; i++) {
    const code = bucketOf[i];
    let slot = isDirect ? code : (code * <i32>0x9e3779b1) >>> shift;
    if (!isDirect) while (slots[slot] != 0 && bucketCodes[slots[slot] - 1] != code) slot = (slot + 1) & (-1 >>> shift);
    if (slots[slot] == 0) {
      bucketCodes[buckets] = code;
      slotsUsed[buckets] = slot;
      slots[slot] = ++buckets;
    }
    bucketOf[i] = slots[slot] - 1;
  }
  for (let bucket = 0; bucket < buckets; bucket++) slots[slotsUsed[bucket]] = 0;
  return buckets;
}

export function split(guess: i32, answerBlocks: usize, count: i32): i32 {
  const blockCount = (count + 15) >> 4, stride = feedbackBytes();
  for (let i = 0; i < blockCount; i++) blocks[i] = <i32>answerBlocks + i * blockBytes;
  feedbackOfWord(wordAt(guess), blocks, blockCount, feedback);
  for (let i = 0; i < count; i++) bucketOf[i] = codeAt(feedback + (i >> 4) * stride + (i & 15));
  return numberBuckets(count);
}

/** Finds each bucket's total and heaviest weight. The answers come heaviest first. */
export function weighBuckets(buckets: i32, weights: Ints, count: i32): void {
  for (let bucket = 0; bucket < buckets; bucket++) bucketTotals[bucket] = 0;
  for (let i = count - 1; i >= 0; i--) {
    bucketTotals[bucketOf[i]] += weights[i];
    bucketHeaviest[bucketOf[i]] = weights[i];
  }
}

// The exports of the SIMD kernel. src/kernel/simd.ts lays out the memory and is their only caller.
import { blockFeedback, length, planes, setLength } from './feedback';
import { overlapsByHashing, overlapsByPairs, overlapsByTable, wideCode } from './overlap';

// Comparing pairs is quadratic; these are the sizes up to which it beats the linear methods.
const MOST_FOR_PAIRS = 128;
const MOST_FOR_WIDE_PAIRS = 120;
const ROW_STEP = 1024;

let words: usize, answers: usize, weights: usize, rows: usize, feedback: usize, slots: usize, hits: usize;
const overlaps = memory.data(64, 16);

export function configure(
  letters: i32, wordsAt: usize, answersAt: usize, weightsAt: usize, rowsAt: usize, feedbackAt: usize, slotsAt: usize, hitsAt: usize,
): void {
  setLength(letters);
  words = wordsAt;
  answers = answersAt;
  weights = weightsAt;
  rows = rowsAt;
  feedback = feedbackAt;
  slots = slotsAt;
  hits = hitsAt;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function wordAt(ids: usize, i: i32): usize {
  return words + (load<i32>(ids + (i << 2)) << 4);
}

/** Lays out words as blocks. The last word fills up the last block, so that spare lanes change nothing. */
export function toBlocks(ids: usize, count: i32, blocks: usize): void {
  const letters = length;
  for (let i = 0; i < ((count + 15) & ~15); i++) {
    const word = wordAt(ids, min(i, count - 1));
    const lane = blocks + (i & ~15) * letters + (i & 15);
    for (let p = 0; p < letters; p++) store<u8>(lane + (p << 4), load<u8>(word + p));
  }
}

/** The feedback of one guess against blocks of answers, as 32-bit codes. */
export function feedbackOf(guess: i32, blocks: usize, count: i32, out: usize): void {
  for (let i = 0; i < count; i += 16) {
    blockFeedback(words + (guess << 4), blocks + i * length, false, feedback);
    const at = out + (i << 2);
    if (planes == 1) {
      const low = v128.load8x8_u(feedback), high = v128.load8x8_u(feedback, 8);
      v128.store(at, i32x4.extend_low_i16x8_u(low));
      v128.store(at, i32x4.extend_high_i16x8_u(low), 16);
      v128.store(at, i32x4.extend_low_i16x8_u(high), 32);
      v128.store(at, i32x4.extend_high_i16x8_u(high), 48);
    } else {
      for (let lane = 0; lane < 16; lane++) store<i32>(at + (lane << 2), wideCode(feedback + lane));
    }
  }
}

// A row holds the feedback of a pool's guesses against one answer of at most five letters, a byte each.
// Most scans stop early, so it is filled only as far as it has been read. That length is kept just before it.
export function clearRow(row: usize): void {
  store<i32>(row - 4, 0);
}

function extendRows(blocks: usize, answerCount: i32, end: i32): void {
  for (let i = 0; i < answerCount; i++) {
    const row = load<usize>(rows + (i << 2));
    let filled = load<i32>(row - 4);
    for (; filled < end; filled += 16) blockFeedback(blocks + filled * length, wordAt(answers, i), true, row + filled);
    store<i32>(row - 4, filled);
  }
}

/**
 * Lists, as pairs of index and overlap, the guesses whose overlap on the answers is at most `limit`.
 * With `improvingOnly` each hit lowers the limit, so that the last hit is the best.
 */
export function scan(blocks: usize, guessCount: i32, answerCount: i32, hasRows: bool, limit: i32, improvingOnly: bool): i32 {
  let total = 0;
  for (let i = 0; i < answerCount; i++) total += load<u8>(weights + i);
  let found = 0;
  for (let first = 0; first < guessCount && limit >= 0; first += 16) {
    if (hasRows && first % ROW_STEP == 0) extendRows(blocks, answerCount, min(guessCount, first + ROW_STEP));
    if (hasRows) gatherRows(first, answerCount);
    else computeBlock(blocks + first * length, answerCount);

    let lanes = 0xffff;
    if (answerCount <= (planes == 1 ? MOST_FOR_PAIRS : MOST_FOR_WIDE_PAIRS)) {
      lanes = overlapsByPairs(feedback, weights, answerCount, limit, overlaps);
    } else if (planes == 1) overlapsByTable(feedback, weights, answerCount, total, overlaps);
    else overlapsByHashing(feedback, weights, answerCount, slots, overlaps);

    for (; lanes != 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const overlap = load<i32>(overlaps + (lane << 2));
      if (overlap > limit || first + lane >= guessCount) continue;
      store<i32>(hits + (found << 3), first + lane);
      store<i32>(hits + (found << 3), overlap, 4);
      found++;
      if (improvingOnly) limit = overlap - 1;
    }
  }
  return found;
}

function gatherRows(first: i32, answerCount: i32): void {
  let to = feedback;
  for (let row = rows, end = rows + (answerCount << 2); row < end; row += 4, to += 16) {
    v128.store(to, v128.load(load<usize>(row) + first));
  }
}

function computeBlock(block: usize, answerCount: i32): void {
  for (let i = 0; i < answerCount; i++) blockFeedback(block, wordAt(answers, i), true, feedback + i * (planes << 4));
}

// The overlap of a guess: the weight of the answers whose feedback equals that of an earlier answer.
// `feedback` holds one block of feedback for each answer; each function writes 16 overlaps to `out`.
// Past `limit` an overlap may be cut short, since the caller drops that guess anyway.
import { planes } from './feedback';

/** Compares every pair of answers, for all 16 guesses at once. Returns a bit for each guess within the limit. */
export function overlapsByPairs(feedback: usize, weights: usize, count: i32, limit: i32, out: usize): i32 {
  const ceiling = i16x8.splat(<i16>min(limit, 32767));
  let low = i16x8.splat(0);
  let high = i16x8.splat(0);
  let i = 1;
  if (planes == 1) {
    // Four answers at a time share each load.
    for (i = 0; i + 4 <= count; i += 4) {
      const at = feedback + (i << 4);
      const a = v128.load(at), b = v128.load(at, 16), c = v128.load(at, 32), d = v128.load(at, 48);
      let seenA = i8x16.splat(0);
      let seenB = i8x16.eq(b, a);
      let seenC = v128.or(i8x16.eq(c, a), i8x16.eq(c, b));
      let seenD = v128.or(v128.or(i8x16.eq(d, a), i8x16.eq(d, b)), i8x16.eq(d, c));
      for (let earlier = feedback; earlier < at; earlier += 64) {
        const w = v128.load(earlier), x = v128.load(earlier, 16), y = v128.load(earlier, 32), z = v128.load(earlier, 48);
        seenA = v128.or(seenA, equalsAny(a, w, x, y, z));
        seenB = v128.or(seenB, equalsAny(b, w, x, y, z));
        seenC = v128.or(seenC, equalsAny(c, w, x, y, z));
        seenD = v128.or(seenD, equalsAny(d, w, x, y, z));
      }
      seenA = v128.and(seenA, v128.load8_splat(weights + i));
      seenB = v128.and(seenB, v128.load8_splat(weights + i, 1));
      seenC = v128.and(seenC, v128.load8_splat(weights + i, 2));
      seenD = v128.and(seenD, v128.load8_splat(weights + i, 3));
      low = i16x8.add(addLow(addLow(low, seenA), seenB), addLow(i16x8.extend_low_i8x16_u(seenC), seenD));
      high = i16x8.add(addHigh(addHigh(high, seenA), seenB), addHigh(i16x8.extend_high_i8x16_u(seenC), seenD));
      if (i16x8.all_true(i16x8.gt_s(i16x8.min_s(low, high), ceiling))) return 0;
    }
  }
  const stride = planes << 4;
  for (; i < count; i++) {
    const at = feedback + i * stride;
    const first = v128.load(at);
    let seen = i8x16.splat(0);
    if (stride == 16) {
      for (let earlier = feedback; earlier < at; earlier += 16) seen = v128.or(seen, i8x16.eq(first, v128.load(earlier)));
    } else {
      const second = v128.load(at, 16), last = v128.load(at + stride - 16);
      for (let earlier = feedback; earlier < at; earlier += stride) {
        const same = v128.and(i8x16.eq(first, v128.load(earlier)), i8x16.eq(second, v128.load(earlier, 16)));
        seen = v128.or(seen, v128.and(same, i8x16.eq(last, v128.load(earlier + stride - 16))));
      }
    }
    seen = v128.and(seen, v128.load8_splat(weights + i));
    low = addLow(low, seen);
    high = addHigh(high, seen);
  }
  v128.store(out, i32x4.extend_low_i16x8_u(low));
  v128.store(out, i32x4.extend_high_i16x8_u(low), 16);
  v128.store(out, i32x4.extend_low_i16x8_u(high), 32);
  v128.store(out, i32x4.extend_high_i16x8_u(high), 48);
  return i16x8.bitmask(i16x8.le_s(low, ceiling)) | (i16x8.bitmask(i16x8.le_s(high, ceiling)) << 8);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function equalsAny(value: v128, w: v128, x: v128, y: v128, z: v128): v128 {
  return v128.or(v128.or(i8x16.eq(value, w), i8x16.eq(value, x)), v128.or(i8x16.eq(value, y), i8x16.eq(value, z)));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function addLow(sum: v128, bytes: v128): v128 {
  return i16x8.add(sum, i16x8.extend_low_i8x16_u(bytes));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function addHigh(sum: v128, bytes: v128): v128 {
  return i16x8.add(sum, i16x8.extend_high_i8x16_u(bytes));
}

const firstWeights = memory.data(16 * 256, 16);

/** For many answers with one-byte feedback: linear, through a table of buckets for each guess. */
export function overlapsByTable(feedback: usize, weights: usize, count: i32, total: i32, out: usize): void {
  memory.fill(firstWeights, 0, 16 * 256);
  // Going backwards leaves the weight of its first answer in each bucket, with no loads from the table.
  for (let i = count - 1; i >= 0; i--) {
    const weight = load<u8>(weights + i);
    markFour(load<u32>(feedback + (i << 4)), weight, firstWeights);
    markFour(load<u32>(feedback + (i << 4), 4), weight, firstWeights + 1024);
    markFour(load<u32>(feedback + (i << 4), 8), weight, firstWeights + 2048);
    markFour(load<u32>(feedback + (i << 4), 12), weight, firstWeights + 3072);
  }
  for (let lane = 0; lane < 16; lane++) {
    let sums = i16x8.splat(0);
    for (let at = 0; at < 256; at += 16) {
      sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(v128.load(firstWeights + (lane << 8) + at)));
    }
    const four = i32x4.extadd_pairwise_i16x8_u(sums);
    const firsts =
      i32x4.extract_lane(four, 0) + i32x4.extract_lane(four, 1) + i32x4.extract_lane(four, 2) + i32x4.extract_lane(four, 3);
    store<i32>(out + (lane << 2), total - firsts);
  }
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function markFour(codes: u32, weight: u8, tables: usize): void {
  store<u8>(tables + (codes & 255), weight);
  store<u8>(tables + ((codes >> 8) & 255), weight, 256);
  store<u8>(tables + ((codes >> 16) & 255), weight, 512);
  store<u8>(tables + (codes >> 24), weight, 768);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function wideCode(laneInBlock: usize): i32 {
  const high = planes > 2 ? <i32>load<u8>(laneInBlock, 32) : 0;
  return <i32>load<u8>(laneInBlock) + 243 * (<i32>load<u8>(laneInBlock, 16) + 243 * high);
}

/** For many answers with longer feedback: linear, through a hash set of at least `4 * count` slots. */
export function overlapsByHashing(feedback: usize, weights: usize, count: i32, slots: usize, out: usize): void {
  const shift = clz(count) - 1;
  const mask = <u32>-1 >> shift;
  for (let lane = 0; lane < 16; lane++) {
    memory.fill(slots, 255, (mask + 1) << 2);
    let overlap = 0;
    for (let i = 0; i < count; i++) {
      const code = wideCode(feedback + i * (planes << 4) + lane);
      let slot = (<u32>code * 0x9e3779b1) >> shift;
      let held = load<i32>(slots + (slot << 2));
      while (held != -1 && held != code) {
        slot = (slot + 1) & mask;
        held = load<i32>(slots + (slot << 2));
      }
      if (held == code) overlap += load<u8>(weights + i);
      else store<i32>(slots + (slot << 2), code);
    }
    store<i32>(out + (lane << 2), overlap);
  }
}

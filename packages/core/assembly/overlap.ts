// The overlap of a guess is the total weight of the answers that are not the heaviest in their bucket. For example,
// buckets with weights [5, 2, 1] and [4] have overlap 3. These functions find it for 16 guesses at once.
import { bucketHeaviest, bucketOf, numberBuckets, weighBuckets } from './buckets';
import { codeAt, feedbackBytes } from './feedback';
import { Ints, reserve, UNSET } from './memory';
import { length } from './words';

/** Comparing all pairs of answers is quadratic but serves 16 lanes at once, so it is fastest up to these sizes. */
const MAX_FOR_PAIRS = 128;
const ANSWERS_PER_LANE = 8;

/** The caller puts one block of feedback here for each answer. */
export let feedback: usize;
export const overlaps = changetype<Ints>(memory.data(64, 16));

let weights: Ints = UNSET, count: i32, total: i32, limit: i32;
/** The weights scaled so that the limit is at most 254, rounded down. A one-byte sum can then rule a guess out. */
const byteWeights = memory.data(MAX_FOR_PAIRS << 4, 16);
const repeats = memory.data(MAX_FOR_PAIRS << 4, 16);
const byteSums = memory.data(16, 16);
const heaviestByCode = memory.data(1024, 16);

export function reserveOverlaps(answers: i32): void {
  feedback = reserve(answers * feedbackBytes());
}

export function setAnswers(theirWeights: Ints, theirCount: i32, theirTotal: i32): void {
  weights = theirWeights;
  count = theirCount;
  total = theirTotal;
}

/** Guesses with an overlap above the limit are discarded. */
export function setLimit(overlap: i32): void {
  limit = overlap;
  if (count > MAX_FOR_PAIRS) return;
  for (let i = 0; i < count; i++) {
    const scaled = limit < 255 ? weights[i] : (weights[i] * 254) / limit;
    v128.store(byteWeights + (i << 4), i8x16.splat(<i8>min(scaled, 255)));
  }
}

/** Of the given lanes, returns those whose overlap is within the limit, and writes their `overlaps`. */
export function findOverlaps(lanes: i32): i32 {
  const byPairs = count <= MAX_FOR_PAIRS && (length > 5 || count <= 24 + popcnt(lanes) * ANSWERS_PER_LANE);
  if (byPairs) {
    lanes &= length <= 5 ? markShortRepeats() : markLongRepeats();
    if (lanes == 0) return 0;
    if (limit < 255) unpackByteSums();
    else addUpRepeats();
  }
  for (let rest = lanes; rest != 0; rest &= rest - 1) {
    const lane = ctz(rest);
    if (!byPairs) overlaps[lane] = total - (length <= 5 ? sumHeaviestByTable(lane) : sumHeaviestByHashing(lane));
    if (overlaps[lane] > limit) lanes ^= 1 << lane;
  }
  return lanes;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function equalsAny(value: v128, w: v128, x: v128, y: v128, z: v128): v128 {
  return v128.or(v128.or(i8x16.eq(value, w), i8x16.eq(value, x)), v128.or(i8x16.eq(value, y), i8x16.eq(value, z)));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function mark(sum: v128, at: usize, isRepeat: v128): v128 {
  v128.store(repeats + at, isRepeat);
  return i8x16.add_sat_u(sum, v128.and(isRepeat, v128.load(byteWeights + at)));
}

/** Marks answers whose feedback repeats an earlier one's, four at a time to share loads. Returns the lanes left. */
function markShortRepeats(): i32 {
  const codes = feedback, end = <usize>count << 4;
  const ceiling = i8x16.splat(<i8>min(limit, 254));
  let sum = i8x16.splat(0);
  let at: usize = 0;
  for (; at + 64 <= end; at += 64) {
    const a = v128.load(codes + at), b = v128.load(codes + at, 16), c = v128.load(codes + at, 32), d = v128.load(codes + at, 48);
    let seenA = i8x16.splat(0);
    let seenB = i8x16.eq(b, a);
    let seenC = v128.or(i8x16.eq(c, a), i8x16.eq(c, b));
    let seenD = v128.or(v128.or(i8x16.eq(d, a), i8x16.eq(d, b)), i8x16.eq(d, c));
    for (let earlier = codes; earlier < codes + at; earlier += 64) {
      const w = v128.load(earlier), x = v128.load(earlier, 16), y = v128.load(earlier, 32), z = v128.load(earlier, 48);
      seenA = v128.or(seenA, equalsAny(a, w, x, y, z));
      seenB = v128.or(seenB, equalsAny(b, w, x, y, z));
      seenC = v128.or(seenC, equalsAny(c, w, x, y, z));
      seenD = v128.or(seenD, equalsAny(d, w, x, y, z));
    }
    sum = mark(mark(mark(mark(sum, at, seenA), at + 16, seenB), at + 32, seenC), at + 48, seenD);
    if (!v128.any_true(i8x16.le_u(sum, ceiling))) return 0;
  }
  for (; at < end; at += 16) {
    const code = v128.load(codes + at);
    let seen = i8x16.splat(0);
    for (let earlier = codes; earlier < codes + at; earlier += 16) seen = v128.or(seen, i8x16.eq(code, v128.load(earlier)));
    sum = mark(sum, at, seen);
  }
  v128.store(byteSums, sum);
  return i8x16.bitmask(i8x16.le_u(sum, ceiling));
}

/** Like `markShortRepeats`, for words of more than five letters, whose feedback has two or three planes. */
function markLongRepeats(): i32 {
  const codes = feedback, stride = feedbackBytes();
  const ceiling = i8x16.splat(<i8>min(limit, 254));
  let sum = i8x16.splat(0);
  for (let i = 0; i < count; i++) {
    const at = codes + i * stride;
    const first = v128.load(at), second = v128.load(at, 16), last = v128.load(at + stride - 16);
    let seen = i8x16.splat(0);
    for (let earlier = codes; earlier < at; earlier += stride) {
      const same = v128.and(i8x16.eq(first, v128.load(earlier)), i8x16.eq(second, v128.load(earlier, 16)));
      seen = v128.or(seen, v128.and(same, i8x16.eq(last, v128.load(earlier + stride - 16))));
    }
    sum = mark(sum, i << 4, seen);
    if (!v128.any_true(i8x16.le_u(sum, ceiling))) return 0;
  }
  v128.store(byteSums, sum);
  return i8x16.bitmask(i8x16.le_u(sum, ceiling));
}

/** When the limit fits in a byte the weights were not scaled, so the byte sums are the exact overlaps. */
function unpackByteSums(): void {
  for (let four = 0; four < 4; four++) {
    const sums = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(byteSums + (four << 2))));
    v128.store(changetype<usize>(overlaps) + (four << 4), sums);
  }
}

function addUpRepeats(): void {
  let a = i32x4.splat(0), b = a, c = a, d = a;
  for (let i = 1; i < count; i++) {
    const weight = i32x4.splat(weights[i]);
    const low = v128.load8x8_s(repeats + (i << 4)), high = v128.load8x8_s(repeats + (i << 4), 8);
    a = i32x4.add(a, v128.and(weight, i32x4.extend_low_i16x8_s(low)));
    b = i32x4.add(b, v128.and(weight, i32x4.extend_high_i16x8_s(low)));
    c = i32x4.add(c, v128.and(weight, i32x4.extend_low_i16x8_s(high)));
    d = i32x4.add(d, v128.and(weight, i32x4.extend_high_i16x8_s(high)));
  }
  const out = changetype<usize>(overlaps);
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function overwrite(code: u32, weight: i32): void {
  store<i32>(code << 2, weight, heaviestByCode);
}

/** Sums each bucket's heaviest weight. Writing the weights lightest first leaves just those in the table. */
function sumHeaviestByTable(lane: i32): i32 {
  const first = changetype<usize>(weights);
  let code = feedback + (count << 4) + lane, weight = first + (count << 2);
  while (weight >= first + 16) {
    code -= 64;
    weight -= 16;
    overwrite(load<u8>(code, 48), load<i32>(weight, 12));
    overwrite(load<u8>(code, 32), load<i32>(weight, 8));
    overwrite(load<u8>(code, 16), load<i32>(weight, 4));
    overwrite(load<u8>(code), load<i32>(weight));
  }
  while (weight > first) overwrite(load<u8>((code -= 16)), load<i32>((weight -= 4)));
  const zero = i32x4.splat(0);
  let sums = zero;
  for (let at = heaviestByCode; at < heaviestByCode + 1024; at += 64) {
    sums = i32x4.add(i32x4.add(sums, i32x4.add(v128.load(at), v128.load(at, 16))), i32x4.add(v128.load(at, 32), v128.load(at, 48)));
    v128.store(at, zero);
    v128.store(at, zero, 16);
    v128.store(at, zero, 32);
    v128.store(at, zero, 48);
  }
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1) + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
}

function sumHeaviestByHashing(lane: i32): i32 {
  for (let i = 0, stride = feedbackBytes(); i < count; i++) bucketOf[i] = codeAt(feedback + i * stride + lane);
  const buckets = numberBuckets(count);
  weighBuckets(buckets, weights, count);
  let sum = 0;
  for (let bucket = 0; bucket < buckets; bucket++) sum += bucketHeaviest[bucket];
  return sum;
}

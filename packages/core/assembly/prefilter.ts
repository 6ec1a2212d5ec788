// A prefilter that rules guesses out by their letters alone, before any feedback is computed.
//
// A letter in a place divides the answers into three groups: correct, present and absent. Each of the two smaller
// groups adds at most min(buckets so far, its size) new buckets. Applying this to each place in turn gives an upper
// bound on the guess's buckets, and a guess with too few buckets must have too much overlap.
import { Ints } from './memory';
import { length, letterCount } from './words';

const LETTERS = 32;
const MIN_ANSWERS = 24;

/** For each place, the sizes of the two smaller groups of each letter. */
const groups = memory.data(5 * 2 * LETTERS, 16);
const inPlace = changetype<Ints>(memory.data(7 * LETTERS * 4, 16));
const ANYWHERE = 5 * LETTERS, REPEATED = 6 * LETTERS;
/** A repeated letter in a guess can add up to this many more buckets: the most answers that repeat any one letter. */
let mostRepeating: i32;

/** Returns whether the prefilter applies to these answers, which are given as the addresses of words. */
export function setUpPrefilter(answers: Ints, count: i32): bool {
  if (length > 5 || letterCount > LETTERS || count < MIN_ANSWERS) return false;
  memory.fill(changetype<usize>(inPlace), 0, 7 * LETTERS * 4);
  for (let i = 0; i < count; i++) {
    for (let place = 0, seen = 0; place < length; place++) {
      const letter = <i32>load<u8>(answers[i] + place);
      inPlace[place * LETTERS + letter]++;
      inPlace[((seen >> letter) & 1 ? REPEATED : ANYWHERE) + letter]++;
      seen |= 1 << letter;
    }
  }
  mostRepeating = 0;
  for (let letter = 0; letter < letterCount; letter++) {
    mostRepeating = max(mostRepeating, min(255, inPlace[REPEATED + letter]));
    const absent = count - inPlace[ANYWHERE + letter];
    for (let place = 0; place < length; place++) {
      const correct = inPlace[place * LETTERS + letter], present = count - absent - correct;
      const at = groups + place * 2 * LETTERS + letter;
      store<u8>(at, min(255, min(correct, present)));
      store<u8>(at, min(255, min(max(correct, present), absent)), LETTERS);
    }
  }
  return true;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function lookUp(table: usize, letters: v128): v128 {
  return v128.or(v128.swizzle(v128.load(table), letters), v128.swizzle(v128.load(table, 16), v128.xor(letters, i8x16.splat(16))));
}

/** A bit for each guess of the block that might make at least this many buckets. */
export function lanesAbleToMake(buckets: i32, block: usize): i32 {
  let most = i8x16.splat(1), extra = i8x16.splat(0);
  for (let place = 0; place < length; place++) {
    const letters = v128.load(block + (place << 4)), table = groups + place * 2 * LETTERS;
    const parts = i8x16.add_sat_u(i8x16.min_u(most, lookUp(table, letters)), i8x16.min_u(most, lookUp(table + LETTERS, letters)));
    most = i8x16.add_sat_u(most, parts);
    let isRepeat = i8x16.splat(0);
    for (let earlier = 0; earlier < place; earlier++) isRepeat = v128.or(isRepeat, i8x16.eq(letters, v128.load(block + (earlier << 4))));
    extra = i8x16.add_sat_u(extra, v128.and(isRepeat, i8x16.splat(<i8>mostRepeating)));
  }
  return i8x16.bitmask(i8x16.ge_u(i8x16.add_sat_u(most, extra), i8x16.splat(<i8>min(buckets, 255))));
}

// Computes feedback for 16 pairs of words at once. Five tiles make one base-3 byte, and 16 such bytes one "plane".
//
// A letter that is not correct is present if the answer has more copies of it than the guess has used up. Its earlier
// copies in the guess use one up each, and so do its later copies that are correct.
import { Ints } from './memory';
import { isWide, length } from './words';

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function letterAt(words: usize, position: i32, isBlock: bool): v128 {
  return isBlock ? v128.load(words + (position << 4)) : v128.load8_splat(words + position);
}

// A SIMD comparison gives -1 in each lane where it is true, so these counts are negative.
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function copiesOf(letter: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.add(i8x16.add(i8x16.eq(letter, a), i8x16.eq(letter, b)), i8x16.add(i8x16.eq(letter, c), i8x16.eq(letter, d)));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function pushTile(code: v128, correct: v128, copies: v128, used: v128): v128 {
  const revealed = v128.or(correct, i8x16.lt_s(copies, used));
  return i8x16.sub(i8x16.add(i8x16.add(code, code), code), i8x16.add(correct, revealed));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function fiveLetters(g0: v128, g1: v128, g2: v128, g3: v128, g4: v128, answer: usize, isBlock: bool, used1: v128, used2: v128, used3: v128, used4: v128): v128 {
  const a0 = letterAt(answer, 0, isBlock), a1 = letterAt(answer, 1, isBlock), a2 = letterAt(answer, 2, isBlock);
  const a3 = letterAt(answer, 3, isBlock), a4 = letterAt(answer, 4, isBlock);
  // Once a place is done, a correct letter there becomes 255, which matches no letter.
  const c4 = i8x16.eq(g4, a4), b4 = v128.or(a4, c4);
  let code = pushTile(i8x16.splat(0), c4, copiesOf(g4, a0, a1, a2, a3), used4);
  const c3 = i8x16.eq(g3, a3), b3 = v128.or(a3, c3);
  code = pushTile(code, c3, copiesOf(g3, a0, a1, a2, b4), used3);
  const c2 = i8x16.eq(g2, a2), b2 = v128.or(a2, c2);
  code = pushTile(code, c2, copiesOf(g2, a0, a1, b3, b4), used2);
  const c1 = i8x16.eq(g1, a1), b1 = v128.or(a1, c1);
  code = pushTile(code, c1, copiesOf(g1, a0, b2, b3, b4), used1);
  return pushTile(code, i8x16.eq(g0, a0), copiesOf(g0, b1, b2, b3, b4), i8x16.splat(0));
}

const guessLetters = memory.data(512, 16);
const answerLetters = memory.data(512, 16);

/** Compares two vectors of letters lane by lane. In a wide alphabet, the second digits lie 256 bytes further on. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function same(a: usize, b: usize, wide: bool): v128 {
  const low = i8x16.eq(v128.load(a), v128.load(b));
  return wide ? v128.and(low, i8x16.eq(v128.load(a, 256), v128.load(b, 256))) : low;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function anyLength(guess: usize, answer: usize, guessIsBlock: bool, out: usize, wide: bool): void {
  const letters = length;
  for (let p = 0; p < letters; p++) {
    v128.store(guessLetters + (p << 4), letterAt(guess, p, guessIsBlock));
    v128.store(answerLetters + (p << 4), letterAt(answer, p, !guessIsBlock));
    if (!wide) continue;
    v128.store(guessLetters + (p << 4), letterAt(guess, p + (guessIsBlock ? letters : 16), guessIsBlock), 256);
    v128.store(answerLetters + (p << 4), letterAt(answer, p + (guessIsBlock ? 16 : letters), !guessIsBlock), 256);
  }
  let code = i8x16.splat(0);
  for (let p = letters - 1; p >= 0; p--) {
    const letter = guessLetters + (p << 4);
    const opposite = answerLetters + (p << 4);
    const correct = same(letter, opposite, wide);
    let copies = i8x16.splat(0);
    let used = i8x16.splat(0);
    for (let q = 0; q < p; q++) {
      copies = i8x16.add(copies, same(letter, answerLetters + (q << 4), wide));
      used = i8x16.add(used, same(letter, guessLetters + (q << 4), wide));
    }
    for (let q = p + 1; q < letters; q++) copies = i8x16.add(copies, same(letter, answerLetters + (q << 4), wide));
    v128.store(opposite, v128.or(v128.load(opposite), correct));
    code = pushTile(code, correct, copies, used);
    if (p % 5 == 0) {
      v128.store(out + ((p / 5) << 4), code);
      code = i8x16.splat(0);
    }
  }
}

/** Computes a guess's feedback against each answer. One side is a block of 16 words, the other a single word. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function eachAnswer(guess: usize, guessIsBlock: bool, answers: Ints, count: i32, out: usize): void {
  if (length != 5 || isWide) {
    for (let i = 0; i < count; i++, out += feedbackBytes()) {
      if (isWide) anyLength(guess, answers[i], guessIsBlock, out, true);
      else anyLength(guess, answers[i], guessIsBlock, out, false);
    }
    return;
  }
  const g0 = letterAt(guess, 0, guessIsBlock), g1 = letterAt(guess, 1, guessIsBlock), g2 = letterAt(guess, 2, guessIsBlock);
  const g3 = letterAt(guess, 3, guessIsBlock), g4 = letterAt(guess, 4, guessIsBlock);
  const used1 = i8x16.eq(g1, g0), used2 = i8x16.add(i8x16.eq(g2, g0), i8x16.eq(g2, g1));
  const used3 = i8x16.add(i8x16.add(i8x16.eq(g3, g0), i8x16.eq(g3, g1)), i8x16.eq(g3, g2)), used4 = copiesOf(g4, g0, g1, g2, g3);
  for (let i = 0; i < count; i++, out += 16)
    v128.store(out, fiveLetters(g0, g1, g2, g3, g4, answers[i], !guessIsBlock, used1, used2, used3, used4));
}

/** Feedback for 16 guesses against each answer. `answers` holds the addresses of single words. */
export function feedbackOfBlock(guesses: usize, answers: Ints, count: i32, out: usize): void {
  eachAnswer(guesses, true, answers, count, out);
}

/** Feedback for one guess against 16 answers at a time. `answers` holds the addresses of blocks. */
export function feedbackOfWord(guess: usize, answers: Ints, count: i32, out: usize): void {
  eachAnswer(guess, false, answers, count, out);
}

/** The bytes of one block's feedback. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function feedbackBytes(): i32 {
  return ((length + 4) / 5) << 4;
}

/** Joins the planes of one lane into a feedback code. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function codeAt(lane: usize): i32 {
  if (length <= 5) return load<u8>(lane);
  const high = length > 10 ? <i32>load<u8>(lane, 32) : 0;
  return <i32>load<u8>(lane) + 243 * (<i32>load<u8>(lane, 16) + 243 * high);
}

/** A bit for each lane in which two blocks of feedback are equal. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function equalLanes(a: usize, b: usize): i32 {
  let lanes = 0xffff;
  for (let plane = 0; plane < feedbackBytes(); plane += 16) lanes &= i8x16.bitmask(i8x16.eq(v128.load(a + plane), v128.load(b + plane)));
  return lanes;
}

// Feedback for 16 pairs of words at once.
//
// A word takes 16 bytes, one a letter. A block holds 16 words as one vector a position. A feedback is one
// base-3 byte for every five positions, and a block of them one vector for each such plane.
//
// A letter that is not correct is present when the answer has more copies of it than the guess has used up,
// by its earlier copies and by its later, correct ones.

export let length: i32 = 5;
export let planes: i32 = 1;

export function setLength(letters: i32): void {
  length = letters;
  planes = (letters + 4) / 5;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function letterAt(words: usize, position: i32, isBlock: bool): v128 {
  return isBlock ? v128.load(words + (position << 4)) : v128.load8_splat(words + position);
}

// Comparisons give -1 in the lanes where they hold, so sums of them count downwards.
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function sum4(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.add(i8x16.add(a, b), i8x16.add(c, d));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function pushTile(code: v128, correct: v128, copies: v128, used: v128): v128 {
  const revealed = v128.or(correct, i8x16.lt_s(copies, used));
  return i8x16.sub(i8x16.add(i8x16.add(code, code), code), i8x16.add(correct, revealed));
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function fiveLetters(guess: usize, answer: usize, guessIsBlock: bool): v128 {
  const g0 = letterAt(guess, 0, guessIsBlock), a0 = letterAt(answer, 0, !guessIsBlock);
  const g1 = letterAt(guess, 1, guessIsBlock), a1 = letterAt(answer, 1, !guessIsBlock);
  const g2 = letterAt(guess, 2, guessIsBlock), a2 = letterAt(answer, 2, !guessIsBlock);
  const g3 = letterAt(guess, 3, guessIsBlock), a3 = letterAt(answer, 3, !guessIsBlock);
  const g4 = letterAt(guess, 4, guessIsBlock), a4 = letterAt(answer, 4, !guessIsBlock);
  const zero = i8x16.splat(0);

  // Once a position is done, a correct letter there becomes 255, which matches no letter.
  const c4 = i8x16.eq(g4, a4), b4 = v128.or(a4, c4);
  let code = pushTile(zero, c4,
    sum4(i8x16.eq(g4, a0), i8x16.eq(g4, a1), i8x16.eq(g4, a2), i8x16.eq(g4, a3)),
    sum4(i8x16.eq(g4, g0), i8x16.eq(g4, g1), i8x16.eq(g4, g2), i8x16.eq(g4, g3)));
  const c3 = i8x16.eq(g3, a3), b3 = v128.or(a3, c3);
  code = pushTile(code, c3,
    sum4(i8x16.eq(g3, a0), i8x16.eq(g3, a1), i8x16.eq(g3, a2), i8x16.eq(g3, b4)),
    i8x16.add(i8x16.add(i8x16.eq(g3, g0), i8x16.eq(g3, g1)), i8x16.eq(g3, g2)));
  const c2 = i8x16.eq(g2, a2), b2 = v128.or(a2, c2);
  code = pushTile(code, c2,
    sum4(i8x16.eq(g2, a0), i8x16.eq(g2, a1), i8x16.eq(g2, b3), i8x16.eq(g2, b4)),
    i8x16.add(i8x16.eq(g2, g0), i8x16.eq(g2, g1)));
  const c1 = i8x16.eq(g1, a1), b1 = v128.or(a1, c1);
  code = pushTile(code, c1,
    sum4(i8x16.eq(g1, a0), i8x16.eq(g1, b2), i8x16.eq(g1, b3), i8x16.eq(g1, b4)),
    i8x16.eq(g1, g0));
  return pushTile(code, i8x16.eq(g0, a0),
    sum4(i8x16.eq(g0, b1), i8x16.eq(g0, b2), i8x16.eq(g0, b3), i8x16.eq(g0, b4)),
    zero);
}

const guessLetters = memory.data(256, 16);
const answerLetters = memory.data(256, 16);

function anyLength(guess: usize, answer: usize, guessIsBlock: bool, out: usize): void {
  const letters = length;
  for (let p = 0; p < letters; p++) {
    v128.store(guessLetters + (p << 4), letterAt(guess, p, guessIsBlock));
    v128.store(answerLetters + (p << 4), letterAt(answer, p, !guessIsBlock));
  }
  let code = i8x16.splat(0);
  for (let p = letters - 1; p >= 0; p--) {
    const letter = v128.load(guessLetters + (p << 4));
    const opposite = v128.load(answerLetters + (p << 4));
    const correct = i8x16.eq(letter, opposite);
    let copies = i8x16.splat(0);
    let used = i8x16.splat(0);
    for (let q = 0; q < p; q++) {
      copies = i8x16.add(copies, i8x16.eq(letter, v128.load(answerLetters + (q << 4))));
      used = i8x16.add(used, i8x16.eq(letter, v128.load(guessLetters + (q << 4))));
    }
    for (let q = p + 1; q < letters; q++) {
      copies = i8x16.add(copies, i8x16.eq(letter, v128.load(answerLetters + (q << 4))));
    }
    v128.store(answerLetters + (p << 4), v128.or(opposite, correct));
    code = pushTile(code, correct, copies, used);
    if (p % 5 == 0) {
      v128.store(out + ((p / 5) << 4), code);
      code = i8x16.splat(0);
    }
  }
}

/** One side is a block of 16 words and the other a single word. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function blockFeedback(guess: usize, answer: usize, guessIsBlock: bool, out: usize): void {
  if (length == 5) v128.store(out, fiveLetters(guess, answer, guessIsBlock));
  else anyLength(guess, answer, guessIsBlock, out);
}

// cost = Σ weight × guesses taken + LOSS × (weight of the answers not found within the guess limit).
// Lost games are played to their end, so one number orders strategies by losses first and by guesses second.

/** Larger than any sum of guesses, yet costs stay exact in a double. The host's problem.ts has the same value. */
export const LOSS = <f64>(1 << 29);
export const NO_LIMIT = 63;

/** Every guess rules out a candidate, so a limit of at least one guess per candidate is the same as no limit. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function effectiveLimit(left: i32, candidates: i32): i32 {
  return left <= 0 || left >= candidates || left >= NO_LIMIT ? NO_LIMIT : left;
}

/**
 * A lower bound on any play that starts with a guess: at best, each bucket's heaviest word takes two guesses and the
 * others (the overlap) take three. It is exact when no bucket has over two words.
 * @param own The weight of the guess itself if it is a candidate, otherwise 0.
 */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function guessLowerBound(total: i32, overlap: i32, own: i32, left: i32): f64 {
  const lost = left == 1 ? total - own : left == 2 ? overlap : 0;
  return <f64>(2 * total + overlap - own) + LOSS * lost;
}

/** The largest overlap that a non-candidate guess can have while its lower bound stays below `beta`. */
export function overlapBelow(beta: f64, total: i32, left: i32): f64 {
  const room = beta - guessLowerBound(total, 0, 0, left);
  return ceil(left == 2 ? room / (LOSS + 1) : room) - 1;
}

// A cost is the weighted sum of the guesses that each answer takes, plus LOSS for each unit of weight that is
// not found within the limit. Lost games are played to their end, so one number orders plays by both.

/** Above any sum of guesses, and low enough to keep costs exact. src/search/cost.ts reads them with the same value. */
export const LOSS = <f64>(1 << 29);
export const NO_LIMIT = 63;

/** Every guess rules out a candidate, so a limit of one guess for each never binds. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function effectiveLimit(left: i32, candidates: i32): i32 {
  return left <= 0 || left >= candidates || left >= NO_LIMIT ? NO_LIMIT : left;
}

/**
 * No play that starts with this guess costs less: every bucket's heaviest word takes two guesses and the rest
 * three. `own` is the weight of the guess if it is a candidate. Exact when no bucket has over two words.
 */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function guessFloor(total: i32, overlap: i32, own: i32, left: i32): f64 {
  const lost = left == 1 ? total - own : left == 2 ? overlap : 0;
  return <f64>(2 * total + overlap - own) + LOSS * lost;
}

/** The largest overlap at which a guess that is no candidate has a floor below `beta`. */
export function overlapBelow(beta: f64, total: i32, left: i32): f64 {
  const room = beta - guessFloor(total, 0, 0, left);
  return ceil(left == 2 ? room / (LOSS + 1) : room) - 1;
}

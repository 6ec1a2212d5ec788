// The constraints of hard and strict mode. They form a sorted set, so equivalent histories share a table entry.
import { Ints, pushInts } from './memory';
import { Mode, Node, problem } from './node';
import { lanesWith, length, letterOf } from './words';

/** A constraint packs a kind, a letter, and a place or a number of copies. The most selective kinds sort first. */
enum Kind { At, AtLeast, AtMost, NotAt }

const tiles = changetype<Ints>(memory.data(64, 16));

function addConstraint(node: Node, kind: Kind, letter: i32, number: i32): void {
  const constraint = (kind << 20) | (letter << 4) | number;
  const constraints = node.constraints;
  let at = node.constraintCount;
  while (at > 0 && constraints[at - 1] > constraint) at--;
  if (at > 0 && constraints[at - 1] == constraint) return;
  for (let i = node.constraintCount++; i > at; i--) constraints[i] = constraints[i - 1];
  constraints[at] = constraint;
}

/** Gives a node its parent's constraints plus those of its feedback for `guess`. The root is its own parent. */
export function inheritConstraints(node: Node, parent: Node, guess: i32): void {
  node.constraintCount = parent.constraintCount;
  node.correctPlaces = parent.correctPlaces;
  if (problem.mode == Mode.Normal) return;
  const constraints = pushInts(parent.constraintCount + 2 * length);
  for (let i = 0; i < parent.constraintCount; i++) constraints[i] = parent.constraints[i];
  node.constraints = constraints;
  for (let place = 0, rest = <u32>node.code; place < length; place++, rest /= 3) tiles[place] = rest % 3;

  for (let place = 0; place < length; place++) {
    const letter = letterOf(guess, place);
    if (tiles[place] == 2) {
      if ((node.correctPlaces & (1 << place)) == 0) addConstraint(node, Kind.At, letter, place);
      node.correctPlaces |= 1 << place;
    } else if (tiles[place] == 1 || problem.mode == Mode.Strict) {
      let revealed = 0;
      for (let other = 0; other < length; other++) revealed += i32(tiles[other] != 0 && letterOf(guess, other) == letter);
      addConstraint(node, tiles[place] == 1 ? Kind.AtLeast : Kind.AtMost, letter, revealed);
      if (revealed > 0 && problem.mode == Mode.Strict) addConstraint(node, Kind.NotAt, letter, place);
    }
  }
}

/** A bit for each guess of the block that is legal at the node. */
export function legalLanes(node: Node, block: usize): i32 {
  let lanes = 0xffff;
  for (let i = 0; i < node.constraintCount && lanes != 0; i++) {
    const kind = node.constraints[i] >> 20, letter = (node.constraints[i] >> 4) & 0xffff, number = node.constraints[i] & 15;
    if (kind == Kind.At || kind == Kind.NotAt) {
      const found = i8x16.bitmask(lanesWith(block, number, letter));
      lanes &= kind == Kind.At ? found : ~found;
    } else {
      let spare = i8x16.splat(<i8>-number);
      for (let place = 0; place < length; place++) spare = i8x16.sub(spare, lanesWith(block, place, letter));
      lanes &= kind == Kind.AtLeast ? ~i8x16.bitmask(spare) : i8x16.bitmask(i8x16.le_s(spare, i8x16.splat(0)));
    }
  }
  return lanes;
}

/** In hard mode with only one place unknown, as in _ILLS, each legal guess can test only one candidate. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function hasOneOpenPlace(node: Node): bool {
  return problem.mode != Mode.Normal && popcnt(node.correctPlaces) == length - 1;
}

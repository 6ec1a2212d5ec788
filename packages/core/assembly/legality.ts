// What hard and strict mode allow. A rule is a sorted set of requirements, so rows that say the same share one.
import { Ints, pushInts } from './memory';
import { Mode, Node, problem } from './node';
import { lanesWith, length, letterOf } from './words';

/** A requirement is a kind, a letter, and a place or a number of copies. Those that rule out most come first. */
enum Kind { At, AtLeast, AtMost, NotAt }

const tiles = changetype<Ints>(memory.data(64, 16));

function require(node: Node, kind: Kind, letter: i32, number: i32): void {
  const requirement = (kind << 20) | (letter << 4) | number;
  const rule = node.rule;
  let at = node.ruleLength;
  while (at > 0 && rule[at - 1] > requirement) at--;
  if (at > 0 && rule[at - 1] == requirement) return;
  for (let i = node.ruleLength++; i > at; i--) rule[i] = rule[i - 1];
  rule[at] = requirement;
}

/** Gives a node its parent's rule, and what its feedback for the guess adds. The root is its own parent. */
export function inheritRule(node: Node, parent: Node, guess: i32): void {
  node.ruleLength = parent.ruleLength;
  node.fixed = parent.fixed;
  if (problem.mode == Mode.Normal) return;
  const rule = pushInts(parent.ruleLength + 2 * length);
  for (let i = 0; i < parent.ruleLength; i++) rule[i] = parent.rule[i];
  node.rule = rule;
  for (let place = 0, rest = <u32>node.code; place < length; place++, rest /= 3) tiles[place] = rest % 3;

  for (let place = 0; place < length; place++) {
    const letter = letterOf(guess, place);
    if (tiles[place] == 2) {
      if ((node.fixed & (1 << place)) == 0) require(node, Kind.At, letter, place);
      node.fixed |= 1 << place;
    } else if (tiles[place] == 1 || problem.mode == Mode.Strict) {
      let revealed = 0;
      for (let other = 0; other < length; other++) revealed += i32(tiles[other] != 0 && letterOf(guess, other) == letter);
      require(node, tiles[place] == 1 ? Kind.AtLeast : Kind.AtMost, letter, revealed);
      if (revealed > 0 && problem.mode == Mode.Strict) require(node, Kind.NotAt, letter, place);
    }
  }
}

/** A bit for each guess of the block that is legal at the node. */
export function legalLanes(node: Node, block: usize): i32 {
  let lanes = 0xffff;
  for (let i = 0; i < node.ruleLength && lanes != 0; i++) {
    const kind = node.rule[i] >> 20, letter = (node.rule[i] >> 4) & 0xffff, number = node.rule[i] & 15;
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

/** With one place open, as in _ILLS, a legal guess can only try one word. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
export function isFamily(node: Node): bool {
  return problem.mode != Mode.Normal && popcnt(node.fixed) == length - 1;
}

// A lower bound on losses from word families: candidates that differ in only one place, such as BILLS and FILLS.
//
// Take the family's pattern, _ILLS, as a word whose blank matches no letter. A guess "covers" the members whose
// feedback differs from the pattern's. The members that no guess covers get the same feedback all game long, so
// every play treats them alike. The last guess can win one of them, and the others are lost. So the losses are at
// least those that the best set cover leaves. Hard mode only forbids more guesses later, so this holds there too.
import { LOSS, NO_LIMIT } from './cost';
import { equalLanes, feedbackBytes, feedbackOfBlock } from './feedback';
import { Ints, popTo, push, pushInts, stackTop } from './memory';
import { Mode, Move, MOVE_BYTES, Node, problem } from './node';
import { feedback } from './overlap';
import { countNode } from './scan';
import { blockBytes, bytesInBlocks, isWide, lanesBefore, length, letterOf, toBlocks, wordAt } from './words';

/** A set of members is a mask with one bit each, heaviest first. Any part of a family gives a valid bound. */
const MAX_MEMBERS = 31;
/** Proving more losses than this takes long, and seldom matters. */
const MAX_LOST = 2;
/** The number of entries in the table of family sizes, and in the cache of lost weights. */
const SLOTS = 4096;
const MEMO_BITS = 14;

const pattern = memory.data(32, 16);
/** The addresses of the members' words, and then of the pattern. */
const memberWords = changetype<Ints>(memory.data(4 * (MAX_MEMBERS + 1), 16));
const memberWeights = changetype<Ints>(memory.data(4 * MAX_MEMBERS, 16));
/** How many of the covers have each member. */
const coverCounts = changetype<Ints>(memory.data(4 * MAX_MEMBERS, 16));
/** Two hash tables: the sizes of the families, and the results of `canCover`, each as twice its key plus the result. */
const sizes = changetype<Ints>(memory.data(4 * SLOTS, 16));
const memo = memory.data(8 << MEMO_BITS, 16);

/** A direct-mapped cache from a mask to its lost weight. Thousands of guesses share a few hundred masks. */
const cachedMasks = changetype<Ints>(memory.data(4 * SLOTS, 16)), cachedWeights = changetype<Ints>(memory.data(4 * SLOTS, 16));

/** The masks that no other guess's mask contains, and the most members that any covers. */
let covers = changetype<Ints>(0), coverCount: i32, widest: i32;
/** The work done for one family, which is charged to the search's budget. */
let steps: i64;
/** Keeps one family's results in the memo from being taken for another's. */
let familyNumber = 0;

function slotOf(id: i32, blank: i32): i32 {
  let hash: u32 = 0;
  for (let place = 0; place < length; place++) hash = (rotl(hash, 13) ^ (place == blank ? 0 : letterOf(id, place))) * 0x9e3779b1;
  return hash >>> 20;
}

function slotOfMask(mask: i32): i32 {
  return <i32>((<u32>mask * 0x9e3779b1) >>> 20);
}

/** Puts a mask in the cache, and returns whether it was not there yet. */
// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function isNewMask(mask: i32): bool {
  const isNew = cachedMasks[slotOfMask(mask)] != mask;
  cachedMasks[slotOfMask(mask)] = mask;
  return isNew;
}

function addCover(mask: i32): void {
  let kept = 0;
  for (let i = 0; i < coverCount; i++) if ((mask & ~covers[i]) == 0) return;
  for (let i = 0; i < coverCount; i++) if ((covers[i] & ~mask) != 0) covers[kept++] = covers[i];
  covers[kept] = mask;
  coverCount = kept + 1;
  widest = max(widest, popcnt(mask));
}

/** Whether this many guesses can cover all but `spare` of the members. */
function canCover(members: i32, guesses: i32, spare: i32): bool {
  const needed = popcnt(members) - spare;
  if (needed <= 0 || needed > guesses * widest) return needed <= 0;
  const key = (<u64>familyNumber << 40) | (<u64>(guesses * 4 + spare) << 31) | members;
  const slot = memo + (<usize>((key * 0x9e3779b97f4a7c15) >> (64 - MEMO_BITS)) << 3);
  if (load<u64>(slot) >> 1 == key) return <bool>(load<u64>(slot) & 1);

  // Either the rarest member is a spare one, or some guess covers it.
  let rarest = ctz(members);
  for (let rest = members; rest != 0; rest &= rest - 1) if (coverCounts[ctz(rest)] < coverCounts[rarest]) rarest = ctz(rest);
  const bit = 1 << rarest, least = needed - (guesses - 1) * widest;
  let result = spare > 0 && canCover(members ^ bit, guesses, spare - 1);
  for (let i = 0; i < coverCount && !result; i++, steps++) {
    const covered = covers[i] & members;
    result = (covered & bit) != 0 && popcnt(covered) >= least && canCover(members ^ covered, guesses - 1, spare);
  }
  store<u64>(slot, (key << 1) | u64(result));
  return result;
}

/** At best, the members that must be lost are the lightest. */
function lostWeight(members: i32, guessesLeft: i32): i32 {
  let weight = 0;
  for (let spare = 1, rest = members; spare <= MAX_LOST && !canCover(members, guessesLeft - 1, spare); spare++) {
    weight += memberWeights[31 - clz(rest)];
    rest ^= 1 << (31 - clz(rest));
  }
  return weight;
}

/** Raises each guess's element of `lost` to the weight that this family loses after it. */
function boundByFamily(node: Node, size: i32, blocks: usize, count: i32, lost: Ints): void {
  const masks = pushInts(count), stride = feedbackBytes();
  memory.fill(changetype<usize>(masks), 0, count << 2);
  for (let first = 0; first < count; first += 16) {
    feedbackOfBlock(blocks + (first >> 4) * blockBytes, memberWords, size + 1, feedback);
    for (let member = 0; member < size; member++) {
      let lanes = ~equalLanes(feedback + member * stride, feedback + size * stride) & lanesBefore(count - first);
      for (; lanes != 0; lanes &= lanes - 1) masks[first + ctz(lanes)] |= 1 << member;
    }
  }
  covers = pushInts(count);
  coverCount = widest = 0;
  steps = <i64>count * size;
  memory.fill(changetype<usize>(cachedMasks), 255, 4 * SLOTS);
  for (let i = 0; i < count; i++) if (isNewMask(masks[i])) addCover(masks[i]);
  memory.fill(changetype<usize>(coverCounts), 0, 4 * MAX_MEMBERS);
  for (let i = 0; i < coverCount; i++) for (let rest = covers[i]; rest != 0; rest &= rest - 1) coverCounts[ctz(rest)]++;
  if ((familyNumber = (familyNumber + 1) & 0xffff) == 0) memory.fill(memo, 0, 8 << MEMO_BITS);
  memory.fill(changetype<usize>(cachedMasks), 255, 4 * SLOTS);
  for (let i = 0; i < count; i++) {
    const slot = slotOfMask(masks[i]);
    if (isNewMask(masks[i])) cachedWeights[slot] = lostWeight(~(-1 << size) & ~masks[i], node.left - 1);
    lost[i] = max(lost[i], cachedWeights[slot]);
  }
  countNode(steps);
  popTo(changetype<usize>(masks));
}

/** Selects the family of this word, and returns its size. A hash collision may add an unrelated word, which is harmless. */
function selectFamily(node: Node, slots: Ints, first: i32, blank: i32): i32 {
  let size = 0;
  for (let i = first; i < node.count && size < MAX_MEMBERS; i++) {
    if (slots[i] != slots[first]) continue;
    memberWords[size] = <i32>wordAt(problem.ids[node.words[i]]);
    memberWeights[size++] = problem.weights[node.words[i]];
  }
  memory.copy(pattern, memberWords[0], isWide ? 32 : 16);
  store<u8>(pattern + blank, 255);
  memberWords[size] = <i32>pattern;
  return size;
}

/**
 * Adds to each move's lower bound the losses that it cannot avoid, and returns whether there were any. The list on top
 * of the stack must have every useful move, since later guesses are chosen from it too.
 */
export function addFamilyLosses(node: Node, moves: usize): bool {
  if (node.left == NO_LIMIT || node.left < 3) return false;
  // A smaller family is nearly always covered, so it is not worth examining.
  const least = 2 + (node.left - 2) * (problem.mode == Mode.Normal ? 3 : 2);
  const end = stackTop, count = <i32>(end - moves) / MOVE_BYTES;
  const slots = pushInts(node.count), lost = pushInts(count);
  let blocks: usize = 0;
  for (let blank = 0; blank < length; blank++) {
    for (let i = 0; i < node.count; i++) sizes[(slots[i] = slotOf(problem.ids[node.words[i]], blank))]++;
    for (let i = 0; i < node.count; i++) {
      const isLarge = sizes[slots[i]] >= least;
      sizes[slots[i]] = 0;
      if (!isLarge) continue;
      if (blocks == 0) {
        for (let at = 0; at < count; at++) lost[at] = changetype<Move>(moves + at * MOVE_BYTES).guess;
        toBlocks(lost, count, (blocks = push(bytesInBlocks(count))));
        memory.fill(changetype<usize>(lost), 0, count << 2);
      }
      boundByFamily(node, selectFamily(node, slots, i, blank), blocks, count, lost);
    }
  }
  let anyLost = 0;
  for (let at = 0; at < count && blocks != 0; at++) {
    changetype<Move>(moves + at * MOVE_BYTES).sortKey += (<u64>LOSS * lost[at]) << 1;
    anyLost |= lost[at];
  }
  popTo(end);
  return anyLost != 0;
}

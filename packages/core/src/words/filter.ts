import { misorderedLetter, restrictionsOf, type Attempt, type Restrictions } from '../rules/index.ts';
import type { Mask, WordIndex } from './word-index.ts';

export function maskOfRestrictions(index: WordIndex, { at, notAt, atLeast, atMost }: Restrictions): Mask {
  const result = new Uint32Array(Math.ceil(index.size / 32)).fill(0xffffffff);
  const keep = (mask: Mask): void => {
    for (let i = 0; i < result.length; i++) result[i] &= mask[i];
  };
  const drop = (mask: Mask): void => {
    for (let i = 0; i < result.length; i++) result[i] &= ~mask[i];
  };
  for (const { letter, place } of at) keep(index.withLetterAt(letter, place));
  for (const { letter, place } of notAt) drop(index.withLetterAt(letter, place));
  for (const [letter, copies] of atLeast) keep(index.withCopies(letter, copies));
  for (const [letter, copies] of atMost) drop(index.withCopies(letter, copies + 1));
  return result;
}

/** The words that would give the same feedback to every guess. */
export function maskOfAttempts(index: WordIndex, attempts: readonly Attempt[]): Mask {
  const mask = maskOfRestrictions(index, restrictionsOf(attempts));
  return attempts.some(misorderedLetter) ? mask.fill(0) : mask;
}

/** The ids that are in the mask, in the order given. */
export function idsWithin(mask: Mask, ids: ArrayLike<number>): number[] {
  const kept: number[] = [];
  for (let i = 0; i < ids.length; i++) if ((mask[ids[i] >> 5] >>> ids[i]) & 1) kept.push(ids[i]);
  return kept;
}

// JavaScript callers have no compiler to catch these.
import { checkPictureSize, quote, refuseOption, type Pixels } from '@wordle-solver/core';

/** An object that has no fields but these. */
export function fieldsOf<T extends object>(given: T, known: readonly string[], what: string): T {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    refuseOption(`Give ${what} as an object.`);
  const unknown = Object.entries(given).find(([name, value]) => value !== undefined && !known.includes(name));
  if (unknown)
    refuseOption(`There is no ${quote(unknown[0])} among ${what}. Choose from ${known.join(', ')}.`);
  return given;
}

export const textOf = (given: unknown, what: string): string =>
  typeof given === 'string' ? given : refuseOption(`Give ${what} as text.`);

export const linesOf = (given: unknown, what: string): string[] =>
  [given].flat().map((line) => textOf(line, what));

export function pixelsOf(given: Pixels | undefined): Pixels {
  const { width = 0, height = 0, data } = given ?? {};
  const isBytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  if (
    !isBytes ||
    ![width, height].every((side) => Number.isInteger(side) && side > 0) ||
    data.length !== 4 * width * height
  )
    refuseOption('Give the picture as { width, height, data }, with four bytes (RGBA) for each pixel.');
  checkPictureSize('The picture', { width, height });
  return { width, height, data };
}

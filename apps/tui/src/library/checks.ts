// Checks on the library's arguments, since callers in plain JavaScript have no compiler to check them.
import { badOption, quote } from '@wordle-solver/core/base';
import { checkPictureSize, type Pixels } from '@wordle-solver/core/features/screenshot';

/** An object that has no fields but these. */
export function fieldsOf<T extends object>(given: T, known: readonly string[], what: string): T {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw badOption(`Give ${what} as an object.`);
  const unknown = Object.entries(given).find(([name, value]) => value !== undefined && !known.includes(name));
  if (unknown)
    throw badOption(`There is no ${quote(unknown[0])} among ${what}. Choose from ${known.join(', ')}.`);
  return given;
}

export function textOf(given: unknown, what: string): string {
  if (typeof given !== 'string') throw badOption(`Give ${what} as text.`);
  return given;
}

export const linesOf = (given: unknown, what: string): string[] =>
  [given].flat().map((line) => textOf(line, what));

export function pixelsOf(given: Pixels | undefined): Pixels {
  const { width = 0, height = 0, data } = given ?? {};
  const isBytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!isBytes || !hasSize || data.length !== 4 * width * height)
    throw badOption('Give the picture as { width, height, data }, with four bytes (RGBA) for each pixel.');
  checkPictureSize('The picture', { width, height });
  return { width, height, data };
}

/** The bytes of a file that was given as bytes, or else its text. */
export const contentsOf = (given: unknown, what: string): string | Uint8Array =>
  given instanceof Uint8Array ? given : linesOf(given, what).join('\n');

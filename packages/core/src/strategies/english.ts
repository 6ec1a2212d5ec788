import { byDistinctLetters, classic, frequencyOf } from './classic.ts';

/** Robert Lewand's letter frequencies, per 100,000 letters so that equal sums tie exactly. */
// prettier-ignore
const LEWAND: Readonly<Record<string, number>> = {
  e: 12702, t: 9056, a: 8167, o: 7507, i: 6966, n: 6749, s: 6327, h: 6094, r: 5987, d: 4253, l: 4025, c: 2782, u: 2758,
  m: 2406, w: 2360, f: 2228, g: 2015, y: 1974, p: 1929, b: 1492, v: 978, k: 772, j: 153, x: 150, q: 95, z: 74,
};

/** Ryan Rana's method: a letter is worth its share of English text, in per cent. */
export const english = classic(
  (position) => ({
    score: byDistinctLetters(
      position,
      position.game.list.index.data.letterNames.map((letter) => LEWAND[letter] ?? 0),
    ),
    tieBreak: frequencyOf(position),
  }),
  1000,
);

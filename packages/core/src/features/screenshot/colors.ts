import type { Tile } from '../../rules/index.ts';
import { brightnessOf, type Color } from './pixels.ts';

export type Shade = 'grey' | 'orange' | 'yellow' | 'green' | 'blue' | 'other';

/** The hue, in degrees, at which each shade ends. Display profiles and JPEG shift a colour, but hardly its hue. */
const HUES: readonly (readonly [number, Shade])[] = [
  [8, 'other'],
  [33, 'orange'],
  [68, 'yellow'],
  [180, 'green'],
  [235, 'blue'],
  [361, 'other'],
];

export function shadeOf([red, green, blue]: Color): Shade {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  const hue =
    ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const [, shade] = HUES.find(([end]) => hue < end)!;
  // Many games use a slate blue as their grey, so blue needs more chroma to count as a colour.
  return chroma < (shade === 'blue' ? 55 : 24) ? 'grey' : shade;
}

/** What a shade means among the others on its board. Orange is correct in high contrast, and present beside green. */
export function meaningOf(shade: Shade, all: ReadonlySet<Shade>): Tile | undefined {
  const meanings: Record<Shade, Tile | undefined> = {
    grey: 'absent',
    yellow: 'present',
    green: 'correct',
    orange: all.has('green') ? 'present' : 'correct',
    blue: all.has('green') || all.has('yellow') ? undefined : 'present',
    other: undefined,
  };
  return meanings[shade];
}

export const isEquallyBright = (a: Color, b: Color): boolean =>
  Math.abs(brightnessOf(...a) - brightnessOf(...b)) < 12;

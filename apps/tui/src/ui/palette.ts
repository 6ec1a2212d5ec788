import type { Tile } from '@wordle-solver/core/rules';
import type { TextProps } from 'ink';
import { createContext, use } from 'react';
import type { PaletteName } from '../stored/config-file.ts';

type Style = Pick<TextProps, 'color' | 'backgroundColor' | 'bold' | 'dimColor' | 'inverse'>;
export type Palette = Readonly<Record<Tile | 'accent' | 'good' | 'warning' | 'error' | 'faint', Style>>;

const absent: Style = { color: '#d7d7d7', backgroundColor: '#444444' };

export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  standard: {
    correct: { color: '#000000', backgroundColor: '#5fd75f', bold: true },
    present: { color: '#000000', backgroundColor: '#ffd75f', bold: true },
    absent,
    accent: { color: 'cyan', bold: true },
    good: { color: 'green' },
    warning: { color: 'yellow' },
    error: { color: 'red', bold: true },
    faint: { dimColor: true },
  },
  'high contrast': {
    correct: { color: '#000000', backgroundColor: '#ff8700', bold: true },
    present: { color: '#000000', backgroundColor: '#87d7ff', bold: true },
    absent: { color: '#ffffff', backgroundColor: '#000000' },
    accent: { bold: true },
    good: { bold: true },
    warning: { bold: true },
    error: { bold: true, inverse: true },
    faint: {},
  },
  'no colour': {
    correct: { bold: true, inverse: true },
    present: { bold: true },
    absent: {},
    accent: { bold: true },
    good: {},
    warning: { bold: true },
    error: { bold: true },
    faint: {},
  },
};

/** Tiles differ by shape as well as by colour: [correct], (present) and absent. */
export function tileText(letter: string, tile: Tile | undefined): string {
  const shown = letter || (tile ? '?' : '_');
  if (tile === 'correct') return `[${shown}]`;
  return tile === 'present' ? `(${shown})` : ` ${shown} `;
}

/** One character a tile, where boards are many: upper case correct, lower case present, a dot absent. */
export function narrowTileText(letter: string, tile: Tile | undefined): string {
  if (!tile) return '_';
  if (tile === 'absent') return '·';
  if (letter.toLowerCase() === letter) return tile === 'correct' ? '#' : '?';
  return tile === 'correct' ? letter : letter.toLowerCase();
}

export const PaletteContext = createContext(PALETTES.standard);

export const usePalette = (): Palette => use(PaletteContext);

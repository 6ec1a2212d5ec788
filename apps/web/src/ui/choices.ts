import { LENGTHS, MODE_WORDING, MODES } from '@wordle-solver/core/client';

export const MODE_CHOICES = MODES.map((mode) => [mode, MODE_WORDING[mode].label] as const);

export const LENGTH_CHOICES = LENGTHS.map((length) => [length, `${length} letters`] as const);

import { ALPHABETS } from '../../rules/alphabets.ts';
import type { ListDescriptor } from './descriptor.ts';

/** It has no raw data: the builder works out every equation. */
export const nerdle: ListDescriptor<'equation'> = {
  label: 'Equations',
  summary: 'Equations of 8 or 6 signs',
  dictionary: {
    alphabet: ALPHABETS.nerdle,
    sets: { equation: [] },
    indexFile: (length) => `index-nerdle-${length}.msgpack`,
  },
  lengths: [8, 6],
  examples: ['48-32=16 12+35=47 19+25=44'],
  answers: 'equation',
  guesses: 'equation',
  bookNodes: { opener: 3e6, restrictedOpener: 1e6, replyPerCandidate: 30 },
};

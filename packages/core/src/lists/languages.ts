import { ALPHABETS } from '../rules/alphabets.ts';
import type { AlphabetName } from '../rules/alphabets.ts';
import type { ListDescriptor } from './descriptor.ts';

/** The number that a dictionary's raw file has beside a headword, as against an inflected form. */
const HEADWORD = 1;

type LanguageList = ListDescriptor<'word' | 'dictionary' | 'headword' | 'everyday' | 'sure'>;

/** A dictionary joined with the commonest words of film subtitles, which has some that it lacks. */
function language(code: AlphabetName, lengths: readonly number[]): LanguageList {
  const alphabet = ALPHABETS[code];
  const [words, ranks] = [`${code}-words.txt`, `${code}-ranks.txt`];
  return {
    label: alphabet.label,
    summary: `${alphabet.label} words, ${lengths[0]} to ${lengths.at(-1)} letters`,
    dictionary: {
      alphabet,
      ranks,
      sets: {
        word: [{ file: words }, { file: ranks }],
        dictionary: [{ file: words }],
        headword: [{ file: words, upTo: HEADWORD }],
        everyday: [],
        sure: [],
      },
      indexFile: (length) => `index-${code}-${length}.msgpack`,
    },
    lengths,
    answers: 'word',
    guesses: 'word',
    sure: 'sure',
    everyday: 'everyday',
    familiar: ['sure'],

    isWeighed: true,
    bookLengths: [5],
    bookNodes: { opener: 4e5, replyPerCandidate: 100 },
  };
}

export const es = language('es', [4, 5, 6, 7]);
export const fr = language('fr', [4, 5, 6, 7, 8, 9]);
export const pt = language('pt', [4, 5, 6, 7]);
export const nl = language('nl', [4, 5, 6, 7]);

import { ALPHABETS, type AlphabetName } from '../../rules/index.ts';
import type { ListDescriptor } from './descriptor.ts';

/** The numbers that a dictionary's raw file has beside its words. */
const [HEADWORD, INFLECTED] = [1, 2];
const NONE = 0;

type LanguageList = ListDescriptor<'word' | 'dictionary' | 'headword' | 'everyday' | 'sure'>;

/**
 * A list of a language's dictionary words, plus the commonest words of film subtitles, some of which it lacks.
 * @param examples Finished games for the review page to offer. Each length that a named game starts with needs one.
 * @param sureUpTo Which dictionary words the game surely accepts, besides those in the subtitles. With INFLECTED it is
 *   all of them, with HEADWORD only the headwords, and with NONE no others.
 */
function language(
  code: AlphabetName,
  lengths: readonly number[],
  examples: string[],
  sureUpTo: number,
): LanguageList {
  const alphabet = ALPHABETS[code];
  const [words, ranks] = [`${code}-words.txt`, `${code}-ranks.txt`];
  return {
    label: alphabet.label,
    dictionary: {
      alphabet,
      ranks,
      sets: {
        word: [{ file: words }, { file: ranks }],
        dictionary: [{ file: words }],
        headword: [{ file: words, upTo: HEADWORD }],
        everyday: [],
        sure: [{ file: words, upTo: sureUpTo }],
      },
      indexFile: (length) => `index-${code}-${length}.msgpack`,
    },
    lengths,
    examples,
    answers: 'word',
    guesses: 'word',
    sure: 'sure',
    everyday: 'everyday',
    familiar: ['sure'],
    usesPlausibility: true,
    bookLengths: [5],
    bookNodes: { opener: 3e6, restrictedOpener: 1.6e6, replyPerCandidate: 100 },
  };
}

export const es = language('es', [4, 5, 6, 7], ['serio canto plato'], HEADWORD);
export const fr = language(
  'fr',
  [4, 5, 6, 7, 8, 9, 10],
  ['aimer route porte', 'manier moteur moulin'],
  HEADWORD,
);
// This dictionary has thousands of regional headwords.
export const pt = language('pt', [4, 5, 6, 7], ['serao tinta carta'], NONE);
// This one is the language's certified word list.
export const nl = language('nl', [4, 5, 6, 7], ['raten stoel groet'], INFLECTED);

// The letters of other games, and which spellings each takes for the same word.
import { defineAlphabet, type Alphabet } from './alphabet.ts';

const replacing =
  (pairs: Readonly<Record<string, string>>) =>
  (text: string): string =>
    text.replace(/[^a-z]/gu, (letter) => pairs[letter] ?? letter);

const partLigatures = replacing({ œ: 'oe', æ: 'ae', ĳ: 'ij' });

export const withoutAccents = (text: string): string =>
  partLigatures(text.toLowerCase()).normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');

const unaccented = defineAlphabet({ fold: withoutAccents });

const TABLE = {
  es: {
    label: 'Spanish',
    ...defineAlphabet({
      layout: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
      fold: (text) => text.split(/ñ/i).map(withoutAccents).join('ñ'),
    }),
  },
  fr: {
    label: 'French',
    ...defineAlphabet({ layout: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'], fold: withoutAccents }),
  },
  pt: { label: 'Portuguese', ...unaccented },
  nl: { label: 'Dutch', ...unaccented },
  de: {
    label: 'German',
    ...defineAlphabet({
      layout: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
      fold: (text) => withoutAccents(replacing({ ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' })(text.toLowerCase())),
    }),
  },
  it: { label: 'Italian', ...unaccented },
  tr: {
    label: 'Turkish',
    ...defineAlphabet({
      layout: ['ertyuıopğü', 'asdfghjklşi', 'zcvbnmöç'],
      fold: (text) => replacing({ I: 'ı', İ: 'i' })(text).toLowerCase(),
      capital: (letter) => (letter === 'i' ? 'İ' : letter.toUpperCase()),
    }),
  },
  he: {
    label: 'Hebrew',
    ...defineAlphabet({
      layout: ['קראטופ', 'שדגכעיחל', 'זסבהנמצת'],
      fold: (text) => replacing({ ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' })(withoutAccents(text)),
    }),
  },
  nerdle: {
    label: 'Equations',
    ...defineAlphabet({
      layout: ['1234567890', '+-*/='],
      hasOperators: true,
      fold: replacing({ '×': '*', '÷': '/', '−': '-' }),
    }),
  },
};

export type AlphabetName = keyof typeof TABLE;

export const ALPHABETS: Readonly<Record<AlphabetName, Alphabet & { readonly label: string }>> = TABLE;
export const ALPHABET_NAMES = Object.keys(ALPHABETS) as readonly AlphabetName[];

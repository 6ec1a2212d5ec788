import { defineMessage } from '../base/index.ts';

/** How a language's words are typed and shown. Everywhere else, words are folded and a letter is one code point. */
export interface Alphabet {
  /** Whether it ignores case and nothing else. */
  readonly isPlain: boolean;
  /** Whether its "words" are equations. */
  readonly hasOperators: boolean;
  /** Normalises text, so that all spellings which count as the same word become equal. */
  fold(text: string): string;
  /** A folded word in its proper spelling, letter for letter, where that is known. */
  spell(word: string): string;
  /** The same in capitals. */
  display(word: string): string;
  /** The rows of the keyboard for a list of these letters, or else the bare layout. */
  keys(letters?: readonly string[]): string[][];
  /** The signs that stand for any letter in a pattern. None is a letter of the list. */
  wildcards(letters: readonly string[]): string[];
}

interface AlphabetDefinition {
  readonly layout: readonly string[];
  /** It is given trimmed text in Unicode's composed form (NFC). */
  readonly fold: (text: string) => string;
  readonly capital: (letter: string) => string;
  readonly hasOperators: boolean;
}

const MAX_KEYS = 48;
const KEYS_IN_A_ROW = 11;

function inEvenRows(letters: readonly string[]): string[][] {
  const rows = Math.ceil(letters.length / KEYS_IN_A_ROW);
  const size = Math.ceil(letters.length / rows);
  return Array.from({ length: rows }, (_, row) => letters.slice(row * size, (row + 1) * size));
}

// A dotted İ and a final Σ would otherwise lower-case to other letters.
const lowerCase = (text: string): string => text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');

export function defineAlphabet({
  layout = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  fold = lowerCase,
  hasOperators = false,
  capital = (letter) => letter.toUpperCase(),
}: Partial<AlphabetDefinition>): Alphabet {
  const laidOut = [...layout.join('')];
  return {
    isPlain: fold === lowerCase,
    hasOperators,
    fold: (text) => fold(text.trim().normalize('NFC')),
    spell: (word) => word,
    // A letter whose capital is longer, as that of ß is, stays as it is.
    display: (word) =>
      [...word].map((letter) => ([...capital(letter)].length === 1 ? capital(letter) : letter)).join(''),
    keys(letters = laidOut) {
      const others = letters.filter((letter) => !laidOut.includes(letter));
      return others.length * 2 < letters.length
        ? [...inEvenRows(others.slice(0, MAX_KEYS - laidOut.length)), ...layout.map((row) => [...row])]
        : inEvenRows(letters.slice(0, MAX_KEYS));
    },
    wildcards: (letters) => [...'?._-*'].filter((sign) => !letters.includes(sign)),
  };
}

/** Maps a folded word to its accented spelling, where the two differ. */
export type Spellings = Readonly<Record<string, string | undefined>>;

export function withSpellings(alphabet: Alphabet, spellings: () => Spellings): Alphabet {
  const spell = (word: string): string => (Object.hasOwn(spellings(), word) && spellings()[word]) || word;
  return { ...alphabet, spell, display: (word) => alphabet.display(spell(word)) };
}

/** Ignores case and nothing else, so it suits English and a word file in any script. */
export const PLAIN_ALPHABET: Alphabet = defineAlphabet({});

// The letters of other games, and which spellings each takes for the same word.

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
    label: defineMessage('Spanish'),
    ...defineAlphabet({
      layout: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
      fold: (text) => text.split(/ñ/i).map(withoutAccents).join('ñ'),
    }),
  },
  fr: {
    label: defineMessage('French'),
    ...defineAlphabet({ layout: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'], fold: withoutAccents }),
  },
  pt: { label: defineMessage('Portuguese'), ...unaccented },
  nl: { label: defineMessage('Dutch'), ...unaccented },
  de: {
    label: defineMessage('German'),
    ...defineAlphabet({
      layout: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
      fold: (text) => withoutAccents(replacing({ ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' })(text.toLowerCase())),
    }),
  },
  it: { label: defineMessage('Italian'), ...unaccented },
  tr: {
    label: defineMessage('Turkish'),
    ...defineAlphabet({
      layout: ['ertyuıopğü', 'asdfghjklşi', 'zcvbnmöç'],
      fold: (text) => replacing({ I: 'ı', İ: 'i' })(text).toLowerCase(),
      capital: (letter) => (letter === 'i' ? 'İ' : letter.toUpperCase()),
    }),
  },
  he: {
    label: defineMessage('Hebrew'),
    ...defineAlphabet({
      layout: ['קראטופ', 'שדגכעיחל', 'זסבהנמצת'],
      fold: (text) => replacing({ ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' })(withoutAccents(text)),
    }),
  },
  nerdle: {
    label: defineMessage('Equations'),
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

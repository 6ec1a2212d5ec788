/** How a language's words are typed and shown. Everywhere else, words are folded and a letter is one code point. */
export interface Alphabet {
  /** Whether it ignores case and nothing else. */
  readonly isPlain: boolean;
  /** Whether its "words" are equations. */
  readonly hasOperators: boolean;
  /** The one spelling of all that count as the same word. */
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
  /** Is given trimmed text in composed form. */
  readonly fold: (text: string) => string;
  readonly capital: (letter: string) => string;
  readonly hasOperators: boolean;
}

const MOST_KEYS = 48;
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
        ? [...inEvenRows(others.slice(0, MOST_KEYS - laidOut.length)), ...layout.map((row) => [...row])]
        : inEvenRows(letters.slice(0, MOST_KEYS));
    },
    wildcards: (letters) => [...'?._-*'].filter((sign) => !letters.includes(sign)),
  };
}

/** By their folded words, those spellings that differ from them. */
export type Spellings = Readonly<Record<string, string | undefined>>;

export function withSpellings(alphabet: Alphabet, spellings: () => Spellings): Alphabet {
  const spell = (word: string): string => (Object.hasOwn(spellings(), word) && spellings()[word]) || word;
  return { ...alphabet, spell, display: (word) => alphabet.display(spell(word)) };
}

/** Ignores case and nothing else, so it suits English and a word file in any script. */
export const PLAIN_ALPHABET: Alphabet = defineAlphabet({});

import type { Attempt, Feedback, Tile } from '../rules/feedback.ts';
import { displayWord, lettersOf, normalizeWord } from '../rules/word.ts';

export const NOTATIONS = ['colors', 'letters', 'yes', 'digits', 'squares', 'inline'] as const;
export type Notation = (typeof NOTATIONS)[number];

type Symbols = Readonly<Record<Tile, string>>;

/** The first symbol of each tile is the one written. */
const SYMBOLS = {
  colors: { correct: 'g', present: 'y', absent: '-._bx' },
  yes: { correct: 'Y', present: 'y', absent: '.' },
  digits: { correct: '2', present: '1', absent: '0' },
  squares: { correct: '🟩🟧', present: '🟨🟦', absent: '⬛⬜' },
} as const satisfies Partial<Record<Notation, Symbols>>;

const CHAT_SQUARES: Readonly<Record<string, string>> = {
  green: '🟩',
  yellow: '🟨',
  orange: '🟧',
  blue: '🟦',
  black: '⬛',
  white: '⬜',
};

/** Undoes what chat programs and phone keyboards do to a row. */
export function tidyTyping(text: string): string {
  return text
    .normalize('NFC')
    .replace(
      /:(?:large_)?(green|yellow|orange|blue|black|white)_(?:large_)?square:/g,
      (_, name: string) => CHAT_SQUARES[name],
    )
    .replace(/\p{Variation_Selector}|\p{Cf}/gu, '')
    .replaceAll('—', '--')
    .replace(/[–−]/g, '-')
    .replaceAll('…', '...');
}

function readTiles(
  text: string,
  tileOf: (symbol: string, place: number) => Tile | undefined,
): Feedback | undefined {
  const tiles = lettersOf(text).map(tileOf);
  return tiles.every((tile) => tile !== undefined) ? tiles : undefined;
}

function readSymbols(text: string, symbols: Symbols): Feedback | undefined {
  return readTiles(text, (symbol) =>
    (Object.keys(symbols) as Tile[]).find((tile) => symbols[tile].includes(symbol)),
  );
}

const hasCase = (letter: string): boolean => displayWord(letter) !== letter;

function readLetters(text: string, guess: string, absent: string): Feedback | undefined {
  const letters = lettersOf(guess);
  return readTiles(text, (symbol, place) => {
    if (absent.includes(symbol)) return 'absent';
    if (normalizeWord(symbol) !== letters[place] || !hasCase(letters[place])) return undefined;
    return symbol === letters[place] ? 'present' : 'correct';
  });
}

/** Reads feedback in one notation. `lenient` allows slips that are harmless when nothing else fits. */
export function readFeedback(
  text: string,
  guess: string,
  notation: Notation,
  lenient = false,
): Feedback | undefined {
  if (notation === 'inline') return undefined;
  if (notation === 'letters') return readLetters(text, guess, lenient ? '.-_' : '.');
  if (notation === 'yes') return readSymbols(lenient ? text.replace(/[-_]/g, '.') : text, SYMBOLS.yes);
  if (notation !== 'colors') return readSymbols(text, SYMBOLS[notation]);
  const oneCase = text === text.toLowerCase() || text === text.toUpperCase();
  return oneCase || lenient ? readSymbols(text.toLowerCase(), SYMBOLS.colors) : undefined;
}

export function readInline(text: string): Attempt | undefined {
  if (!/^(\/?\p{L})+$/u.test(text)) return undefined;
  const feedback = text.match(/\/?\p{L}/gu)!.map((tile): Tile => {
    if (tile.startsWith('/')) return 'absent';
    return tile === tile.toLowerCase() ? 'present' : 'correct';
  });
  return { guess: normalizeWord(text.replaceAll('/', '')), feedback };
}

export function formatFeedback(feedback: Feedback, notation: keyof typeof SYMBOLS = 'colors'): string {
  return feedback.map((tile) => lettersOf(SYMBOLS[notation][tile])[0]).join('');
}

export function formatAttempt({ guess, feedback }: Attempt, notation: Notation = 'colors'): string {
  if (notation !== 'letters' && notation !== 'inline')
    return `${guess}:${formatFeedback(feedback, notation)}`;
  const tiles = lettersOf(guess).map((letter, place) => {
    if (feedback[place] === 'absent') return notation === 'inline' ? `/${letter}` : '.';
    return feedback[place] === 'correct' ? displayWord(letter) : letter;
  });
  return notation === 'inline' ? tiles.join('') : `${guess}:${tiles.join('')}`;
}

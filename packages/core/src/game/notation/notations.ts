import { lettersOf, type Alphabet, type Attempt, type Feedback, type Tile } from '../../rules/index.ts';
import { inUsualSquares } from './other-games.ts';

export const NOTATIONS = ['colors', 'letters', 'yes', 'digits', 'squares', 'inline'] as const;
export type Notation = (typeof NOTATIONS)[number];

type Symbols = Readonly<Record<Tile, string>>;

/** The first symbol of each tile is the one written. */
const SYMBOLS = {
  colors: { correct: 'g', present: 'y', absent: '-._bx' },
  yes: { correct: 'Y', present: 'y', absent: '.' },
  digits: { correct: '2', present: '1', absent: '0' },
  squares: { correct: '🟩🟧', present: '🟨🟦🟪', absent: '⬛⬜' },
} as const satisfies Partial<Record<Notation, Symbols>>;

/** Chat programs copy an emoji as a code, such as `:large_green_square:`. Slack translates the code's words. */
const SQUARE_CODE = /:[\p{L}_]*(?:square|carré|cuadrado|quadra[dt]o?|circle|cercle|círculo)[\p{L}_]*:/giu;
const SQUARES_BY_COLOR: readonly (readonly [RegExp, string])[] = [
  [/(?=.*(?:c[eií]rc))(?=.*(?:yellow|jaune|amar))/i, '🟡'],
  [/green|ver[td]|grün/i, '🟩'],
  [/yellow|jaune|amar|gelb/i, '🟨'],
  [/orange|[nl]aranja/i, '🟧'],
  [/blue|bleu|azul|blau/i, '🟦'],
  [/purple|violet|morado|roxo|lila/i, '🟪'],
  [/(?<!\p{L})(?:red|rouge|rojo|vermelho|rot)/iu, '🟥'],
  [/black|noir|negro|preto|schwarz/i, '⬛'],
  [/white|b[lr]anc|wei[sß]/i, '⬜'],
];
const DIGIT_NAMES = 'one two three four five six seven eight nine'.split(' ');
const DIGIT_CODE = new RegExp(`:(${DIGIT_NAMES.join('|')}):`, 'g');

/** Undoes what chat programs and phone keyboards do to a row. */
export function tidyTyping(text: string): string {
  const tidy = text
    .normalize('NFC')
    .replace(SQUARE_CODE, (code) => SQUARES_BY_COLOR.find(([color]) => color.test(code))?.[1] ?? code)
    .replace(DIGIT_CODE, (_, name: string) => `${DIGIT_NAMES.indexOf(name) + 1}\u20e3`)
    // Reddit and Discord hide spoilers between these marks.
    .replace(/>!|!<|\|\|/g, ' ')
    .replace(/\p{Variation_Selector}|\p{Cf}/gu, '')
    .replaceAll('—', '--')
    .replace(/[–−]/g, '-')
    .replaceAll('…', '...');
  return inUsualSquares(tidy);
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

function readLetters(
  text: string,
  guess: string,
  absent: string,
  { fold, display }: Alphabet,
): Feedback | undefined {
  const letters = lettersOf(guess);
  return readTiles(text, (symbol, place) => {
    if (absent.includes(symbol)) return 'absent';
    if (fold(symbol) !== letters[place] || display(letters[place]) === letters[place]) return undefined;
    return symbol === symbol.toLowerCase() ? 'present' : 'correct';
  });
}

/** Reads feedback in one notation. `lenient` allows slips that are harmless when nothing else fits. */
export function readFeedback(
  text: string,
  guess: string,
  notation: Notation,
  alphabet: Alphabet,
  lenient = false,
): Feedback | undefined {
  if (notation === 'inline') return undefined;
  if (notation === 'letters') return readLetters(text, guess, lenient ? '.-_' : '.', alphabet);
  if (notation === 'yes') return readSymbols(lenient ? text.replace(/[-_]/g, '.') : text, SYMBOLS.yes);
  if (notation !== 'colors') return readSymbols(text, SYMBOLS[notation]);
  const oneCase = text === text.toLowerCase() || text === text.toUpperCase();
  return oneCase || lenient ? readSymbols(text.toLowerCase(), SYMBOLS.colors) : undefined;
}

export const isInline = (text: string): boolean => /^(\/?\p{L})+$/u.test(text);

export function readInline(text: string, alphabet: Alphabet): Attempt {
  const feedback = text.match(/\/?\p{L}/gu)!.map((tile): Tile => {
    if (tile.startsWith('/')) return 'absent';
    return tile === tile.toLowerCase() ? 'present' : 'correct';
  });
  return { guess: alphabet.fold(text.replaceAll('/', '')), feedback };
}

export function formatFeedback(feedback: Feedback, notation: keyof typeof SYMBOLS = 'colors'): string {
  return feedback.map((tile) => lettersOf(SYMBOLS[notation][tile])[0]).join('');
}

export const formatAttempt = ({ guess, feedback }: Attempt): string => `${guess}:${formatFeedback(feedback)}`;

/** Reads what `formatFeedback` wrote. */
export const parseFeedback = (text: string): Feedback => readSymbols(text, SYMBOLS.colors)!;

/** Writes B for absent, since a spreadsheet takes a leading dash for a formula. */
export const formatInLetters = (feedback: Feedback): string =>
  formatFeedback(feedback).replaceAll('-', 'b').toUpperCase();

import { badFeedback, exampleRow, InputError, quote, t } from '../../base/index.ts';
import type { Alphabet, EnteredRow, Feedback, Row } from '../../rules/index.ts';
import {
  lengthOf,
  MAX_BOARDS,
  MAX_ROWS,
  openBoards,
  parseWord,
  tooManyBoards,
  tooManyRows,
} from '../../rules/index.ts';
import { formatFeedback, NOTATIONS, readFeedback, readInline, type Notation } from './notations.ts';
import { splitRows, type TypedRow } from './split-rows.ts';

export interface ParseOptions {
  readonly alphabet: Alphabet;
  readonly notation?: Notation;
  /** Taken from the first row when not given, as is the number of boards. */
  readonly length?: number;
  readonly boards?: number;
  /** The rows that come before this text, and the notations that all of them were typed in. */
  readonly earlier?: readonly Row[];
  readonly notationsUsed?: readonly Notation[];
}

export interface ParsedRows {
  readonly rows: readonly Row[];
  /** The notations that fit every row. */
  readonly notationsUsed: readonly Notation[];
}

/** One board's feedback in one row, under each notation that fits it. */
interface Cell {
  readonly text: string;
  readonly guess: string;
  readonly readings: ReadonlyMap<Notation, Feedback>;
}

function readCell(text: string, guess: string, { notation, alphabet }: ParseOptions): Cell {
  const [word, length, count] = [alphabet.display(guess), lengthOf(guess), lengthOf(text)];
  if (count !== length)
    throw badFeedback(
      t(
        'The feedback {text} has {count, plural, one {# tile} other {# tiles}}, but {word} has {length} letters.',
        { text: quote(text), count, word, length },
      ),
    );
  for (const lenient of [false, true]) {
    const readings = new Map<Notation, Feedback>();
    for (const name of notation ? [notation] : NOTATIONS) {
      const feedback = readFeedback(text, guess, name, alphabet, lenient);
      if (feedback) readings.set(name, feedback);
    }
    if (readings.size > 0) return { text, guess, readings };
  }
  throw badFeedback(
    notation
      ? `Cannot read ${quote(text)} as feedback for ${word} in the ${notation} notation.`
      : t('Cannot read {text} as feedback for {word}. Use g for green, y for yellow and - for grey.', {
          text: quote(text),
          word,
        }),
  );
}

function readRow(
  typed: TypedRow,
  length: number | undefined,
  options: ParseOptions,
  inlineInUse: boolean,
): (Cell | null)[] {
  const { alphabet } = options;
  if ('inline' in typed) {
    const { guess, feedback } = readInline(typed.inline, alphabet);
    // A word without a slash is far more likely to lack its feedback than to be in the inline notation.
    if (!inlineInUse)
      throw badFeedback(
        t('{text} has no feedback. Write a row as GUESS:FEEDBACK, such as {example}.', {
          text: quote(guess),
          example: exampleRow(),
        }),
      );
    const readings = new Map<Notation, Feedback>([['inline', feedback]]);
    return [{ text: typed.inline, guess: parseWord(guess, alphabet, length), readings }];
  }
  const guess = parseWord(typed.guess, alphabet, length);
  if (/^,*$/.test(typed.feedback)) throw badFeedback(t('{text} has no feedback.', { text: quote(guess) }));
  return typed.feedback.split(',').map((text) => (text === '' ? null : readCell(text, guess, options)));
}

/** If two notations read a cell differently, the notation of the other rows decides. Failing that, it throws. */
function chooseReading(cell: Cell, evidence: readonly (readonly Notation[])[], alphabet: Alphabet): Feedback {
  const all = [...cell.readings];
  const backedByAll = all.filter(([name]) => evidence.every((names) => names.includes(name)));
  const backedBySome = all.filter(([name]) => evidence.some((names) => names.includes(name)));
  const left = [backedByAll, backedBySome, all].find((readings) => readings.length > 0)!;
  if (new Set(left.map(([, feedback]) => formatFeedback(feedback))).size === 1) return left[0][1];
  const choices = left
    .map(([name, feedback]) => `${formatFeedback(feedback)} (${name})`)
    .reduce((one, other) => t('{one} or {other}', { one, other }));
  throw new InputError(
    'ambiguous',
    t('{text} for {word} could mean {choices}. Type one of those.', {
      text: quote(cell.text),
      word: alphabet.display(cell.guess),
      choices,
    }),
    { reason: 'unclear-notation', notations: left.map(([name]) => name) },
  );
}

/** Feedback is given for every board, or for the open ones alone. */
function spreadOverBoards(
  guess: string,
  given: (Feedback | null)[],
  rows: readonly Row[],
  boards: number,
  alphabet: Alphabet,
): Row {
  const open = openBoards(rows, boards);
  if (open.length === 0)
    throw badFeedback(t('{word} comes after the game was won.', { word: alphabet.display(guess) }));
  const filled = given.filter((feedback) => feedback !== null);
  const feedback = Array.from({ length: boards }, (_, board) => {
    if (!open.includes(board)) return null;
    if (filled.length === open.length) return filled[open.indexOf(board)];
    return given.length === boards ? given[board] : null;
  });
  if (open.some((board) => !feedback[board]))
    throw badFeedback(
      t(
        '{word} has feedback for {given, plural, one {# board} other {# boards}}, but {open, plural, one {# board is} other {# boards are}} open.',
        { word: alphabet.display(guess), given: filled.length, open: open.length },
      ),
    );
  return { guess, feedback };
}

/** Reads rows in any notation, such as `crane:--y-g moist=00120` or `crane:--y-g,g----` for two boards. */
export function parseRows(text: string, options: ParseOptions): ParsedRows {
  const { alphabet, notation, earlier = [], notationsUsed } = options;
  const typed = splitRows(text, alphabet);
  if (earlier.length + typed.length > MAX_ROWS) throw tooManyRows();
  const inlineInUse =
    notation === 'inline' ||
    notationsUsed?.join() === 'inline' ||
    typed.some((row) => 'inline' in row && row.inline.includes('/'));

  let { length } = options;
  const table = typed.map((row) => {
    const cells = readRow(row, length, options, inlineInUse);
    const { guess } = cells.find((cell) => cell !== null)!;
    length = lengthOf(guess);
    return { guess, cells };
  });
  const cells = table.flatMap((row) => row.cells).filter((cell) => cell !== null);
  const evidenceBeside = (cell?: Cell): (readonly Notation[])[] => [
    ...(notationsUsed ? [notationsUsed] : []),
    ...cells.filter((other) => other !== cell).map(({ readings }) => [...readings.keys()]),
  ];

  const boards = options.boards ?? table.at(0)?.cells.filter((cell) => cell !== null).length ?? 1;
  if (boards > MAX_BOARDS) throw tooManyBoards();
  const rows: Row[] = [];
  for (const row of table) {
    const given = row.cells.map((cell) => cell && chooseReading(cell, evidenceBeside(cell), alphabet));
    rows.push(spreadOverBoards(row.guess, given, [...earlier, ...rows], boards, alphabet));
  }
  return {
    rows,
    notationsUsed: NOTATIONS.filter((name) => evidenceBeside().every((names) => names.includes(name))),
  };
}

/** Writes the feedback of every board, with commas between the boards. */
export const formatFeedbackOf = ({ feedback }: EnteredRow): string =>
  feedback.map((tiles) => (tiles ? formatFeedback(tiles) : '')).join(',');

export const formatRow = (row: Row): string => `${row.guess}:${formatFeedbackOf(row)}`;

/** Words typed with spaces, commas or line breaks between them. */
export function parseWords(text: string, alphabet: Alphabet, length?: number): string[] {
  const tokens = text.split(/[\s,;]+/, MAX_ROWS + 3).filter((token) => token !== '');
  if (tokens.length > MAX_ROWS) throw tooManyRows();
  return tokens.map((token) =>
    parseWord(token, alphabet, length ?? lengthOf(parseWord(tokens[0], alphabet))),
  );
}

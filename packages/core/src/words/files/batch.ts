import { isWordOrEquation, lengthOf, MAX_LENGTH, MIN_LENGTH } from '../../rules/index.ts';
import type { Alphabet } from '../../rules/index.ts';
import { emptyFileError, type FileNote } from './notes.ts';
import { Skipped, textTable, type TableRow } from './table.ts';

const MAX_LINES = 100_000;
const HEADING = /^(words?|answers?|solutions?)$/;

/** Reads a list of answers to play, in order and with any repeats. Dates and numbers beside them are ignored. */
export function parseBatch(
  name: string,
  text: string,
  { fold }: Alphabet,
  wanted?: number,
): { words: string[]; notes: FileNote[] } {
  const rows: (TableRow & { words: string[] })[] = [];
  const byLength = new Array<number>(MAX_LENGTH + 1).fill(0);
  textTable(name, text, MAX_LINES).walk((row) => {
    const words = row.cells.map((cell) => fold(String(cell))).filter(isWordOrEquation);
    const lengths = new Set(words.map(lengthOf));
    const isHeader = rows.length === 0 && words.some((word) => HEADING.test(word));
    const isWhole =
      lengths.size === 1 && !isHeader && lengthOf(words[0]) >= MIN_LENGTH && lengthOf(words[0]) <= MAX_LENGTH;
    if (isWhole) byLength[lengthOf(words[0])] += words.length;
    rows.push({ ...row, words: isWhole ? words : [] });
  });
  const length = wanted ?? byLength.indexOf(Math.max(...byLength));
  const skipped = new Skipped(name, 'line');
  const words = rows.flatMap((row) => {
    if (row.words.length > 0 && lengthOf(row.words[0]) === length) return row.words;
    skipped.add(row);
    return [];
  });
  if (words.length > 0) return { words, notes: skipped.notes };
  const problem = 'Give an answer to play against, or one on each line.';
  throw emptyFileError(problem, skipped.notes, 'bad-word');
}

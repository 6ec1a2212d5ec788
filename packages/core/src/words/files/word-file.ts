import { badFile, getOrInsert, t, tooLarge } from '../../base/index.ts';
import { lengthOf, MAX_LENGTH, MIN_LENGTH, PLAIN_ALPHABET, type Alphabet } from '../../rules/index.ts';
import type { ListEntry } from '../word-list.ts';
import { isJson, jsonTable, readJsonOrLines } from './json-table.ts';
import { emptyFileError, type FileNote } from './notes.ts';
import { Skipped, textTable, tooMany, type Cell, type TableRow } from './table.ts';
import { decodeText } from './text-file.ts';
import { CountReader, isCount, wordColumnsOf, type WordColumns } from './word-columns.ts';

const MAX_WORDS = 500_000;
const MAX_LINES = 2_000_000;
const MAX_WORDS_IN_ALL = 1_000_000;

export interface WordFile {
  readonly name: string;
  /** For each length, the words with their counts. */
  readonly byLength: ReadonlyMap<number, ReadonlyMap<string, number>>;
  /** Maps a folded word to its first spelling in the file, if they differ only letter for letter, as with accents. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly hasCounts: boolean;
  readonly notes: readonly FileNote[];
}

function countIn({ cells }: TableRow, { count, width }: WordColumns): Cell {
  if (count === undefined) return '';
  const rest = cells.slice(count + 1);
  const isSplitCount =
    count + 1 === width &&
    /^\d{1,3}$/.test(String(cells[count])) &&
    rest.every((cell) => /^\d{3}$/.test(String(cell)));
  return isSplitCount ? cells.slice(count).join('') : (cells[count] ?? '');
}

export function parseWordFile(name: string, bytes: Uint8Array, { fold }: Alphabet): WordFile {
  const text = decodeText(name, bytes);
  const table = isJson(text)
    ? jsonTable(name, readJsonOrLines(name, text))
    : textTable(name, text, MAX_LINES);
  const columns = wordColumnsOf(table);
  const hasCounts = columns.count !== undefined;
  const counts = new CountReader();
  let lastLine = 0;
  if (hasCounts) {
    table.walk((row) => {
      if (isCount(countIn(row, columns))) counts.see(countIn(row, columns));
      if (columns.isWord(row.cells[columns.word!])) lastLine = row.line;
    });
  }

  const skipped = new Skipped(name, table.fields ? 'item' : 'line');
  const byLength = new Map<number, Map<string, number>>();
  const spellings = new Map<string, string>();
  let [distinct, highest] = [0, 0];
  const take = (row: TableRow, cell: Cell | undefined): void => {
    const word = columns.isWord(cell) ? fold(cell) : '';
    const [length, written] = [lengthOf(word), countIn(row, columns)];
    const count = written === '' ? 1 : isCount(written) ? counts.read(written) : NaN;
    // TOTAL is also a word. It is taken for a spreadsheet's sum only on the last row, and with the highest count.
    const isTotal = row.line === lastLine && distinct > 1 && /^(totals?|sum)$/.test(word) && count > highest;
    const hasBadLength = length < MIN_LENGTH || length > MAX_LENGTH;
    if (row.line < columns.firstLine || hasBadLength || !Number.isFinite(count) || isTotal)
      return skipped.add(row);
    const words = getOrInsert(byLength, length, () => new Map());
    if (!words.has(word) && ++distinct > MAX_WORDS_IN_ALL) throw tooMany(name, MAX_WORDS_IN_ALL, 'words');
    const spelling = word === cell || words.has(word) ? word : PLAIN_ALPHABET.fold(String(cell));
    if (spelling !== word && lengthOf(spelling) === length && fold(spelling) === word)
      spellings.set(word, spelling);
    // A repeated word keeps its highest count, so that a duplicated line changes nothing.
    words.set(word, Math.max(count, words.get(word) ?? 0));
    highest = Math.max(highest, count);
  };
  table.walk((row) => {
    const cells = row.cells.filter(Boolean);
    if (columns.word === undefined) for (const cell of cells) take({ line: row.line, cells: [cell] }, cell);
    // In a plain list, a line of several words is a title or a remark.
    else take(row, columns.isPlain && cells.length > 1 ? undefined : row.cells[columns.word]);
  });

  if (byLength.size > 0) return { name, byLength, spellings, hasCounts, notes: skipped.notes };
  const problem = t(
    '{name} has no words of {least} to {most} letters. Put one word on each line, with or without a count.',
    { name, least: MIN_LENGTH, most: MAX_LENGTH },
  );
  throw emptyFileError(problem, skipped.notes);
}

/** The commonest word length. If no length has a majority, as in a general dictionary, five is preferred. */
export function usualLength({ byLength }: WordFile): number {
  const sizes = [...byLength].map(([length, { size }]) => ({ length, size })).sort((a, b) => b.size - a.size);
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  return sizes[0].size * 2 <= total && byLength.has(5) ? 5 : sizes[0].length;
}

export function wordsOfLength({ name, byLength, spellings }: WordFile, length: number): readonly ListEntry[] {
  const entries = byLength.get(length);
  if (!entries) {
    const lengths = [...byLength.keys()].sort((a, b) => a - b).join(', ');
    throw badFile(
      t('{name} has no words of {length} letters. Its lengths are: {lengths}.', { name, length, lengths }),
    );
  }
  if (entries.size > MAX_WORDS)
    throw tooLarge(
      t('{name} has more than the limit of {most, number} words of one length.', { name, most: MAX_WORDS }),
    );
  return Array.from(entries, ([word, frequency]) => ({ word, frequency, spelling: spellings.get(word) }));
}

import { InputError } from '../../base/errors.ts';
import { groupDigits } from '../../base/format.ts';
import { PLAIN_ALPHABET, type Alphabet } from '../../rules/alphabet.ts';
import { lengthOf, MAX_LENGTH, MIN_LENGTH } from '../../rules/word.ts';
import type { ListEntry } from '../word-list.ts';
import { isJson, jsonTable, readJson } from './json-table.ts';
import { Skipped, textTable, type Cell, type TableRow } from './table.ts';
import { decodeText } from './text-file.ts';
import { CountReader, isCount, wordColumnsOf, type WordColumns } from './word-columns.ts';

const MAX_WORDS = 500_000;
const MAX_LINES = 2_000_000;
const MAX_WORDS_IN_ALL = 1_000_000;

export interface WordFile {
  readonly name: string;
  /** For each length, the words with their counts. */
  readonly byLength: ReadonlyMap<number, ReadonlyMap<string, number>>;
  /** As the file first has them, where folding has only changed a letter for another. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly hasCounts: boolean;
  readonly notes: readonly string[];
}

function countIn({ cells }: TableRow, { count, width }: WordColumns): Cell {
  if (count === undefined) return '';
  const rest = cells.slice(count + 1);
  const isTorn =
    count + 1 === width &&
    /^\d{1,3}$/.test(String(cells[count])) &&
    rest.every((cell) => /^\d{3}$/.test(String(cell)));
  return isTorn ? cells.slice(count).join('') : (cells[count] ?? '');
}

export function parseWordFile(name: string, bytes: Uint8Array, { fold }: Alphabet): WordFile {
  const text = decodeText(name, bytes);
  const table = isJson(text) ? jsonTable(name, readJson(name, text)) : textTable(name, text, MAX_LINES);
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
    // TOTAL is also a word, so a spreadsheet's last row is told by its count being the greatest.
    const isTotal = row.line === lastLine && distinct > 1 && /^(totals?|sum)$/.test(word) && count > highest;
    if (
      row.line < columns.firstLine ||
      length < MIN_LENGTH ||
      length > MAX_LENGTH ||
      !Number.isFinite(count) ||
      isTotal
    )
      return skipped.add(row);
    const words = byLength.get(length) ?? byLength.set(length, new Map()).get(length)!;
    if (!words.has(word) && ++distinct > MAX_WORDS_IN_ALL)
      throw new InputError('too-large', `${name} has more than ${groupDigits(MAX_WORDS_IN_ALL)} words.`);
    const spelling = word === cell || words.has(word) ? word : PLAIN_ALPHABET.fold(String(cell));
    if (spelling !== word && lengthOf(spelling) === length && fold(spelling) === word)
      spellings.set(word, spelling);
    // The highest count stands, so that a line given twice changes nothing.
    words.set(word, Math.max(count, words.get(word) ?? 0));
    highest = Math.max(highest, count);
  };
  table.walk((row) => {
    if (columns.word === undefined)
      for (const cell of row.cells.filter(Boolean)) take({ line: row.line, cells: [cell] }, cell);
    // In a plain list, a line of several words is a title or a remark.
    else
      take(
        row,
        columns.isPlain && row.cells.filter(Boolean).length > 1 ? undefined : row.cells[columns.word],
      );
  });

  if (byLength.size > 0) return { name, byLength, spellings, hasCounts, notes: skipped.notes };
  const problem = `${name} has no words of ${MIN_LENGTH} to ${MAX_LENGTH} letters. Put one word on each line, with or without a count.`;
  throw new InputError('bad-file', [problem, ...skipped.notes].join('\n'));
}

/** The length of most of the words; in a dictionary of all lengths, five. */
export function usualLength({ byLength }: WordFile): number {
  const sizes = [...byLength].map(([length, { size }]) => ({ length, size })).sort((a, b) => b.size - a.size);
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  return sizes[0].size * 2 <= total && byLength.has(5) ? 5 : sizes[0].length;
}

export function wordsOfLength(file: WordFile, length: number): readonly ListEntry[] {
  const entries = file.byLength.get(length);
  if (!entries) {
    const lengths = [...file.byLength.keys()].sort((a, b) => a - b).join(', ');
    throw new InputError(
      'bad-file',
      `${file.name} has no words of ${length} letters. Its lengths are: ${lengths}.`,
    );
  }
  if (entries.size > MAX_WORDS) {
    throw new InputError(
      'too-large',
      `${file.name} has more than the limit of ${groupDigits(MAX_WORDS)} words of one length.`,
    );
  }
  return Array.from(entries, ([word, frequency]) => ({
    word,
    frequency,
    spelling: file.spellings.get(word),
  }));
}

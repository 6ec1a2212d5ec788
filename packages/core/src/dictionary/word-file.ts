import * as z from 'zod/mini';
import { groupDigits } from '../basics/format.ts';
import { InputError } from '../basics/input-error.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { isDigitsAndSigns, isLetters, lengthOf, MAX_LENGTH, MIN_LENGTH } from '../rules/word.ts';
import { COUNT, readCounts } from './counts.ts';
import { decodeText, linesOf, noteOnSkipped, parseJson } from './text-file.ts';
import type { Line } from './text-file.ts';
import type { ListEntry } from './word-list.ts';

export const MAX_WORDS = 500_000;
const MAX_LINES = 2_000_000;
const MAX_LINE_LENGTH = 200;

export interface WordFile {
  readonly name: string;
  readonly byLength: ReadonlyMap<number, readonly ListEntry[]>;
  readonly notes: readonly string[];
}

interface Item {
  readonly line: Line;
  readonly word: string;
  readonly count?: string;
}

const jsonList = z.array(
  z.union([
    z.string(),
    z.tuple([z.string(), z.number()]),
    z.object({ word: z.string(), count: z.optional(z.number()), frequency: z.optional(z.number()) }),
  ]),
);

function linesOfJson(name: string, text: string): Line[] {
  const { data } = jsonList.safeParse(parseJson(name, text));
  if (!data)
    throw new InputError('bad-file', `${name} is JSON, but not an array of words or of [word, count] pairs.`);
  return data.map((item, i) => {
    const fields =
      typeof item === 'string'
        ? [item]
        : Array.isArray(item)
          ? item
          : [item.word, item.count ?? item.frequency];
    return { number: i + 1, text: fields.join('\t') };
  });
}

/** A word alone, a word and then its count, or a count and then its word. A rank before or remarks after are dropped. */
function readItem(line: Line, isWord: (text: string) => boolean, { fold }: Alphabet): Item | undefined {
  if (line.text.length > MAX_LINE_LENGTH) return undefined;
  const text = line.text.replace(/^[\s,;|"']+|[\s,;|"']+$|\p{Cf}/gu, '');
  if (isWord(text)) return { line, word: fold(text) };
  const [, first, rest] = /^(?:\d+\.?[\s,;|"]+(?=\p{L}))?([^\s,;|"]+?)'?[\s,;|"]+'?(.*)$/u.exec(text) ?? [];
  const counted = rest?.normalize('NFKC').replace(/"?[\t,;|]+[ "]*\p{L}.*$/u, '');
  if (first !== undefined && isWord(first) && COUNT.test(counted))
    return { line, word: fold(first), count: counted };
  const [, count, last] = /^(.*?)[\s,;|"]+([^\s,;|"]+)$/.exec(text) ?? [];
  if (last === undefined || !isWord(last)) return undefined;
  // "1. crane" is a numbered list, not a count.
  if (/^\d+[.)]$/.test(count)) return { line, word: fold(last) };
  return COUNT.test(count) ? { line, word: fold(last), count } : undefined;
}

/** TOTAL is also a word, so a spreadsheet's last row is told by its count being the greatest. */
function endsWithTotal(items: readonly Item[], counts: readonly number[]): boolean {
  const last = counts.length - 1;
  return (
    last > 1 &&
    /^(totals?|sum)$/.test(items[last].word) &&
    counts.every((count, i) => i === last || count < counts[last])
  );
}

/** How many items at the top are a title or header that happens to look like a word. */
function headerSize(items: readonly Item[]): number {
  if (items.filter(({ count }) => count !== undefined).length > items.length / 2) {
    const firstCounted = items.findIndex(({ count }) => count !== undefined);
    return items.slice(firstCounted).every(({ count }) => count !== undefined) ? firstCounted : 0;
  }
  const isHeading =
    items.length > 1 && /^(words?|wordlist|answers?|solutions?|guess(es)?)$/.test(items[0].word);
  const startsSortedList = items.slice(1, 20).every((item, i) => items[i].word <= item.word);
  return isHeading && !startsSortedList ? 1 : 0;
}

export function parseWordFile(name: string, bytes: Uint8Array, alphabet: Alphabet): WordFile {
  const text = decodeText(name, bytes);
  const lines = /^\s*(\[\s*["[{\]]|\{)/.test(text) ? linesOfJson(name, text) : linesOf(text);
  if (lines.length > MAX_LINES)
    throw new InputError('too-large', `${name} has more than ${groupDigits(MAX_LINES)} lines.`);
  const withLetters = lines.filter((line) => /\p{L}/u.test(line.text)).length;
  const isWord = withLetters * 2 >= lines.length ? isLetters : isDigitsAndSigns;

  const skipped: Line[] = [];
  const items: Item[] = [];
  for (const line of lines) {
    const item = readItem(line, isWord, alphabet);
    if (item) items.push(item);
    else skipped.push(line);
  }
  for (const { line } of items.splice(0, headerSize(items))) skipped.push(line);

  const counts = items.some(({ count }) => count !== undefined)
    ? readCounts(items.map(({ count }) => count ?? '1'))
    : undefined;
  if (counts && endsWithTotal(items, counts)) skipped.push(items.pop()!.line);
  const frequencies = new Map<string, number>();
  items.forEach(({ word, line }, i) => {
    const count = counts?.[i] ?? 1;
    // The highest count stands, so that a line given twice changes nothing.
    if (Number.isFinite(count)) frequencies.set(word, Math.max(count, frequencies.get(word) ?? 0));
    else skipped.push(line);
  });

  const byLength = new Map<number, ListEntry[]>();
  for (const [word, frequency] of frequencies) {
    const length = lengthOf(word);
    if (length < MIN_LENGTH || length > MAX_LENGTH) continue;
    if (!byLength.has(length)) byLength.set(length, []);
    byLength.get(length)!.push({ word, frequency });
  }
  const notes = noteOnSkipped(name, skipped);
  if (byLength.size === 0) {
    const advice = 'Put one word on each line, with or without a count.';
    throw new InputError(
      'bad-file',
      [`${name} has no words of ${MIN_LENGTH} to ${MAX_LENGTH} letters. ${advice}`, ...notes].join('\n'),
    );
  }
  return { name, byLength, notes };
}

/** The length of most of the words; in a dictionary of all lengths, five. */
export function usualLength({ byLength }: WordFile): number {
  const sizes = [...byLength]
    .map(([length, { length: size }]) => ({ length, size }))
    .sort((a, b) => b.size - a.size);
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
  if (entries.length > MAX_WORDS) {
    throw new InputError(
      'too-large',
      `${file.name} has more than the limit of ${groupDigits(MAX_WORDS)} words of one length.`,
    );
  }
  return entries;
}

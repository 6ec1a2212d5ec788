import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import { describeFileNote, lettersOf, type Alphabet, type Attempt, type FileNote } from '@wordle-solver/core';
import { failTo } from '../platform/files.ts';

export const EXIT = { done: 0, noWordFits: 1, badInput: 2, failed: 3 } as const;

/** A file name or an error from elsewhere may hold characters that a terminal would obey. */
export const printable = (text: string): string => text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');

export function print(lines: string | readonly string[]): void {
  if (lines.length === 0 && lines !== '') return;
  const text = `${typeof lines === 'string' ? lines : lines.join('\n')}\n`;
  try {
    // Node's stream over a file takes a short write for a whole one.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    failTo('write the output', error);
  }
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

export function note(...lines: readonly (string | undefined)[]): void {
  for (const line of lines) if (line !== undefined) process.stderr.write(`${printable(line)}\n`);
}

export const hasColor = (): boolean =>
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

const BACKGROUNDS = { correct: 'bgGreen', present: 'bgYellow', absent: 'bgWhite' } as const;

export function coloredWord({ guess, feedback }: Attempt, { display }: Alphabet): string {
  const letters = lettersOf(display(guess));
  return letters
    .map((letter, place) =>
      hasColor() ? styleText(['black', BACKGROUNDS[feedback[place]]], letter) : letter,
    )
    .join('');
}

/** Lines up columns. `align` has an `l` or an `r` for each. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        align[column] === 'l' ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
      )
      .join('  ')
      .trimEnd(),
  );
}

type Column<T> = readonly [title: string, align: 'l' | 'r', cell: (item: T) => string | undefined];

/** A table of those columns in which some item has a cell. */
export function columnsOf<T>(items: readonly T[], columns: readonly Column<T>[]): string[] {
  const used = columns.filter(([, , cell]) => items.some((item) => cell(item) !== undefined));
  const rows = items.map((item) => used.map(([, , cell]) => cell(item) ?? ''));
  return table([used.map(([title]) => title), ...rows], used.map(([, align]) => align).join(''));
}

export function fillLines(items: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines[lines.length - 1].length + gap.length + item.length <= width)
      lines[lines.length - 1] += gap + item;
    else lines.push(item);
  }
  return lines;
}

export function bar(share: number, width: number): string {
  const eighths = Math.max(Number(share > 0), Math.round(share * width * 8));
  return '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'[eighths & 7].trim();
}

export const printNotes = (notes: Iterable<string>): void =>
  note(...[...notes].map((text) => `note: ${text}`));

export const printFileNotes = (notes: readonly FileNote[]): void => note(...notes.map(describeFileNote));

import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import { describeFileNote, type FileNote, type GamesBar } from '@wordle-solver/core';
import { groupDigits } from '@wordle-solver/core/base';
import { lettersOf, type Alphabet, type Attempt } from '@wordle-solver/core/rules';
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
  const colored = (letter: string, place: number): string =>
    styleText(['black', BACKGROUNDS[feedback[place]]], letter);
  return hasColor() ? lettersOf(display(guess)).map(colored).join('') : display(guess);
}

/** Lines up columns. `align` has an `l` or an `r` for each. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number): string =>
    align[column] === 'l' ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

export type Column<T> = [title: string, align: 'l' | 'r', cell: (item: T) => string | number | undefined];

/** A table of those columns in which some item has a cell. */
export function columnsOf<T>(items: readonly T[], columns: readonly Column<T>[]): string[] {
  const used = columns.filter(([, , cell]) => items.some((item) => cell(item) !== undefined));
  const rows = items.map((item) => used.map(([, , cell]) => String(cell(item) ?? '')));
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

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  return whole < 3600
    ? `${Math.floor(whole / 60)} min ${whole % 60} s`
    : `${Math.floor(whole / 3600)} h ${Math.floor(whole / 60) % 60} min`;
}

/** A bar on a terminal; in a log, a line every half minute. */
export class ProgressBar {
  private readonly started = performance.now();
  private readonly interval = process.stderr.isTTY ? 200 : 30_000;
  private nextDraw = this.started + this.interval;

  /** @param doneBefore What an earlier run did, which says nothing about the pace of this one. */
  constructor(
    private readonly label: string,
    private readonly doneBefore = 0,
  ) {}

  update(done: number, total: number, remark = ''): void {
    const now = performance.now();
    if (now < this.nextDraw || done <= this.doneBefore) return;
    this.nextDraw = now + this.interval;
    const left = formatDuration((((now - this.started) / 1000) * (total - done)) / (done - this.doneBefore));
    const counts = `${groupDigits(done)}/${groupDigits(total)}, about ${left} left${remark}`;
    const line = `${this.label} ${bar(done / total, 16).padEnd(16, '·')} ${counts}`.slice(
      0,
      (process.stderr.columns || 80) - 1,
    );
    process.stderr.write(process.stderr.isTTY ? `\r${line}\x1b[K` : `${this.label} ${counts}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

export function chartLines(bars: readonly GamesBar[], format = groupDigits): string[] {
  const tallest = Math.max(...bars.map(({ amount }) => amount));
  return table(
    bars.map(({ label, amount, isLost }) => [
      label,
      format(amount),
      bar(amount / tallest, 40) + (isLost && amount > 0 ? ' lost' : ''),
    ]),
    'rrl',
  );
}

import type { Cell } from './table.ts';

/** A number as people and spreadsheets write it: 372034, 372,034, 372 034, 0.25, 0,25 or 3.7E+05. */
const COUNT = /^\+?(?:\d[\d.,'’\p{Zs}]*|\.\d+)(?:e[+-]?\d+)?%?$/iu;

const GROUPED = { '.': /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, ',': /^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/ };

const tidy = (text: string): string => text.replace(/['’\p{Zs}%]|^\+/gu, '');

export const isCount = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' ? cell >= 0 : COUNT.test(cell?.normalize('NFKC') ?? '');

/** Sees every count of a file, and then reads them. A mark groups thousands if it does so throughout. */
export class CountReader {
  private grouping: ('.' | ',')[] = ['.', ','];

  see(cell: Cell): void {
    if (typeof cell === 'string' && /[.,]/.test(cell))
      this.grouping = this.grouping.filter((mark) => !cell.includes(mark) || GROUPED[mark].test(tidy(cell)));
  }

  read(cell: Cell): number {
    if (typeof cell === 'number') return cell;
    return Number(
      this.grouping
        .reduce((digits, mark) => digits.replaceAll(mark, ''), tidy(cell.normalize('NFKC')))
        .replace(',', '.'),
    );
  }
}

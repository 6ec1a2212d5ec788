// Finds the grids of squares in a message, whatever surrounds them.
import { lengthOf, MIN_LENGTH } from '../../rules/index.ts';
import { tidyTyping } from './notations.ts';

export interface SquareLine {
  /** Counted from 1. */
  readonly line: number;
  /** One run of squares for each board. */
  readonly runs: readonly string[];
  /** The text beside them. */
  readonly rest: string;
}

/** Lines of one shape that belong together. */
export interface Block {
  /** The text between it and the block before. */
  readonly title: string;
  readonly lines: SquareLine[];
}

const SQUARE = '[🟩🟧🟨🟦🟪🟥🟫⬛⬜]';
export const RUN = new RegExp(`${SQUARE}{${MIN_LENGTH},}`, 'gu');
const SPACED_RUN = new RegExp(`(?<!${SQUARE})${SQUARE}(?: ${SQUARE})+(?!${SQUARE})`, 'gu');

export const hasSquares = (text: string): boolean => new RegExp(SQUARE, 'u').test(tidyTyping(text));

export const isWinningRun = (run: string): boolean => /^[🟩🟧]+$/u.test(run);

export const shapeOfLine = ({ runs }: SquareLine): string => runs.map(lengthOf).join();

export const isSentence = (text: string): boolean => (text.match(/\p{L}+/gu) ?? []).length > 1;

const isFinished = ({ lines }: Block): boolean =>
  lines[0].runs.every((_, board) => lines.some(({ runs }) => isWinningRun(runs.at(board) ?? '')));

/** @param isRowsOnly Several runs on a line are rows whose line breaks were lost, and not boards. */
export function blocksIn(text: string, isRowsOnly: boolean): Block[] {
  const lines = text.split(/\r\n?|\n/).map((spaced, i) => {
    const line = spaced.replace(SPACED_RUN, (run) => run.replaceAll(' ', ''));
    return { line: i + 1, text: line, found: [...line.matchAll(RUN)] };
  });
  const withSquares = lines.filter(({ found }) => found.length > 0);
  const hasBoards = !isRowsOnly && withSquares.filter(({ found }) => found.length > 1).length > 1;
  const isDoubleSpaced = withSquares.every(({ line }, i) => i === 0 || line > withSquares[i - 1].line + 1);

  const blocks: Block[] = [];
  let between: string[] = [];
  const take = (next: SquareLine): void => {
    const block = blocks.at(-1);
    const title = between.join('\n');
    const isOtherShape = block && shapeOfLine(block.lines[0]) !== shapeOfLine(next);
    const isParted = isOtherShape
      ? (between.length > 0 && !isDoubleSpaced) || /\p{L}/u.test(title) || isSentence(next.rest)
      : hasBoards && between.length > 0 && !isDoubleSpaced;
    if (!block || isFinished(block) || isParted) blocks.push({ title, lines: [next] });
    else block.lines.push(next);
    between = [];
  };
  for (const { line, text: whole, found } of lines) {
    const restOf = (part: string): string => part.replace(RUN, ' ');
    if (found.length === 0) between.push(whole);
    else if (hasBoards || found.length === 1)
      take({ line, runs: found.map(([run]) => run), rest: restOf(whole) });
    else
      found.forEach(({ 0: run, index }, i) =>
        take({ line, runs: [run], rest: restOf(whole.slice(index, found.at(i + 1)?.index)) }),
      );
  }
  return blocks;
}

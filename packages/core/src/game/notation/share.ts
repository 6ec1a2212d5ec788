import type { IsoDate } from '../../base/index.ts';
import { badFeedback, compact, dateOfPuzzle, formatList, InputError, t, tooLarge } from '../../base/index.ts';
import type { Alphabet, EnteredRow, Feedback } from '../../rules/index.ts';
import {
  feedbackFor,
  lengthOf,
  MAX_BOARDS,
  MAX_LENGTH,
  MAX_ROWS,
  PLAIN_ALPHABET,
  sameFeedback,
  tooManyBoards,
  tooManyRows,
} from '../../rules/index.ts';
import { matchHeadings, WORDLE_HEADING } from './headings.ts';
import { formatFeedback, readFeedback, tidyTyping } from './notations.ts';
import type { Block, SquareLine } from './square-blocks.ts';
import { blocksIn, isSentence, isWinningRun, shapeOfLine } from './square-blocks.ts';

/** A result as the game shares it: the colours on each board, and a word only where somebody added one. */
export interface SharedGame {
  readonly puzzle?: number;
  readonly hard: boolean;
  readonly lost: boolean;
  readonly rows: readonly EnteredRow[];
  /** Sentences about what was skipped. */
  readonly notes: readonly string[];
}

const MAX_TEXT = 20_000;
const LAST_NUMBER = 9999;
const OTHER_GAME = /connections|strands/i;

const severalResults = (count: number): InputError =>
  new InputError('ambiguous', t('That holds {count} results. Paste one at a time.', { count }), {
    reason: 'several-results',
  });

/** A lone word beside a row may be its guess. In a sentence or an exclamation it is only chat. */
function wordBeside({ rest, runs }: SquareLine, alphabet: Alphabet): string | undefined {
  const words =
    rest.match(/\p{L}+/gu)?.filter((word) => !/^(words?|left|remaining)$/i.test(word) || !/\d/.test(rest)) ??
    [];
  const isLone = words.length === 1 && lengthOf(words[0]) === lengthOf(runs[0]) && !/\p{L}[!?]/u.test(rest);
  return isLone ? alphabet.fold(words[0]) : undefined;
}

/** Whether the text has a name before its squares, as chat programs put it. */
export const hasSpeaker = (text: string): boolean =>
  /\p{Lu}\p{Ll}+: +[🟩🟧🟨🟦🟪⬛⬜]/u.test(tidyTyping(text));

/** Returns the words that are clearly guesses. A word on the winning row counts only if every row has a word. */
function guessesBeside(
  lines: readonly SquareLine[],
  rows: readonly EnteredRow[],
  alphabet: Alphabet,
): (string | undefined)[] {
  const words = lines.map((line) => wordBeside(line, alphabet));
  const isFull = words.length > 1 && !words.includes(undefined) && new Set(words).size === words.length;
  const answer = isWinningRun(lines.at(-1)!.runs[0]) ? words.at(-1) : undefined;
  const fitsColors = words.every(
    (word, row) => !word || !answer || sameFeedback(feedbackFor(word, answer), rows[row].feedback[0]!),
  );
  if (isFull) return fitsColors ? words : [];
  return words.map((word, row) =>
    isWinningRun(lines[row].runs[0]) || /\p{Lu}\p{Ll}+: /u.test(lines[row].rest) ? undefined : word,
  );
}

/** Picks the game's blocks of squares. There is one block, or one for each pair of boards. */
function chooseBlocks(blocks: readonly Block[], hasHeading: boolean): Block[] {
  const isChat = ({ lines }: Block): boolean =>
    blocks.length > 1 && lines.length === 1 && isSentence(lines[0].rest);
  const grids = hasHeading
    ? blocks.slice(0, 1)
    : blocks.filter((block) => !OTHER_GAME.test(block.title) && !isChat(block));
  if (grids.length === 0) throw badFeedback(t('There are no rows of coloured squares in that text.'));
  const [first] = grids[0].lines;
  const alike = grids.filter(({ lines }) => shapeOfLine(lines[0]) === shapeOfLine(first));
  const results =
    first.runs.length > 1 ? alike.filter(({ title }, i) => i === 0 || /\p{L}/u.test(title)) : alike;
  if (results.length > 1) throw severalResults(results.length);
  return alike;
}

/** What one board shows in each row, up to its win. Some games fill the rest with black. */
function readBoard(lines: readonly SquareLine[], board: number, alphabet: Alphabet): Feedback[] {
  const length = lengthOf(lines[0].runs[0]);
  const end = lines.findIndex(({ runs }) => isWinningRun(runs.at(board) ?? '')) + 1 || lines.length;
  return lines.slice(0, end).map(({ runs }, row) => {
    const run = runs.at(board) ?? '';
    if (lengthOf(run) !== length || length > MAX_LENGTH)
      throw badFeedback(
        t('Row {row} has {count} squares, not {row, plural, =1 {at most {most}} other {{length}}}.', {
          row: row + 1,
          count: lengthOf(run),
          most: MAX_LENGTH,
          length,
        }),
      );
    const feedback = readFeedback(run, '', 'squares', alphabet);
    if (!feedback)
      throw badFeedback(
        t('Row {row} has a red or brown square, whose meaning is not known.', { row: row + 1 }),
      );
    return feedback;
  });
}

export function parseShare(text: string, alphabet: Alphabet): SharedGame {
  if (text.length > MAX_TEXT)
    throw tooLarge(t('That is too long for a shared result (over {most} characters).', { most: MAX_TEXT }));
  const tidy = tidyTyping(text);
  const headings = matchHeadings(tidy, WORDLE_HEADING);
  if (headings.length > 1) throw severalResults(headings.length);
  const heading = headings.at(0);
  const start = heading ? heading.start + heading.text.length : 0;
  const blocks = blocksIn(tidy.slice(start), heading !== undefined);
  const lost = heading?.solvedAt?.includes(Infinity) ?? false;
  // A lost game has no winning row to end it.
  const chosen = chooseBlocks(blocks, heading !== undefined).map(({ lines }) =>
    lines.slice(0, lost ? heading?.limit : undefined),
  );

  const boards = chosen.flatMap((lines) =>
    lines[0].runs.map((_, board) => readBoard(lines, board, alphabet)),
  );
  const height = Math.max(...boards.map(({ length }) => length));
  if (height > MAX_ROWS) throw tooManyRows();
  if (boards.length > MAX_BOARDS) throw tooManyBoards();
  const rows = Array.from({ length: height }, (_, row) => ({
    feedback: boards.map((board) => board.at(row) ?? null),
  }));
  const guesses = boards.length === 1 ? guessesBeside(chosen[0], rows, alphabet) : [];

  const skipped =
    [...blocksIn(tidy.slice(0, start), false), ...blocks].flatMap(({ lines }) => lines).length -
    chosen.flat().length;
  const doubted = chosen[0]
    .flatMap((line, row) => (guesses.at(row) ? [] : (wordBeside(line, alphabet) ?? [])))
    .map(alphabet.display);
  const notes = [
    skipped > 0 &&
      t(
        'Skipped {skipped, plural, one {# line of squares that is} other {# lines of squares that are}} not of this game.',
        { skipped },
      ),
    doubted.length > 0 &&
      t('{words} may not be what was played, and so {count, plural, one {is} other {are}} left out.', {
        words: formatList([...new Set(doubted)]),
        count: new Set(doubted).size,
      }),
  ];
  return {
    puzzle: heading?.puzzle,
    hard: heading?.hard ?? false,
    lost,
    rows: rows.map((row, i) => ({ ...row, guess: guesses.at(i) })),
    notes: compact(notes),
  };
}

/** The day of a result's puzzle, if its number can be one of the New York Times game. */
export const dateOfShared = ({ puzzle }: Pick<SharedGame, 'puzzle'>): IsoDate | undefined =>
  puzzle !== undefined && puzzle <= LAST_NUMBER ? dateOfPuzzle(puzzle) : undefined;

/** The colours of one board, up to its win. */
export const gridOf = ({ rows }: SharedGame, board = 0): Feedback[] =>
  rows.map(({ feedback }) => feedback[board]).filter((tiles) => tiles !== null);

export const formatGrid = (rows: readonly Feedback[]): string =>
  rows.map((feedback) => formatFeedback(feedback, 'squares')).join('\n');

/** The first grid of one board in a text, up to its win. */
export function parseSquares(text: string): Feedback[] | undefined {
  const [block] = blocksIn(text, true);
  return block && !OTHER_GAME.test(block.title) ? readBoard(block.lines, 0, PLAIN_ALPHABET) : undefined;
}

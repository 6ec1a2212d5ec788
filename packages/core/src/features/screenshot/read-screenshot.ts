import { badFile, t } from '../../base/index.ts';
import { isWin, type Feedback, type Row } from '../../rules/index.ts';
import { hasWord, type WordList } from '../../words/word-list.ts';
import { meaningOf } from './colors.ts';
import { decodeRows, type LetterCosts } from './decode-rows.ts';
import { findBoards, isLegible } from './find-boards.ts';
import type { Glyphs } from './glyphs.ts';
import { rightOf, type Pixels } from './pixels.ts';
import type { SeenBoard, SeenTile } from './played-rows.ts';

export interface ReadRow extends Row {
  /** The places, from 0, whose letter or colour may be wrong. A row without any is sure. */
  readonly doubts: readonly number[];
}

export interface Reading {
  readonly rows: readonly ReadRow[];
  /** The edge of the picture cuts off a row, which is left out. */
  readonly isCut: boolean;
}

/** Converts a distance between glyphs to a cost, which is a negative log-likelihood. */
const COST_PER_DISTANCE = 2.5;

/** @param tiles The same row on each board that has it. */
function letterCostsOf(tiles: readonly (readonly SeenTile[])[], letters: readonly string[]): LetterCosts {
  return tiles[0].map((_, place) => {
    // All boards share one font, so they are not independent evidence. Only the least covered tiles are averaged.
    const most = Math.max(...tiles.map((row) => row[place].seen));
    const best = tiles.map((row) => row[place]).filter(({ seen }) => seen === most);
    const means = letters.map(
      (_, i) => best.reduce((sum, { distances }) => sum + distances()[i], 0) / best.length,
    );
    const least = Math.min(...means);
    return new Map(letters.map((letter, i) => [letter, (means[i] - least) * COST_PER_DISTANCE]));
  });
}

const isAtSide = ({ outline, corner }: SeenBoard, { width }: Pixels): boolean =>
  Math.min(outline.left, width - rightOf(outline)) < 0.4 * corner.width;

/**
 * @param usualLength The word length of the player's game.
 * @param listAt The words of a length, if there are any.
 */
export function readScreenshot(
  pixels: Pixels,
  glyphs: Glyphs,
  usualLength: number,
  listAt: (length: number) => WordList | undefined,
): Reading {
  const boards = findBoards(pixels, glyphs);
  const shades = new Set(boards.flatMap(({ rows }) => rows.flat().map(({ shade }) => shade)));
  const colorsOf = (tiles: readonly SeenTile[]): Feedback =>
    tiles.map(({ shade }) => meaningOf(shade, shades) ?? 'absent');
  const winAt = boards.map(({ rows }) => rows.findIndex((tiles) => isWin(colorsOf(tiles))));
  const shown = boards.map(({ rows }, board) => rows.slice(0, winAt[board] + 1 || undefined));
  const height = Math.max(...shown.map(({ length }) => length));
  const short = shown.findIndex(({ length }, board) => length < height && winAt[board] < 0);
  if (short >= 0)
    throw badFile(
      t(
        'Board {board} is not solved, but shows fewer rows than another. The picture must have all of each board.',
        { board: short + 1 },
      ),
    );

  const table = Array.from({ length: height }, (_, row) => shown.map((rows) => rows.at(row)));
  const tiles = table.map((row) => row.filter((each) => each !== undefined));
  const colors = table.map((row) => row.map((each) => (each ? colorsOf(each) : null)));
  const { length } = tiles[0][0];
  const list = listAt(length);
  const isListed = (guess: string): boolean => list !== undefined && hasWord(list, list.guesses, guess);
  const letterCosts = tiles.map((row) => letterCostsOf(row, glyphs.letters));
  const decoded = decodeRows(letterCosts, colors, list);
  // Short words may have lost a column to the picture's edge, or to tiles that were not found.
  const mayLackColumn =
    length < usualLength &&
    (boards.some((board) => isAtSide(board, pixels)) || !decoded.every(({ guess }) => isListed(guess)));
  const mayEndTyped = boards.every((board, i) => board.mayEndTyped || shown[i].length < height);
  const rows = decoded.map(({ guess, doubts }, row): ReadRow => {
    // Grey tiles that spell no word may be only a part of a board.
    const isStray = shades.size === 1 && shades.has('grey') && !isListed(guess);
    const isUnclear = (place: number): boolean =>
      isStray ||
      (mayLackColumn && (place === 0 || place === length - 1)) ||
      (mayEndTyped && row === height - 1) ||
      !tiles[row].some((each) => isLegible(each[place])) ||
      tiles[row].some((each) => each[place].seen < 0.2 || !meaningOf(each[place].shade, shades));
    const places = [...tiles[row][0].keys()].filter((place) => doubts.includes(place) || isUnclear(place));
    return { guess, feedback: colors[row], doubts: places };
  });
  return { rows, isCut: boards.some(({ isCut }) => isCut) };
}

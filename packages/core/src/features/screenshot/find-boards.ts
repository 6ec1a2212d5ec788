// Picks the boards of one game out of all the grids of tiles in a picture.
import { badFile, InputError, t } from '../../base/index.ts';
import { MAX_BOARDS, PLAIN_ALPHABET, tooManyBoards } from '../../rules/index.ts';
import type { Glyphs } from './glyphs.ts';
import { findGrids, isSameSize } from './grids.ts';
import { areaOf, intersects, shareOf, type Pixels } from './pixels.ts';
import { playedRowsOf, type SeenBoard, type SeenTile } from './played-rows.ts';

/** A mark that is further than this from every known glyph may not be a letter at all. */
const FURTHEST_LETTER = 10;

export const isLegible = ({ distances, isCovered }: SeenTile): boolean =>
  !isCovered && Math.min(...distances()) < FURTHEST_LETTER;

const nearestOf = ({ distances }: SeenTile): number => distances().indexOf(Math.min(...distances()));

const KEY_ROWS = PLAIN_ALPHABET.keys().map((row) => row.join(''));

/** A keyboard can look like a board, but its letters come in QWERTY order. */
function isKeyboard({ rows }: SeenBoard, letters: readonly string[]): boolean {
  const letterOn = (tile: SeenTile): string => (isLegible(tile) ? letters[nearestOf(tile)] : '');
  const neighbours = rows.flatMap((row) => row.slice(1).map((tile, i) => letterOn(row[i]) + letterOn(tile)));
  const pairs = neighbours.filter(({ length }) => length === 2);
  return shareOf(pairs, (pair) => KEY_ROWS.some((keys) => keys.includes(pair))) > 0.6;
}

/** Most tiles must be legible. That rejects other scripts, in which only a few letters look Latin. */
function isLettered({ rows }: SeenBoard): boolean {
  const uncovered = rows.flat().filter(({ isCovered }) => !isCovered);
  return uncovered.length > 1 && shareOf(uncovered, isLegible) >= 0.75;
}

const isColored = ({ rows }: SeenBoard): boolean => rows.flat().some(({ shade }) => shade !== 'grey');

function hasSameWords(a: SeenBoard, b: SeenBoard): boolean {
  const [own, other] = [a, b].map(({ rows }) => rows.flat());
  const agrees = (tile: SeenTile, i: number): boolean =>
    !isLegible(tile) || !isLegible(other[i]) || nearestOf(tile) === nearestOf(other[i]);
  return a.rows[0].length === b.rows[0].length && shareOf(own.slice(0, other.length), agrees) > 0.75;
}

/** The boards in reading order. */
export function findBoards(pixels: Pixels, glyphs: Glyphs): SeenBoard[] {
  const weightOf = ({ rows, corner }: SeenBoard): number =>
    rows.flat().filter(isLegible).length * areaOf(corner);
  const boards = findGrids(pixels)
    .flatMap((grid) => playedRowsOf(pixels, grid, glyphs) ?? [])
    .filter((board) => isLettered(board) && !isKeyboard(board, glyphs.letters))
    .sort((a, b) => weightOf(b) - weightOf(a))
    // Empty tiles are a little smaller, and can give a second grid over the same board.
    .filter((board, i, all) => !all.slice(0, i).some(({ outline }) => intersects(outline, board.outline)));
  const [main] = boards;
  if (!main)
    throw badFile(
      t(
        'No board with a played row was found in the picture. It takes coloured tiles with the letters A to Z.',
      ),
    );

  const peers = boards.filter(({ corner }) => isSameSize(corner, main.corner));
  const game = peers.filter((board) => hasSameWords(board, main));
  if (peers.some((board) => !game.includes(board) && isColored(board)))
    throw new InputError('ambiguous', t('The picture has boards with different words. Crop it to one game.'));
  if (game.length > MAX_BOARDS) throw tooManyBoards();
  return game.sort(({ corner: a }, { corner: b }) =>
    Math.abs(a.top - b.top) > a.height ? a.top - b.top : a.left - b.left,
  );
}

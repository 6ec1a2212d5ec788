// Picks the boards of one game out of all that looks like tiles.
import { InputError } from '../../base/errors.ts';
import { PLAIN_ALPHABET } from '../../rules/alphabet.ts';
import { MAX_BOARDS } from '../../rules/row.ts';
import type { Glyphs } from './glyphs.ts';
import { findGrids, isAlike } from './grids.ts';
import { areaOf, meets, shareOf, type Pixels } from './pixels.ts';
import { playedRowsOf, type SeenBoard, type SeenTile } from './played-rows.ts';

/** Beyond this distance from every font, a mark may be no letter at all. */
const FURTHEST_LETTER = 10;

export const isLegible = ({ distances, isCovered }: SeenTile): boolean =>
  !isCovered && Math.min(...distances()) < FURTHEST_LETTER;

const nearestOf = ({ distances }: SeenTile): number => distances().indexOf(Math.min(...distances()));

const KEY_ROWS = PLAIN_ALPHABET.keys().map((row) => row.join(''));

/** Keys have the tiles' colours, and in some games their shape, but their letters come in a known order. */
function isKeyboard({ rows }: SeenBoard, letters: readonly string[]): boolean {
  const pairs = rows.flatMap((row) =>
    row
      .slice(1)
      .flatMap((tile, i) =>
        [row[i], tile].every(isLegible) ? letters[nearestOf(row[i])] + letters[nearestOf(tile)] : [],
      ),
  );
  return shareOf(pairs, (pair) => KEY_ROWS.some((keys) => keys.includes(pair))) > 0.6;
}

/** Another script has some letters that look like ours, but not most. */
function isLettered({ rows }: SeenBoard): boolean {
  const uncovered = rows.flat().filter(({ isCovered }) => !isCovered);
  return uncovered.length > 1 && shareOf(uncovered, isLegible) >= 0.75;
}

const isColored = ({ rows }: SeenBoard): boolean => rows.flat().some(({ shade }) => shade !== 'grey');

function hasSameWords(a: SeenBoard, b: SeenBoard): boolean {
  const [own, other] = [a, b].map(({ rows }) => rows.flat());
  return (
    a.rows[0].length === b.rows[0].length &&
    shareOf(
      own.slice(0, other.length),
      (tile, i) => !isLegible(tile) || !isLegible(other[i]) || nearestOf(tile) === nearestOf(other[i]),
    ) > 0.75
  );
}

/** The boards in reading order. */
export function gameIn(pixels: Pixels, glyphs: Glyphs): SeenBoard[] {
  const weightOf = ({ rows, corner }: SeenBoard): number =>
    rows.flat().filter(isLegible).length * areaOf(corner);
  const boards = findGrids(pixels)
    .flatMap((grid) => playedRowsOf(pixels, grid, glyphs) ?? [])
    .filter((board) => isLettered(board) && !isKeyboard(board, glyphs.letters))
    .sort((a, b) => weightOf(b) - weightOf(a))
    // Empty tiles are a little smaller, and can give a second grid over the same board.
    .filter((board, i, all) => !all.slice(0, i).some(({ outline }) => meets(outline, board.outline)));
  const [main] = boards;
  if (!main)
    throw new InputError(
      'bad-file',
      'No board with a played row was found in the picture. It takes coloured tiles with the letters A to Z.',
    );

  const peers = boards.filter(({ corner }) => isAlike(corner, main.corner));
  const game = peers.filter((board) => hasSameWords(board, main));
  if (peers.some((board) => !game.includes(board) && isColored(board)))
    throw new InputError('ambiguous', 'The picture has boards with different words. Crop it to one game.');
  if (game.length > MAX_BOARDS) throw new InputError('too-large', `A game has at most ${MAX_BOARDS} boards.`);
  return game.sort(({ corner: a }, { corner: b }) =>
    Math.abs(a.top - b.top) > a.height ? a.top - b.top : a.left - b.left,
  );
}

// Other games share results in squares of their own colours. This translates those to Wordle's, and back.
import { lettersOf, VARIANTS } from '../../rules/index.ts';
import { GAMES, type NamedGame } from '../games.ts';

const USUAL_SQUARES = '⬛🟨🟩';

function recolored(text: string, from: string, to: string): string {
  const [old, fresh] = [lettersOf(from), lettersOf(to)];
  return Array.from(text, (sign) => fresh[old.indexOf(sign)] ?? sign).join('');
}

/** In a game that gives the first letter, every row starts with a correct square, which identifies its colours. */
const TELLING_ROWS = Object.values(GAMES).flatMap(({ squares, variant, lengths }) =>
  squares && lengths && variant && VARIANTS[variant].givesFirstLetter
    ? [{ squares, row: new RegExp(`${lettersOf(squares)[2]}[${squares}]{${lengths[0] - 1},}`, 'gu') }]
    : [],
);

export const inUsualSquares = (text: string): string =>
  TELLING_ROWS.reduce(
    (tidy, { squares, row }) => tidy.replace(row, (run) => recolored(run, squares, USUAL_SQUARES)),
    text,
  );

export const inSquaresOf = ({ squares = USUAL_SQUARES }: NamedGame, text: string): string =>
  recolored(text, USUAL_SQUARES, squares);

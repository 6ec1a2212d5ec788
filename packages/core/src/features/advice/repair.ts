import { attemptsOn, encodeFeedback, findConflict, isWin, lettersOf, TILES } from '../../rules/index.ts';
import type { Attempt, Row } from '../../rules/index.ts';
import type { LoadedGame, Position } from '../../solver/position/position.ts';
import { positionsAfter } from '../../solver/turn.ts';

/** One changed tile or letter that lets words fit. */
export interface Repair {
  readonly row: number;
  readonly place: number;
  readonly kind: 'tile' | 'letter';
  readonly attempt: Attempt;
  readonly candidateCount: number;
  readonly likelyCount: number;
  readonly examples: readonly string[];
}

/** The odds of each kind of slip, relative to a miscoloured tile. A typo seldom makes another real word. */
const ODDS = { tile: 1, missedWin: 0.2, typoInWord: 0.01, typoInNonWord: 5 };
/** A slip is this much likelier in the latest row, since the player has looked at the earlier rows again. */
const LATEST_ROW_ODDS = 4;
const MAX_LETTERS_TRIED = 64;

/** Ranks every change of one tile or letter by its odds times the chance of the words that then fit. */
function findRepairs(game: LoadedGame, attempts: readonly Attempt[]): Repair[] {
  const { index } = game.list;
  const legal = new Set<number | undefined>(game.list.guesses);
  const typoLetters = index.data.letterNames.length <= MAX_LETTERS_TRIED ? index.data.letterNames : [];
  const found: { repair: Repair; weight: number }[] = [];
  attempts.forEach(({ guess, feedback }, row) => {
    const others = game.after(attempts.toSpliced(row, 1));
    if (others.candidates.length === 0) return;
    const offer = (kind: Repair['kind'], place: number, attempt: Attempt, odds: number): void => {
      const code = encodeFeedback(attempt.feedback);
      const words = others.partition(attempt.guess).find((bucket) => bucket.code === code)?.words;
      if (!words) return;
      const examples = words
        .filter((id) => !game.list.isAvoided(id))
        .slice(0, 3)
        .map((id) => index.wordAt(id));
      const likelyCount = words.filter((id) => game.isLikely(id)).length;
      found.push({
        repair: { row, place, kind, attempt, candidateCount: words.length, likelyCount, examples },
        weight: odds * (row === attempts.length - 1 ? LATEST_ROW_ODDS : 1) * others.chanceOf(words),
      });
    };
    const letters = lettersOf(guess);
    const typoOdds = legal.has(index.idOf(guess)) ? ODDS.typoInWord : ODDS.typoInNonWord;
    letters.forEach((typed, place) => {
      for (const tile of TILES.filter((other) => other !== feedback[place])) {
        const changed = feedback.with(place, tile);
        if (!isWin(changed) || row === attempts.length - 1)
          offer('tile', place, { guess, feedback: changed }, isWin(changed) ? ODDS.missedWin : ODDS.tile);
      }
      for (const letter of typoLetters) {
        const word = letters.with(place, letter).join('');
        const id = index.idOf(word);
        if (letter !== typed && legal.has(id) && !game.list.isAvoided(id!))
          offer('letter', place, { guess: word, feedback }, typoOdds);
      }
    });
  });
  return found.sort((a, b) => b.weight - a.weight).map(({ repair }) => repair);
}

// The rest decides which of the possible repairs are worth a player's attention.

const VERY_UNLIKELY = 0.01;
const REPAIRS_SHOWN = 3;
/** Swapping present and correct in the latest row is suggested if this many times more words would then fit. */
const SUSPICIOUS = 6;
const FEW_WORDS = 3;

export const fitsOnlyRareWords = ({ game, candidates }: Position): boolean =>
  candidates.length > 0 && game.chanceOf(candidates[0]) < VERY_UNLIKELY;

function repairsFor(position: Position): Repair[] {
  const { game, attempts, candidates, isSolved } = position;
  if (candidates.length === 0) return isSolved && !findConflict(attempts) ? [] : findRepairs(game, attempts);
  const likely = candidates.filter((id) => game.isLikely(id)).length;
  if (isSolved || likely > FEW_WORDS) return [];
  const isSuspicious = ({ row, place, attempt, likelyCount }: Repair): boolean =>
    row === attempts.length - 1 &&
    ![attempt, attempts[row]].some(({ feedback }) => feedback[place] === 'absent') &&
    likelyCount >= SUSPICIOUS * Math.max(1, likely);
  return findRepairs(game, attempts)
    .filter(
      ({ kind, likelyCount, attempt }) => kind === 'tile' && likelyCount > 0 && !isWin(attempt.feedback),
    )
    .filter((repair) => fitsOnlyRareWords(position) || isSuspicious(repair))
    .slice(0, 1);
}

/** The repairs to offer on each board, the likeliest first. */
export function repairsOn(
  game: LoadedGame,
  rows: readonly Row[],
  positions: readonly Position[],
): Repair[][] {
  // Another word changes the row on every board, so it must suit them all.
  const fixesAllBoards = ({ kind, row, attempt: { guess } }: Repair): boolean =>
    kind === 'letter' &&
    positionsAfter(game, rows.with(row, { ...rows[row], guess })).every(
      ({ candidates, isSolved }) => isSolved || candidates.length > 0,
    );
  const found = positions.map((position, board) =>
    repairsFor(position)
      .map((repair) => ({ ...repair, row: attemptsOn(rows, board)[repair.row].row }))
      .filter((repair) => repair.kind === 'tile' || positions.length === 1 || fixesAllBoards(repair)),
  );
  // One mistyped word is far likelier than a miscoloured tile on each of several boards.
  const isOneSlip =
    found.filter((repairs) => repairs.length > 0).length > 1 && found.flat().some(fixesAllBoards);
  return found.map((repairs) =>
    (isOneSlip ? repairs.filter(fixesAllBoards) : repairs).slice(0, REPAIRS_SHOWN),
  );
}

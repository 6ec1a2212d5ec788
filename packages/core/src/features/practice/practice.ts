import { badOption, describePuzzle, seededRandom, t } from '../../base/index.ts';
import { hiddenWordsOf, type Row } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { requireLegal } from '../../solver/legality.ts';
import type { LoadedGame } from '../../solver/position/position.ts';
import { playOf, type Referee } from '../../solver/variant-play.ts';

/** Hides the chosen puzzle's answer, or else a random word. On a list with an answer model that word is a likely one. */
function refereeOf(advisor: Advisor, seed: number): Referee {
  const { game, listInfo } = advisor;
  const hidden = listInfo.puzzle
    ? [recordedAnswer(advisor).answer]
    : answerDrawer(game, seededRandom(seed), game.list.isModelled)();
  return playOf(game).refereeFor(game, hidden);
}

/** The game's side of a practice game. The same seed always hides the same words. */
export function move(
  advisor: Advisor,
  { rows, guess: typed, seed }: { rows: readonly Row[]; guess: string; seed: number },
): { row: Row } {
  const { game } = advisor;
  const guess = game.parseWord(typed);
  // The list lacks a few words that the game has added, and any of them may have been an answer.
  if (guess !== advisor.listInfo.puzzle?.answer) requireLegal(game, rows, guess);
  return { row: refereeOf(advisor, seed).respond(rows, guess) };
}

export const reveal = (
  advisor: Advisor,
  { rows, seed }: { rows: readonly Row[]; seed: number },
): readonly string[] => refereeOf(advisor, seed).reveal(rows);

/**
 * Draws the words that a game hides, all different where the list allows.
 * @param likelyOnly Draws evenly among the likely words, rather than among all by their chances.
 */
export function answerDrawer(game: LoadedGame, random: () => number, likelyOnly = false): () => string[] {
  const count = hiddenWordsOf(game.rules);
  const { candidates, covered } = game.unrestricted.after([]);
  // A given first letter may leave no likely word.
  const likely = game.isLikely(covered.words[0])
    ? covered.words.filter((id) => game.isLikely(id))
    : covered.words;
  const isEven = likelyOnly || !game.list.chances;
  const pickOther = (drawn: readonly number[]): number => {
    if (isEven) {
      const id = likely[Math.floor(random() * likely.length)];
      return drawn.includes(id) && likely.length >= count ? pickOther(drawn) : id;
    }
    const pool = candidates.length < count ? candidates : candidates.filter((id) => !drawn.includes(id));
    let left = random() * pool.reduce((sum, id) => sum + game.chanceOf(id), 0);
    return pool.find((id) => (left -= game.chanceOf(id)) < 0) ?? pool[0];
  };
  return () => {
    const drawn: number[] = [];
    while (drawn.length < count) drawn.push(pickOther(drawn));
    return drawn.map((id) => game.wordAt(id));
  };
}

/** The answer of the chosen puzzle. */
export function recordedAnswer({ listInfo: { puzzle } }: Advisor): { answer: string } {
  if (!puzzle) throw badOption(t('Past puzzles are known only for one board on the New York Times list.'));
  if (puzzle.answer) return { answer: puzzle.answer };
  throw badOption(
    t('The past answers in use do not have that of {puzzle}.', { puzzle: describePuzzle(puzzle.date) }),
    {
      reason: 'unrecorded-puzzle',
    },
  );
}

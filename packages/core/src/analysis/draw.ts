import type { Game } from '../position/position.ts';
import { hiddenWordsOf } from '../rules/rules.ts';

/**
 * Draws the words that a game hides, all different where the list allows.
 * @param likelyOnly Draws evenly among the likely words, rather than among all by their chances.
 */
export function answerDrawer(game: Game, random: () => number, likelyOnly = false): () => string[] {
  const count = hiddenWordsOf(game.rules);
  const { candidates, covered } = game.inAllWords.after([]);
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
    return drawn.map((id) => game.partitioner.wordAt(id));
  };
}

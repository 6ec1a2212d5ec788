import type { Game } from '../position/position.ts';
import { hiddenWordsOf } from '../rules/rules.ts';

/** Draws the words that a game hides, all different where the list allows. Practice never hides an obscure word. */
export function answerDrawer(game: Game, random: () => number): () => string[] {
  const count = hiddenWordsOf(game.rules);
  const { words } = game.after([]).covered;
  // A given first letter may leave no likely word.
  const likely = game.isLikely(words[0]) ? words.filter((id) => game.isLikely(id)) : words;
  return () => {
    const drawn: number[] = [];
    while (drawn.length < count) {
      const id = likely[Math.floor(random() * likely.length)];
      if (!drawn.includes(id) || likely.length < count) drawn.push(id);
    }
    return drawn.map((id) => game.partitioner.wordAt(id));
  };
}

import type { Game } from '../position/position.ts';

/** Draws an answer for each board, all different where the list allows. Practice never hides an obscure word. */
export function answerDrawer(game: Game, random: () => number): (boards: number) => string[] {
  const likely = game.after([]).covered.words.filter((id) => game.isLikely(id));
  return (boards) => {
    const drawn: number[] = [];
    while (drawn.length < boards) {
      const id = likely[Math.floor(random() * likely.length)];
      if (!drawn.includes(id) || likely.length < boards) drawn.push(id);
    }
    return drawn.map((id) => game.partitioner.wordAt(id));
  };
}

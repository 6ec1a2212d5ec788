import type { Position } from '../position/position.ts';

export interface UsefulLetter {
  readonly letter: string;
  readonly chance: number;
}

const WORDS_COUNTED = 20_000;

/** The letter not yet played that the answer is likeliest to have. The likeliest words pick it, and all give its chance. */
export function usefulLetterOf(position: Position): UsefulLetter | undefined {
  const { game, candidates, attempts } = position;
  const played = attempts.map(({ guess }) => guess).join('');
  const shares = new Map<string, number>();
  for (const id of candidates.slice(0, WORDS_COUNTED))
    for (const letter of new Set(game.partitioner.wordAt(id)))
      shares.set(letter, (shares.get(letter) ?? 0) + game.chanceOf(id));
  const letter = [...shares]
    .filter(([each]) => !played.includes(each))
    .sort(([, a], [, b]) => b - a)
    .at(0)?.[0];
  if (letter === undefined) return undefined;
  return {
    letter,
    chance: position.shareOf(candidates.filter((id) => game.partitioner.wordAt(id).includes(letter))),
  };
}

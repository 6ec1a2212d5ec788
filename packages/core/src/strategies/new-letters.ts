import { byDistinctLetters, byPlaces, classic, countLetters } from './classic.ts';

/** A letter is worth the candidates that have it, until it has been played. */
export const newLetters = classic((position) => {
  const values = countLetters(position, (_, isFirstCopy) => Number(isFirstCopy));
  for (const { guess } of position.attempts) {
    for (const letter of guess) {
      const number = position.game.list.index.letterNumber(letter);
      if (number !== undefined) values[number] = 0;
    }
  }
  return { score: byDistinctLetters(position, values), tieBreak: byPlaces(position) };
});

import { lettersOf } from './word.ts';

export const TILES = ['absent', 'present', 'correct'] as const;
export type Tile = (typeof TILES)[number];
export type Feedback = readonly Tile[];

export interface Attempt {
  readonly guess: string;
  readonly feedback: Feedback;
}

export function feedbackFor(guess: string, answer: string): Feedback {
  const guessed = lettersOf(guess);
  const hidden = lettersOf(answer);
  // Correct letters are claimed first; each other letter of the answer marks one copy, from the left.
  const spare = hidden.filter((letter, place) => letter !== guessed[place]);
  return guessed.map((letter, place) => {
    if (letter === hidden[place]) return 'correct';
    if (!spare.includes(letter)) return 'absent';
    spare.splice(spare.indexOf(letter), 1);
    return 'present';
  });
}

export const attemptFor = (guess: string, answer: string): Attempt => ({
  guess,
  feedback: feedbackFor(guess, answer),
});

export const isWin = (feedback: Feedback): boolean => feedback.every((tile) => tile === 'correct');

export const sameFeedback = (a: Feedback, b: Feedback): boolean =>
  a.every((tile, place) => tile === b[place]);

/** The plain rule that every faster filter must agree with. */
export function fits(word: string, attempts: readonly Attempt[]): boolean {
  return attempts.every(({ guess, feedback }) => sameFeedback(feedbackFor(guess, word), feedback));
}

export const encodeFeedback = (feedback: Feedback): number =>
  feedback.reduceRight((code, tile) => code * 3 + TILES.indexOf(tile), 0);

export function decodeFeedback(code: number, length: number): Feedback {
  const tiles: Tile[] = [];
  for (let rest = code; tiles.length < length; rest = Math.floor(rest / 3)) tiles.push(TILES[rest % 3]);
  return tiles;
}

// Reviews: reading a finished game, grading its rows, and saying why.
export * from './form.ts';
export * from './read-game.ts';
export type * from './review.ts';
export * from './scores.ts';
export * from './simple-wording.ts';
export * from './types.ts';
export * from './wording.ts';

// The rules of Wordle and its variants, in plain code that the fast paths are tested against.
export * from './alphabet.ts';
export * from './conflict.ts';
export * from './feedback.ts';
export * from './mode.ts';
export * from './restrictions.ts';
export * from './row.ts';
export * from './rules.ts';
export * from './word.ts';
export * from './wording.ts';

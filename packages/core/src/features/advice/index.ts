// Advice: the candidates, the best next guesses, and repairs for slips.
export type * from './assess.ts';
export * from './figures.ts';
export type * from './outlook.ts';
export * from './simple-wording.ts';
export type * from './summary.ts';
export * from './wording.ts';

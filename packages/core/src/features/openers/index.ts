// Openers: rating them, finding and proving the best, and cheat sheets.
export type * from './cheat-sheet.ts';
export type * from './openers.ts';
export * from './wording.ts';

// What is played and how: games, preferences, puzzles, and the ways to write them down.
export * from './examples.ts';
export * from './game.ts';
export * from './games.ts';
export * from './link.ts';
export * from './notation/headings.ts';
export * from './notation/notations.ts';
export * from './notation/other-games.ts';
export * from './notation/rows.ts';
export * from './notation/share.ts';
export * from './notation/square-blocks.ts';
export * from './options.ts';
export * from './puzzle.ts';
export * from './saved-games.ts';
export * from './setup.ts';
export * from './wording.ts';

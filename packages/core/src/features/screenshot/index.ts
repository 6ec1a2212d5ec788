// Screenshots: from pixels to rows, and the player’s corrections.
export * from './corrections.ts';
export * from './picture-file.ts';
export * from './pixels.ts';
export * from './read-screenshot.ts';

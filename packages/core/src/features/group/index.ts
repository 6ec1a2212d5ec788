// Group chats: who posted which result, the leaderboard, and the likeliest words of a grid.
export * from './chat-file.ts';
export * from './chat.ts';
export * from './grid-request.ts';
export type * from './infer-guesses.ts';
export * from './standings.ts';
export * from './wording.ts';

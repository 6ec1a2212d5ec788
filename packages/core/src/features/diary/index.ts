// The diary of finished games, its files and its statistics.
export * from './diary-file.ts';
export { formatDiaryCsv } from './diary-table.ts';
export * from './diary.ts';
export * from './keep.ts';
export * from './stats.ts';
export * from './totals.ts';
export * from './wording.ts';

// What every other folder builds on: errors, tasks, dates, messages, number formats and versioned formats.
export * from './calendar.ts';
export * from './collections.ts';
export * from './errors.ts';
export * from './format.ts';
export * from './messages.ts';
export * from './observable.ts';
export * from './random.ts';
export * from './task.ts';
export * from './versioned.ts';

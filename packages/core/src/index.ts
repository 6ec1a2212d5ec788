// All of core: what a screen imports, and the engine with the tools that build its data.
export * from './client.ts';

export * from './engine/engine.ts';
export * from './engine/files.ts';
export * from './engine/host.ts';
export * from './engine/resolver.ts';
export * from './engine/serve.ts';
export * from './features/review/typical.ts';
export * from './features/screenshot/glyphs.ts';
export * from './features/screenshot/ink.ts';
export * from './solver/book-search.ts';
export { everydayPartOf } from './solver/search/book.ts';
export * from './solver/strategies/own.ts';
export { formatTree } from './solver/tree.ts';
export * from './words/files/batch.ts';
export * from './words/index-file.ts';
export * from './words/lists/descriptor.ts';
export * from './words/lists/english.ts';
export * from './words/pack-file.ts';
export * from './words/past-answers/past-file.ts';
export * from './words/word-index.ts';
export * from './words/word-list.ts';

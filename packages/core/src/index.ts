export * from './client.ts';

export type { BookQuestion } from './analysis/book-search.ts';
export { formatTree } from './analysis/tree.ts';

export { readIndex, toStoredIndex } from './dictionary/index-file.ts';
export { packFile } from './dictionary/pack-file.ts';
export { parseJson } from './dictionary/text-file.ts';
export * from './dictionary/word-index.ts';
export { listFrom } from './dictionary/word-list.ts';
export { Engine } from './engine/engine.ts';
export type { Host, OpenerStorage } from './engine/host.ts';
export { DEFAULT_CACHE_MEGABYTES } from './engine/resolver.ts';
export { serveEngine } from './engine/serve.ts';
export type { Dictionary, RawWords } from './lists/descriptor.ts';
export { nerdle } from './lists/equations.ts';
export { ENGLISH, UNCONFIRMED_FILE } from './lists/english.ts';
export { parsePastFile } from './past-answers/past-file.ts';
export { glyphIn, GLYPHS_FILE, storeGlyphs } from './screenshot/glyphs.ts';
export { inkOn } from './screenshot/ink.ts';

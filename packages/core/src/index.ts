export * from './client.ts';

export { Advisor } from './analysis/advisor.ts';
export { formatTree } from './analysis/tree.ts';
export { indexFileName, readIndex, toStoredIndex, UNCONFIRMED_FILE } from './dictionary/index-file.ts';
export { packFile } from './dictionary/pack-file.ts';

export { decodeText, parseJson } from './dictionary/text-file.ts';
export { buildIndex, MEMBER } from './dictionary/word-index.ts';
export type { IndexEntry } from './dictionary/word-index.ts';
export { Engine } from './engine/engine.ts';
export type { Host, OpenerStorage } from './engine/host.ts';
export { DEFAULT_CACHE_MEGABYTES } from './engine/players.ts';
export { serveEngine } from './engine/serve.ts';
export { estimateShares } from './past-answers/answer-model.ts';
export { parsePastFile } from './past-answers/past-file.ts';
export * from './past-answers/record.ts';
export { PortableKernel } from './kernel/portable.ts';
export type { Position } from './position/position.ts';
export { finish, UNLIMITED, workBudget } from './position/task.ts';
export { bookFileName, bookKey, toStoredResult } from './search/book.ts';
export type { StoredResult } from './search/book.ts';
export { costAtMost, guessesToProve } from './search/prove.ts';
export { searchBest } from './search/rank.ts';
export { figuresOf } from './strategies/optimal.ts';
export { seededRandom } from './basics/random.ts';
export { DATE_ORDERS } from './past-answers/dates.ts';

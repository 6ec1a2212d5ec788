import type { BookQuestion, Result, StartEngine } from '@wordle-solver/core';
import {
  bookFileName,
  EnginePool,
  ENGLISH,
  everydayPartOf,
  hasBook,
  LISTS,
  listsFor,
  packFile,
  rankTableFileName,
} from '@wordle-solver/core';
import { failureOf } from '@wordle-solver/core/base';
import { parseRows, setupOf, type Options } from '@wordle-solver/core/game';
import { LENGTHS, MODES, type Mode } from '@wordle-solver/core/rules';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BuiltFile } from './built-file.ts';

const MAX_THREADS = 8;

const BOOKS = LENGTHS.flatMap((length) =>
  listsFor(length)
    .filter((list) => hasBook(list, length))
    .map((list) => ({ list, length, ...LISTS[list].bookNodes })),
);

/** Scales a book's node budget. Nodes of long words are slower. Hard mode's are faster, but it needs more of them. */
const budgetFactor = (length: number, mode: Mode): number =>
  (length > 5 ? 2 / length : 1) * (mode === 'normal' ? 1 : length > 5 ? 2 : 4);

/** Engines on all cores, which read these indexes in place of the committed ones. */
export function startPool(indexes: readonly BuiltFile[]): EnginePool {
  const start: StartEngine = (onMessage, onCrash) => {
    const worker = new Worker(new URL('./engine-worker.js', import.meta.url), { workerData: indexes });
    worker.on('message', onMessage).on('error', (error) => onCrash(failureOf(error)));
    return { post: (message) => worker.postMessage(message), close: () => void worker.terminate() };
  };
  return new EnginePool(start, Math.min(MAX_THREADS, availableParallelism()));
}

const searchInEachMode = (
  pool: EnginePool,
  options: Options,
  questionIn: (mode: Mode) => BookQuestion,
): Promise<Result<'searchBook'>[]> =>
  Promise.all(
    MODES.map((mode) =>
      pool.ask({ kind: 'searchBook', setup: setupOf({ ...options, mode }), ...questionIn(mode) }),
    ),
  );

const RANK_TABLES = BOOKS.flatMap(({ list, length }) => {
  const { rankTable } = LISTS[list];
  return rankTable ? [{ list, length, ...rankTable }] : [];
});

function buildRankTables(pool: EnginePool): Promise<BuiltFile>[] {
  return RANK_TABLES.map(async ({ list, length, density, modes }) => {
    const search = (mode: Mode): Promise<Result<'searchRankTable'>> =>
      pool.ask({ kind: 'searchRankTable', setup: setupOf({ list, length, mode }), density });
    const tables = await Promise.all(modes.map(search));
    const bytes = packFile(Object.fromEntries(modes.map((mode, i) => [mode, tables[i]])));
    const contents = `ranks of openers: ${modes.join(', ')}`;
    return { name: rankTableFileName(list, length), bytes, contents };
  });
}

/** Builds the books and the opener rank tables. The tables take longest, so they start first. */
export function buildBooks(pool: EnginePool): Promise<BuiltFile[]> {
  return Promise.all([
    ...buildRankTables(pool),
    ...BOOKS.map(async ({ list, length, opener, restrictedOpener, everydayOpener, replyPerCandidate }) => {
      const searched = await searchInEachMode(pool, { list, length }, (mode) => ({
        rows: [],
        nodes: (mode !== 'normal' && restrictedOpener) || opener * budgetFactor(length, mode),
        replyNodesPerCandidate: replyPerCandidate,
      }));
      const everyday = everydayOpener
        ? await searchInEachMode(pool, { list, length, everyday: true }, (mode) => ({
            rows: [],
            nodes: everydayOpener * budgetFactor(length, mode),
          }))
        : [];
      const parts = [
        ...searched.map(({ entries }, i) => [MODES[i], entries]),
        ...everyday.map(({ entries }, i) => [everydayPartOf(MODES[i]), entries]),
      ];
      return {
        name: bookFileName(list, length),
        bytes: packFile(Object.fromEntries(parts)),
        contents: MODES.map((mode, i) => `${mode} ${searched[i].best}`).join(', '),
      };
    }),
  ]);
}

/** Changes when the books need rebuilding: it holds their budgets, and the results of a few fixed searches. */
export async function bookSignature(pool: EnginePool): Promise<string> {
  const search = (options: Options, text: string): Promise<Result<'searchBook'>[]> => {
    const { rows } = parseRows(text, { alphabet: ENGLISH.alphabet });
    return searchInEachMode(pool, options, () => ({ rows, nodes: 30_000, replyNodesPerCandidate: 1 }));
  };
  return JSON.stringify([
    BOOKS.map((book) => [book, MODES.map((mode) => budgetFactor(book.length, mode))]),
    RANK_TABLES,
    await search({}, 'crane:--g--'),
    // Games can be lost here, which brings in other parts of the search.
    await search({ list: 'knuth' }, 'tares:-y--g'),
  ]);
}

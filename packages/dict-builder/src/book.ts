import {
  bookKey,
  DEFAULT_OPTIONS,
  Engine,
  finish,
  searchBest,
  toStoredResult,
  workBudget,
} from '@wordle-solver/core';
import type { ListName, Mode, Advisor, Position, StoredResult } from '@wordle-solver/core';

export interface BookJob {
  readonly list: ListName;
  readonly length: number;
  readonly mode: Mode;
}

export type BookEntries = Record<string, StoredResult>;

export const BOOK_SETTINGS = {
  openers: 10,
  replies: 5,
  /** Smaller positions are searched quickly enough when they come up. */
  fewestCandidates: 20,
  /** Budgets are in work, not time, so that every machine builds the same bytes. */
  openerWork: { nyt: 4e9, original: 3e9, knuth: 1.5e9, common: 1e9 },
  replyWorkPerCandidate: { nyt: 5e5, original: 4e6, knuth: 1e5, common: 1e5 },
} as const;

function playerFor({ list, length, mode }: BookJob, index: Uint8Array): Advisor {
  const engine = new Engine({ readData: () => index, now: () => 0 });
  return engine.players.playerFor({ ...DEFAULT_OPTIONS, list, length, mode, noBook: true });
}

function search(
  { game, memory, book }: Advisor,
  position: Position,
  count: number,
  work: number,
): StoredResult {
  return toStoredResult(
    finish(searchBest(position, count, { memory, book, budget: workBudget(game.partitioner.meter, work) })),
  );
}

/** The best first guesses, and the best replies to each feedback for the first of them. */
export function buildBook(job: BookJob, index: Uint8Array): BookEntries {
  const { openers, replies, fewestCandidates, openerWork, replyWorkPerCandidate } = BOOK_SETTINGS;
  const advisor = playerFor(job, index);
  const start = advisor.game.after([]);
  // Lists of other lengths get less, to keep the whole build short.
  const opening = search(advisor, start, openers, openerWork[job.list] * (job.length === 5 ? 1 : 0.7));
  const entries: BookEntries = { [bookKey(start)]: opening };
  const opener = advisor.game.partitioner.wordAt(opening[1][0][0]);
  for (const position of start.partition(opener).map((bucket) => start.child(opener, bucket))) {
    const size = position.covered.words.length;
    if (size >= fewestCandidates)
      entries[bookKey(position)] = search(advisor, position, replies, size * replyWorkPerCandidate[job.list]);
  }
  return entries;
}

/** The work of a few fixed searches. It changes whenever the search or the weights do, and then the books are stale. */
export function searchSignature(fiveLetterIndex: Uint8Array): string {
  return (['normal', 'hard', 'strict'] as const)
    .map((mode) => {
      const advisor = playerFor({ list: 'nyt', length: 5, mode }, fiveLetterIndex);
      const position = advisor.game.after([
        { guess: 'crane', feedback: ['absent', 'absent', 'correct', 'absent', 'absent'] },
      ]);
      return `${JSON.stringify(search(advisor, position, 3, 1e8))} ${advisor.game.partitioner.meter.work}`;
    })
    .join();
}

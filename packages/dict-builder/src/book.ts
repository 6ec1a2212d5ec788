import {
  bookKey,
  DEFAULT_OPTIONS,
  Engine,
  finish,
  searchBest,
  toStoredStanding,
  workBudget,
} from '@wordle-solver/core';
import type { ListName, Mode, Player, Position, StoredStanding } from '@wordle-solver/core';

export interface BookJob {
  readonly list: ListName;
  readonly length: number;
  readonly mode: Mode;
}

export type BookEntries = Record<string, StoredStanding>;

export const BOOK_SETTINGS = {
  openers: 10,
  replies: 5,
  /** Smaller positions are searched quickly enough when they come up. */
  fewestCandidates: 20,
  /** Budgets are in work, not time, so that every machine builds the same bytes. */
  openerWork: { nyt: 4e9, original: 3e9, knuth: 1.5e9, common: 1e9 },
  replyWorkPerCandidate: { nyt: 5e5, original: 4e6, knuth: 1e5, common: 1e5 },
} as const;

function playerFor({ list, length, mode }: BookJob, index: Uint8Array): Player {
  const engine = new Engine({ readData: () => index, now: () => 0 });
  return engine.players.playerFor({ ...DEFAULT_OPTIONS, list, length, mode, noBook: true });
}

function search(
  { game, searcher, book }: Player,
  position: Position,
  count: number,
  work: number,
): StoredStanding {
  return toStoredStanding(
    finish(searchBest(position, count, { searcher, book, budget: workBudget(game.lexicon.meter, work) })),
  );
}

/** The best first guesses, and the best replies to each feedback for the first of them. */
export function buildBook(job: BookJob, index: Uint8Array): BookEntries {
  const { openers, replies, fewestCandidates, openerWork, replyWorkPerCandidate } = BOOK_SETTINGS;
  const player = playerFor(job, index);
  const start = player.game.after([]);
  // Lists of other lengths get less, to keep the whole build short.
  const opening = search(player, start, openers, openerWork[job.list] * (job.length === 5 ? 1 : 0.7));
  const entries: BookEntries = { [bookKey(start)]: opening };
  const opener = player.game.lexicon.wordAt(opening[1][0][0]);
  for (const position of start.partition(opener).map((bucket) => start.child(opener, bucket))) {
    const size = position.covered.words.length;
    if (size >= fewestCandidates)
      entries[bookKey(position)] = search(player, position, replies, size * replyWorkPerCandidate[job.list]);
  }
  return entries;
}

/** The work of a few fixed searches. It changes whenever the search or the weights do, and then the books are stale. */
export function searchSignature(fiveLetterIndex: Uint8Array): string {
  return (['normal', 'hard', 'strict'] as const)
    .map((mode) => {
      const player = playerFor({ list: 'nyt', length: 5, mode }, fiveLetterIndex);
      const position = player.game.after([
        { guess: 'crane', feedback: ['absent', 'absent', 'correct', 'absent', 'absent'] },
      ]);
      return `${JSON.stringify(search(player, position, 3, 1e8))} ${player.game.lexicon.meter.work}`;
    })
    .join();
}

import { withOpenerFirst } from '@wordle-solver/core';
import type { BoardSurvey, Candidate, Ranking, Survey } from '@wordle-solver/core';

/** The best next guesses and the candidates. With several boards, the top-level candidates are the first open board's. */
export interface Advice extends Ranking {
  readonly candidateCount: number;
  readonly candidates: readonly Candidate[];
  readonly boards: readonly BoardSurvey[];
  readonly notes: readonly string[];
  /** The score of each word played, with the `positional` strategy. */
  readonly rowScores?: readonly number[];
}

export function adviceOf({ boards, notes, fileNotes, rowScores }: Survey, ranking: Ranking): Advice {
  const { candidateCount, candidates } = boards.find(({ solved }) => !solved) ?? boards[0];
  return {
    candidateCount,
    ...withOpenerFirst(ranking),
    rowScores,
    notes: [...notes, ...fileNotes],
    candidates,
    boards,
  };
}

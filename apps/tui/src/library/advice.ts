import {
  withOpenerFirst,
  type Alphabet,
  type BoardSummary,
  type Candidate,
  type PositionSummary,
  type Ranking,
  type Suggestion,
} from '@wordle-solver/core';

/** `word` is as the tiles have it. `spelling` is there where accents make it differ. */
type Spelled<T> = T & { readonly spelling?: string };

/** The best next guesses and the candidates. With several boards, the top-level candidates are the first open board's. */
export interface Advice extends Ranking {
  readonly candidateCount: number;
  readonly suggestions: readonly Spelled<Suggestion>[];
  readonly candidates: readonly Spelled<Candidate>[];
  readonly boards: readonly BoardSummary[];
  readonly notes: readonly string[];
  /** The score of each word played, with the `positional` strategy. */
  readonly rowScores?: readonly number[];
}

export function adviceOf(
  { notes, fileNotes, rowScores, ...survey }: PositionSummary,
  found: Ranking,
  { spell }: Pick<Alphabet, 'spell'>,
): Advice {
  const spelled = <T extends { word: string }>(each: T): Spelled<T> =>
    spell(each.word) === each.word ? each : { ...each, spelling: spell(each.word) };
  const boards = survey.boards.map((board) => ({ ...board, candidates: board.candidates.map(spelled) }));
  const { candidateCount, candidates } = boards.find(({ solved }) => !solved) ?? boards[0];
  const ranking = withOpenerFirst(found);
  return {
    candidateCount,
    ...ranking,
    suggestions: ranking.suggestions.map(spelled),
    rowScores,
    notes: [...notes, ...fileNotes],
    candidates,
    boards,
  };
}

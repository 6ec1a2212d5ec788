// The public form of the engine's results, shared by --json and the library. It has sentences where the engine has codes.
import type * as Core from '@wordle-solver/core';
import { titleOfLevel, type Hint, type Ranking, type Suggestion } from '@wordle-solver/core';
import { describeNotes, withOpenerFirst } from '@wordle-solver/core/features/advice';
import type { BoardSummary, Candidate, PositionSummary } from '@wordle-solver/core/features/advice';
import type { ChatResult, RankedChat, Standing } from '@wordle-solver/core/features/group';
import { describeOpenerNotes, type CheatSheet, type SheetLine } from '@wordle-solver/core/features/openers';
import { describeReviewNotes, explainRow, type ReviewRow } from '@wordle-solver/core/features/review';
import type { ReadRow } from '@wordle-solver/core/features/screenshot';
import { formatAttempt, formatFeedback, formatFeedbackOf } from '@wordle-solver/core/game';
import { describeConflict, describeViolation, type Alphabet, type Conflict } from '@wordle-solver/core/rules';

/** `word` is as the tiles have it. `spelling` is there where accents make it differ. */
type Spelled<T> = T & { readonly spelling?: string };

interface Board extends Omit<BoardSummary, 'conflict'> {
  readonly conflict?: Pick<Conflict, 'letters' | 'tiles'> & { readonly message: string };
}

/** The best next guesses and the candidates. With several boards, the top-level candidates are the first open board's. */
export interface Advice extends Ranking {
  readonly candidateCount: number;
  readonly suggestions: readonly Spelled<Suggestion>[];
  readonly candidates: readonly Spelled<Candidate>[];
  readonly boards: readonly Board[];
  readonly notes: readonly string[];
  /** The score of each word played, with the `positional` strategy. */
  readonly rowScores?: readonly number[];
}

export function publicAdvice(summary: PositionSummary, found: Ranking, alphabet: Alphabet): Advice {
  const spelled = <T extends { word: string }>(each: T): Spelled<T> =>
    alphabet.spell(each.word) === each.word ? each : { ...each, spelling: alphabet.spell(each.word) };
  const boards = summary.boards.map(({ conflict, ...board }) => ({
    ...board,
    candidates: board.candidates.map(spelled),
    conflict: conflict && {
      message: describeConflict(conflict, alphabet),
      letters: conflict.letters,
      tiles: conflict.tiles,
    },
  }));
  const { candidateCount, candidates } = boards.find(({ solved }) => !solved) ?? boards[0];
  const ranking = withOpenerFirst(found);
  const suggestions = ranking.suggestions.map(spelled);
  const notes = describeNotes(summary, alphabet);
  return { candidateCount, ...ranking, suggestions, rowScores: summary.rowScores, notes, candidates, boards };
}

export interface Assessment extends Omit<Core.Assessment, 'violation'> {
  /** Why the mode forbids the word. */
  readonly violation?: string;
}

export const publicAssessment = (
  { violation, ...rest }: Core.Assessment,
  alphabet: Alphabet,
): Assessment => ({
  ...rest,
  violation: violation && describeViolation(violation, alphabet),
});

export interface RowReview extends Omit<ReviewRow, 'illegal' | 'hardModeBreak'> {
  readonly why: string;
  /** Why the game would have refused the guess. */
  readonly illegal?: string;
  /** How the guess broke the rules of hard mode, whether or not they applied. */
  readonly hardModeBreak?: string;
}

export interface BoardsReview extends Omit<Core.Review, 'rows' | 'notes'> {
  readonly rows: readonly RowReview[];
  readonly notes: readonly string[];
}

export const publicReview = (review: Core.Review, alphabet: Alphabet): BoardsReview => ({
  ...review,
  notes: describeReviewNotes(review, alphabet),
  rows: review.rows.map((row) => ({
    ...row,
    why: explainRow(row, review, alphabet),
    illegal: row.illegal && describeViolation(row.illegal, alphabet),
    hardModeBreak: row.hardModeBreak && describeViolation(row.hardModeBreak, alphabet),
  })),
});

export interface RatedOpeners extends Omit<Core.RatedOpeners, 'notes'> {
  readonly notes: readonly string[];
}

export const publicOpeners = (rated: Core.RatedOpeners, alphabet: Alphabet): RatedOpeners => ({
  ...rated,
  notes: describeOpenerNotes(rated, alphabet),
});

export interface Sheet extends Omit<CheatSheet, 'lines'> {
  /** The commonest first. Attempts are such as `'crane:--y-g'`. */
  readonly lines: readonly (Omit<SheetLine, 'attempts'> & { readonly attempts: readonly string[] })[];
}

export const publicSheet = (sheet: CheatSheet): Sheet => ({
  ...sheet,
  lines: sheet.lines.map((line) => ({ ...line, attempts: line.attempts.map(formatAttempt) })),
});

export interface PicturedRow {
  readonly guess: string;
  /** Such as `'--y-g'`, or one for each board by commas. */
  readonly feedback: string;
  readonly sure: boolean;
}

export const publicRow = (row: ReadRow): PicturedRow => ({
  guess: row.guess,
  feedback: formatFeedbackOf(row),
  sure: row.doubts.length === 0,
});

export interface Hints {
  readonly level: number;
  /** One for each level up to that one. */
  readonly hints: readonly { readonly level: number; readonly title: string; readonly text: string }[];
}

export const publicHints = (levels: readonly Hint[][]): Hints => ({
  level: levels.length,
  hints: levels.map((own, i) => ({
    level: i + 1,
    title: titleOfLevel(own),
    text: own.map(({ text }) => text).join(' '),
  })),
});

export interface Chat {
  readonly leaderboard: readonly Standing[];
  /** Each row of a grid is such as `'--y-g'`. */
  readonly results: readonly (Omit<ChatResult, 'grid'> & { readonly grid?: readonly string[] })[];
  readonly notes: readonly string[];
}

export const publicChat = ({ leaderboard, results, notes }: RankedChat): Chat => ({
  leaderboard,
  results: results.map((result) => ({ ...result, grid: result.grid?.map((row) => formatFeedback(row)) })),
  notes,
});

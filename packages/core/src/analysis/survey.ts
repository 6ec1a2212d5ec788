import type { Shares } from '../past-answers/answer-model.ts';
import type { PastSummary } from '../past-answers/record.ts';
import type { Position } from '../position/position.ts';
import { findConflict } from '../rules/conflict.ts';
import type { Conflict } from '../rules/conflict.ts';
import { isWin } from '../rules/feedback.ts';
import { attemptsOn } from '../rules/row.ts';
import type { Row } from '../rules/row.ts';
import type { Advisor } from './advisor.ts';
import { notesOnRows } from './objections.ts';
import { findRepairs } from './repair.ts';
import type { Repair } from './repair.ts';
import { fallbackTurn, positionsAfter } from './turn.ts';

export interface Candidate {
  readonly word: string;
  readonly probability: number;
  /** Whether it is among the list's likely answers, rather than merely possible. */
  readonly likely: boolean;
  /** It is in use on the web, but not known to be a legal guess. */
  readonly unconfirmed?: true;
}

/** Where one board stands. */
export interface BoardSurvey {
  readonly solved: boolean;
  readonly candidateCount: number;
  readonly likelyCount: number;
  /** Likeliest first, and cut off at the number asked for. */
  readonly candidates: readonly Candidate[];
  /** No listed word fits, and the candidates come from beyond the list. */
  readonly unconfirmed: boolean;
  readonly conflict?: Conflict;
  /** Listed words fit, but all are so unlikely that the repair on offer is worth a look. */
  readonly onlyRareWordsFit: boolean;
  /** Offered when no listed word fits, or only very unlikely ones. */
  readonly repairs: readonly Repair[];
  /** The letter not yet played that the answer is likeliest to have. */
  readonly usefulLetter?: { readonly letter: string; readonly chance: number };
}

export interface Survey {
  readonly boards: readonly BoardSurvey[];
  /** Whether some answers are likelier than others. */
  readonly weighted: boolean;
  /** All that the list's words have. */
  readonly letters: readonly string[];
  /** Remarks on the rows, such as a guess that is in no list, and on the files in use. */
  readonly notes: readonly string[];
  readonly fileNotes: readonly string[];
  /** The score of each word played, where the strategy has one. */
  readonly rowScores?: readonly number[];
  /** The past answers in use, and what the list expects of the next one. */
  readonly past?: PastSummary;
  readonly shares?: Shares;
}

const VERY_UNLIKELY = 0.01;
const REPAIRS_SHOWN = 3;

function usefulLetterOf(position: Position): BoardSurvey['usefulLetter'] {
  const { words, weights, total } = position.covered;
  const played = position.attempts.map(({ guess }) => guess).join('');
  const shares = new Map<string, number>();
  for (const id of words.slice(0, 20_000)) {
    for (const letter of new Set(position.game.partitioner.wordAt(id)))
      shares.set(letter, (shares.get(letter) ?? 0) + weights[id]);
  }
  const best = [...shares]
    .filter(([letter]) => !played.includes(letter))
    .sort(([, a], [, b]) => b - a)
    .at(0);
  return (
    best && {
      letter: best[0],
      chance: best[1] / (words.length > 20_000 ? 20_000 * (total / words.length) : total),
    }
  );
}

/** @param outsiders The position on the words beyond the list, where no listed word fits and some of those do. */
function surveyBoard(listed: Position, shown: number, outsiders?: Position): BoardSurvey {
  const position = outsiders ?? listed;
  const { game, candidates, attempts, isSolved: solved } = position;
  const conflict = listed.candidates.length === 0 ? findConflict(attempts, game.alphabet) : undefined;
  const isLikely = (id: number): boolean => !outsiders && game.isLikely(id);
  const total = position.chanceOf(candidates);

  let repairs: Repair[] = [];
  if (listed.candidates.length === 0 && (!solved || conflict)) repairs = findRepairs(listed.game, attempts);
  else if (!solved && game.chanceOf(candidates[0]) < VERY_UNLIKELY) {
    repairs = findRepairs(game, attempts).filter(
      ({ kind, likelyCount, attempt }) => kind === 'tile' && likelyCount > 0 && !isWin(attempt.feedback),
    );
  }
  return {
    solved,
    candidateCount: candidates.length,
    likelyCount: candidates.filter(isLikely).length,
    candidates: candidates.slice(0, shown).map((id) => ({
      word: game.partitioner.wordAt(id),
      probability: game.chanceOf(id) / total,
      likely: isLikely(id),
      ...(outsiders && { unconfirmed: true as const }),
    })),
    unconfirmed: outsiders !== undefined,
    conflict,
    onlyRareWordsFit: listed.candidates.length > 0 && repairs.length > 0,
    repairs: repairs.slice(0, listed.candidates.length === 0 ? REPAIRS_SHOWN : 1),
    usefulLetter: candidates.length > 0 && !solved ? usefulLetterOf(position) : undefined,
  };
}

export function survey(advisor: Advisor, { rows, shown }: { rows: readonly Row[]; shown: number }): Survey {
  const { game, strategy, provenance } = advisor;
  const positions = positionsAfter(game, rows);
  return {
    boards: positions.map((position, board) => {
      const { repairs, conflict, ...rest } = surveyBoard(
        position,
        shown,
        fallbackTurn(advisor, position)?.boards[0],
      );
      // A board counts only the rows that it has feedback for.
      const inItsRow = <T extends { row: number }>(item: T): T => ({
        ...item,
        row: attemptsOn(rows, board)[item.row].row,
      });
      return {
        ...rest,
        // Another word would change the row on the other boards too.
        repairs: repairs.filter(({ kind }) => kind === 'tile' || positions.length === 1).map(inItsRow),
        conflict: conflict && { ...conflict, tiles: conflict.tiles.map(inItsRow) },
      };
    }),
    weighted: game.list.chances !== undefined,
    letters: game.list.index.data.letterNames,
    notes: notesOnRows(game, rows),
    fileNotes: provenance.notes,
    rowScores: strategy.scoreOf && rows.map(({ guess }) => strategy.scoreOf!(positions[0], guess)),
    past: provenance.past,
    shares: provenance.shares,
  };
}

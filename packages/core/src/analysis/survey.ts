import type { Position } from '../position/position.ts';
import { findConflict } from '../rules/conflict.ts';
import type { Conflict } from '../rules/conflict.ts';
import { isWin } from '../rules/feedback.ts';
import { findRepairs } from './repair.ts';
import type { Repair } from './repair.ts';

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
  /** Offered when no listed word fits, or only very unlikely ones. */
  readonly repairs: readonly Repair[];
  /** The letter not yet played that the answer is likeliest to have. */
  readonly usefulLetter?: { readonly letter: string; readonly chance: number };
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
export function surveyBoard(listed: Position, shown: number, outsiders?: Position): BoardSurvey {
  const position = outsiders ?? listed;
  const { game, candidates, attempts } = position;
  const solved = attempts.some(({ feedback }) => isWin(feedback));
  const conflict = listed.candidates.length === 0 ? findConflict(attempts) : undefined;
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
    repairs: repairs.slice(0, listed.candidates.length === 0 ? REPAIRS_SHOWN : 1),
    usefulLetter: candidates.length > 0 && !solved ? usefulLetterOf(position) : undefined,
  };
}

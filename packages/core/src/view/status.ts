import type { Repair } from '../analysis/repair.ts';
import { countOf } from '../basics/format.ts';
import { attemptsOn, solvedAt } from '../rules/row.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { alphabetOf } from '../setup/setup.ts';
import { draftBoards } from '../store/draft.ts';
import {
  assessmentOf,
  assessRequest,
  isPending,
  rankingOf,
  rankRequest,
  surveyOf,
} from '../store/questions.ts';
import { isHiding, isWon, showsGuess } from '../store/selectors.ts';
import type { State } from '../store/state.ts';
import {
  describeCandidates,
  describeRepair,
  describeRisk,
  describeWarning,
  fitsNoWord,
} from '../wording/advice.ts';
import { describeAttempt, describeLoss, describeWin, onBoard } from '../wording/rows.ts';
import type { BoardView } from './boards.ts';

export interface OfferedRepair {
  readonly board: number;
  readonly repair: Repair;
  readonly text: string;
}

/** About the first board that no listed word fits. */
export function misfitWarning(state: State): string | undefined {
  const boards = surveyOf(state)?.boards ?? [];
  const stuck = boards.findIndex((board) => board.unconfirmed || fitsNoWord(board));
  if (stuck < 0) return undefined;
  return onBoard(
    stuck,
    boards.length,
    describeCandidates(boards[stuck], true, alphabetOf(state.setup), false),
  );
}

/** The word being typed is a poor idea, or no play is safe. Either waits for the search, lest it flicker. */
export function playWarning(state: State): string | undefined {
  if (isHiding(state) || isPending(state, rankRequest(state))) return undefined;
  const [survey, ranking] = [surveyOf(state), rankingOf(state)];
  const assessment = isPending(state, assessRequest(state)) ? undefined : assessmentOf(state);
  const caution =
    assessment && describeWarning(assessment, ranking?.suggestions.at(0), alphabetOf(state.setup));
  return caution ?? (ranking && survey && describeRisk(ranking, survey));
}

export function offeredRepairs(state: State): OfferedRepair[] {
  const boards = state.practice ? [] : (surveyOf(state)?.boards ?? []);
  return boards.flatMap(({ repairs, onlyRareWordsFit }, board) =>
    repairs.map((repair) => ({
      board,
      repair,
      text: `${onlyRareWordsFit ? 'Only rare words fit. ' : ''}${describeRepair(repair, alphabetOf(state.setup), !isHiding(state))}`,
    })),
  );
}

/** How the game ended, once it has. */
export function outcomeOf(state: State): string | undefined {
  const { rows, setup, practice } = state;
  if (!isWon(state)) return practice?.answers && describeLoss(practice.answers, alphabetOf(setup));
  const taken = Math.max(...rows[0].feedback.map((_, board) => solvedAt(rows, board) + 1));
  return describeWin(taken, guessLimitOf(setup.rules));
}

/** The latest row and where it leaves the game, for screen readers. */
export function announcementOf(state: State, boards: readonly BoardView[]): string | undefined {
  if (state.rows.length === 0 || !surveyOf(state) || isPending(state, rankRequest(state))) return undefined;
  const alphabet = alphabetOf(state.setup);
  const latest = boards.length === 1 ? attemptsOn(state.rows, 0).at(-1) : undefined;
  const best = showsGuess(state) ? rankingOf(state)?.suggestions.at(0) : undefined;
  const left = latest ? boards[0].summary : `${countOf(draftBoards(state).length, 'board')} open.`;
  const game = [
    latest && describeAttempt(latest, alphabet),
    outcomeOf(state) ?? misfitWarning(state) ?? left,
  ];
  return [...game, best && `Best guess: ${alphabet.display(best.word)}.`].filter(Boolean).join(' ');
}

import type { Repair } from '../analysis/repair.ts';
import { alphabetOf } from '../setup/setup.ts';
import {
  assessmentOf,
  assessRequest,
  isPending,
  rankingOf,
  rankRequest,
  surveyOf,
} from '../store/questions.ts';
import { isHiding } from '../store/selectors.ts';
import type { State } from '../store/state.ts';
import {
  describeCandidates,
  describeRepair,
  describeRisk,
  describeWarning,
  fitsNoWord,
} from '../wording/advice.ts';
import { onBoard } from '../wording/rows.ts';

export interface OfferedRepair {
  readonly board: number;
  readonly repair: Repair;
  readonly text: string;
}

/** About the first board that no listed word fits. */
export function misfitWarning(state: State): string | undefined {
  const boards = surveyOf(state)?.boards ?? [];
  const stuck = boards.findIndex((board) => board.unconfirmed || fitsNoWord(board));
  return stuck < 0
    ? undefined
    : onBoard(stuck, boards.length, describeCandidates(boards[stuck], true, alphabetOf(state.setup), false));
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

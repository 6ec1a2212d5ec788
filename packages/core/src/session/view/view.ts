import type { Failure } from '../../base/errors.ts';
import type { PositionSummary } from '../../features/advice/summary.ts';
import { describeNotes } from '../../features/advice/wording.ts';
import type { Alphabet } from '../../rules/alphabet.ts';
import { guessLimitOf } from '../../rules/rules.ts';
import { alphabetIn, rankRequest, summaryRequest } from '../requests.ts';
import { asksForAnswer, isOver } from '../selectors.ts';
import { replyTo, type State } from '../state.ts';
import { canUndo } from '../undo.ts';
import { adviceView, type AdviceView } from './advice.ts';
import { boardViews, keyboardView, type BoardView, type KeyView } from './boards.ts';
import {
  announcementOf,
  awaitsRepair,
  misfitWarning,
  offeredRepairs,
  outcomeOf,
  playWarning,
  questionOf,
  type OfferedRepair,
} from './status.ts';

/** All that a front end shows of the game. */
export interface View extends AdviceView {
  readonly alphabet: Alphabet;
  readonly boards: readonly BoardView[];
  readonly limit: number;
  readonly keyboard: readonly (readonly KeyView[])[];
  readonly isOver: boolean;
  readonly asksForAnswer: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly outcome?: string;
  readonly warning?: string;
  readonly repairs: readonly OfferedRepair[];
  readonly awaitsRepair: boolean;
  readonly notes: readonly string[];
  readonly summary?: PositionSummary;
  readonly failure?: Failure;
  readonly announcement?: string;
}

export function viewOf(state: State): View {
  const { result: summary, failure } = replyTo(state, summaryRequest(state));
  const boards = boardViews(state);
  return {
    ...adviceView(state),
    alphabet: alphabetIn(state),
    boards,
    limit: guessLimitOf(state.setup.game),
    keyboard: keyboardView(state),
    isOver: isOver(state),
    outcome: outcomeOf(state),
    warning: questionOf(state) ?? misfitWarning(state) ?? playWarning(state),
    asksForAnswer: asksForAnswer(state),
    canUndo: canUndo(state),
    canRedo: state.later.length > 0,
    repairs: offeredRepairs(state),
    awaitsRepair: awaitsRepair(state),
    notes: summary ? describeNotes(summary, alphabetIn(state)) : [],
    summary,
    failure: failure ?? replyTo(state, rankRequest(state)).failure,
    announcement: announcementOf(state, boards),
  };
}

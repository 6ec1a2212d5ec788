import { paragraph, t, type Failure } from '../../base/index.ts';
import { describeRisk, describeWarning } from '../../features/advice/figures.ts';
import type { Repair } from '../../features/advice/repair.ts';
import { describeRepairSimply, describeRiskSimply } from '../../features/advice/simple-wording.ts';
import type { PositionSummary } from '../../features/advice/summary.ts';
import {
  describeAttempt,
  describeDoubt,
  describeLoss,
  describeNotes,
  describeRepair,
  describeWin,
  describeWordRepair,
  fitsNoWord,
  onBoard,
} from '../../features/advice/wording.ts';
import { attemptsOn, guessLimitOf, openBoards, solvedAt, type Alphabet } from '../../rules/index.ts';
import {
  alphabetIn,
  assessmentOf,
  assessRequest,
  isPending,
  isThinking,
  missedAnswersOf,
  rankingOf,
  rankRequest,
  shownRankingOf,
  summaryOf,
  summaryRequest,
} from '../requests.ts';
import {
  asksForAnswer,
  asksForFirstLetter,
  draftBoards,
  isHiding,
  isOutOfGuesses,
  isOver,
  isWon,
  playedSetupOf,
  showsGuess,
} from '../selectors.ts';
import { replyTo, type State } from '../state.ts';
import { canUndo } from '../undo.ts';
import { adviceView, type AdviceView } from './advice.ts';
import { boardViews, describeBoard, keyboardView, type BoardView, type KeyView } from './boards.ts';

export interface OfferedRepair {
  readonly board: number;
  readonly repair: Repair;
  readonly text: string;
  /** No listed word fits without a repair. */
  readonly isUrgent: boolean;
}

/** Asks for what only the player can tell: a lost game's answer, the first letter, or a row's missing colours. */
function questionOf(state: State): string | undefined {
  if (asksForAnswer(state)) return t('That game was lost. Type its answer for a review.');
  if (asksForFirstLetter(state))
    return t('This game gives the first letter. Type it. The length is in the settings.');
  const { rows, setup, draft } = state;
  const { startsWith } = playedSetupOf(state).puzzle;
  if (state.practice && startsWith && rows.length === 0)
    return t('The word starts with {letter}.', { letter: alphabetIn(state).display(startsWith) });
  const blankOn = (row: number): number | undefined =>
    openBoards(rows.slice(0, row), setup.game.boards).find((board) => !rows[row].feedback[board]);
  const row = rows.findIndex((_, i) => blankOn(i) !== undefined);
  if (row < 0 || draft.editing !== undefined) return undefined;
  const request = t('Row {row} has no colours yet. Give it those of your game.', { row: row + 1 });
  return onBoard(blankOn(row)!, setup.game.boards, request);
}

/** Warns about the first board that no listed word fits. */
function misfitWarning(state: State): string | undefined {
  const boards = summaryOf(state)?.boards ?? [];
  const stuck = boards.findIndex((board) => board.unconfirmed || fitsNoWord(board));
  if (stuck < 0) return undefined;
  return onBoard(stuck, boards.length, describeBoard(state, boards[stuck], false));
}

/** Warns that the typed word is a poor idea, or that no play is safe. It waits for the search, to avoid flicker. */
function playWarning(state: State): string | undefined {
  if (isOutOfGuesses(state) && !isOver(state) && state.draft.text === '')
    return t(
      'The guesses have run out. To review and save the game, enter its answer with every tile green.',
    );
  if (isHiding(state) || isThinking(state)) return undefined;
  const [summary, ranking] = [summaryOf(state), rankingOf(state)];
  const assessment = isPending(state, assessRequest(state)) ? undefined : assessmentOf(state);
  const { showsDetails } = state.settings;
  const caution =
    assessment &&
    describeWarning(assessment, ranking?.suggestions.at(0), alphabetIn(state), { showsDetails });
  // On an empty board the player can do nothing about a risk, and needs the instructions in its place.
  if (caution || !ranking || !summary || state.rows.length === 0) return caution;
  return (showsDetails ? describeRisk : describeRiskSimply)(ranking, summary);
}

function offeredRepairs(state: State): OfferedRepair[] {
  const isHidden = isHiding(state);
  const boards =
    state.practice || (isHidden && state.hintLevel === 0) ? [] : (summaryOf(state)?.boards ?? []);
  const offers = boards.flatMap((summary, board) => {
    const doubt = describeDoubt(summary);
    // While words fit, a repair would reveal other words that nearly fit, which is a spoiler.
    if (isHidden && doubt) return [];
    return summary.repairs.map((repair) => {
      const alphabet = alphabetIn(state);
      const describe = state.settings.showsDetails ? describeRepair : describeRepairSimply;
      const text =
        repair.kind === 'letter' && boards.length > 1
          ? describeWordRepair(repair, alphabet)
          : onBoard(board, boards.length, describe(repair, alphabet, !isHidden));
      return { board, repair, text: doubt ? `${doubt} ${text}` : text, isUrgent: !doubt };
    });
  });
  // A mistyped word is found once on every board, but is offered only once.
  const changeOf = ({ board, repair }: OfferedRepair): string =>
    JSON.stringify(repair.kind === 'letter' ? [repair.row, repair.attempt.guess] : [board, repair]);
  return offers
    .filter((offer, i) => offers.findIndex((other) => changeOf(other) === changeOf(offer)) === i)
    .sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent));
}

/** No open board has a listed word, so a repair takes the place of the advice. */
const awaitsRepair = (state: State): boolean =>
  offeredRepairs(state).at(0)?.isUrgent === true &&
  !summaryOf(state)?.boards.some(
    ({ solved, candidateCount, unconfirmed }) => !solved && !unconfirmed && candidateCount > 0,
  );

/** How the game ended, once it has. */
function outcomeOf(state: State): string | undefined {
  const { rows, setup } = state;
  const missed = missedAnswersOf(state);
  if (!isWon(state)) return missed && describeLoss(missed, alphabetIn(state));
  const taken = Math.max(...rows[0].feedback.map((_, board) => solvedAt(rows, board) + 1));
  return describeWin(taken, guessLimitOf(setup.game));
}

/** The latest row and where it leaves the game, for screen readers. */
function announcementOf(state: State, boards: readonly BoardView[]): string | undefined {
  if (state.rows.length === 0 || !summaryOf(state) || isThinking(state)) return undefined;
  const alphabet = alphabetIn(state);
  const latest = boards.length === 1 ? attemptsOn(state.rows, 0).at(-1) : undefined;
  const best =
    showsGuess(state) && !awaitsRepair(state) ? shownRankingOf(state)?.suggestions.at(0) : undefined;
  const left = latest
    ? boards[0].description
    : t('{open, plural, one {# board} other {# boards}} open.', { open: draftBoards(state).length });
  return paragraph(
    latest && describeAttempt(latest, alphabet),
    outcomeOf(state) ?? misfitWarning(state) ?? left,
    best &&
      t('{isOpener, select, true {Your opener} other {Best guess}}: {word}.', {
        isOpener: best.isOpener,
        word: alphabet.display(best.word),
      }),
  );
}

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

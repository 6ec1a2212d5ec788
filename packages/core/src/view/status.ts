import { countOf } from '../basics/format.ts';
import { attemptsOn, solvedAt } from '../rules/row.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { alphabetOf } from '../setup/setup.ts';
import { draftBoards } from '../store/draft.ts';
import { isPending, rankingOf, rankRequest, surveyOf } from '../store/questions.ts';
import { isWon, showsGuess } from '../store/selectors.ts';
import type { State } from '../store/state.ts';
import { describeAttempt, describeLoss, describeWin } from '../wording/rows.ts';
import type { BoardView } from './boards.ts';
import { misfitWarning } from './warnings.ts';

/** How the game ended, once it has. */
export function outcomeOf(state: State): string | undefined {
  const { rows, setup, practice } = state;
  if (!isWon(state)) return practice?.answers && describeLoss(practice.answers, alphabetOf(setup));
  const taken = Math.max(
    ...Array.from({ length: setup.rules.boards }, (_, board) => solvedAt(rows, board) + 1),
  );
  return describeWin(taken, guessLimitOf(setup.rules));
}

/** The latest row and where it leaves the game, for screen readers. */
export function announcementOf(state: State, boards: readonly BoardView[]): string | undefined {
  if (state.rows.length === 0 || !surveyOf(state) || isPending(state, rankRequest(state))) return undefined;
  const alphabet = alphabetOf(state.setup);
  const latest = boards.length === 1 ? attemptsOn(state.rows, 0).at(-1) : undefined;
  const best = showsGuess(state) ? rankingOf(state)?.suggestions.at(0) : undefined;
  const left = latest ? boards[0].summary : `${countOf(draftBoards(state).length, 'board')} open.`;
  return [
    latest && describeAttempt(latest, alphabet),
    outcomeOf(state) ?? misfitWarning(state) ?? left,
    best && `Best guess: ${alphabet.display(best.word)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

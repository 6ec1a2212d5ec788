import { roundOf, shareSummary, STILL_REFINING, submitReview } from '@wordle-solver/core/features/review';
import type { ReviewRound } from '@wordle-solver/core/features/review';
import { alphabetIn, replyTo, reviewRequest } from '@wordle-solver/core/session';
import { inferredLines } from '../../text/found.ts';
import { reviewAddress, reviewLines, rowLines } from '../../text/review.ts';
import { cycleIndex } from '../keys.ts';
import { stepOf, waitingLines, type Terminal, type Tool } from '../screen.ts';

function showRound(terminal: Terminal, round: ReviewRound): void {
  const { game, answer, puzzle } = round.form;
  terminal.update({ round, fields: [game, answer, puzzle], opened: undefined });
  terminal.ask(round.request);
}

export const reviewTool: Tool = {
  title: 'Review a game',
  fields: [
    { label: 'Your game', example: 'its words, a pasted result, or both' },
    { label: 'Answer', example: 'if it is not the last word' },
    { label: 'Puzzle', example: 'its number or date, if not today' },
  ],
  legend: ['←→ open a row', '^K keep'],
  submit(terminal, [game = '', answer = '', puzzle = '']) {
    const { setup, today, savedGames: saved } = terminal.store.getState();
    showRound(
      terminal,
      submitReview(setup, { game, answer, puzzle }, { last: terminal.getState().round, today, saved }),
    );
  },
  press(terminal, press) {
    const request = terminal.store.getState().asked.tool;
    if (request?.kind !== 'review') return;
    if (press.name === 'ctrl-k') return terminal.diary.toggle(request);
    const { opened = 0 } = terminal.getState();
    terminal.update({ opened: cycleIndex(opened, stepOf(press), request.guesses.length + 1), scroll: 0 });
  },
  lines(terminal) {
    const [state, { opened }] = [terminal.store.getState(), terminal.getState()];
    const request = state.asked.tool;
    const inferred = request?.kind === 'inferGuesses' && replyTo<'inferGuesses'>(state, request).result;
    if (inferred)
      return [
        'The likeliest words. Add yours for a review.',
        ...inferredLines(request.grids[0], inferred.grids[0], alphabetIn(state, request.setup.game)),
      ];
    if (request?.kind !== 'review') return waitingLines(state);
    const { result, update } = replyTo<'review'>(state, request);
    const review = result ?? update;
    if (!review) return waitingLines(state);
    const alphabet = alphabetIn(state, request.setup.game);
    if (opened)
      return [
        `Row ${opened} of ${review.rows.length}`,
        ...rowLines(review.rows[opened - 1], review, alphabet),
      ];
    const link = `On the site: ${reviewAddress({ ...request, answers: review.answers })}`;
    const sharing = [shareSummary(review, request.setup), '', link];
    return [...reviewLines(review, alphabet, 2), result ? '' : STILL_REFINING, ...sharing];
  },
};

/** Reviews the game on the board if it is over, and otherwise offers its words. */
export function openReview(terminal: Terminal): void {
  const state = terminal.store.getState();
  const request = reviewRequest(state);
  const words = state.rows.map(({ guess }) => guess).join(' ');
  terminal.show('review', [words, '', state.setup.puzzle.date ?? '']);
  if (request) showRound(terminal, roundOf(request));
}

import { t } from '@wordle-solver/core/base';
import {
  describeRefining,
  roundOf,
  shareSummary,
  submitReview,
  type ReviewRound,
} from '@wordle-solver/core/features/review';
import { alphabetIn, replyTo, reviewRequest } from '@wordle-solver/core/session';
import { inferredLines } from '../../text/found.ts';
import { likelyWordsLines } from '../../text/group.ts';
import {
  linkLines,
  plausibleLines,
  reviewLines,
  rowLines,
  simpleReviewLines,
  simpleRowLines,
} from '../../text/review.ts';
import { cycleIndex } from '../keys.ts';
import { stepOf, waitingLines, type Terminal, type Tool } from '../screen.ts';

function showRound(terminal: Terminal, round: ReviewRound): void {
  const { game, answer, puzzle } = round.form;
  terminal.update({ round, fields: [game, answer, puzzle], opened: undefined });
  terminal.ask(round.request);
}

export const reviewTool: Tool = {
  title: t('Review a game'),
  fields: [
    { label: t('Your game'), example: t('its words, a pasted result, or both') },
    { label: t('Answer'), example: t('if it is not the last word') },
    { label: t('Puzzle'), example: t('its number or date, if not today') },
  ],
  legend: [t('←→ open a row'), t('^K save to diary')],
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
        t('The likeliest words. Add yours for a review.'),
        ...(state.settings.showsDetails ? inferredLines : likelyWordsLines)(
          request.grids[0],
          inferred.grids[0],
          alphabetIn(state, request.setup.game),
        ),
      ];
    if (request?.kind !== 'review') return waitingLines(state);
    const { result, update } = replyTo<'review'>(state, request);
    const review = result ?? update;
    if (!review) return waitingLines(state);
    const alphabet = alphabetIn(state, request.setup.game);
    const { showsDetails } = state.settings;
    const row = opened ? review.rows[opened - 1] : undefined;
    if (row)
      return [
        t('Row {row} of {rows}', { row: opened, rows: review.rows.length }),
        ...(showsDetails
          ? rowLines(row, review, alphabet)
          : [...simpleRowLines(row, opened! - 1, alphabet), ...plausibleLines(row, alphabet)]),
      ];
    return [
      ...(showsDetails ? reviewLines(review, alphabet, 2) : simpleReviewLines(review, alphabet)),
      result ? '' : describeRefining(),
      shareSummary(review, request.setup, showsDetails),
      ...linkLines({ ...request, answers: review.answers }),
    ];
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

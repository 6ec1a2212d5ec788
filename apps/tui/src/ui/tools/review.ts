import {
  alphabetIn,
  replyTo,
  reviewRequest,
  reviewRequestFor,
  shareSummary,
  STILL_REFINING,
} from '@wordle-solver/core';
import { behindLines } from '../../text/found.ts';
import { reviewAddress, reviewLines, rowLines } from '../../text/review.ts';
import { cycleIndex } from '../keys.ts';
import type { Terminal } from '../screen.ts';
import { stepOf, waitingLines, type Tool } from './tool.ts';

export const reviewTool: Tool = {
  title: 'Review a game',
  fields: [
    { label: 'Your game', example: 'its words, a pasted result, or both' },
    { label: 'Answer', example: 'if it is not the last word' },
    { label: 'Puzzle', example: 'its number or date, if not today' },
  ],
  legend: ['←→ open a row', '^K keep'],
  submit(terminal, [game = '', answer, puzzle]) {
    terminal.update({ opened: undefined });
    terminal.ask(reviewRequestFor(terminal.store.getState().setup, { game, answer, puzzle }));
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
    const behind = request?.kind === 'behind' && replyTo<'behind'>(state, request).result;
    if (behind)
      return [
        'The likeliest words. Add yours for a review.',
        ...behindLines(request.grids[0], behind.grids[0], alphabetIn(state, request.setup)),
      ];
    if (request?.kind !== 'review') return waitingLines(state);
    const { result, update } = replyTo<'review'>(state, request);
    const review = result ?? update;
    if (!review) return waitingLines(state);
    const alphabet = alphabetIn(state, request.setup);
    if (opened)
      return [`Row ${opened} of ${review.rows.length}`, ...rowLines(review.rows[opened - 1], alphabet)];
    return [
      ...reviewLines(review, alphabet, 2),
      result ? '' : STILL_REFINING,
      shareSummary(review, request.setup),
      '',
      `On the site: ${reviewAddress({ ...request, answers: review.answers })}`,
    ];
  },
};

/** Reviews the game on the board if it is over, and otherwise offers its words. */
export function openReview(terminal: Terminal): void {
  const state = terminal.store.getState();
  const request = reviewRequest(state);
  const words = request?.guesses ?? state.rows.map(({ guess }) => guess);
  const answers = request?.answers?.join(' ') ?? '';
  terminal.show('review', [
    words.join(' '),
    answers === words.at(-1) ? '' : answers,
    state.setup.words.puzzle ?? '',
  ]);
  terminal.ask(request);
}

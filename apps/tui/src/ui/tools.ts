import {
  alphabetOf,
  behindRequestFor,
  errorNotice,
  findRequestFor,
  InputError,
  orInputError,
  replyTo,
  reviewRequest,
  reviewRequestFor,
  shareSummary,
  STILL_REFINING,
} from '@wordle-solver/core';
import type { Request, Review, Setup, State } from '@wordle-solver/core';
import { behindLines, foundLines, foundSummary, reviewAddress, reviewLines } from '../text/coach.ts';
import { explain } from '../text/remedies.ts';
import { cycleIndex, editText } from './keys.ts';
import type { Press } from './keys.ts';
import type { Terminal, ToolName } from './screen.ts';

interface Tool {
  readonly title: string;
  readonly fields: readonly { readonly label: string; readonly example: string }[];
  readonly request: (fields: readonly string[], setup: Setup) => Request;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  review: {
    title: 'Review a game',
    fields: [
      { label: 'Words played', example: 'crane moist pound hound' },
      { label: 'Answer', example: 'if it is not the last word' },
      { label: 'Puzzle', example: 'its number or date, if not today' },
    ],
    request: ([words = '', answer, puzzle], setup) => reviewRequestFor(setup, { words, answer, puzzle }),
  },
  find: {
    title: 'Find words',
    fields: [
      { label: 'Pattern', example: 's?a?e' },
      { label: 'Has', example: 'letters in the word' },
      { label: 'Has not', example: 'letters not in it' },
      { label: 'Not at', example: 'a2 e5' },
    ],
    request: ([pattern, has, not, notAt], setup) => findRequestFor(setup, { pattern, has, not, notAt }, 5000),
  },
  grid: {
    title: "A friend's grid",
    fields: [
      { label: 'Result', example: 'paste the squares' },
      { label: 'Answer', example: 'that day’s, if the record lacks it' },
    ],
    request: ([shared = '', answer = ''], setup) => behindRequestFor(setup, shared, answer),
  },
};

export function toolLines(state: State, width: number): string[] {
  const request = state.asked.tool;
  const { result, update, failure } = replyTo(state, request);
  if (!request || !(result ?? update)) return request ? [failure ? explain(failure) : 'Working…'] : [];
  if (request.kind === 'find') {
    const found = replyTo<'find'>(state, request).result!;
    return [foundSummary(found), ...foundLines(found, width)];
  }
  if (request.kind === 'behind') return behindLines(request.grid, replyTo<'behind'>(state, request).result!);
  if (request.kind !== 'review') return [];
  const review = (result ?? update) as Review;
  return [
    ...reviewLines(review, alphabetOf(request.setup), 2),
    result ? '' : STILL_REFINING,
    shareSummary(review),
    '',
    `On the site: ${reviewAddress({ ...request, answer: review.answer })}`,
  ];
}

/** Reviews the game on the board if it is over, and otherwise offers its words. */
export function openReview(terminal: Terminal): void {
  const state = terminal.store.getState();
  const request = reviewRequest(state);
  const words = state.setup.rules.boards === 1 ? state.rows.map(({ guess }) => guess) : [];
  terminal.show('review', [
    words.join(' '),
    request && request.answer !== words.at(-1) ? request.answer! : '',
    state.setup.words.puzzle ?? '',
  ]);
  terminal.store.dispatch({ type: 'ask', who: 'tool', request });
}

export function pressInTool(terminal: Terminal, tool: Tool, press: Press): void {
  const { dispatch, getState } = terminal.store;
  const { cursor, fields } = terminal.getState();
  const text = editText(fields[cursor] ?? '', press);
  if (text !== undefined)
    terminal.update({ fields: tool.fields.map((_, i) => (i === cursor ? text : (fields[i] ?? ''))) });
  else if (press.name === 'escape') terminal.show('game');
  else if (press.name === 'page-up' || press.name === 'page-down')
    terminal.scrollBy(press.name === 'page-up' ? -1 : 1);
  else if (['tab', 'up', 'down'].includes(press.name))
    terminal.update({ cursor: cycleIndex(cursor, press.name === 'up' ? -1 : 1, tool.fields.length) });
  else if (press.name === 'enter') {
    const request = orInputError(() => tool.request(fields, getState().setup));
    dispatch(request instanceof InputError ? errorNotice(request) : { type: 'notice', notice: undefined });
    dispatch({ type: 'ask', who: 'tool', request: request instanceof InputError ? undefined : request });
    terminal.update({ scroll: 0 });
  }
}

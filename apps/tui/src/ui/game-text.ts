import {
  describeFigures,
  describeFreshness,
  displayWord,
  draftWord,
  listOf,
  reviewRequest,
  usesPastAnswers,
} from '@wordle-solver/core';
import type { State, View } from '@wordle-solver/core';
import { explain, HOW_TO_GET_A_RECORD } from '../text/remedies.ts';
import { noticeOf } from './Frame.tsx';
import type { Message } from './Frame.tsx';
import { gameName } from './menus.ts';

export function titleOf({ options, practice }: State): string {
  const parts = [
    practice && `practice${options.absurdle ? '' : ` ${practice.seed}`}`,
    gameName(options) !== 'Wordle' && gameName(options),
    options.dict?.split(/[\\/]/).at(-1) ?? listOf(options),
    `${options.length} letters`,
    options.strategy,
    options.mode !== 'normal' && `${options.mode} mode`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function messagesOf(state: State, view: View, hasRecord: boolean): Message[] {
  const { rows, options, practice, awaiting } = state;
  const idea = view.assessment?.word === draftWord(state) ? view.assessment : undefined;
  const figures = idea?.figures && describeFigures(idea.figures);
  const solved =
    view.boards.length > 1 && !view.isOver
      ? view.boards.flatMap(({ solvedWith }, board) =>
          solvedWith ? `#${board + 1} ${displayWord(solvedWith)}` : [],
        )
      : [];
  const history = view.survey?.past
    ? `Using ${describeFreshness(view.survey.past, options.date!)}.`
    : hasRecord
      ? 'Past answers are switched off.'
      : HOW_TO_GET_A_RECORD;
  const messages: [Message['tone'], string | false | undefined][] = [
    ['error', view.failure && `${explain(view.failure)} Press Enter to try again.`],
    ['warning', view.warning],
    ['accent', view.repairs.at(0) && `Possible slip (^F fixes it). ${view.repairs[0].text}`],
    ['good', view.outcome],
    [
      'accent',
      awaiting.length > 0 &&
        `Type the word of row ${rows.length + 1}; its colours are from the shared result.`,
    ],
    ['accent', figures && `${displayWord(idea.word)}: ${figures}`],
    ['good', solved.length > 0 && `Solved: ${solved.join('  ')}`],
    ['faint', rows.length === 0 ? view.notes.join(' ') : view.survey?.notes.at(-1)],
    ['faint', rows.length === 0 && !practice && view.survey && usesPastAnswers(options) && history],
  ];
  return [...noticeOf(state), ...messages.flatMap(([tone, text]) => (text ? [{ tone, text }] : []))];
}

export function legendOf(state: State, view: View): string[] {
  const { draft, practice } = state;
  const always = ['^N new', '^O options', '^T tools', '^C quit'];
  if (draft.coloring) {
    const editing = draft.editing === undefined ? ['^R refused'] : ['^E row above', '^D delete row'];
    return [
      'g [correct]',
      'y (present)',
      '- absent',
      '←→ move',
      'Space change',
      'Enter confirm',
      'Esc back',
      ...editing,
      '^C quit',
    ];
  }
  if (view.isOver)
    return [
      ...(reviewRequest(state) ? ['Enter review'] : []),
      '^U undo',
      ...(practice ? [] : ['^E edit row']),
      ...always,
    ];
  if (practice) return ['Enter guess', '? hint', 'Tab what is known', '^U undo', ...always];
  const picking = view.hiding ? ['Tab what is known'] : ['↑↓ pick', 'Tab split/known'];
  return ['Enter play', ...picking, '? hint', '^U undo', '^E edit row', '^R refused', ...always];
}

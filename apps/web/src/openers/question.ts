// What the page is asked, as a form, as a link and as a request.
import { badWord, t } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import type { Setup } from '@wordle-solver/core/game';
import { alphabetOf, changeSetup, formatLink, listOf, parseOpening } from '@wordle-solver/core/game';

export const TASKS = ['rate', 'best', 'sheet'] as const;
export const SIZES = ['1', '2', '3'] as const;

export interface Question {
  readonly task: (typeof TASKS)[number];
  /** An opening on each line. */
  readonly typed: string;
  readonly size: (typeof SIZES)[number];
  readonly proves: boolean;
}

export type OpenersRequest = Request<'rateOpeners' | 'bestOpenings' | 'rank' | 'cheatSheet'>;

export const BLANK_QUESTION: Question = { task: 'rate', typed: '', size: '1', proves: false };

const SHOWN = 10;
export const PROVEN_RANKS = 100;

const openingsIn = (typed: string, { game }: Setup): string[] => {
  const parse = (line: string): string => parseOpening(line, alphabetOf(game), game.length).join(' ');
  return typed.split('\n').map(parse).filter(Boolean);
};

export function requestFor({ task, typed, size, proves }: Question, setup: Setup): OpenersRequest {
  if (task === 'best') {
    if (size !== '1' || setup.game.boards > 1)
      return { kind: 'bestOpenings', setup, words: Number(size), count: SHOWN };
    if (proves) return { kind: 'rank', setup, rows: [], count: PROVEN_RANKS, effort: 'exact' };
    return { kind: 'rank', setup, rows: [], count: SHOWN, effort: 'background' };
  }
  const openers = openingsIn(typed, setup);
  if (task === 'rate') return { kind: 'rateOpeners', setup, openers };
  if (openers.length > 1) throw badWord(t('A cheat sheet is for one opener. Keep one line.'));
  const depth = 1 + (openers.at(0)?.split(' ').length ?? 1);
  return { kind: 'cheatSheet', setup, rows: [], opener: openers.at(0), depth };
}

/** It names the list, since a link that says nothing would get the reader's own settings. */
export function linkFor({ task, typed, size, proves }: Question, setup: Setup): string {
  const named = changeSetup(setup, { list: listOf(setup.game) ?? setup.game.list });
  const query = new URLSearchParams(formatLink({ setup: named }, setup.puzzle.startedOn));
  if (task === 'best') query.set(task, size);
  else query.set(task, openingsIn(typed, setup).join());
  if (task === 'best' && size === '1' && proves) query.set('prove', '1');
  return `?${query.toString().replaceAll('%2C', ',')}`;
}

export function questionIn(search: string): Question | undefined {
  const query = new URLSearchParams(search);
  const task = TASKS.find((name) => query.has(name));
  if (!task) return undefined;
  const value = query.get(task)!;
  if (task !== 'best') return { ...BLANK_QUESTION, task, typed: value.replaceAll(',', '\n') };
  const size = SIZES.find((each) => each === value) ?? '1';
  return { task, typed: '', size, proves: query.has('prove') };
}

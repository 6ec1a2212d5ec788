import { numberOfPuzzle, type IsoDate } from '../../base/calendar.ts';
import type { WordList } from '../word-list.ts';
import type { Kind } from './eras.ts';
import { datedInOrder, type PastAnswers } from './record.ts';

/** The days in which a puzzle's say on which words are picked halves. */
const TASTE_HALF_LIFE = 120;
/** Keeps the work small, whatever the date. */
const MOST_DAYS = 20_000;

export type IsListed = (id: number) => boolean;

/** A past answer. Days are numbered as their puzzles are. */
interface Use {
  readonly id: number;
  readonly kind: Kind;
  readonly day?: number;
  /** Where a repeat came from, if that is known. */
  readonly dayBefore?: number;
}

/** The record as it bears on one day. */
export interface History {
  readonly today: number;
  readonly uses: readonly Use[];
  /** Of each used word. */
  readonly lastDays: ReadonlyMap<number, number | undefined>;
  /** The share of all earlier puzzles that it has. A few stray ones would teach only noise, so it scales every say. */
  readonly coverage: number;
}

/** A backtest asks about one record on every date. */
const numbered = new WeakMap<PastAnswers, (readonly [number, string])[]>();

export function historyOf(
  { index }: WordList,
  isListed: IsListed,
  past: PastAnswers,
  date: IsoDate,
): History {
  const uses: Use[] = [];
  const lastDays = new Map<number, number | undefined>();
  const enter = (word: string, day?: number): void => {
    const id = index.idOf(word);
    if (id === undefined) return;
    const kind = lastDays.has(id) ? 'repeated' : isListed(id) ? 'unused' : 'new';
    uses.push({ id, kind, day, dayBefore: lastDays.get(id) });
    lastDays.set(id, day);
  };
  for (const word of past.undated) enter(word);
  if (!numbered.has(past))
    numbered.set(
      past,
      datedInOrder(past).map(([played, word]) => [numberOfPuzzle(played), word]),
    );
  const number = numberOfPuzzle(date);
  const today = Math.max(1, Math.min(MOST_DAYS, number));
  for (const [day, word] of numbered.get(past)!)
    if (day < number) enter(word, day >= 0 && day < today ? day : undefined);
  return { today, uses, lastDays, coverage: Math.min(1, uses.length / today) };
}

/** An answer without a date has the say of an average day. */
export const sayOnTaste = ({ today, coverage }: History, { day }: Use): number =>
  coverage *
  (day === undefined
    ? Math.min(1, TASTE_HALF_LIFE / Math.LN2 / today)
    : 0.5 ** ((today - day) / TASTE_HALF_LIFE));

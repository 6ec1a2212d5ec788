import { getOrInsert, numberOfPuzzle, type IsoDate } from '../../base/index.ts';
import type { WordList } from '../word-list.ts';
import type { Kind } from './eras.ts';
import { datedInOrder, type PastAnswers } from './record.ts';

/** A past puzzle's sample weight, when learning which words the editor picks, halves in this many days. */
const PICK_HALF_LIFE = 120;
/** Keeps the work small, whatever the date. */
const MAX_DAYS = 20_000;

export type IsListed = (id: number) => boolean;

/** One use of a word as an answer. A day is a puzzle number. */
interface Use {
  readonly id: number;
  readonly kind: Kind;
  readonly day?: number;
  /** For a repeat: the day of the word's previous use, if it is known. */
  readonly dayBefore?: number;
}

/** The record of past answers, as known on one day. */
export interface History {
  readonly today: number;
  readonly uses: readonly Use[];
  /** For each used word, the last day on which it was the answer. */
  readonly lastDays: ReadonlyMap<number, number | undefined>;
  /** The share of all earlier puzzles that the record has. If that is a tenth, each one counts a tenth as much. */
  readonly coverage: number;
}

/** Caches each record's puzzle numbers, since a backtest asks about the same record on every date. */
const numbered = new WeakMap<PastAnswers, (readonly [number, string])[]>();

export function historyOf(list: WordList, isListed: IsListed, past: PastAnswers, date: IsoDate): History {
  const uses: Use[] = [];
  const lastDays = new Map<number, number | undefined>();
  const enter = (word: string, day?: number): void => {
    const id = list.index.idOf(word);
    if (id === undefined) return;
    const kind = lastDays.has(id) ? 'repeated' : isListed(id) ? 'unused' : 'new';
    uses.push({ id, kind, day, dayBefore: lastDays.get(id) });
    lastDays.set(id, day);
  };
  for (const word of past.undated) enter(word);
  const puzzles = getOrInsert(numbered, past, () =>
    datedInOrder(past).map(([on, word]) => [numberOfPuzzle(on), word] as const),
  );
  const number = numberOfPuzzle(date);
  const today = Math.max(1, Math.min(MAX_DAYS, number));
  for (const [day, word] of puzzles) if (day < number) enter(word, day >= 0 && day < today ? day : undefined);
  return { today, uses, lastDays, coverage: Math.min(1, uses.length / today) };
}

/** Decays with age. An answer without a date gets about the mean weight of all days. */
export function sampleWeightOf({ today, coverage }: History, { day }: Use): number {
  if (day === undefined) return coverage * Math.min(1, PICK_HALF_LIFE / Math.LN2 / today);
  return coverage * 0.5 ** ((today - day) / PICK_HALF_LIFE);
}

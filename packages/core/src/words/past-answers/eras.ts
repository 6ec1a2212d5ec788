import { FIRST_PUZZLE, type IsoDate } from '../../base/index.ts';

/** An answer is a listed word not used before, a new word from outside the list, or a repeat. */
export type Kind = 'unused' | 'new' | 'repeated';
export type Shares = Readonly<Record<Kind, number>>;

interface Era {
  readonly from: IsoDate;
  readonly shares: Shares;
}

/** The usual share of each kind in each period, before any record adjusts it. The present era comes first. */
const ERAS: readonly Era[] = [
  { from: '2026-05-01', shares: { unused: 0.68, new: 0.22, repeated: 0.1 } },
  { from: '2026-02-01', shares: { unused: 0.81, new: 0.09, repeated: 0.1 } },
  { from: '2025-01-01', shares: { unused: 0.948, new: 0.05, repeated: 0.002 } },
  { from: FIRST_PUZZLE, shares: { unused: 0.983, new: 0.015, repeated: 0.002 } },
];

export const PRESENT_ERA: IsoDate = ERAS[0].from;

export const eraOf = (date = PRESENT_ERA): Era => ERAS.find(({ from }) => from <= date) ?? ERAS.at(-1)!;

import { guessFloor } from './cost.ts';

export interface Move {
  readonly guess: number;
  readonly floor: number;
  readonly isCandidate: boolean;
}

/** Guesses by rising overlap. */
export interface SortedGuesses {
  readonly ids: Int32Array;
  readonly overlaps: Int32Array;
}

/** Sorts the hits of a scan by counting, which keeps the order of `ids` among equals. */
export function sortHits(hits: Int32Array, count: number, ids: Int32Array, total: number): SortedGuesses {
  const starts = new Int32Array(count === 0 ? 0 : total + 2);
  for (let i = 0; i < count; i++) starts[hits[2 * i + 1] + 1]++;
  for (let overlap = 1; overlap < starts.length; overlap++) starts[overlap] += starts[overlap - 1];
  const sorted = { ids: new Int32Array(count), overlaps: new Int32Array(count) };
  for (let i = 0; i < count; i++) {
    const at = starts[hits[2 * i + 1]]++;
    sorted.ids[at] = ids[hits[2 * i]];
    sorted.overlaps[at] = hits[2 * i + 1];
  }
  return sorted;
}

/** Among equals a candidate comes first, then the more frequent word. */
export const comparePreference = (a: Omit<Move, 'floor'>, b: Omit<Move, 'floor'>): number =>
  Number(b.isCandidate) - Number(a.isCandidate) || a.guess - b.guess;

/** The guesses at a node, lowest floor first. Most are never reached, so each is made when its turn comes. */
export class MoveList {
  private readonly candidateIds: ReadonlySet<number>;
  private nextCandidate = 0;
  private nextOther = 0;

  /** @param others Candidates among them are passed over. */
  constructor(
    private readonly candidates: Move[],
    readonly others: SortedGuesses,
    private readonly total: number,
    private readonly left: number,
  ) {
    candidates.sort((a, b) => a.floor - b.floor || a.guess - b.guess);
    this.candidateIds = new Set(others.ids.length > 0 ? candidates.map(({ guess }) => guess) : []);
  }

  rewind(): void {
    this.nextCandidate = this.nextOther = 0;
  }

  next(): Move | undefined {
    const { ids, overlaps } = this.others;
    while (this.nextOther < ids.length && this.candidateIds.has(ids[this.nextOther])) this.nextOther++;
    const candidate = this.candidates.at(this.nextCandidate);
    if (this.nextOther < ids.length) {
      const floor = guessFloor(this.total, overlaps[this.nextOther], 0, this.left);
      if (!candidate || floor < candidate.floor)
        return { guess: ids[this.nextOther++], floor, isCandidate: false };
    }
    this.nextCandidate++;
    return candidate;
  }
}

import { guessFloor } from './cost.ts';

export interface Move {
  readonly guess: number;
  readonly floor: number;
  readonly isCandidate: boolean;
}

const ID_RANGE = 2 ** 21;

export const packMove = (overlap: number, guess: number): number => overlap * ID_RANGE + guess;

export function idsOfMoves(packed: Float64Array): Int32Array {
  const ids = new Int32Array(packed.length);
  for (let i = 0; i < ids.length; i++) ids[i] = packed[i] - Math.floor(packed[i] / ID_RANGE) * ID_RANGE;
  return ids;
}

/** Among equals a candidate comes first, then the more frequent word. */
export const comparePreference = (a: Omit<Move, 'floor'>, b: Omit<Move, 'floor'>): number =>
  Number(b.isCandidate) - Number(a.isCandidate) || a.guess - b.guess;

/** The guesses at a node, lowest floor first. Most are never reached, so they stay packed until then. */
export class MoveList {
  private readonly candidateIds: ReadonlySet<number>;
  private nextCandidate = 0;
  private nextOther = 0;

  /** @param others Made by `packMove`. Candidates among them are passed over. */
  constructor(
    private readonly candidates: Move[],
    private readonly others: Float64Array,
    private readonly total: number,
    private readonly left: number,
  ) {
    candidates.sort((a, b) => a.floor - b.floor || a.guess - b.guess);
    others.sort();
    this.candidateIds = new Set(others.length > 0 ? candidates.map(({ guess }) => guess) : []);
  }

  get size(): number {
    return this.candidates.length + this.others.length;
  }

  rewind(): void {
    this.nextCandidate = this.nextOther = 0;
  }

  next(): Move | undefined {
    const { others } = this;
    while (this.nextOther < others.length && this.candidateIds.has(others[this.nextOther] % ID_RANGE))
      this.nextOther++;
    const candidate = this.candidates.at(this.nextCandidate);
    if (this.nextOther < others.length) {
      const packed = others[this.nextOther];
      const floor = guessFloor(this.total, Math.floor(packed / ID_RANGE), 0, this.left);
      if (!candidate || floor < candidate.floor) {
        this.nextOther++;
        return { guess: packed % ID_RANGE, floor, isCandidate: false };
      }
    }
    this.nextCandidate++;
    return candidate;
  }
}

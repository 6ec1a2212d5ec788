import type { Extras } from './built-file.ts';

/** The value of a left side so far is (sum + term) / over. Keeping a denominator makes division exact. */
interface Value {
  readonly sum: number;
  readonly term: number;
  readonly over: number;
}

const OPERATIONS: Readonly<Record<string, (value: Value, number: number) => Value>> = {
  '+': ({ sum, term, over }, number) => ({ sum: sum + term, term: number * over, over }),
  '-': ({ sum, term, over }, number) => ({ sum: sum + term, term: -number * over, over }),
  '*': ({ sum, term, over }, number) => ({ sum, term: term * number, over }),
  '/': ({ sum, term, over }, number) => ({ sum: sum * number, term, over: over * number }),
};

/** Every equation with two or more positive integers on the left, and one integer from 0 up on the right. */
export function equationsOf(length: number): string[] {
  const found: string[] = [];
  const longestLeft = length - 2;
  const extend = (start: string, value: Value): void => {
    for (const [sign, apply] of Object.entries(OPERATIONS)) {
      for (let number = 1; `${start}${sign}${number}`.length <= longestLeft; number++) {
        const [left, next] = [`${start}${sign}${number}`, apply(value, number)];
        const result = (next.sum + next.term) / next.over;
        if (Number.isInteger(result) && result >= 0 && `${left}=${result}`.length === length)
          found.push(`${left}=${result}`);
        if (left.length + 2 <= longestLeft) extend(left, next);
      }
    }
  };
  for (let first = 1; String(first).length + 2 <= longestLeft; first++)
    extend(String(first), { sum: 0, term: first, over: 1 });
  return found;
}

export const equationExtras = (lengths: readonly number[]): Extras => ({
  words: lengths.flatMap(equationsOf),
  sets: { equation: () => true },
});

import { sayOnTaste, type History } from './history.ts';
import { sumOf } from './taste.ts';

/** The pull of a repeat on other puzzles halves in this many days. An even spread counts as this many repeats. */
const NEAR_DAYS = 60;
const EVEN_REPEATS = 2;

/** How likely each earlier puzzle is to come back: the nearer to those that did, the likelier. */
function nearnessToRepeats(history: History): Float64Array {
  const { today, uses } = history;
  const origins = new Float64Array(today);
  for (const use of uses) if (use.dayBefore !== undefined) origins[use.dayBefore] += sayOnTaste(history, use);
  const fade = 0.5 ** (1 / NEAR_DAYS);
  const near = new Float64Array(today);
  for (let day = 0, sum = 0; day < today; day++) near[day] = sum = sum * fade + origins[day];
  for (let day = today - 1, sum = 0; day > 0; day--) near[day - 1] += sum = (sum + origins[day]) * fade;
  const scale = sumOf(origins) / (sumOf(near) || 1);
  return near.map((weight) => weight * scale + EVEN_REPEATS / today);
}

/** The share of the repeats that falls to each used word, by the day that it was last the answer. */
export function sharesOfRepeats(history: History): Map<number, number> {
  const { today, uses, lastDays } = history;
  const byDay = nearnessToRepeats(history);
  const average = sumOf(byDay) / today;
  const weights = [...lastDays].map(([id, day]) => [id, day === undefined ? average : byDay[day]]);
  for (const { day } of uses) if (day !== undefined) byDay[day] = 0;
  const undated = uses.filter(({ day }) => day === undefined).length;
  const total = weights.reduce(
    (sum, [, weight]) => sum + weight,
    Math.max(0, sumOf(byDay) - undated * average),
  );
  return new Map(weights.map(([id, weight]) => [id, weight / total]));
}

import type { Measure } from '../position/partitioner.ts';
import { byPartition } from './by-partition.ts';

const timesLog = (weight: number): number => weight * Math.log2(weight);

function informationMeasure(): Measure {
  const known = Float64Array.from({ length: 256 }, (_, weight) => timesLog(weight));
  return (count, totals) => {
    let total = 0;
    let sum = 0;
    for (let i = 0; i < count; i++) {
      total += totals[i];
      sum += totals[i] < 256 ? known[totals[i]] : timesLog(totals[i]);
    }
    // Rounded, so that the same buckets in another order tie.
    return Math.abs(Math.round((Math.log2(total) - sum / total) * 1e9) / 1e9);
  };
}

/** The most information, in bits. */
export const entropy = byPartition(informationMeasure);

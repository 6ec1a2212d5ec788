/** Never rounds a chance to certainty, in either direction. */
export function formatChance(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? '0%' : '100%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(chance < 0.0995 || chance >= 0.985 ? 1 : 0)}%`;
}

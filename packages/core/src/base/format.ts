/** Never rounds a chance to certainty, in either direction. */
export function formatChance(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? '0%' : '100%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(chance < 0.0995 || chance >= 0.985 ? 1 : 0)}%`;
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${groupDigits(count)} ${count === 1 ? noun : plural}`;
}

/** `toLocaleString` would load the locale data, which costs a one-shot command 20 ms. */
export const groupDigits = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function joinWithAnd(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function formatSigned(value: number, digits = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return Number(text) === 0 ? text : `${value < 0 ? '−' : '+'}${text}`;
}

export const formatCost = (value: number, digits = 2): string => formatSigned(value, digits).replace('+', '');

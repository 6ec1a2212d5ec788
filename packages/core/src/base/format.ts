/** Only the site sets a locale. Without one, nothing here loads the locale data, which costs a one-shot command 20 ms. */
let locale: string | undefined;

export function setLocale(next: string): void {
  locale = next;
}

export const formatDate = (isoDate: string): string =>
  locale ? new Date(isoDate).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }) : isoDate;

export const formatFixed = (value: number, digits: number): string =>
  locale
    ? Number(value.toFixed(digits)).toLocaleString(locale, { minimumFractionDigits: digits })
    : value.toFixed(digits);

export const formatPercent = (percent: number, digits = Number.isInteger(percent) ? 0 : 1): string =>
  locale
    ? (Number(percent.toFixed(digits)) / 100).toLocaleString(locale, {
        style: 'percent',
        minimumFractionDigits: digits,
      })
    : `${percent.toFixed(digits)}%`;

/** Never rounds a chance to certainty, in either direction. */
export function formatChance(chance: number): string {
  if (chance <= 0 || chance >= 1) return formatPercent(chance <= 0 ? 0 : 100);
  if (chance < 0.001) return `<${formatPercent(0.1)}`;
  if (chance > 0.999) return `>${formatPercent(99.9)}`;
  return formatPercent(chance * 100, chance < 0.0995 || chance >= 0.985 ? 1 : 0);
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${groupDigits(count)} ${count === 1 ? noun : plural}`;
}

export const groupDigits = (count: number): string =>
  locale ? count.toLocaleString(locale) : String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function joinWithAnd(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function formatSigned(value: number, digits = 2): string {
  const text = formatFixed(Math.abs(value), digits);
  return !/[1-9]/.test(text) ? text : `${value < 0 ? '−' : '+'}${text}`;
}

export const formatCost = (value: number, digits = 2): string => formatSigned(value, digits).replace('+', '');
